"""What a walk is set beside: the best route, and backtracking's."""

from collections.abc import Iterator
from itertools import pairwise

from game.maze.grid import COST, MUD, Maze
from game.maze.steps import DEAD, VISIT
from game.play.route_finder import best_solver
from game.playback.marks import DEAD_END
from game.playback.pace import work_on
from game.solvers.solution import SolverRun
from game.solvers.table import SOLVERS

_BUDGET = 0.005  # seconds a frame


class Par:
    """The cheapest route, by way of the key if there is one, and how backtracking fares.

    Call `work` every frame until it is done: a huge maze takes many. With no mud, a cost is moves.
    """

    def __init__(self, maze: Maze, key: int = 0) -> None:
        self.maze, self.muddy = maze, MUD in maze.tiles
        ends = [maze.start, key, maze.goal] if key else [maze.start, maze.goal]
        self._legs = [maze.variant(*pair) for pair in pairwise(ends)]
        self.route: list[int] = []
        self.cost: int | None = None
        self.backtracking_route: list[int] = []
        self.backtracking_cost: int | None = None  # it walks back out of dead ends, as you do
        self.backtracking_dead_ends = bytearray(len(maze.tiles))  # as marks
        self._steps = self._measure()

    def work(self) -> bool:
        return work_on(self._steps, _BUDGET)

    def finish(self) -> "Par":
        """For a small maze: all at once."""
        for _ in self._steps:
            pass
        return self

    def _measure(self) -> Iterator[object]:
        route = [self.maze.start]
        for leg in self._legs:
            run = SolverRun(leg, best_solver(leg))
            yield from run.steps
            route += (run.path or [])[1:]
        self.route, self.cost = route, self.maze.cost(route)
        yield from self._backtrack()

    def _backtrack(self) -> Iterator[None]:
        tiles, route, cost = self.maze.tiles, [self.maze.start], 0
        for leg in self._legs:
            run, stack = SolverRun(leg, SOLVERS["backtracking"]), [leg.start]
            for kind, tile in run.steps:
                if kind == VISIT:
                    stack.append(tile)
                elif kind == DEAD:
                    self.backtracking_dead_ends[stack.pop()] = DEAD_END
                cost += COST[tiles[stack[-1]]]
                yield
            route += (run.path or [])[1:]
            cost += COST[tiles[leg.goal]] if leg.start != leg.goal else 0
        self.backtracking_route, self.backtracking_cost = route, cost
