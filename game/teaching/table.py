"""The solvers whose next step can be worked out, and the rule that the student is given."""

from typing import NamedTuple

from game.i18n import N_
from game.maze.grid import Maze
from game.solvers.table import SOLVERS, Solver
from game.teaching.deep import Backtracking, Deepening, Tremaux
from game.teaching.flooding import Flooding
from game.teaching.prediction import Prediction
from game.teaching.spreading import BestFirst, Filling, Leaping, TwoWaves, Wave
from game.teaching.walking import Pledge, WallFollowing

_MOST_TILES_TO_SCAN = 301 * 301


class _Entry(NamedTuple):
    family: type[Prediction]
    rule: str
    scans: bool = False  # one step may look at the whole maze


_ENTRIES = {
    "backtracking": _Entry(Backtracking, N_(
        "Try {order}, in that order, and take the first free tile. If none is free, go back."
    )),
    "wall-follower": _Entry(WallFollowing, N_(
        "Look where it faces. Turn to its right if you can, else go straight, else left, else back."
    )),
    "tremaux": _Entry(Tremaux, N_(
        "Try {order}, and take the first passage with no chalk. If there is none, or you have "
        "just closed a loop, go back."
    )),
    "bfs": _Entry(Wave, N_("The tile that has waited longest in the queue is expanded next.")),
    "dijkstra": _Entry(BestFirst, N_(
        "The tile with the lowest f = g is next. g is the cost so far; mud costs 3."
    )),
    "astar": _Entry(BestFirst, N_(
        "The tile with the lowest f = g + h is next. g is the cost so far, and h the distance "
        "to the goal if there were no walls."
    )),
    "greedy": _Entry(BestFirst, N_(
        "The tile with the lowest f = h is next. h is the distance to the goal if there were "
        "no walls."
    )),
    "bidirectional": _Entry(TwoWaves, N_(
        "Two waves take turns to grow by a whole ring. So the tile that has waited longest, in "
        "either wave, is expanded next."
    )),
    "jump-point": _Entry(Leaping, N_(
        "Only tiles on which a leap landed are in the heap. The lowest f = g + h is next. g is "
        "the moves so far, and h the distance to the goal if there were no walls."
    ), scans=True),
    "iterative-deepening": _Entry(Deepening, N_(
        "At the limit, go back. Under it, try {order}, and take the first unmarked tile with no "
        "number or with the next depth. If there is none, go back."
    )),
    "dead-end-filling": _Entry(Filling, N_(
        "A dead end has one exit at most, and is not the start or the goal. If the tile just "
        "filled left one beside it, fill that. If not, scan row by row from the top, left to "
        "right, and fill the first."
    ), scans=True),
    "flood-fill": _Entry(Flooding, N_(
        "Step to the neighbour with the lowest number: its distance to the goal on the map known "
        "so far. A wall that it has not yet stood beside counts as floor."
    )),
    "pledge": _Entry(Pledge, N_(
        "While the sum is 0, hold the course; at a wall, turn left until the way is open. With any "
        "other sum, follow the wall: its right (+1), else straight, else left (-1), else back (-2)."
    )),
}  # fmt: skip
PREDICTABLE = tuple(SOLVERS[name] for name in _ENTRIES)


def can_predict(solver: Solver) -> bool:
    return solver in PREDICTABLE


def is_too_large(maze: Maze, solver: Solver) -> bool:
    """Whether finding one step could keep the student waiting."""
    return _ENTRIES[solver.name].scans and maze.width * maze.height > _MOST_TILES_TO_SCAN


def predict(maze: Maze, solver: Solver) -> Prediction:
    entry = _ENTRIES[solver.name]
    return entry.family(maze, solver, entry.rule)
