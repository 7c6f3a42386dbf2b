"""Reading the records that a watched program printed into a trace."""

from contextlib import suppress

from game.students.programs.source import decode
from game.students.tracing.cutting import Cutter
from game.students.tracing.grids import Box
from game.students.tracing.recording import Call, Line
from game.students.tracing.records import BEGIN, END, TOO_LONG
from game.students.tracing.rewriting.places import Places
from game.students.tracing.trace import CALL, LOOK, OFF_EDGE, RETURN, ROUND, STORE, Event, Trace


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
        self._trace = Trace(places)
        self._places, self._moments = places.all, self._trace.moments
        self._call: Call | None = None
        self._cutter = Cutter(self._trace, is_close)
        self._events = self._cutter.events
        self._printed: list[str] = []
        self._printed_length = 0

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
            self._cutter.redraws += self._trace.grids[int(grid)].show(time, rows)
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
        elif event.kind == LOOK and self._cutter.just_ended:
            self._cutter.just_ended.looked_after, self._cutter.just_ended = event.at, None

    def finish(self) -> Trace:
        self._cutter.finish()
        self._moments.output = "".join(self._printed)
        return self._trace

    def _add_moment(self, line: Line) -> None:
        self._moments.lines.append(line)
        self._moments.calls.append(self._call)
        self._moments.printed_before.append(self._printed_length)

    def _arrive(self, number: int) -> None:
        line, _function, loops = self._places[number]
        self._cutter.arrive(self._call, loops)
        self._add_moment(line)

    def _go_round(self, time: int, number: int) -> None:
        self._arrive(number)
        loops, moment = self._places[number].loops, len(self._moments) - 1
        self._cutter.go_round(Event(ROUND, time, moment, number), self._call, loops)

    def _enter(self, time: int, number: int, values: list[str]) -> None:
        line, function, _loops = self._places[number]
        assert function
        caller, moment = self._call, len(self._moments)
        origin = self._moments.lines[-1] if moment else None
        depth = caller.depth + 1 if caller else 1
        self._call = Call(function.name, function.parameters, values, caller, origin, depth, moment)
        self._trace.depth = max(self._trace.depth, depth)
        self._add_moment(line)
        self._cutter.enter(Event(CALL, time, moment, number, call=self._call), self._call)

    def _leave(self, time: int, call: Call, record: str) -> None:
        has_returned, moment = record[0] == RETURN, len(self._moments) - 1
        if has_returned:
            call.ended, call.result = moment, record[1:]
        self._cutter.leave(Event(RETURN, time, moment, 0, call=call), call, has_returned)
        self._call = call.caller
        if has_returned and call.called_from:
            self._add_moment(call.called_from)
