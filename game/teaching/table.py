"""Whose teaching text is whose. A solver that is not listed works all the same, with none."""

from collections.abc import Mapping
from types import MappingProxyType

from game.maze.grid import Maze
from game.solvers.table import SOLVERS, Solver
from game.teaching.families import deep, flooding, heaps, walking, waves
from game.teaching.notes import Notes, Quiz
from game.teaching.prediction import Prediction

_MOST_TILES_TO_SCAN = 301 * 301

# In the order in which they are best learnt.
_NOTES: Mapping[str, Notes] = MappingProxyType(
    {
        "backtracking": deep.BACKTRACKING,
        "wall-follower": walking.WALL_FOLLOWER,
        "tremaux": deep.TREMAUX,
        "bfs": waves.BREADTH_FIRST,
        "dijkstra": heaps.DIJKSTRA,
        "astar": heaps.ASTAR,
        "greedy": heaps.GREEDY,
        "bidirectional": waves.BIDIRECTIONAL,
        "jump-point": heaps.JUMP_POINT,
        "iterative-deepening": deep.ITERATIVE_DEEPENING,
        "dead-end-filling": waves.DEAD_END_FILLING,
        "flood-fill": flooding.FLOOD_FILL,
        "pledge": walking.PLEDGE,
        "random-mouse": walking.RANDOM_MOUSE,
    }
)
PREDICTABLE = tuple(SOLVERS[name] for name, notes in _NOTES.items() if notes.quiz)


def notes_on(solver: Solver) -> Notes | None:
    """Someone else's program has none, whatever it is called."""
    return _NOTES.get(solver.name) if solver.is_built_in else None


def can_predict(solver: Solver) -> bool:
    notes = notes_on(solver)
    return bool(notes and notes.quiz)


def quiz_on(solver: Solver) -> Quiz:
    """Only of a solver that `can_predict`, like the two below."""
    notes = notes_on(solver)
    assert notes and notes.quiz
    return notes.quiz


def is_too_large(maze: Maze, solver: Solver) -> bool:
    """Whether finding one step could keep the student waiting."""
    return quiz_on(solver).scans and maze.width * maze.height > _MOST_TILES_TO_SCAN


def predict(maze: Maze, solver: Solver) -> Prediction:
    quiz = quiz_on(solver)
    return quiz.prediction(maze, solver, quiz.rule, _NOTES[solver.name].sentence)
