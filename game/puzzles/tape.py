"""Backtracking over moves on a tape, and after it the shortest way."""

from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter
from typing import Literal, NamedTuple

from game.playback.tape import Tape
from game.puzzles.backtracking import backtrack
from game.puzzles.rules import Room, State
from game.puzzles.solving import shortest

_BUDGET = 0.002  # seconds; in a large room one step can be slow
_AHEAD = 500  # steps


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Call:
    """One open call. Steps share their callers, so a deep stack is stored once."""

    state: State
    move: str = ""  # the one that led here
    caller: "Call | None" = None
    depth: int = 0

    def then(self, move: str, state: State) -> "Call":
        return Call(state, move, self, self.depth + 1)

    def stack(self) -> Iterator["Call"]:
        """From this call down to the first."""
        call: Call | None = self
        while call:
            yield call
            call = call.caller

    @property
    def moves(self) -> str:
        return "".join(call.move for call in self.stack())[::-1]


class Moment(NamedTuple):
    kind: Literal["start", "try", "caught", "won", "undo", "shortest"]
    move: str
    call: Call


class MoveTape(Tape):
    def __init__(self, room: Room, start: State) -> None:
        super().__init__(bytearray(1), 0)
        self.moments = [Moment("start", "", Call(start))]
        self.verdict = ""  # the search's, once it has ended
        self.found_at: int | None = None  # the step that won; the shortest way comes after it
        self.shortest = ""
        self._source = self._moments(room, self.moments[0].call)

    @property
    def now(self) -> Moment:
        return self.moments[self.position]

    def read_ahead(self) -> None:
        """Record a little more without moving, so that the timeline is soon whole and still."""
        if not self.finished:
            position = self.position
            self.seek(self.end)
            self.forward(_AHEAD)
            self.seek(position)

    def _record(self, count: int) -> None:
        deadline, last = perf_counter() + _BUDGET, self.end + count
        for moment in self._source:
            if moment:
                self.moments.append(moment)
                self.entries.append(0)
                self.sizes.append(moment.call.depth)
            if self.end == last or perf_counter() > deadline:
                return
        self.finished = True

    def _moments(self, room: Room, first: Call) -> Iterator[Moment | None]:
        """None stands for a while of thought."""
        search, call = backtrack(room, first.state), first
        try:
            while True:
                kind, move, state, _stack = next(search)
                call = (call.caller or first) if kind == "undo" else call.then(move, state)
                if kind == "won":
                    self.found_at = self.end + 1
                yield Moment(kind, move, call)
        except StopIteration as end:
            self.verdict = end.value.verdict
        if self.verdict != "solved":
            return
        self.shortest = (yield from shortest(room, first.state)).moves
        if self.shortest:  # there may be too many states to tell
            yield Moment("shortest", "", call := first)
        for move in self.shortest:
            call = call.then(move, room.step(call.state, move) or call.state)
            yield Moment("shortest", move, call)
