"""A cheapest route, looked for a little each frame so that a huge maze never stalls the game."""

from game.maze.grid import MUD, Maze
from game.playback.pace import work_on
from game.solvers.solution import SolverRun
from game.solvers.table import SOLVERS, Solver

_BUDGET = 0.005


def best_solver(maze: Maze) -> Solver:
    """The quickest that is sure to find a cheapest route."""
    return SOLVERS["dijkstra" if MUD in maze.tiles else "bfs"]


class RouteFinder:
    def __init__(self, maze: Maze, start: int, goal: int) -> None:
        self._run = SolverRun(maze.variant(start, goal), best_solver(maze))

    @property
    def done(self) -> bool:
        return self._run.outcome is not None

    @property
    def path(self) -> list[int]:
        """Empty until it is done, and if there is none."""
        return self._run.path or []

    def work(self) -> bool:
        """True when it is done."""
        return work_on(self._run.steps, _BUDGET)
