"""Telling whether an episode is a search, and which of its grids is the maze."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

from game.maze.grid import MAX_SIZE, Position
from game.students.tracing import grids
from game.students.tracing.geometry import Axes, king_moves, numbers_in, shift_of, touches
from game.students.tracing.grids import NOTHING, Box, Rows, cell_at
from game.students.tracing.thin_walls import has_thin_walls
from game.students.tracing.trace import KEEP, LOOK, STORE, Episode, Event, Trace

MAZE, MARKS = 1, 2  # what `Event.grid` becomes
MOST_KINDS_OF_CELL = 14


@dataclass
class Search:
    episode: Episode
    events: list[Event]  # in the maze's own rows and columns, without those on unrelated grids
    rows: Rows  # the maze, as the search found it
    grid: int
    looked: dict[Position, int]  # the moment at which each tile of the maze was first read
    has_other_walls: bool  # between its cells, say, where we would not see them
    is_partly_seen: bool

    def code(self, trace: Trace) -> list[str]:
        """The lines that it ran, with no comments or strings."""
        lines = trace.moments.lines[self.episode.began : self.episode.ended][:50_000]
        return list(map(trace.places.code_at, set(lines)))


def search_in(episode: Episode, trace: Trace) -> Search | None:
    roles = _roles(episode.events)
    uses: dict[int, list[Event]] = defaultdict(list)
    for event in episode.events:
        if event.kind in (LOOK, STORE) and max(event.at) < MAX_SIZE:
            uses[roles[event.grid]].append(event)
    if not uses:
        return None
    firsts = {grid: _first_values(events) for grid, events in uses.items()}
    is_written = {grid: any(x.kind == STORE for x in events) for grid, events in uses.items()}
    pictures = {grid: trace.grids[grid].before(events[0].time) for grid, events in uses.items()}
    grid = max(uses, key=lambda one: _likeness(firsts[one], pictures[one][0], is_written[one]))
    (rows, boxes), seen = pictures[grid], firsts[grid]
    touched = {event.at for event in uses[grid]}
    if _is_blank(rows, seen, touched) and (unread := _unread_maze(trace, uses, episode, touched)):
        grid, rows, boxes, seen = *unread, {}
    fields = 0
    is_thin = len(set(seen.values())) > 2 and rows and has_thin_walls(rows)
    if any("|" in value for value in seen.values()) and rows:
        (rows, fields), seen = grids.without_objects(grids.made(rows, boxes, touched)), {}
    misses = sum(cell_at(rows, at) not in (value, NOTHING) for at, value in seen.items())
    is_partly_seen = not any(rows) or misses > 2
    rows = [] if is_partly_seen else rows
    if misses and trace.grids[grid].is_shown_between(uses[grid][0].time, uses[grid][-1].time):
        seen = {at: x for at, x in seen.items() if not cell_at(rows, at)}  # it has written there
    grids.patch(rows, seen)
    rows = grids.in_use(rows, boxes, touched)
    kinds = {cell for row in rows for cell in row} - {NOTHING}
    if not kinds or "?" in kinds or len(kinds) > MOST_KINDS_OF_CELL + 2 or len(rows) < 2:
        return None
    events = list(_related(episode.events, roles, grid, touched))
    looked: dict[Position, int] = {}
    for event in events:
        if event.kind == LOOK and event.grid == MAZE:
            looked.setdefault(event.at, event.moment)
    order = list(dict.fromkeys(event.at for event in events if event.grid))
    if not order or is_sweep(order) or (not episode.cycle and _is_scattered(order)):
        return None
    others = [
        other
        for other, values in firsts.items()
        if other != grid and not is_written[other] and len(set(values.values())) == 2
        if len(values) > len(touched) / 3 and pictures[other][0] != pictures.get(grid, [0])[0]
    ]
    has_other_walls = bool(others or is_thin) or fields > 1
    return Search(episode, events, rows, grid, looked, has_other_walls, is_partly_seen)


def _roles(events: list[Event]) -> dict[int, int]:
    """A grid that is copied for each call is still one grid: the same places use it."""
    roles: dict[int, int] = {}
    role_at: dict[int, int] = {}
    for event in events:
        if event.grid:
            role = roles.setdefault(event.grid, role_at.get(event.place, event.grid))
            role_at.setdefault(event.place, role)
    return roles


def _first_values(events: list[Event]) -> dict[Position, str]:
    firsts: dict[Position, Event] = {}
    for event in events:
        firsts.setdefault(event.at, event)
    return {at: event.value for at, event in firsts.items() if event.kind == LOOK}


def _likeness(seen: dict[Position, str], rows: Rows, is_written: bool) -> tuple[int, ...]:
    """A maze holds a few kinds of cell, and an array of marks begins with one."""
    values = Counter(value for value in seen.values() if value != "?")
    if any("|" in value for value in values):
        return True, 2, not is_written, len(seen)
    whole = Counter(cell for row in rows for cell in row)
    others = values.total() - max(values.values(), default=0)
    has_pattern = whole.total() - max(whole.values(), default=0) > 2 and len(whole) < 8
    is_plausible = len(seen) > 0 and 0 < len(values) <= MOST_KINDS_OF_CELL
    return is_plausible, min(others, 2) + (has_pattern and others < 2), not is_written, len(seen)


def _is_blank(rows: Rows, seen: dict[Position, str], touched: set[Position]) -> bool:
    counts = Counter(seen.values() if len(seen) > 8 else (cell_at(rows, at) for at in touched))
    whole = Counter(cell for row in rows for cell in row)
    return all(one.total() - max(one.values(), default=0) <= 1 for one in (counts, whole))


def _unread_maze(
    trace: Trace, uses: dict[int, list[Event]], episode: Episode, touched: set[Position]
) -> tuple[int, Rows, list[Box]] | None:
    """A search that forgets the walls altogether never reads its maze."""
    if not all(any(event.kind == STORE for event in events) for events in uses.values()):
        return None
    time = episode.events[0].time
    shape = [len(row) for row in trace.grids[next(iter(uses))].before(episode.events[-1].time)[0]]
    for number, grid in trace.grids.items():
        rows, boxes = grid.before(time) if number not in uses else ([], [])
        kinds = {cell for row in rows for cell in row}
        if 2 <= len(kinds) <= 6 and [len(row) for row in rows] == shape and len(touched) > 2:
            return number, rows, boxes
    return None


def _related(
    events: list[Event], roles: dict[int, int], maze: int, touched: set[Position]
) -> Iterator[Event]:
    """Marks in another array or in a set count if they lie where the maze is being read."""
    marks: dict[tuple[int, int], list[tuple[list[int], Position]]] = defaultdict(list)
    last = (0, 0)
    spots: dict[int, set[Position]] = defaultdict(set)
    uses = Counter(event.place for event in events if event.kind == LOOK)
    for event in events:
        if event.kind == STORE and roles[event.grid] != maze:
            marks[roles[event.grid], 0].append((list(event.at), last))
        elif event.kind == KEEP:
            marks[0, event.place].append((numbers_in(event.value), last))
        elif event.kind == LOOK:
            spots[event.place].add(event.at)
            last = event.at if roles[event.grid] == maze else last
    axes = {key: _axes(values[:500], touched) for key, values in marks.items()}
    so_far: set[Position] = set()
    for event in events:
        if event.kind not in (LOOK, STORE, KEEP):
            yield event
        elif event.grid and roles[event.grid] == maze:
            so_far.add(event.at)
            # As in `while (maze[n - 1][n - 1] != 2)`, which says nothing of where it stands.
            is_fixed = len(spots[event.place]) == 1 and uses[event.place] > 4 and len(touched) > 6
            if not is_fixed:
                yield event._replace(grid=MAZE)
        elif event.kind != LOOK:
            pair = axes[(roles[event.grid], 0) if event.grid else (0, event.place)]
            values = event.at if event.grid else numbers_in(event.value)
            at = pair.read(values) if pair and pair.fits(values) else None
            if at and (event.grid or at in so_far):  # a list may hold any pair of numbers
                yield event._replace(grid=MARKS, at=at)


def _axes(marks: list[tuple[list[int], Position]], touched: set[Position]) -> Axes | None:
    """Each mark comes with the tile that was read before it."""
    samples = [numbers for numbers, _last in marks]
    count = min(4, *map(len, samples))
    pairs = [*combinations(range(count), 2), *((b, a) for a, b in combinations(range(count), 2))]
    choices = [
        Axes(a, b, shift_of([((one[a], one[b]), last) for one, last in marks])) for a, b in pairs
    ]

    def share(axes: Axes) -> float:
        tiles = set(map(axes.read, samples))
        return len(tiles & touched) / len(tiles) * (len(tiles) > 1 or len(samples) < 3)

    def nearness(axes: Axes) -> float:
        return sum(king_moves(axes.read(one), last) <= 1 for one, last in marks) / len(marks)

    best = max(choices, key=lambda axes: share(axes) + nearness(axes), default=None)
    if best is None or share(best) < 0.6:
        return None
    tiles = [(one[best[0]], one[best[1]]) for one in samples]
    is_directions = len(tiles) > 6 and all(max(map(abs, tile)) <= 1 for tile in tiles)
    return None if is_directions else best


def is_sweep(order: list[Position]) -> bool:
    """Row after row or column after column, as in a `while` that fills or prints a board."""
    for tiles in (order, [(column, row) for row, column in order]):
        wraps = [b for a, b in pairwise(tiles) if b != (a[0], a[1] + 1)]
        is_in_order = all(a < b for a, b in pairwise(tiles)) and len(wraps) < len(tiles) / 2
        is_whole = len(tiles) >= Box.around(tiles).area * (0.75 if len(wraps) > 2 else 1)
        if is_in_order and is_whole and wraps and all(tile[1] == tiles[0][1] for tile in wraps):
            return True
    return False


def _is_scattered(order: list[Position]) -> bool:
    earlier: set[Position] = set()
    joined = 0
    for tile in order[:40]:
        joined += touches(tile, earlier, is_diagonal=True)
        earlier.add(tile)
    return joined < 0.6 * (len(earlier) - 3) or len(order) < 2


def scans_rows(search: Search) -> bool:
    """It reads along a row and never around a tile, as in a graph's adjacency matrix."""
    tiles = [x.at for x in search.events[:5000] if x.kind == LOOK and x.grid == MAZE]
    moves = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(tiles) if a != b]
    return len(moves) > 20 and moves.count((0, 1)) > 0.8 * len(moves)
