"""`run` on programs whose positions, cells or marks are easy to misread."""

import pytest

from game.students.tracing.closer.pictures import pictures_in
from tests.students.tracing.samples import LEFTWARD, MAZE, walls_of

PYTHON = ["from_one.py", "padded.py", "slots.py", "seen_first.py"]
HALL = ["#########", "#I  #   #", "# #   # #", "#   #   #", "## #  # #", "#   #  D#", "#########"]


@pytest.mark.parametrize("name", [*PYTHON, "spaces.cpp"])
def test_a_right_program_passes_and_its_maze_is_read(judged, name):
    answer = judged(name, maze=LEFTWARD)
    assert (answer["ok"], answer["outcome"], answer["walls"]) == (True, "found", walls_of(LEFTWARD))
    assert (answer["start"], answer["goal"]) == ([1, 1], [5, 5])


@pytest.mark.parametrize("name", PYTHON)
def test_one_that_never_goes_left_is_caught(judged, name):
    assert judged(name, old="(0, -1), ", maze=LEFTWARD)["problem"] == "verdict"


@pytest.mark.parametrize("seed", range(4))
def test_a_random_walk_is_not_blamed_for_the_walls_that_it_tries(judged, seed):
    answer = judged("wanders.py", "--diagonal", old="Random(1)", new=f"Random({seed})", maze=HALL)
    assert (answer["ok"], answer["walls"]) == (True, walls_of(HALL))
    assert answer["start"] == [1, 1]


def test_two_columns_are_one_step_where_cells_are_spaced_out(judged):
    answer = judged("spaced.py", maze=LEFTWARD)
    assert (answer["ok"], answer["goal"]) == (True, [5, 10])


def test_of_two_digits_the_floor_is_the_one_that_leads_to_the_goal(judged):
    answer = judged("digits.py")
    assert (answer["problem"], answer["at"]) == ("wall", [1, 0])


def test_rooms_that_are_numbered_row_by_row_are_laid_on_a_grid(judged):
    answer = judged("rooms.py")
    assert (answer["ok"], answer["start"], answer["goal"]) == (True, [1, 1], [3, 5])
    assert answer["walls"][1:-1] == [
        "#       #",
        "### ### #",
        "#   # # #",
        "# ### # #",
        "#     # #",
    ]


def test_other_rooms_get_no_verdict_and_are_told_why(run):
    status, _out, err = run(
        "rooms.py", "--text", old="doors", new="graph", also=("[1, 3, 6]", "[1, 3, 9]")
    )
    assert status == 2
    assert "a graph of rooms" in err


def test_a_loop_that_seeks_nothing_is_not_accused_of_jumping(run):
    status, out, err = run("paints.py", "--json")
    assert (status, out) == (2, "") and "cannot tell" in err


def test_a_heading_is_no_row_of_a_maze():
    (picture,) = pictures_in(["SOLVED:\n" + "\n".join(MAZE)])
    assert len(picture.rows) == len(MAZE)
