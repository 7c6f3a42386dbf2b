import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.students.assignments.rows import as_input, best_path, places, right_answer
from game.students.assignments.table import ASSIGNMENTS
from game.students.grading.shrinking import shrink
from game.students.grading.suite import is_fair, suite
from game.students.grading.verdicts import judge_answer, judge_run
from game.students.programs.process import Outcome

ANY, SHORTEST, CHEAPEST = ASSIGNMENTS.values()
ROOM = ("#####", "#I~D#", "#   #", "# ###")
SHUT = ("#####", "#I#D#", "#####")
CASES = [(row, case.rows) for row in ASSIGNMENTS.values() for case in suite(row)]


def board(*middle):
    return "\n".join(["#####", *middle, "# ###"])


def test_the_test_mazes_keep_the_statements_promises():
    for _assignment, rows in CASES:
        assert is_fair(rows), rows
        assert len(places(rows, " ~ID")) < 500
        assert len({len(line) for line in rows}) == len(places(rows, "I")) == 1
        assert max(len(rows), len(rows[0])) <= 50


@given(
    st.sampled_from(CASES),
    st.sampled_from(["", "Digite o labirinto: ", "Rows? \nMaze:\n", "\x1b[2J\x1b[H", "echo"]),
    st.sampled_from([str, str.rstrip, " ".join, "  {}".format, "\x1b[1m{}\x1b[0m  ".format]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
    st.sampled_from(["", "\nFound in 12 moves.\nPress Enter..."]),
)
def test_harmless_output_costs_nothing(case, before, style, newline, after):
    assignment, rows = case
    lines = right_answer(rows, assignment)
    answer = newline.join(map(style, lines)) if lines else "No path!"
    printed = (as_input(rows) if before == "echo" else before) + answer + after
    assert judge_answer(printed, rows, assignment).is_right


@pytest.mark.parametrize(
    ("printed", "rows", "assignment", "expected"),
    [
        (board("#I.D#", "#xxx#"), ROOM, SHORTEST, None),
        (board("#I.D#", "#.. #"), ROOM, ANY, None),  # a path may run beside itself
        (board("#I.D#", "#...#"), ROOM, ANY, "stray"),
        (board("#I~D#", "#...#"), ROOM, SHORTEST, "longer"),
        (board("#I~D#", "#...#"), ROOM, CHEAPEST, None),  # a tie
        (board("#I~D#", "# . #"), ROOM, ANY, "gap"),
        (board("#I~D#", "#   #"), ROOM, ANY, "gap"),
        (board("#I.D#", "#   #") + "\nno path", ROOM, ANY, "missed"),
        (board("#I.D#", "##"), ROOM, ANY, "altered"),
        ("#####\n#I.D#\n#####", SHUT, ANY, "wall"),
        ("#####\n#I#D#\n#####", SHUT, ANY, "invented"),
        ("Não tem caminho!", SHUT, ANY, None),
        ("", SHUT, ANY, "silent"),
        ("hello", ROOM, ANY, "silent"),
        ("Impossível", SHUT, ANY, "format"),
        (board("#I*D#", "#   #"), ROOM, ANY, "format"),
        ("(1, 1) -> (1, 2) -> (1, 3)", ROOM, ANY, "format"),
        ("█████\n█I.D█\n█   █\n█ ███", ROOM, ANY, "format"),
    ],
)
def test_verdicts(printed, rows, assignment, expected):
    verdict = judge_answer(printed, rows, assignment)
    assert (verdict.problem, verdict.is_in_doubt) == (expected, False)


@pytest.mark.parametrize(
    ("ending", "status", "errors"),
    [
        ("stalled", -9, b""),
        ("exit", -9, b""),
        ("exit", 1, b"Error occurred during initialization of VM"),
        ("exit", 1, b"  File \"a\", line 1\nModuleNotFoundError: No module named 'numpy'"),
    ],
)
def test_our_own_limits_are_no_failure(ending, status, errors):
    verdict = judge_run(Outcome(ending, status, b"", errors, 0), ROOM, ANY, {})
    assert verdict.is_in_doubt and verdict.problem is None


def test_a_large_maze_shrinks_to_the_least_that_shows_the_bug():
    def needs_five_moves(rows):
        return len(best_path(rows) or ()) > 5

    large = max((rows for _assignment, rows in CASES), key=len)
    small = shrink(large, needs_five_moves, lambda: True)
    assert len(places(small, " ~ID")) == len(best_path(small)) == 6
    assert max(len(small), len(small[0])) <= 8
