"""Judging another program's steps: are they legal, and is its verdict true?"""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.i18n import _, ngettext, number
from game.maze.grid import WALL, Maze, Position
from game.maze.steps import DEAD, FOUND, FRONTIER, GAVE_UP, NO_PATH, VISIT, WAIT, Step
from game.solvers.solution import SolverRun, solve
from game.solvers.table import SOLVERS, Solver
from game.students.judging import sentences
from game.students.judging.reach import Reach

Mark = tuple[int, int, int]  # a step's kind, row and column, which may lie outside the maze
KINDS: Mapping[str, int] = MappingProxyType({"visit": VISIT, "dead": DEAD, "frontier": FRONTIER})


class Problem(NamedTuple):
    kind: str  # "wall", "jump", "verdict" or "differs"
    step: int  # from 1; for a verdict, the last step
    tile: int | None  # None for a verdict, and outside the maze
    sentence: str
    at: Position | None = None


class Judge:
    """Give it each move with `follow`, then the program's claim with `finish`.

    Boards cannot show every step (a second visit leaves no new mark), so unless
    `sees_every_step`, the reference's steps that would leave no trace are passed over.
    """

    def __init__(
        self, maze: Maze, reference: Solver | None = None, *, sees_every_step: bool = True
    ) -> None:
        self.maze, self.reach = maze, Reach(maze)
        self.steps = 0
        self.problem: Problem | None = None
        self.outcome: str | None = None  # this and `path` are set by `finish` on a sound run
        self.path: list[int] | None = None
        self._reference = reference and SolverRun(maze, reference)
        self._expected: Step | None = None
        self._sees_every_step = sees_every_step

    def follow(self, move: list[Mark]) -> Iterator[Step]:
        """Judge the marks of one board, and yield them as steps up to the first mistake."""
        for kind, row, column in self._in_order(move):
            self.steps += 1
            if self.problem is None:
                tile = self.maze.tile(row, column) if self.maze.contains(row, column) else 0
                self._judge(kind, tile, (row, column))
                if tile:
                    yield kind, tile

    def finish(self, claim: str | None, crash: str | None = None) -> None:
        """`claim` is FOUND, NO_PATH, GAVE_UP, or None if the program gave no verdict."""
        if self.problem:
            return
        if crash and claim is None:
            self.problem = Problem("verdict", self.steps, None, sentences.on_crash(crash))
            return
        left_out = self._next_expected()
        complete = self._reference if left_out is None else None
        path = (complete and complete.path) or self.reach.path()
        if claim is None and path:
            claim = FOUND
        elif claim is None and self.reach.is_exhausted():
            claim = NO_PATH
        elif claim is None and complete:
            claim = complete.outcome
        if complaint := self._complaint_about(claim, path):
            self.problem = Problem("verdict", self.steps, None, complaint)
        elif left_out:
            self._differ(self.steps + 1, left_out[1], None, left_out)
        else:
            self.outcome, self.path = claim, path if claim == FOUND else None

    def close(self) -> None:
        if self._reference:
            self._reference.steps.close()

    def verdict(self) -> str:
        """A sentence on how the run ended."""
        if self.problem and self.problem.kind == "verdict":
            return self.problem.sentence
        if self.problem:
            step, sentence = number(self.problem.step), self.problem.sentence
            return _("Step {step}: {sentence}").format(step=step, sentence=sentence)
        endings = {
            FOUND: _("The program reached the goal."),
            NO_PATH: _("The program is right: there is no path."),
            GAVE_UP: _("The program gave up, and claims nothing."),
        }
        count = ngettext("No mistake in {count} step.", "No mistake in {count} steps.", self.steps)
        return f"{count.format(count=number(self.steps))} {endings[self.outcome or GAVE_UP]}"

    def _complaint_about(self, claim: str | None, path: list[int] | None) -> str | None:
        if claim is None:
            return sentences.on_no_verdict()
        if claim == FOUND and not path:
            return sentences.on_false_path(self.maze.position(self.maze.goal))
        if claim == NO_PATH and (path or solve(self.maze, SOLVERS["bfs"]).path):
            return sentences.on_missed_path()
        return None

    def _judge(self, kind: int, tile: int, at: Position) -> None:
        if self.maze.tiles[tile] == WALL:
            sentence = sentences.on_wall(self.maze, at)
            self.problem = Problem("wall", self.steps, tile or None, sentence, at)
            return
        expected = self._next_expected((kind, tile))
        if expected and self._is_same((kind, tile), expected):
            self._expected = None
        elif not self.reach.touches(tile):
            self.problem = Problem("jump", self.steps, tile, sentences.on_jump(at), at)
        elif self._reference and not self._is_optional(kind, tile, expected):
            self._differ(self.steps, tile, sentences.action(kind, at), expected)
        if self.problem is None:
            self.reach.add(kind, tile)

    def _differ(self, step: int, tile: int, theirs: str | None, expected: Step | None) -> None:
        assert self._reference
        action = expected and sentences.action(expected[0], self.maze.position(expected[1]))
        sentence = sentences.on_difference(self._reference.solver.name, theirs, action)
        self.problem = Problem("differs", step, tile, sentence, self.maze.position(tile))

    def _is_same(self, step: Step, expected: Step) -> bool:
        if step == expected or self._sees_every_step or expected[0] != DEAD:
            return step == expected
        # A lone marker gives a tile up by walking back from it.
        return step == (VISIT, self.reach.behind(expected[1]))

    def _is_optional(self, kind: int, tile: int, expected: Step | None) -> bool:
        """Some programs mark the ends, which the lesson never does."""
        if self._sees_every_step:
            return expected is None and (kind, tile) == (VISIT, self.maze.goal)
        return tile == self.maze.start or (tile == self.maze.goal and expected is None)

    def _next_expected(self, seen: Step | None = None) -> Step | None:
        """The reference's next step that the program could show, or None when it has finished."""
        while self._reference:
            expected = self._expected = self._expected or next(self._reference.steps, None)
            if expected is None or expected == seen or not self._leaves_no_trace(*expected):
                return expected
            self._expected = None
        return None

    def _leaves_no_trace(self, kind: int, tile: int) -> bool:
        if kind == WAIT or self._sees_every_step:
            return kind == WAIT
        is_end = tile in (self.maze.start, self.maze.goal)
        return is_end or kind == FRONTIER or (kind == VISIT and self.reach.marks[tile] == VISIT)

    def _in_order(self, move: list[Mark]) -> Iterator[Mark]:
        """One board does not tell the order of its marks, so the reference's order comes first."""
        if len(move) == 1 or not self._reference:
            yield from move
            return
        waiting = dict.fromkeys(move)
        for mark in move:
            while mark in waiting:
                expected = None if self.problem else self._next_expected()
                wanted = expected and (expected[0], *self.maze.position(expected[1]))
                chosen = wanted if wanted and wanted in waiting else mark
                del waiting[chosen]
                yield chosen
