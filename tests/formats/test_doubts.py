"""Files that could be read in two ways: source code that names the ends, and open fields."""

import pytest

from game.formats.reading import Hints, Unclear
from game.formats.source import read_text
from game.formats.text import board_text

ROWS = ["1111111", "0000101", "1010001", "1010100", "1111111"]
ARRAY = "int maze[5][7] = {\n" + ",\n".join("{" + ",".join(row) + "}" for row in ROWS) + "};\n"
DRAWN = ["#######", "#S  # #", "# #  E#", "#######"]


def board(text, **hints):
    return board_text(read_text(text, hints=Hints(**hints)).maze).splitlines()


@pytest.mark.parametrize(
    "code",
    [
        "int startRow = 3, startCol = 1;\nint endRow = 1, endCol = 5;",
        "#define START_X 1\n#define START_Y 3\n#define GOAL_X 5\n#define GOAL_Y 1",
        'var ends = {"start": {"x": 1, "y": 3}, "end": {"x": 5, "y": 1}};',
        "int sx = 3, sy = 1, ex = 1, ey = 5;",
        "start_x, start_y = 1, 3\nend_x, end_y = 5, 1",
        "Point start = new Point(3, 1);\nPoint end = new Point(1, 5);",
        "Point src = {3, 1};\nPoint dest = {1, 5};",
    ],
)
def test_ends_that_the_code_names_win_over_the_openings(code):
    maze = read_text(ARRAY + code).maze
    assert (maze.position(maze.start), maze.position(maze.goal)) == ((3, 1), (1, 5))


@pytest.mark.parametrize(
    "text",
    [
        ARRAY + "start = (2, 3)",
        ARRAY + "int startX = 1, startY = 3, endX = 3, endY = 1;",
        "\n".join([*ROWS, "3,1", "2,3"]),
        "#######\n#1...2#\n#.###.#\n#4...3#\n#######",
    ],
)
def test_ends_in_doubt_are_asked_for(text):
    with pytest.raises(Unclear, match="--start R,C --goal R,C"):
        read_text(text)
    assert board(text, start=(1, 1), goal=(3, 5))[1][1] == "I"


@pytest.mark.parametrize("row", ["/* a row */ {{{}}}, // note", "vec![{}],"])
def test_what_stands_between_the_rows_of_an_array(row):
    text = "maze = {\n" + "\n".join(row.format(",".join(cells)) for cells in ROWS) + "\n};"
    assert board(text) == ["#######", "I   # #", "# #   #", "# # # D", "#######"]


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("vector<string> maze {", '  {{"{1}"}},'),
        ("var maze = [][]rune{", '  []rune("{1}"),'),
        ("void fill() {", '  strcpy(maze[{0}], "{1}");'),
        ("maze:", '  - "{1}"'),
        ("Level 1", "{1}"),
    ],
)
def test_what_stands_around_rows_of_text(head, row):
    text = "\n".join([head, *(row.format(*numbered) for numbered in enumerate(DRAWN))])
    assert board(text) == ["#######", "#I  # #", "# #  D#", "#######"]


@pytest.mark.parametrize(
    "field",
    [
        "00000/0S100/01110/001E0/00000",
        "00000000/0S011000/01000010/01010010/000100E0/00000000",
        "______/_S*___/_***__/__*E*_/______",
    ],
)
def test_floor_all_around_is_not_taken_for_a_border(field):
    text, wall = field.replace("/", "\n"), "*" if "*" in field else "1"
    with pytest.raises(Unclear, match="--wall"):
        read_text(text)
    assert board(text, wall=wall)[0].isspace()


def test_dashes_all_around_hashes_are_floor():
    assert board("-----\n-S#--\n-###-\n--#E-\n-----")[:2] == ["     ", " I#  "]


def test_blank_columns_that_change_the_answer_are_asked_about():
    text = "  S  \n  ## \n  E  \n"
    with pytest.raises(Unclear, match="--margin=floor"):
        read_text(text)
    assert board(text, margin="floor") == ["  I  ", "  ## ", "  D  "]
    assert board(text, margin="outside") == ["I  ", "## ", "D  "]


def test_an_indented_maze_with_many_walls_needs_no_flag():
    rows = ["S   ###", "### ###", "###   #", "##### #", "##### #", "E      "]
    assert board("".join(f"    {row}\n" for row in rows))[::5] == ["I   ###", "D      "]


def test_open_edges_stay_floor():
    assert board("  X X\n  E  \nX X  \nXXS  \n") == ["  # #", "  D  ", "# #  ", "##I  "]
    assert board("X,X, \n , , \nE,S,X\n ,X, \n") == ["## ", "   ", "DI#", " # "]
