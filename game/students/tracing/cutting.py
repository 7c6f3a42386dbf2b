"""Cutting the events of a run into episodes.

An episode is what one recursion or one long loop did, less the episodes inside it. So making the
maze, searching it and drawing the path come apart, whatever functions they are in.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.students.tracing.geometry import king_moves, numbers_in, touches
from game.students.tracing.grids import Box
from game.students.tracing.recording import Call
from game.students.tracing.rewriting.places import Loop
from game.students.tracing.trace import (
    CALL,
    KEEP,
    PASS,
    RETURN,
    ROUND,
    STORE,
    SWEPT_OVER,
    Episode,
    Event,
    Trace,
)

MOST_DIRECTIONS = 9  # a loop with no more rounds than this may only be trying the neighbours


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


class Cutter:
    """It is told of each loop and call as they happen, and gives `events` to the episodes."""

    def __init__(self, trace: Trace, is_close: bool) -> None:
        self._trace, self._moments, self._is_close = trace, trace.moments, is_close
        self._cycles = trace.places.cycles()
        self._scopes: list[_Scope] = []
        self._recursions: dict[frozenset[str], _Scope] = {}
        self.events: list[Event] = []  # that no episode has taken yet
        self.just_ended: Episode | None = None
        self.redraws = 0

    def arrive(self, call: Call | None, loops: tuple[Loop, ...]) -> None:
        """At a line within `loops`, which ends the call's other loops."""
        while self._scopes:
            scope = self._scopes[-1]
            if scope.call is not call or not scope.loops or scope.loops[-1] in loops:
                break
            self._close()

    def go_round(self, event: Event, call: Call | None, loops: tuple[Loop, ...]) -> None:
        top = self._scopes[-1] if self._scopes else None
        if not top or top.call is not call or top.loops != loops:
            top = _Scope(loops, frozenset(), call, len(self.events), event.moment)
            self._scopes.append(top)
        top.rounds += 1
        self.events.append(event)

    def enter(self, event: Event, call: Call) -> None:
        if not (cycle := self._cycles.get(call.function)):
            if self._is_close:
                self.events.append(event._replace(kind=PASS))
            return
        if not (recursion := self._recursions.get(cycle)):
            recursion = _Scope((), cycle, call, len(self.events), event.moment)
            self._recursions[cycle] = recursion
            self._scopes.append(recursion)
        # A function may only pass the work on to another of the same name.
        last = recursion.entered.get(event.place)
        recursion.has_recurred |= bool(last and last.ended is None)
        recursion.entered[event.place] = call
        for scope in reversed(self._scopes) if recursion.has_recurred else ():
            if scope is recursion or scope.is_part:
                break
            scope.is_part = True
        self.events.append(event)

    def leave(self, event: Event, call: Call, has_returned: bool) -> None:
        while self._scopes and self._scopes[-1].call is call and self._scopes[-1].loops:
            self._close(has_returned)
        if call.function in self._cycles:
            self.events.append(event)
        if self._scopes and self._scopes[-1].call is call:
            self._close(has_returned)

    def finish(self) -> None:
        while self._scopes:
            self._close(has_ended=False)
        self._trace.episodes.sort(key=lambda episode: episode.began)

    def _close(self, has_ended: bool = True) -> None:
        scope = self._scopes.pop()
        self._recursions.pop(scope.cycle, None)
        if scope.cycle and not scope.has_recurred and len(scope.entered) > 1 and self._scopes:
            self.events[scope.first :] = self._as_plain_calls(scope)
            return
        if scope.is_part or self._belongs_further_out(scope):
            return
        events = self.events[scope.first :]
        del self.events[scope.first :]
        is_sweep = scope.loops and scope.loops[-1].kind == "sweep"
        if is_sweep and self._is_close and self._scopes:  # a wave may spread by such loops
            self.events += (event for event in events if event.kind == SWEPT_OVER)
        if is_sweep or not (len(events) > 3 if self._is_close else any(x.grid for x in events)):
            return
        ended = len(self._moments) - 1 if has_ended else None
        before = [event.at for event in self.events[-6:] if event.kind == STORE]
        before += [
            (numbers[0], numbers[1])
            for event in self.events[-3:]
            if event.kind == KEEP and len(numbers := numbers_in(event.value)) > 1
        ]
        episode = Episode(events, scope.cycle, scope.call, scope.began, ended, self.redraws, before)
        episode.loop, episode.before = next(reversed(scope.loops), None), self.events[-12:]
        episodes = self._trace.episodes
        if episodes and _goes_on(episodes[-1], episode):
            episodes[-1].events += events
            episodes[-1].ended = ended
        else:
            episodes.append(episode)
        self.just_ended = episodes[-1]

    def _as_plain_calls(self, scope: _Scope) -> Iterator[Event]:
        for event in self.events[scope.first :]:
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
        events = self.events[scope.first :]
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
        earlier = self.events[max(recursion.first, scope.first - 8) : scope.first]
        last = [event.at for event in earlier if event.grid][-1:]
        first = [event.at for event in self.events[scope.first : scope.first + 8] if event.grid][:1]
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
