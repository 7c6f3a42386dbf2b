"""Where a search stands, and what it marks, worked out from its calls and from what it reads."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, permutations, takewhile
from typing import NamedTuple

from game.maze.grid import Position
from game.students.tracing.geometry import (
    Axes,
    around,
    king_moves,
    numbers_in,
    rook_steps,
    shift_of,
)
from game.students.tracing.grids import cell_at
from game.students.tracing.recording import Call
from game.students.tracing.search import MAZE, Search
from game.students.tracing.trace import CALL, KEEP, LOOK, RETURN, ROUND, STORE, Event

STAND = "stand"  # it searches on from the tile
GUESS = "guess"  # it seems to, which is never held against it
MARK = "mark"  # in another array or in a set, which some do before they test the tile
OVERWRITE = "overwrite"  # in the maze itself
LEAVE = "leave"  # the call on the tile returns


class Move(NamedTuple):
    kind: str
    at: Position
    moment: int
    value: str = ""  # what was written


@dataclass
class Walk:
    moves: list[Move] = field(default_factory=list)
    sources: list[Position] = field(default_factory=list)  # where it may have begun; best first
    calls: list[tuple[Call, Position]] = field(default_factory=list)
    shift: int = 0  # of its calls' arguments from the indices
    has_queue: bool = False  # it marks several neighbours, and stands on them later
    strides: frozenset[Position] = frozenset()  # where it stopped, if its moves cross tiles
    is_erratic: bool = False  # what it reads does not lie around one tile at a time
    is_reconstructed: bool = False  # only its reading of the maze shows where it went

    def unconfirmed(self) -> set[Position]:
        """Where a loop that marks its tiles only seemed to stand, and marked nothing.

        A round that tries one or two directions fits several centres, and some are walls.
        """
        marked = {move.at for move in self.moves if move.kind in (MARK, OVERWRITE)}
        if self.calls or len(marked) < 2:
            return set()
        return {move.at for move in self.moves if move.kind == STAND} - marked


def walk_of(search: Search) -> Walk | None:
    """None if it only follows a path, or does something else that is no search."""
    axes = _position_arguments(search.events, search.episode.cycle)
    walk = _recursion(search, axes) if axes else _Rounds(search).walk()
    if not (walk and walk.sources):
        return None
    # A cursor is drawn on a tile and taken off again before the tile is even tested.
    for number, (move, following) in enumerate(pairwise(walk.moves)):
        is_put_back = following.kind == MARK and following.value and following.at == move.at
        if move.kind == OVERWRITE and is_put_back:
            walk.moves[number] = move._replace(kind=MARK)
    return walk


def _mark(event: Event, search: Search) -> Iterator[Move]:
    if event.kind == STORE and event.grid == MAZE:
        is_change = event.value != cell_at(search.rows, event.at)
        yield Move(OVERWRITE if is_change else MARK, event.at, event.moment, event.value)
    elif event.kind in (STORE, KEEP):
        yield Move(MARK, event.at, event.moment)


def _position_arguments(events: list[Event], cycle: frozenset[str]) -> dict[int, Axes]:
    """For each function, by its place."""
    samples: dict[int, list[tuple[list[int], list[Position]]]] = defaultdict(list)
    waiting: list[list[Position]] = []  # calls that have yet to touch a tile
    for event in events[:20_000]:
        if event.kind == CALL and event.call and event.call.function in cycle:
            waiting = [tiles for tiles in waiting[-2:] if not tiles] + [[]]
            samples[event.place].append((numbers_in("\t".join(event.call.values)), waiting[-1]))
        elif event.kind == RETURN and event.call and event.call.function in cycle:
            waiting = []
        elif event.grid and event.kind != KEEP:
            for tiles in waiting:
                tiles.append(event.at)
            waiting = waiting[-1:]
    axes = {}
    for place, calls in samples.items():
        telling = [(numbers, tiles) for numbers, tiles in calls if tiles][:200]
        count = min((len(numbers) for numbers, _tiles in telling), default=0)
        choices = (_axes(telling, *pair) for pair in permutations(range(min(count, 8)), 2))
        fits = {choice: _fit(telling, choice) for choice in choices}
        best = max(fits, key=fits.__getitem__, default=None)
        if best and fits[best][0] >= 0.6:
            axes[place] = best
    return axes


def _axes(calls: list[tuple[list[int], list[Position]]], row: int, column: int) -> Axes:
    spans = [((one[row], one[column]), tile) for one, tiles in calls for tile in tiles[:12]]
    return Axes(row, column, shift_of(spans))


def _fit(calls: list[tuple[list[int], list[Position]]], axes: Axes) -> tuple[float, int, int]:
    centres = [axes.read(numbers) for numbers, _tiles in calls]
    spans = [(at, tile) for at, call in zip(centres, calls, strict=True) for tile in call[1]]
    if len(set(centres)) == 1 and len(calls) > 2:
        return 0, 0, 0
    near = sum(king_moves(*span) <= 1 for span in spans) / len(spans)
    return near, sum(rook_steps(*span) <= 1 for span in spans), sum(a == b for a, b in spans)


def _recursion(search: Search, axes: dict[int, Axes]) -> Walk:
    """A call that returns at once, as on a wall, is no move."""
    walk = Walk()
    stack: list[tuple[Call, Position]] = []
    stood: dict[Call, str] = {}
    open_at: Counter[Position] = Counter()
    for number, event in enumerate(search.events):
        call = event.call
        if event.kind == CALL and call and (pair := axes.get(event.place)):
            numbers = numbers_in("\t".join(call.values))
            if not pair.fits(numbers):
                continue
            at = pair.read(numbers)
            if not stack:
                at = _true_start(at, search.events[number + 1 : number + 30])
                walk.sources.append(at)
                walk.shift = pair.shift
            elif stack[-1][1] != at and stood.get(stack[-1][0]) != STAND:
                stood[stack[-1][0]] = STAND
                walk.moves.append(Move(STAND, stack[-1][1], call.began - 1))
            stack.append((call, at))
            walk.calls.append((call, at))
            open_at[at] += 1
        elif event.kind == RETURN and stack and stack[-1][0] is call:
            at = stack.pop()[1]
            open_at[at] -= 1
            if not open_at[at] and call.ended is not None:
                walk.moves.append(Move(LEAVE, at, event.moment))
        elif event.kind == LOOK and stack and event.at != stack[-1][1]:
            if stack[-1][0] not in stood:
                stood[stack[-1][0]] = GUESS
                walk.moves.append(Move(GUESS, stack[-1][1], event.moment))
        else:
            walk.moves += _mark(event, search)
    return walk


def _true_start(at: Position, following: list[Event]) -> Position:
    """The first call may be given anything, and look for the start itself."""
    own = takewhile(lambda event: event.kind not in (CALL, RETURN), following)
    events = [event for event in own if event.grid]
    if not events or any(king_moves(at, event.at) <= 1 for event in events):
        return at
    marked = [event.at for event in events if event.kind != LOOK]
    return (marked or _near_centres(events) or [events[0].at])[0]


class _Rounds:
    """Each round of a loop touches a tile and its neighbours, which tells where it stands."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._rounds, self._is_diagonal = self._best_rounds()

    def _best_rounds(self) -> tuple[list[list[Event]], bool]:
        events = self._search.events
        loops = list(dict.fromkeys(event.place for event in events if event.kind == ROUND))
        dividers = [None, *loops[:3]] if self._search.episode.cycle else loops[:4]
        for divider in dividers:
            rounds = self._divided(divider)
            for is_diagonal in (False, True):
                fits = [bool(_centres(one, is_diagonal)) for one in rounds[:300]]
                if sum(fits) >= 0.8 * len(fits) and (
                    divider == dividers[0] or any(map(_is_wide, rounds))
                ):
                    return rounds, is_diagonal
        return self._divided(dividers[0]), False

    def _divided(self, loop: int | None) -> list[list[Event]]:
        rounds: list[list[Event]] = [[]]
        for event in self._search.events:
            is_round = event.kind == ROUND and event.place == loop
            if is_round or (loop is None and event.kind in (CALL, RETURN)):
                rounds.append([])
            elif event.grid and event.kind in (LOOK, STORE, KEEP):
                rounds[-1].append(event)
        return list(filter(None, rounds))

    def walk(self) -> Walk | None:
        search, walk = self._search, Walk()
        marked = {event.at for one in self._rounds for event in one if event.kind != LOOK}
        candidates = [_centres(one, self._is_diagonal) for one in self._rounds]
        sure = {found[0] for found in candidates if len(found) == 1}
        floors = Counter(cell_at(search.rows, at) for at in marked or sure)
        rim = Counter(search.rows[0] + search.rows[-1])
        if len(search.rows[0]) > 5 and max(rim.values()) >= rim.total() - 2:
            del floors[rim.most_common(1)[0][0]]  # which is a wall, whatever it marks
        floor = floors.most_common(1)[0][0] if floors else None
        is_wide = list(map(_is_wide, self._rounds))
        if not any(is_wide) and len(search.looked.keys() - marked) <= 2 and not _spreads(search):
            return None
        known = dict.fromkeys(
            search.episode.touched_before, 1
        )  # 2 once it is marked, 3 once stood on
        here: Position | None = None

        def likelihood(at: Position) -> tuple[bool, ...]:
            value, rank = cell_at(search.rows, at), known.get(at, 0)
            is_next = here is not None and at != here and king_moves(at, here) == 1
            return rank > 1, bool(value), rank > 0, value == floor, rank == 2, is_next, rank < 3

        for events, centres, has_several in zip(self._rounds, candidates, is_wide, strict=True):
            if not walk.sources:
                walk.sources = self._sources(events, centres, known, floor)
                known[walk.sources[0]] = 2
            marks = [move for event in events for move in _mark(event, search)]
            likely = (centres or _near_centres(events)) if has_several else []
            if likely:
                here = max(likely, key=likelihood)
                others = {event.at for event in events if event.kind == LOOK} - {here}
                is_sure = len(centres) == 1 or (bool(centres) and known.get(here, 0) > 1)
                kind = STAND if is_sure and len(others) > 1 else GUESS
                own = [move for move in marks[:1] if move.at == here]  # which is what to blame
                walk.moves += [*own, Move(kind, here, own[0].moment if own else events[0].moment)]
                known[here] = 3
            fresh = {move.at for move in marks if known.get(move.at, 0) < 2}
            walk.has_queue |= len(fresh) > 1 and bool(likely)
            walk.moves += marks
            known |= {x.at: 1 for x in events if x.at not in known} | dict.fromkeys(fresh, 2)
        loose = sum(
            not _near_centres(one)
            for one, wide in zip(self._rounds[:300], is_wide, strict=False)
            if wide
        )
        walk.is_erratic = not self._is_diagonal and loose > 0.25 * sum(is_wide[:300])
        # Our guess at the start may be wrong, but its first mark cannot be a jump.
        walk.sources += [move.at for move in walk.moves if move.kind in (MARK, OVERWRITE)][:1]
        if not marked and len(sure) < len(search.looked) / 8:
            walk.is_reconstructed = True
        if not marked and search.looked and _replays(search):
            walk.is_reconstructed, walk.has_queue = True, True
            walk.sources, walk.moves = [_origin(search)], []
        return walk

    def _sources(
        self,
        events: list[Event],
        centres: list[Position],
        known: dict[Position, int],
        floor: str | None,
    ) -> list[Position]:
        rows = self._search.rows
        counts = Counter(cell for row in rows for cell in row)
        first = events[0].at
        if all(event.at == first for event in events):
            centres = [at for at in around(first) if at in known or at == (0, 0)] + [first]
            if first in known or counts[cell_at(rows, first)] == 1:
                return [first]
        looked = {event.at for event in events if event.kind == LOOK}
        touched = {event.at for event in events}

        def likelihood(at: Position) -> tuple[bool, ...]:
            value = cell_at(rows, at)
            is_own = at == first and events[0].kind != LOOK
            is_symbol = counts[value] == 1
            is_hub = all(near in touched for near in around(at) if cell_at(rows, near))
            signs = bool(value), is_own, at in known, is_symbol, is_hub
            return *signs, value == floor, at not in looked

        return sorted(
            sorted(centres or _near_centres(events) or [first]), key=likelihood, reverse=True
        )


