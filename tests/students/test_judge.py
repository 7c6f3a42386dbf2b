import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.maze.steps import DEAD, FOUND, GAVE_UP, NO_PATH, VISIT, WAIT
from game.solvers.solution import SolverRun
from game.solvers.table import SOLVERS
from game.students.judging.judge import Judge
from game.students.judging.picture import picture
from tests.boards import board, boards, fewest_moves

MAZE = board("#####", "#I  #", "# # #", "#  D#", "#####")
DOWN = [(VISIT, 2, 1), (VISIT, 3, 1), (VISIT, 3, 2)]


def judged(marks, claim, reference=None, maze=MAZE):
    judge = Judge(maze, reference and SOLVERS[reference])
    for mark in marks:
        list(judge.follow([mark]))
    judge.finish(claim)
    return judge


@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=20)
@given(maze=boards(7), order=st.permutations("UDLR"))
def test_every_solver_passes_under_its_own_name(name, maze, order):
    maze = maze.variant(order="".join(order))
    run = SolverRun(maze, SOLVERS[name])
    marks = [(kind, *maze.position(tile)) for kind, tile in run.steps if kind != WAIT]
    judge = judged(marks, run.outcome, name, maze)
    assert (judge.problem, judge.steps, judge.path) == (None, len(marks), run.path)


@given(boards(7), st.sampled_from([FOUND, NO_PATH]))
def test_a_verdict_passes_only_if_it_is_true(maze, claim):
    steps = SolverRun(maze, SOLVERS["backtracking"]).steps
    judge = judged([(kind, *maze.position(tile)) for kind, tile in steps], claim, maze=maze)
    assert (judge.problem is None) == ((claim == FOUND) == (fewest_moves(maze) is not None))


@pytest.mark.parametrize(
    ("marks", "claim", "reference", "expected"),
    [
        ([DOWN[0], (VISIT, 2, 2)], FOUND, None, ("wall", 2, (2, 2))),
        ([(VISIT, -7, 99)], FOUND, None, ("wall", 1, (-7, 99))),
        ([DOWN[0], (VISIT, 3, 2)], FOUND, None, ("jump", 2, (3, 2))),
        ([(DEAD, 1, 3)], FOUND, "backtracking", ("jump", 1, (1, 3))),
        (DOWN[:2], FOUND, None, ("verdict", 2, None)),
        (DOWN[:2], None, None, ("verdict", 2, None)),
        (DOWN, NO_PATH, None, ("verdict", 3, None)),
        ([(VISIT, 1, 2)], FOUND, "backtracking", ("differs", 1, (1, 2))),
        (DOWN[:1], GAVE_UP, "backtracking", ("differs", 2, (3, 1))),
        ([*DOWN, (VISIT, 1, 2)], FOUND, "backtracking", ("differs", 4, (1, 2))),
    ],
)
def test_mistakes(marks, claim, reference, expected):
    problem = judged(marks, claim, reference).problem
    assert (problem.kind, problem.step, problem.at) == expected


def test_a_finished_search_needs_no_verdict():
    path = [MAZE.position(tile) for tile in judged(DOWN, None).path]
    assert path == [(1, 1), (2, 1), (3, 1), (3, 2), (3, 3)]
    assert judged([(VISIT, 0, 1)], None, maze=board("I #D")).outcome == NO_PATH


def test_the_picture_points_at_the_tile():
    assert picture(judged([DOWN[0], (VISIT, 2, 2)], FOUND)).splitlines() == [
        "0 #####",
        "1 #I  #",
        "2 #.! # <",
        "3 #  D#",
        "4 #####",
        "    ^ 2",
    ]
