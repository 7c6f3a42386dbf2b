"""Reading the records of a run into moments, grids and episodes.

An episode is what one recursion or one long loop did, less the episodes inside it. So making the
maze, searching it and drawing the path come apart, whatever functions they are in.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from game.maze.grid import Position
from game.students.programs.source import decode
from game.students.tracing.geometry import king_moves, numbers_in, touches
from game.students.tracing.grids import Box, Grid
from game.students.tracing.heap import Heap
from game.students.tracing.recording import Call, Line, Moments
from game.students.tracing.records import BEGIN, END, TOO_LONG
from game.students.tracing.rewriting.places import Loop, Places

LOOK, STORE, OFF_EDGE, KEEP, COMPARE, CALL, RETURN, ROUND = "GSXKECRN"
PASS, SWEPT_OVER = "AW"  # of a close look: a call that is no recursion, and a plain loop's store
USE, SAME = "UQ"  # of a close look too: objects are used, and two are compared
MOST_DIRECTIONS = 9  # a loop with no more rounds than this may only be trying the neighbours


class Event(NamedTuple):
    kind: str
    time: int  # in records
    moment: int
    place: int
    grid: int = 0
    at: Position = (0, 0)
    value: str = ""
    call: Call | None = None


@dataclass
class Episode:
    events: list[Event]
    cycle: frozenset[str]  # the functions that recur; none for a loop
    call: Call | None  # the first of the recursion, or the one that holds the loop
    began: int  # a moment
    ended: int | None  # None if the program never left it
    redraws: int  # how many grids had changed unseen by its end
    touched_before: list[Position]  # the start is often marked just before a loop
    looked_after: Position | None = None  # a search with no goal may be asked about one
    loop: Loop | None = None  # its own
    before: list[Event] = field(default_factory=list)  # the last few


@dataclass(slots=True)
class _Scope:
    loops: tuple[Loop, ...]  # the last is its own; none for a recursion
    cycle: frozenset[str]
    call: Call | None
    first: int  # of the events that no episode has taken
    began: int
    rounds: int = 0
    has_recurred: bool = False
    is_part: bool = False  # of the recursion around it
    entered: dict[int, Call] = field(default_factory=dict)  # its last call at each place


@dataclass
class Trace:
    places: Places
    moments: Moments = field(default_factory=Moments)
    grids: defaultdict[int, Grid] = field(default_factory=lambda: defaultdict(Grid))
    episodes: list[Episode] = field(default_factory=list)
    heap: Heap = field(default_factory=Heap)
    depth: int = 0
    off_edge: list[Event] = field(default_factory=list)
    ran_dry: int | None = None  # the moment at which it first found no input left
    input_ended: int | None = None  # the last moment at which it met the end of its input
    stopped: str | None = None  # why the probe ended it


def read_trace(output: bytes, places: Places, is_close: bool = False) -> Trace:
    """With `is_close`, episodes hold all that may name a vertex, and need touch no grid."""
    reader = _Reader(places, is_close)
    head, *chunks = _without_repeats(output).split(BEGIN.encode())
    reader.print(head)
    for time, chunk in enumerate(chunks):
        record, is_whole, printed = chunk.partition(END.encode())
        if is_whole:
            with suppress(ValueError, IndexError):  # a child process may print into a record
                reader.read(time, record.decode(errors="replace"))
        if printed:
            reader.print(printed)
    return reader.finish()


def _without_repeats(output: bytes) -> bytes:
    """An endless loop fills the trace with one stretch over and over. A part will do."""
    if not output.endswith(TOO_LONG):
        return output
    body = output[: -len(TOO_LONG)]
    period = len(body) - 20_000 - body.rfind(body[-20_000:], 0, -1)
    for kept in (1 << 20, 1 << 21, 1 << 22):
        repeats = body[kept // 16 :]
        if period < kept // 16 and kept < len(body) and repeats[period:] == repeats[:-period]:
            return body[: body.rfind(BEGIN.encode(), 0, kept)] + TOO_LONG
    return output


class _Reader:
    def __init__(self, places: Places, is_close: bool) -> None:
        self._is_close = is_close
        self._trace, self._cycles = Trace(places), places.cycles()
        self._places, self._moments = places.all, self._trace.moments
        self._call: Call | None = None
        self._scopes: list[_Scope] = []
        self._recursions: dict[frozenset[str], _Scope] = {}
        self._events: list[Event] = []
        self._just_ended: Episode | None = None
        self._printed: list[str] = []
        self._printed_length = self._redraws = 0

    def print(self, data: bytes) -> None:
        text = data.decode() if data.isascii() else decode(data).replace("\ufffd", "?")
        self._printed.append(text := text.replace("\r\n", "\n"))
        self._printed_length += len(text)

    def read(self, time: int, record: str) -> None:
        kind, moment = record[0], len(self._moments.lines) - 1
        if kind == "L":
            self._arrive(int(record[1:]))
        elif kind in "GSX" or (kind in "PW" and self._is_close):
            place, grid, row, column, value = record[1:].split("\t")
            at = int(row), int(column)
            self._touch(Event(kind, time, moment, self._known(place), int(grid), at, value))
        elif kind == ROUND:
            self._go_round(time, int(record[1:]))
        elif kind == CALL:
            place, *values = record[1:].split("\t")
            self._enter(time, int(place), values)
        elif kind in "RT" and self._call:
            self._leave(time, self._call, record)
        elif kind in "KE":
            place, _tab, value = record[1:].partition("\t")
            self._events.append(Event(kind, time, moment, self._known(place), value=value))
        elif kind in "UQ" and self._is_close:
            place, _tab, value = record[1:].partition("\t")
            self._events.append(Event(kind, time, moment, int(place), value=value, call=self._call))
        elif kind == "O" and self._is_close:
            owner, name, *fields = record[1:].split("\t")
            self._trace.heap.show(time, int(owner), name, fields)
        elif kind == "D":
            grid, *rows = record[1:].split("\t")
            self._redraws += self._trace.grids[int(grid)].show(time, rows)
        elif kind == "B":
            number, grid_number, *edges = map(int, record[1:].split("\t"))
            self._trace.grids[grid_number].boxes[number] = Box(*edges)
        elif kind == "I" and self._trace.ran_dry is None:
            self._trace.ran_dry = moment
        elif kind == "J":
            self._trace.input_ended = moment
        elif kind == "Z":
            self._trace.stopped = record[1:]

    def _known(self, place: str) -> int:
        """Raises IndexError for a record that another thread has printed into."""
        return range(len(self._places))[int(place)]

    def _touch(self, event: Event) -> None:
        if event.kind == "P":
            self._trace.grids[event.grid].glimpse(event.time, event.at, event.value)
            return
        self._events.append(event)
        if event.kind == STORE:
            self._trace.grids[event.grid].store(event.time, event.at, event.value)
        elif event.kind == OFF_EDGE and event.grid > 0:
            self._trace.off_edge.append(event)
        elif event.kind == LOOK and self._just_ended:
            self._just_ended.looked_after, self._just_ended = event.at, None

    def finish(self) -> Trace:
        while self._scopes:
            self._close(has_ended=False)
        self._moments.output = "".join(self._printed)
        self._trace.episodes.sort(key=lambda episode: episode.began)
        return self._trace

    def _add_moment(self, line: Line) -> None:
        self._moments.lines.append(line)
        self._moments.calls.append(self._call)
        self._moments.printed_before.append(self._printed_length)

    def _arrive(self, number: int) -> None:
        line, _function, loops = self._places[number]
        while self._scopes:
            scope = self._scopes[-1]
            if scope.call is not self._call or not scope.loops or scope.loops[-1] in loops:
                break
            self._close()
        self._add_moment(line)

    def _go_round(self, time: int, number: int) -> None:
        self._arrive(number)
        loops, moment = self._places[number].loops, len(self._moments) - 1
        top = self._scopes[-1] if self._scopes else None
        if not top or top.call is not self._call or top.loops != loops:
            top = _Scope(loops, frozenset(), self._call, len(self._events), moment)
            self._scopes.append(top)
        top.rounds += 1
        self._events.append(Event(ROUND, time, moment, number))

    def _enter(self, time: int, number: int, values: list[str]) -> None:
        line, function, _loops = self._places[number]
        assert function
        caller, moment = self._call, len(self._moments)
        origin = self._moments.lines[-1] if moment else None
        depth = caller.depth + 1 if caller else 1
        self._call = Call(function.name, function.parameters, values, caller, origin, depth, moment)
        self._trace.depth = max(self._trace.depth, depth)
        self._add_moment(line)
        if not (cycle := self._cycles.get(function.name)):
            if self._is_close:
                self._events.append(Event(PASS, time, moment, number, call=self._call))
            return
        if not (recursion := self._recursions.get(cycle)):
            recursion = _Scope((), cycle, self._call, len(self._events), moment)
            self._recursions[cycle] = recursion
            self._scopes.append(recursion)
        # A function may only pass the work on to another of the same name.
        last = recursion.entered.get(number)
        recursion.has_recurred |= bool(last and last.ended is None)
        recursion.entered[number] = self._call
        for scope in reversed(self._scopes) if recursion.has_recurred else ():
            if scope is recursion or scope.is_part:
                break
            scope.is_part = True
        self._events.append(Event(CALL, time, moment, number, call=self._call))

    def _leave(self, time: int, call: Call, record: str) -> None:
        has_returned, moment = record[0] == RETURN, len(self._moments) - 1
        while self._scopes and self._scopes[-1].call is call and self._scopes[-1].loops:
            self._close(has_returned)
        if has_returned:
            call.ended, call.result = moment, record[1:]
        if call.function in self._cycles:
            self._events.append(Event(RETURN, time, moment, 0, call=call))
        if self._scopes and self._scopes[-1].call is call:
            self._close(has_returned)
        self._call = call.caller
        if has_returned and call.called_from:
            self._add_moment(call.called_from)

    def _close(self, has_ended: bool = True) -> None:
        scope = self._scopes.pop()
        self._recursions.pop(scope.cycle, None)
        if scope.cycle and not scope.has_recurred and len(scope.entered) > 1 and self._scopes:
            self._events[scope.first :] = self._as_plain_calls(scope)
            return
        if scope.is_part or self._belongs_further_out(scope):
            return
        events = self._events[scope.first :]
        del self._events[scope.first :]
        is_sweep = scope.loops and scope.loops[-1].kind == "sweep"
        if is_sweep and self._is_close and self._scopes:  # a wave may spread by such loops
            self._events += (event for event in events if event.kind == SWEPT_OVER)
        if is_sweep or not (len(events) > 3 if self._is_close else any(x.grid for x in events)):
            return
        ended = len(self._moments) - 1 if has_ended else None
        before = [event.at for event in self._events[-6:] if event.kind == STORE]
        before += [
            (numbers[0], numbers[1])
            for event in self._events[-3:]
            if event.kind == KEEP and len(numbers := numbers_in(event.value)) > 1
        ]
        episode = Episode(
            events, scope.cycle, scope.call, scope.began, ended, self._redraws, before
        )
        episode.loop, episode.before = next(reversed(scope.loops), None), self._events[-12:]
        episodes = self._trace.episodes
        if episodes and _goes_on(episodes[-1], episode):
            episodes[-1].events += events
            episodes[-1].ended = ended
        else:
            episodes.append(episode)
        self._just_ended = episodes[-1]

    def _as_plain_calls(self, scope: _Scope) -> Iterator[Event]:
        for event in self._events[scope.first :]:
            is_its = event.call and event.call.function in scope.cycle
            if not is_its or event.kind not in (CALL, RETURN):
                yield event
            elif event.kind == CALL and self._is_close:
                yield event._replace(kind=PASS)

    def _belongs_further_out(self, scope: _Scope) -> bool:
        around = self._scopes[-1].loops if self._scopes else ()
        is_in_menu = bool(around) and around[-1].kind == "while" and around[-1].reads_input
        if not scope.loops:
            return bool(self._scopes) and not scope.has_recurred and not is_in_menu
        *outer, loop = scope.loops
        if loop.kind == "sweep" or not self._scopes:
            return False
        if any(one.kind == "while" and not one.reads_input for one in outer):
            return True
        if self._is_close and loop.kind == "for" and self._is_in_search():
            return True
        if self._runs_on_from_a_call(scope):
            return True
        if scope.rounds > MOST_DIRECTIONS or (is_in_menu and loop.kind == "while"):
            return False
        events = self._events[scope.first :]
        if sum(event.kind == ROUND for event in events) > scope.rounds and loop.kind == "while":
            return False
        tiles = [event.at for event in events if event.grid > 0]
        return loop.kind == "for" or not tiles or Box.around(tiles).area <= MOST_DIRECTIONS

    def _runs_on_from_a_call(self, scope: _Scope) -> bool:
        """A recursion may go down each corridor in a loop."""
        recursion = scope.call and self._recursions.get(
            self._cycles.get(scope.call.function, frozenset())
        )
        if not (recursion and recursion.has_recurred):
            return False
        earlier = self._events[max(recursion.first, scope.first - 8) : scope.first]
        last = [event.at for event in earlier if event.grid][-1:]
        first = [event.at for event in self._events[scope.first : scope.first + 8] if event.grid][
            :1
        ]
        return bool(last and first) and king_moves(last[0], first[0]) <= 2

    def _is_in_search(self) -> bool:
        """A loop over a vertex's neighbours may be of any length, in a function of its own."""
        loops = (scope.loops[-1] for scope in self._scopes if scope.loops)
        return bool(self._recursions) or any(x.kind != "sweep" and not x.reads_input for x in loops)


def _goes_on(earlier: Episode, later: Episode) -> bool:
    """One search may begin its recursion again, from each neighbour or from each entrance."""
    one, other = earlier.call, later.call
    grids = {0, *(event.grid for event in earlier.events[:200])}
    is_same_maze = all(event.grid in grids for event in later.events[:20])
    if not (one and other and is_same_maze and earlier.redraws == later.redraws):
        return False
    if later.loop and later.loop is earlier.loop and one is not other:
        return one.called_from == other.called_from and _spreads_on(earlier, later)
    is_same_recursion = bool(later.cycle) and later.cycle == earlier.cycle
    return is_same_recursion and one.caller is other.caller and one.values != other.values


def _spreads_on(earlier: Episode, later: Episode) -> bool:
    """A wave may go one level further with each call, and then sets out from its own marks."""
    marked = {event.at for event in earlier.events[-2000:] if event.kind == STORE}
    opening, last = (
        [event.at for event in events if event.grid > 0][:3]
        for events in (later.events[:200], earlier.events[:200])
    )
    return opening != last and any(touches(at, marked) for at in opening[:1])
