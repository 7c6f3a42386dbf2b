import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.maze.steps import DEAD, VISIT
from game.playback.explain import place
from game.playback.prediction import PREDICTABLE, Prediction, can_predict
from game.solvers.solution import Run
from game.solvers.table import SOLVERS
from tests.boards import board, boards

ROOM = ("######", "#I   #", "#  # #", "# ~ D#", "######")


def places_stood_on(maze, solver):
    """Worked out from the solver's bare steps, with no tape."""
    run, places, stack = Run(maze, solver), [], [maze.start]
    for kind, tile in run.steps:
        if kind == VISIT:
            stack += [] if tile in stack else [tile]
            places.append(tile)
        elif kind == DEAD:
            stack.pop()
            places.append(stack[-1])
    walks = solver.memory in ("stack", "walker")
    return [*places, maze.goal] if run.path and walks else places


@settings(max_examples=150)
@given(boards(6), st.sampled_from(PREDICTABLE), st.sampled_from(["UDLR", "RDLU"]))
def test_it_asks_for_the_solver_s_own_steps_and_explains_every_miss(maze, solver, order):
    maze = maze.variant(order=order)
    prediction, answers = Prediction(maze, solver), []
    while answer := prediction.answer:
        assert not prediction.tape.at_end
        for tile in {*prediction.frontier, *(prediction.tape.current + o for o in maze.offsets)}:
            right, explanation = prediction.judge(tile)
            assert "{" not in explanation
            assert right or place(maze, tile) in explanation
            assert right == (tile == answer) or (solver.memory == "heap" and right)
        assert answer in (prediction.frontier or maze.exits(prediction.tape.current))
        answers.append(answer)
        prediction.advance()
    expected = places_stood_on(maze, solver)
    skipped = len(expected) - len(answers)
    assert answers == expected[skipped:]
    assert solver.name == "wall-follower" or skipped == prediction.tape.spreads
    assert prediction.tape.at_end


@pytest.mark.parametrize(
    ("solver", "steps", "guess", "explanation"),
    [
        ("backtracking", 0, (0, 1), "(0, 1) is a wall. Up is a wall, so try down."),
        ("backtracking", 0, (1, 2), "(1, 2) is open, but another direction comes earlier"),
        ("backtracking", 0, (3, 3), "(3, 3) is not one move away"),
        ("backtracking", 1, (1, 1), "It goes back to (1, 1) only when nothing is left to try."),
        ("backtracking", 4, (2, 1), "(2, 1) is marked"),
        ("tremaux", 6, (2, 1), "It has just closed a loop"),
        ("wall-follower", 0, (1, 1), "(1, 1) is behind it"),
        ("wall-follower", 0, (2, 2), "(2, 2) is on its left"),
        ("bfs", 0, (1, 2), "(1, 2) joined the queue at step 3, and (2, 1) at step 2."),
        ("bfs", 0, (1, 1), "(1, 1) has been expanded already."),
        ("bfs", 0, (3, 3), "(3, 3) has not been found yet."),
        ("dijkstra", 1, (1, 3), "(1, 3) has f = 2, which is not the lowest. (2, 1) has the lowest"),
    ],
)
def test_a_miss_gets_its_own_reason(solver, steps, guess, explanation):
    maze = board(*ROOM)
    prediction = Prediction(maze, SOLVERS[solver])
    for _ in range(steps):
        prediction.advance()
    judgement = prediction.judge(maze.tile(*guess))
    assert not judgement.right
    assert judgement.explanation.startswith(explanation)


def test_a_tie_in_a_heap_counts_as_right():
    maze = board(*ROOM)
    prediction = Prediction(maze, SOLVERS["astar"])
    assert prediction.answer == maze.tile(1, 2)
    assert prediction.judge(maze.tile(2, 1)).right


def test_chance_and_students_solvers_cannot_be_predicted():
    assert can_predict(SOLVERS["bfs"])
    assert not can_predict(SOLVERS["random-mouse"])
    assert not can_predict(SOLVERS["bfs"]._replace(search=lambda maze: iter(())))
