"""Measuring solvers from their steps alone, so that a student's is measured like ours."""

from collections.abc import Callable, Iterable
from itertools import islice
from time import perf_counter
from typing import NamedTuple

from game.maze.grid import Maze
from game.maze.steps import DEAD, FOUND, FRONTIER, GAVE_UP, NO_PATH, VISIT, WAIT, Step
from game.solvers.paths import Trail
from game.solvers.solution import SolverRun, conclude
from game.solvers.table import Solver

_BATCH = 4096  # steps timed at once, so that our counting stays out of the solver's time
_WORK_OF_A_WAIT = 100  # steps: about what a solver could have taken while it thought


class Measures(NamedTuple):
    outcome: str
    explored: int  # different tiles visited
    steps: int
    moves: int | None
    cost: int | None
    peak_memory: int  # the most tiles held at once in the stack, queue, heap or trail
    seconds: float


class Tally:
    """Counts a search's steps, and the tiles that it holds, as they go by."""

    def __init__(self, maze: Maze, solver: Solver) -> None:
        self.marks = bytearray(len(maze.tiles))
        self.steps, self.peak_memory = 0, 1
        self._keeps_frontier = solver.memory in ("queue", "heap")
        self._turns_back = solver.turns_back
        self._waiting = 0
        self._trail = Trail(maze)  # a stack is a trail too: the way from the start to here

    def add(self, steps: Iterable[Step]) -> None:
        marks, trail = self.marks, self._trail
        for kind, tile in steps:
            if kind == WAIT:
                continue
            if self._keeps_frontier:
                self._waiting += (kind == FRONTIER) - (marks[tile] == FRONTIER)
                if self._waiting > self.peak_memory:
                    self.peak_memory = self._waiting
            elif kind == VISIT and not (self._turns_back and tile in trail):
                trail.step_to(tile)
                if len(trail.path) > self.peak_memory:
                    self.peak_memory = len(trail.path)
            elif kind == DEAD and len(trail.path) > 1 and trail.path[-1] == tile:
                trail.step_to(trail.path[-2])
            marks[tile] = kind
            self.steps += 1


def measure(maze: Maze, solver: Solver, watch: Callable[[int], None] | None = None) -> Measures:
    """`watch` is told of the work so far, in steps, and may raise to stop the search."""
    work = 0
    run, tally, seconds = SolverRun(maze, solver), Tally(maze, solver), 0.0
    while run.outcome is None:
        began = perf_counter()
        steps = list(islice(run.steps, _BATCH))
        seconds += perf_counter() - began
        counted = tally.steps
        tally.add(steps)
        counted = tally.steps - counted
        work += counted + _WORK_OF_A_WAIT * (len(steps) - counted)
        if watch and run.outcome is None:
            watch(work)
    solution = conclude(run, tally.marks)
    moves, cost = (len(run.path) - 1, maze.cost(run.path)) if run.path else (None, None)
    return Measures(
        solution.outcome, solution.explored, tally.steps, moves, cost, tally.peak_memory, seconds
    )


class Summary:
    """One solver's measures over any number of mazes."""

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.mazes = 0
        self.outcomes = dict.fromkeys((FOUND, NO_PATH, GAVE_UP), 0)
        self._totals = dict.fromkeys(Measures._fields[1:], 0.0)

    def add(self, measures: Measures) -> None:
        self.mazes += 1
        self.outcomes[measures.outcome] += 1
        for name in self._totals:
            self._totals[name] += getattr(measures, name) or 0

    @property
    def outcome(self) -> str:
        """What it came to on every maze, or "mixed"."""
        return next((name for name, count in self.outcomes.items() if count == self.mazes), "mixed")

    def mean(self, name: str) -> float | None:
        """The mean of a field of `Measures`; of moves and cost, over the paths that it found."""
        count = self.outcomes[FOUND] if name in ("moves", "cost") else self.mazes
        return self._totals[name] / count if count else None
