"""Where a search cannot be followed, `run` checks the answer that it gives, and never blames."""

import pytest

from game.students.tracing.answers.checking import right_answer
from game.students.tracing.closer.pictures import pictures_in
from tests.students.tracing.samples import LEFTWARD, MAZE, SHUT, walls_of

FORKED = "#######\n#I  # #\n# # # #\n# #  D#\n#######\n"
ONES = "1 1 0 1\n0 1 1 1\n1 1 0 0\n0 1 1 1\n"
THIN = "+   +---+---+\n|       |   |\n+---+   +   +\n|           |\n+   +---+   +\n|       |   |\n"
THIN += "+---+---+   +\n"
PATH = [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4), (3, 5)]
SOLVED = "#######\n#I..# #\n# #.# #\n# #..D#\n#######\n"


def path_in(said, maze=FORKED):
    answer = right_answer(said, pictures_in([maze]), [], is_diagonal=False)
    return answer and answer.path


@pytest.mark.parametrize(
    "said",
    [
        SOLVED,
        "Solution: " + SOLVED,
        SOLVED.replace("#", "\x1b[31m█\x1b[0m").replace(".", "o"),
        "".join(f"{n} {' '.join(row)}\n" for n, row in enumerate(SOLVED.splitlines())),
        "#######\n#I>v# #\n# #v# #\n# #>>D#\n#######\n",
        "#######\n#I..# #\n#x#.# #\n#x#..D#\n#######\n",
        "#######\n#I..# #\n#.#.# #\n#.#..D#\n#######\nPath found\n",
        " -> ".join(map(str, PATH)),
        "\n".join(f"x={c + 1}, y={r + 1}" for r, c in PATH[::-1]),
        "RRDDRR",
        "direita, direita, baixo, baixo, direita, direita",
    ],
)
def test_a_right_path_is_read_in_any_form(said):
    assert path_in(said) == PATH


@pytest.mark.parametrize(
    "said",
    [
        FORKED,
        FORKED + "Path found\n",
        "#######\n#I....#\n# # #.#\n# #  D#\n#######\n",  # through a wall
        "#######\n#I..# #\n# # # #\n# #..D#\n#######\n",  # with a gap
        "#######\n#I..# #\n# #.# #\n# #  D#\n#######\nPath found\n",  # short of the goal
        "#######\n#I..# #\n#.#.# #\n#.#..D#\n#######\n",  # only where it has been
        SOLVED + "No path\n",
        SOLVED * 9 + FORKED,  # an animation that went past the goal
        "(1, 1) (1, 2) (1, 3) (1, 4) (1, 5) (2, 5) (3, 5)",
        "RRRRDD",
        "No path",
    ],
)
def test_a_wrong_or_missing_answer_does_not_pass(said):
    assert path_in(said) is None


def test_a_matrix_of_ones_must_keep_to_the_floor():
    right = "1 1 0 0\n0 1 0 0\n0 1 0 0\n0 1 1 1\n"
    assert path_in(right, ONES) == [(0, 0), (0, 1), (1, 1), (2, 1), (3, 1), (3, 2), (3, 3)]
    assert path_in("1 1 0 0\n0 1 1 1\n0 0 0 1\n0 0 0 1\n", ONES) is None
    assert path_in(ONES, ONES) is None


def test_a_maze_that_is_only_printed_may_have_thin_walls():
    def solved(*cells):
        rows = [list(row) for row in THIN.splitlines()]
        for r, c in cells:
            rows[2 * r + 1][4 * c + 2] = "*"
        return THIN + "\n" + "\n".join(map("".join, rows))

    path = path_in(solved((0, 0), (0, 1), (1, 1), (1, 2), (2, 2)), "")
    assert (path[0], path[-1], len(path)) == ((0, 1), (6, 5), 11)
    assert path_in(solved((0, 0), (0, 1), (0, 2), (1, 2), (2, 2)), "") is None


def test_a_program_passes_on_its_answer_and_is_told_so(judged, run):
    answer = judged("in_bits.py", maze=LEFTWARD)
    assert (answer["outcome"], answer["search_checked"]) == ("found", False)
    assert (answer["walls"], answer["start"], answer["goal"]) == (
        walls_of(LEFTWARD),
        [1, 1],
        [5, 5],
    )
    assert "checked only that answer" in run("in_bits.py", "--text", maze=SHUT).out


def test_the_answer_may_be_saved_in_a_file(judged):
    old, new = "columns)))\n", 'columns)), file=open("out.txt", "w"), flush=True)\n'
    assert judged("in_bits.py", old=old, new=new)["outcome"] == "found"


@pytest.mark.parametrize(
    ("old", "new", "maze"),
    [('!= "#"', '!= "?"', SHUT), (" | bits >> 1", "", LEFTWARD), ("path |= here", "pass", MAZE)],
)
def test_a_wrong_answer_gets_no_verdict(run, old, new, maze):
    assert run("in_bits.py", "--json", old=old, new=new, maze=maze).status == 2
