"""Running a solver, and what it came to."""

from collections.abc import Generator
from typing import NamedTuple

from game.maze.grid import Maze
from game.maze.steps import DEAD, FOUND, GAVE_UP, NO_PATH, VISIT, GaveUp, Search, Step
from game.solvers.table import Solver, check_suits


class SolverRun:
    """One search. Take from `steps` until it ends; then `outcome` and `path` are set."""

    def __init__(self, maze: Maze, solver: Solver) -> None:
        check_suits(solver, maze.shape)
        self.maze, self.solver = maze, solver
        self.outcome: str | None = None
        self.path: list[int] | None = None
        self.steps = self._steps()

    def finish(self, marks: bytearray | None = None) -> "Solution":
        """Search to the end, instead of taking from `steps`. Give blank `marks` to see it go."""
        marks = marks or bytearray(len(self.maze.tiles))
        next(self._steps(marks), None)
        return conclude(self, marks)

    def _steps(self, marks: bytearray | None = None) -> Generator[Step, None, None]:
        """With `marks`, the steps go straight into them: passing each one on costs a tenth more."""
        try:
            if self.maze.start == self.maze.goal:
                self.path = [self.maze.start]
            elif marks is not None:
                self.path = _mark_all(self.solver.search(self.maze), marks)
            else:
                self.path = yield from self.solver.search(self.maze)
        except GaveUp:
            self.outcome = GAVE_UP
        else:
            self.outcome = FOUND if self.path else NO_PATH


def _mark_all(search: Search, marks: bytearray) -> list[int] | None:
    resume = search.send  # a little quicker than `next`, and called millions of times
    try:
        while True:  # a `for` would drop the path that the search returns
            kind, tile = resume(None)
            marks[tile] = kind
    except StopIteration as end:
        path: list[int] | None = end.value
        return path


class Solution(NamedTuple):
    outcome: str
    path: list[int] | None
    marks: bytearray  # shaped like `maze.tiles`: the kind of the last step on each tile, or 0

    @property
    def explored(self) -> int:
        """How many different tiles were visited, the start and the path included."""
        return self.marks.count(VISIT) + self.marks.count(DEAD)


def solve(maze: Maze, solver: Solver, marks: bytearray | None = None) -> Solution:
    return SolverRun(maze, solver).finish(marks)


def conclude(run: SolverRun, marks: bytearray) -> Solution:
    """The solution of a run that has ended, given the last step's kind on each tile."""
    assert run.outcome is not None
    marks[0] = 0  # where WAIT steps land
    for tile in run.path or [run.maze.start]:
        marks[tile] = VISIT
    return Solution(run.outcome, run.path, marks)
