"""Fitting trails to pictures: on which does one keep out of the walls, and is that no luck?"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.maze.grid import Position
from game.students.tracing import thin_walls
from game.students.tracing.board import SOLID, Board, cells_of, read_board
from game.students.tracing.closer.trails import Trail, longest_walk
from game.students.tracing.geometry import around, touches
from game.students.tracing.grids import Rows, cell_at, plain, views_of
from game.students.tracing.records import UNLISTED
from game.students.tracing.search import MOST_KINDS_OF_CELL, Search
from game.students.tracing.searches import Rules
from game.students.tracing.thin_walls import FLOOR_CELL, ThinWalls
from game.students.tracing.trace import Episode
from game.students.tracing.walk import STAND, Move, Walk

MOST_TRAILS = 12
LUCK = 0.002  # the odds below which a trail did not keep to the floor by chance


class Reading(NamedTuple):
    trail: Trail
    board: Board
    is_legal: bool  # the trail keeps out of the walls
    walls: ThinWalls | None = None


def best_reading(trails: list[Trail], episode: Episode, rules: Rules) -> Reading | None:
    """A mistake is believed only if no reading of about the same search is free of it."""
    longest = max([longest_walk(episode), *(len(trail.places) for trail in trails)])
    trails = [trail for trail in trails if 3 * len(trail.places) > longest]
    alike: dict[object, list[Trail]] = defaultdict(list)
    for trail in trails:
        alike[bool(trail.calls), *trail.places.items()].append(trail)
    groups = sorted(alike.values(), key=lambda group: -len(group[0].places))
    groups = groups[: MOST_TRAILS if longest < 1000 else 3]  # a long trail is no chance fit
    readings = [x for group in groups for x in _readings(group, episode, rules)]

    def likelihood(reading: Reading) -> tuple[int, ...]:
        trail = reading.trail
        is_marked = reading.board.is_symbol(trail.start)
        is_a_set = UNLISTED in trail.picture.rows[0]  # which shows no symbol, and no far border
        signs = reading.is_legal, trail.picture.is_traced and not is_a_set, is_marked
        return (
            *signs,
            bool(trail.calls),
            len({trail.start, *trail.places}),
            trail.start in trail.places,
        )

    return max(readings, key=likelihood, default=None)


def _readings(trails: list[Trail], episode: Episode, rules: Rules) -> Iterator[Reading]:
    """Of one trail, on each picture that holds it. Thin walls may be spread over several."""
    for trail in trails:
        if walls := trail.picture.walls:
            reading = _between(walls, trail, is_sure=False)
            if reading.is_legal and len(trail.places) >= min(8, walls.height * walls.width / 3):
                yield reading
    trails = [trail for trail in trails if not trail.picture.walls]
    traced = [trail for trail in trails if trail.picture.is_traced]
    layers = [trail.picture.rows for trail in traced]
    is_drawn = any(FLOOR_CELL in trail.picture.counts for trail in traced)
    if layers and not is_drawn and (walls := thin_walls.walls_told_twice(layers)):
        yield _between(walls, traced[0], is_sure=True)
        return
    readings: list[Reading] = []
    for trail in trails:
        readings += _among_tiles(trail, episode, rules)
        if readings and readings[-1].is_legal and readings[-1].board.is_symbol(trail.start):
            break
    is_plain = any(reading.is_legal and reading.trail.picture.is_traced for reading in readings)
    if layers and _may_be_thin(traced):
        walls = thin_walls.walls_kept_to(layers, [traced[0].start, *traced[0].places])
        if walls and (walls.is_perfect or not is_plain):
            readings = [_between(walls, traced[0], is_sure=False)]
    yield from readings


def _may_be_thin(trails: list[Trail]) -> bool:
    """A cell with two walls of its own is of four kinds, and a search enters most of them."""
    layers = [plain(trail.picture.rows)[0] for trail in trails]
    layers = [rows for rows in layers if len({cell for row in rows for cell in row}) <= 16]
    entered = {
        tuple(cell_at(rows, at) for rows in layers) for at in (trails[0].start, *trails[0].places)
    }
    tiles = [(r, c) for r, row in enumerate(trails[0].picture.rows) for c in range(len(row))]
    kinds = Counter(tuple(cell_at(rows, at) for rows in layers) for at in tiles)
    if len(kinds) < 4 or sum(count > 1 for count in kinds.values()) < 3:
        return False
    if len(trails[0].places) < len(tiles) / 8:
        return False  # so short a trail would keep to any walls
    return len(entered) > 2 and not any(
        cell in SOLID | {FLOOR_CELL} for cells in entered for cell in cells
    )


def _between(walls: ThinWalls, trail: Trail, is_sure: bool) -> Reading:
    board = Board(walls.as_tiles(), {FLOOR_CELL}, set(), is_sure, True, is_widened=True)
    return Reading(trail, board, not thin_walls.crosses(walls, [trail.start, *trail.places]), walls)


def _among_tiles(trail: Trail, episode: Episode, rules: Rules) -> Iterator[Reading]:
    views = views_of(trail.picture.rows)
    for rows in views:
        readings = list(_on_view(trail, rows, episode, rules))
        is_sure = len(views) == 1 and bool(readings)
        if not readings and (entered := _without_walls(trail, rows, rules)):
            readings = list(_on_view(entered, rows, episode, rules))
        for reading in readings:
            reading.board.is_sure &= is_sure
            if reading.is_legal or reading.board.is_sure:
                yield reading


def _without_walls(trail: Trail, rows: Rows, rules: Rules) -> Trail | None:
    """It may name each neighbour, wall or not. Then all lie beside floor that it named before."""
    for wall, count in Counter(cell_at(rows, at) for at in trail.places).most_common(2):
        floor = {trail.start}
        for at in trail.places:
            if not touches(at, floor, rules.is_diagonal):
                break
            if cell_at(rows, at) != wall:
                floor.add(at)
        else:
            if count > max(5, len(floor) / 5) and cell_at(rows, trail.start) != wall:
                places = {at: when for at, when in trail.places.items() if at in floor}
                calls = [(call, at) for call, at in trail.calls if at in floor]
                return replace(trail, places=places, calls=calls) if len(places) > 5 else None
    return None


def _on_view(trail: Trail, rows: Rows, episode: Episode, rules: Rules) -> Iterator[Reading]:
    kinds = Counter(cell for row in rows for cell in row if cell)
    bulk = sum(count for _kind, count in kinds.most_common(4))
    if len(kinds) > MOST_KINDS_OF_CELL or bulk < 0.8 * kinds.total():
        if sum(kinds[cell] for cell in SOLID) > kinds.total() / 5:  # any other letter is floor
            rows = [[x if x in SOLID or not x else FLOOR_CELL for x in row] for row in rows]
            yield from (x for x in _on_view(trail, rows, episode, rules) if x.is_legal)
        return
    # Whatever built the graph has looked at all that lies beside the trail.
    looked = {near: 0 for at in trail.places for near in around(at) if cell_at(rows, near)}
    entered = Walk([Move(STAND, at, when) for at, when in trail.places.items()], [trail.start])
    board = read_board(search_on(episode, rows, looked), entered, rules.hints.wall)
    if board.refuses:
        is_legal = not any(map(board.is_wall, trail.places))
        # On a picture that is not its maze, any program would seem to be wrong.
        floors = sum(not board.is_wall(at) for at, _value in board.tiles())
        is_long = len(trail.places) >= min(15, floors / 2 if trail.picture.is_traced else floors)
        if trail.picture.is_traced and len(trail.places) > 6 and len(board.walls) == 1:
            is_long |= (floors / kinds.total()) ** len(trail.places) < LUCK
        is_marked = board.is_symbol(trail.start) and (
            trail.picture.is_traced or len(trail.places) > 7
        )
        is_inverse = is_marked and is_legal and is_long and board.floors <= SOLID  # "#" is the way
        is_its_maze = is_marked or (is_legal and is_long)
        is_its_maze &= is_inverse or "c32" not in board.walls
        is_its_maze &= not cells_of("+-") <= board.floors  # it would walk along a drawing's lines
        # Where it has drawn its answer, all but the path would seem to be wall.
        is_its_maze &= (
            trail.picture.is_traced or len(board.walls) == 1 or floors > len(trail.places)
        )
        board.is_sure &= trail.picture.is_traced and is_its_maze
        is_winding = len(trail.places) > 5 and all(
            len(set(x)) > 1 for x in zip(*trail.places, strict=True)
        )
        if is_its_maze and (is_legal or (board.is_sure and is_winding)):
            yield Reading(trail, board, is_legal)


def search_on(episode: Episode, rows: Rows, looked: dict[Position, int]) -> Search:
    return Search(episode, episode.events, rows, 0, looked, False, False)
