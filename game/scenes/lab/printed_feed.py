"""Another program's steps, fetched a little ahead of the tape that shows them.

Looking ahead is what lets the window sleep: it can tell that nothing has come without drawing.
"""

from collections import deque
from functools import partial

from game.errors import LabirintoError
from game.i18n import _
from game.maze.grid import Maze
from game.maze.steps import FRONTIER, WAIT, WAITING, GaveUp, Search, Step
from game.solvers.table import Memory, Solver
from game.students.runs.live import LiveRun

_LOOKAHEAD = 64  # steps


class Feed:
    def __init__(self, live: LiveRun, maze: Maze) -> None:
        self.live, self._solver = live, live.solver()
        self.spreads = False  # it has queued a tile, which a slow program may do only later
        self.ended = False
        self._source = self._solver.search(maze)
        self._ahead: deque[Step] = deque()
        self._opening: list[Step] = []  # the first steps taken, for a new tape to start with
        self._path: list[int] | None = None
        self._gave_up = False

    @property
    def can_start_over(self) -> bool:
        return len(self._opening) < _LOOKAHEAD

    def has_outgrown(self, ours: Maze, spreads: bool) -> bool:
        """The first steps can show that a tape took the maze, or the kind of search, wrongly."""
        theirs = self.live.maze or ours
        moved = (ours.start, ours.goal) != (theirs.start, theirs.goal)
        changed = moved or ours.tiles is not theirs.tiles or self.spreads != spreads
        return changed and self.can_start_over

    def has_steps(self) -> bool:
        """Whether a step is ready. It waits a millisecond at most."""
        if not self._ahead and not self.ended:
            self._fetch()
        return bool(self._ahead)

    def solver(self) -> Solver:
        """The run from its first step, as long as `can_start_over`."""
        self._ahead.extendleft(reversed(self._opening))
        self._opening = []
        memory: Memory = "queue" if self.spreads else "walker"
        return self._solver._replace(search=partial(self._search, self.spreads), memory=memory)

    def _fetch(self) -> None:
        try:
            while len(self._ahead) < _LOOKAHEAD and (step := next(self._source))[0] != WAIT:
                self._ahead.append(step)
                self.spreads |= step[0] == FRONTIER
        except StopIteration as end:
            self.ended, self._path = True, end.value
        except GaveUp:
            self.ended = self._gave_up = True

    def _search(self, spreads: bool, maze: Maze) -> Search:
        while self.has_steps() or not self.ended:
            # Steps can come in mid-frame, before the scene has begun the tape that they belong on.
            ready = self._ahead and not self.has_outgrown(maze, spreads)
            step = self._ahead.popleft() if ready else WAITING
            if step is not WAITING and self.can_start_over:
                self._opening.append(step)
            yield step
        if self.live.is_in_doubt:
            raise GaveUp
        if self.live.error:
            raise LabirintoError(_("The rest of the output could not be read."))
        if self.live.problem:
            raise LabirintoError(_("The run stops here, at its first mistake."))
        if self._gave_up:
            raise GaveUp
        return self._path