def _spreads(search: Search) -> bool:
    """It marks all that it reads, outside the maze, and those tiles lie on no one path.

    A short search may meet no wall, and some mark a tile as seen before they test it.
    """
    kinds = {event.kind for event in search.events}
    is_path = all(rook_steps(*pair) == 1 for pair in pairwise(search.looked))
    if STORE not in kinds:
        return KEEP in kinds and not is_path
    is_written = any(event.kind == STORE and event.grid == MAZE for event in search.events)
    values = {cell_at(search.rows, at) for at in search.looked}
    return not (is_path or is_written) and len(values) > 1 and len(search.looked) > 8


def _replays(search: Search) -> bool:
    """Some keep each path as a string of moves, and walk it from the start to see if it is free."""
    tiles = [event.at for event in search.events[:5000] if event.kind == LOOK]
    leaps = [after for before, after in pairwise(tiles) if rook_steps(before, after) > 2]
    homeward = sum(king_moves(tile, tiles[0]) <= 2 for tile in leaps)
    return len(leaps) > 10 and homeward > 0.4 * len(leaps) and len(tiles) > 8 * len(set(tiles))


def _origin(search: Search) -> Position:
    first = next(iter(search.looked))
    counts = Counter(cell for row in search.rows for cell in row)
    symbols = (at for at in (first, *around(first)) if counts[cell_at(search.rows, at)] == 1)
    return next(symbols, first)


def _centres(events: list[Event], is_diagonal: bool) -> list[Position]:
    """The tiles from which all of these could be touched."""
    tiles = {event.at for event in events}
    distance = king_moves if is_diagonal else rook_steps
    near = [events[0].at, *around(events[0].at, is_diagonal)]
    return [at for at in near if all(distance(at, tile) <= 1 for tile in tiles)]


def _near_centres(events: list[Event]) -> list[Position]:
    """The same for all but one or two, as when one of its directions goes astray."""
    tiles = {event.at for event in events}
    fits = Counter(near for at in tiles for near in [at, *around(at)])
    most = max(fits.values())
    is_close = most >= max(2, len(tiles) - 2)
    return sorted(at for at, count in fits.items() if count == most and is_close)


def _is_wide(events: list[Event]) -> bool:
    return any(event.at != events[0].at for event in events)
