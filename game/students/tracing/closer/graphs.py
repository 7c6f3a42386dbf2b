"""Searches of a graph that was built from a maze: which trail, on which picture, is the search."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.maze.grid import Position
from game.students.tracing import thin_walls
from game.students.tracing.board import SOLID, Board, cells_of, read_board
from game.students.tracing.closer.pictures import Picture, traced_pictures
from game.students.tracing.closer.trails import Trail, longest_walk, trails_in
from game.students.tracing.closer.walks import walk_along, widened
from game.students.tracing.ending import Finding
from game.students.tracing.geometry import around, numbers_in, rook_steps
from game.students.tracing.goals import Goals, choose_goals
from game.students.tracing.grids import Rows, cell_at, plain
from game.students.tracing.judge import Rules
from game.students.tracing.records import UNLISTED
from game.students.tracing.search import MOST_KINDS_OF_CELL, Search
from game.students.tracing.steps import Stepper
from game.students.tracing.thin_walls import FLOOR_CELL, ThinWalls, tile_of
from game.students.tracing.trace import COMPARE, LOOK, Episode, Trace
from game.students.tracing.walk import STAND, Move, Walk

MOST_EPISODES, MOST_TRAILS = 12, 12


class Reading(NamedTuple):
    trail: Trail
    board: Board
    is_legal: bool  # the trail keeps out of the walls
    walls: ThinWalls | None = None


def find_graph_searches(trace: Trace, written: Sequence[Picture], rules: Rules) -> list[Finding]:
    longest = sorted(trace.episodes, key=lambda episode: -len(episode.events))[:MOST_EPISODES]
    findings, earlier = [], list[Trail]()
    for episode in sorted(longest, key=lambda episode: episode.began):
        pictures = [*traced_pictures(trace, episode), *written]
        reading = _best_reading(
            list(trails_in(episode, pictures, rules.is_diagonal)), episode, rules
        )
        if reading and not any(_retraces(reading.trail, other) for other in earlier):
            earlier.append(reading.trail)
            findings.append(_finding(reading, episode, rules))
    return findings


def _retraces(trail: Trail, search: Trail) -> bool:
    """As when it goes along the path that it found, to print it."""
    places = list(trail.places)
    is_path = all(rook_steps(*pair) == 1 for pair in pairwise(places))
    is_within = trail.places.keys() <= {search.start, *search.places}
    return is_path and (is_within or 2 * len(places) < len(search.places))


def _best_reading(trails: list[Trail], episode: Episode, rules: Rules) -> Reading | None:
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
        return *signs, len({trail.start, *trail.places}), trail.start in trail.places

    return max(readings, key=likelihood, default=None)


def _readings(trails: list[Trail], episode: Episode, rules: Rules) -> Iterator[Reading]:
    """Of one trail, on each picture that holds it. Thin walls may be spread over several."""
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
    rows, fields = plain(trail.picture.rows)
    kinds = Counter(cell for row in rows for cell in row if cell)
    bulk = sum(count for _kind, count in kinds.most_common(4))
    if fields > 1 or len(kinds) > MOST_KINDS_OF_CELL or bulk < 0.8 * kinds.total():
        return
    # Whatever built the graph has looked at all that lies beside the trail.
    looked = {near: 0 for at in trail.places for near in around(at) if cell_at(rows, near)}
    entered = Walk([Move(STAND, at, when) for at, when in trail.places.items()], [trail.start])
    board = read_board(_search(episode, rows, looked), entered, rules.hints.wall)
    if board.refuses:
        is_legal = not any(map(board.is_wall, trail.places))
        # On a picture that is not its maze, any program would seem to be wrong.
        floors = sum(not board.is_wall(at) for at, _value in board.tiles())
        is_long = len(trail.places) >= min(15, floors / 2 if trail.picture.is_traced else floors)
        is_marked = board.is_symbol(trail.start) and (
            trail.picture.is_traced or len(trail.places) > 7
        )
        is_its_maze = (is_marked or (is_legal and is_long)) and "c32" not in board.walls
        is_its_maze &= not cells_of("+-") <= board.floors  # it would walk along a drawing's lines
        board.is_sure &= trail.picture.is_traced and is_its_maze
        is_winding = len(trail.places) > 5 and all(
            len(set(x)) > 1 for x in zip(*trail.places, strict=True)
        )
        if is_its_maze and (is_legal or (board.is_sure and is_winding)):
            yield Reading(trail, board, is_legal)


def _search(episode: Episode, rows: Rows, looked: dict[Position, int]) -> Search:
    return Search(episode, episode.events, rows, 0, looked, False, False)


def _finding(reading: Reading, episode: Episode, rules: Rules) -> Finding:
    trail, board, _is_legal, walls = reading
    walk = walk_along(trail)
    cells = board
    if walls:
        cells = Board([[FLOOR_CELL] * walls.width] * walls.height, {FLOOR_CELL}, set(), True, True)
    goals = _goals(trail, episode, walk, cells)
    looked = trail.places
    if walls:
        walk, looked = widened(walk, walls), {tile_of(at): when for at, when in looked.items()}
        noticed = {tile_of(at): when for at, when in goals.noticed.items()}
        goals = Goals(list(map(tile_of, goals.tiles)), goals.evidence, noticed=noticed)
    if rules.hints.start:
        walk.sources.insert(0, rules.hints.start)
    if rules.hints.goal:
        goals = Goals([rules.hints.goal], "given", noticed=goals.noticed)
    board.is_sure &= goals.evidence != "none"  # what seeks nothing may be no search of it
    search = _search(episode, board.rows, looked)
    steps = Stepper(search, walk, board, goals.tiles, rules.is_diagonal).run()
    return Finding(search, walk, board, goals, steps)


def _goals(trail: Trail, episode: Episode, walk: Walk, board: Board) -> Goals:
    asked = episode.looked_after
    asked = asked and trail.numbering(asked[-trail.arity :])
    search = _search(replace(episode, looked_after=asked), board.rows, trail.places)
    goals = choose_goals(search, walk, board, *_compared(trail, episode))
    corner = len(board.rows) - 1, len(board.rows[0]) - 1
    is_customary = trail.start == (0, 0) and corner in trail.places
    return Goals([corner], "asked") if goals.evidence == "none" and is_customary else goals


def _compared(trail: Trail, episode: Episode) -> tuple[list[Position], dict[Position, int]]:
    """One side of the test for the goal goes along the trail, and the other stays."""
    tests: dict[tuple[int, int], list[tuple[Position, Position, int]]] = defaultdict(list)
    for event in episode.events[:100_000]:
        if event.kind == COMPARE:
            sides = (trail.read(numbers_in(side)) for side in event.value.split("\t"))
            for pick, (one, other) in enumerate(zip(*sides, strict=False)):
                tests[event.place, pick].append((one, other, event.moment))
    goals, noticed, places = Counter[Position](), {}, {trail.start, *trail.places}
    for made in tests.values():
        stays, moves = sorted(({test[0] for test in made}, {test[1] for test in made}), key=len)
        goal = min(stays)
        is_along = len(moves) > max(2, len(trail.strides or places) / 5) and moves - stays <= places
        if is_along and len(stays) == 1 and cell_at(trail.picture.rows, goal):
            goals[goal] += len(moves)
            if hits := [moment for one, other, moment in made if one == other]:
                noticed[goal] = hits[0]
    return [goal for goal, _count in goals.most_common(1)] or _watched(trail, episode), noticed


def _watched(trail: Trail, episode: Episode) -> list[Position]:
    """As in `while distance[goal] == 0`."""
    reads: dict[int, list[Position]] = defaultdict(list)
    for event in episode.events[:100_000]:
        if event.kind == LOOK and (event.grid > 0) == (trail.arity == 2):
            reads[event.place].append(event.at)
    fixed = (ats[0] for ats in reads.values() if len(ats) > 3 and len(set(ats)) == 1)
    places = (trail.numbering(at[-trail.arity :]) for at in fixed)
    return [at for at in places if at != trail.start and cell_at(trail.picture.rows, at)][:1]
