"""`run` on mazes of linked objects, of numbered rooms, and of cells in a drawing."""

import pytest

from game.students.tracing.closer.passages import drawn_pictures, homes_by_number
from game.students.tracing.thin_walls import WALL_CELL
from tests.students.tracing.samples import LEFTWARD, SHUT, walls_of

THIN = ["#########", "#       #", "### ### #", "#   # # #", "# ### # #", "#     # #", "#########"]
DRAWINGS = [
    "+-+-+-+-+\n        |\n+-+ +-+ +\n|   | | |\n+ +-+ + +\n|     |\n+-+-+-+-+",
    " _ _ _ _\n|_   _  |\n|  _| | |\n|_ _ _|_|",
    " --- --- --- ---\n|               |\n ---     ---\n|       |   |   |\n     ---\n"
    "|           |   |\n --- --- --- ---",
]


@pytest.mark.parametrize("name", ["Tiles.java", "nos.c"])
def test_linked_tiles_are_laid_out_and_their_search_is_followed(judged, name):
    answer = judged(name, maze=LEFTWARD)
    assert (answer["outcome"], answer["walls"]) == ("found", walls_of(LEFTWARD))
    assert (answer["start"], answer["goal"], answer["search_checked"]) == ([1, 1], [5, 5], True)


@pytest.mark.parametrize("name", ["doors.cpp", "joined.py", "arestas.c", "lined.py"])
def test_missing_passages_are_thin_walls(judged, name):
    answer = judged(name)
    assert (answer["outcome"], answer["walls"]) == ("found", THIN)
    assert (answer["start"], answer["goal"], answer["search_checked"]) == ([1, 1], [3, 5], True)


@pytest.mark.parametrize(
    ("name", "old", "new", "maze", "problem"),
    [
        ("Tiles.java", "next.letter != '#' && ", "", SHUT, "wall"),
        ("nos.c", "lado < 4", "lado < 3", LEFTWARD, "verdict"),
    ],
)
def test_a_buggy_twin_is_caught(judged, name, old, new, maze, problem):
    assert judged(name, old=old, new=new, maze=maze)["problem"] == problem


def test_a_search_that_crosses_the_lines_of_its_drawing_does_not_pass(run):
    anywhere = '== " " or (0 <= r + down < 3 and 0 <= c + right < 4):'
    assert run("lined.py", "--text", old='== " ":', new=anywhere)[0] != 0


@pytest.mark.parametrize("drawing", DRAWINGS)
def test_each_style_of_drawing_gives_the_same_walls(drawing):
    (picture,) = drawn_pictures([], [f"Your maze:\n{drawing}\nSolving it"])
    tiles = picture.walls.as_tiles()
    assert ["".join(" #"[cell == WALL_CELL] for cell in row) for row in tiles] == THIN


def test_rooms_whose_doors_wrap_around_a_row_are_not_laid_out():
    doors = {(0, 1), (1, 2), (2, 3), (1, 5), (3, 7), (4, 5), (4, 8)}
    assert homes_by_number(doors)[7] == (1, 3)
    assert homes_by_number({(a + 1, b + 1) for a, b in doors})[8] == (1, 3)
    assert not homes_by_number({*doors, (3, 4)})
