"""A recording as a tape, which gives it the lab's controls. Each of its steps is a line."""

from array import array
from bisect import bisect_left, bisect_right

from game.maze.grid import Maze
from game.maze.steps import FRONTIER, Search
from game.playback.search_tape import SearchTape
from game.playback.tape import Tape
from game.solvers.table import Memory, Solver
from game.students.tracing.recording import Call, Line, Recording


class LineTape(Tape):
    """Its position is a moment. It ends on the first mistake, and `search` keeps pace with it."""

    def __init__(self, recording: Recording) -> None:
        super().__init__(bytearray(), 0)
        self.recording, self.moments = recording, recording.moments
        spreads = any(kind == FRONTIER for kind, _tile in recording.steps)
        memory: Memory = "queue" if spreads else "walker"
        self.search = SearchTape(recording.maze, Solver("", self._steps, memory, "", ""))
        while not self.search.finished:
            self.search.forward(len(recording.steps) + 1)
        self.sizes = self._frontier_sizes() if spreads else self._depths()
        self.peak, self.finished = max(self.sizes), True
        self.seek(self.opening)

    def _depths(self) -> "array[int]":
        return array(
            "I", (call.depth if call else 0 for call in self.moments.calls[: self.end + 1])
        )

    def _frontier_sizes(self) -> "array[int]":
        """A search with a frontier is a loop, whose depth of calls tells nothing."""
        sizes, untils = array("I"), [*self.recording.step_moments, self.end + 1]
        for size, until in zip(self.search.sizes, untils, strict=False):
            sizes += array("I", [size]) * (until - len(sizes))
        return sizes + array("I", [0]) * (self.end + 1 - len(sizes))

    def _steps(self, maze: Maze) -> Search:
        yield from self.recording.steps
        return self.recording.path

    @property
    def end(self) -> int:
        return self.recording.last_moment

    @property
    def line(self) -> Line:
        return self.moments.lines[self.position]

    @property
    def call(self) -> Call | None:
        return self.moments.calls[self.position]

    @property
    def depth(self) -> int:
        return self.call.depth if self.call else 0

    @property
    def opening(self) -> int:
        """Where the search is first called. All before it only builds or reads the maze."""
        first = min([*self.recording.step_moments[:1], self.end])
        call = self.moments.calls[first]
        while call and call.caller and call.caller.function == call.function:
            call = call.caller
        return call.began if call else first

    def seek(self, step: int) -> None:
        self.position = min(max(step, 0), self.end)
        self.search.seek(self.recording.steps_by(self.position))
        self.search.finished = self.at_end  # or the path would show before the program has ended

    def next_step(self) -> int:
        """The moment of the next step in the maze."""
        moments = self.recording.step_moments
        index = bisect_right(moments, self.position)
        return moments[index] if index < len(moments) else self.end

    def step_before(self) -> int:
        index = bisect_left(self.recording.step_moments, self.position)
        return self.recording.step_moments[index - 1] if index else 0

    def after_this_call(self) -> int:
        ended = self.call.ended if self.call else None
        return self.end if ended is None else ended + 1

    def next_run_of(self, line: Line) -> int | None:
        """After the last time comes the first."""
        for start, stop in ((self.position + 1, self.end + 1), (0, self.position + 1)):
            try:
                return self.moments.lines.index(line, start, stop)
            except ValueError:
                continue
        return None

    def first_on(self, tile: int) -> int | None:
        if tile == self.recording.maze.start:
            return self.opening
        step = self.search.first_step_on(tile)
        return None if step is None else self.recording.step_moments[step - 1]
