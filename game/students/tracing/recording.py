"""A run of a student's program, moment by moment, with its maze and its verdict."""

from array import array
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.maze.grid import Maze, Position
from game.maze.steps import Step


class Line(NamedTuple):
    file: str
    number: int  # from 1


@dataclass(eq=False, slots=True)
class Call:
    function: str
    parameters: Sequence[str]
    values: Sequence[str]  # as they were when it was called
    caller: "Call | None" = field(repr=False)
    called_from: Line | None
    depth: int  # 1 for the outermost
    began: int  # a moment
    ended: int | None = None  # its last moment, if it returned
    result: str = ""  # what it returned, where that is known

    def __str__(self) -> str:
        pairs = zip(self.parameters, self.values, strict=False)
        return f"{self.function}({', '.join(f'{name}={value}' for name, value in pairs)})"


class Moments:
    """A moment is a line that runs. What that line prints and marks belongs to its moment."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.calls: list[Call | None] = []  # the innermost; None outside any function
        self.printed_before = array("I")  # how much of `output` there was when each began
        self.output = ""

    def __len__(self) -> int:
        return len(self.lines)

    def stack(self, moment: int, most: int | None = None) -> list[Call]:
        """The open calls, innermost first."""
        calls: list[Call] = []
        call = self.calls[moment]
        while call and len(calls) != most:
            calls.append(call)
            call = call.caller
        return calls

    def printed(self, moment: int) -> int:
        """How much of `output` there is once this moment is over."""
        return self.printed_before[moment + 1] if moment + 1 < len(self) else len(self.output)


class Mistake(NamedTuple):
    kind: str  # "wall", "jump", "verdict", "differs", "crash" or "endless"
    moment: int
    sentence: str
    at: Position | None = None  # which may lie outside the maze


@dataclass
class Recording:
    language: str
    sources: Mapping[str, str]  # each file's text, by its name
    moments: Moments
    depth: int  # the most calls that were open at once
    maze: Maze  # its goal is 0 where none could be told
    steps: list[Step]  # up to the mistake, if there is one
    step_moments: list[int]  # when each was taken
    step_count: int  # with those after the mistake
    mistake: Mistake | None = None
    doubt: str | None = None  # why there is no verdict
    outcome: str | None = None  # FOUND or NO_PATH, if there is neither mistake nor doubt
    path: list[int] | None = None
    notes: Sequence[str] = ()  # how the board was read
    is_answer_only: bool = False  # what it printed was checked, but not how it searched

    def steps_by(self, moment: int) -> int:
        """How many of `steps` have been taken once this moment is over."""
        return bisect_right(self.step_moments, moment)

    @property
    def last_moment(self) -> int:
        """Where to stop: on the first mistake, or else at the end."""
        return self.mistake.moment if self.mistake else len(self.moments) - 1
