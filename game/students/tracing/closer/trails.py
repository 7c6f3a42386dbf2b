"""The vertices that a search marks, queues or is called on, read as places in a maze.

A vertex may be a pair of numbers, `row * width + column`, or its rank among the free cells. The
reading is right if each new place then lies beside an earlier one.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice, permutations, product
from typing import NamedTuple

from game.maze.grid import Position
from game.students.tracing.closer.folding import is_counting, width_of
from game.students.tracing.closer.pictures import Picture
from game.students.tracing.geometry import around, numbers_in, touches
from game.students.tracing.grids import Rows, cell_at
from game.students.tracing.recording import Call
from game.students.tracing.records import UNLISTED
from game.students.tracing.search import is_sweep
from game.students.tracing.strides import crossings
from game.students.tracing.thin_walls import FLOOR_CELL
from game.students.tracing.trace import CALL, KEEP, PASS, STORE, SWEPT_OVER, USE, Episode, Event

SHORTEST = 4  # places; fewer would fit any maze
MOST_STREAMS, MOST_NUMBERS, MOST_TRIED = 12, 5, 1000
NOWHERE = (-9, -9)
Vertex = tuple[int, ...]
Numbering = Callable[[Vertex], Position]


class Mention(NamedTuple):
    numbers: list[int]
    moment: int
    call: Call | None  # if it is an argument of the recursion


@dataclass
class Trail:
    picture: Picture
    start: Position
    calls: list[tuple[Call, Position]]
    places: dict[Position, int]  # when each was first mentioned
    numbering: Numbering
    arity: int  # how many numbers make a vertex
    strides: frozenset[Position] = frozenset()  # its own places, if those between were put in

    def read(self, numbers: Sequence[int]) -> list[Position]:
        """The places that other numbers of the program's may stand for."""
        picks = permutations(numbers[:MOST_NUMBERS], self.arity)
        return [self.numbering(vertex) for vertex in picks]


def trails_in(episode: Episode, pictures: Sequence[Picture], is_diagonal: bool) -> Iterator[Trail]:
    before = [numbers for event in episode.before if (numbers := _numbers(event))]
    for trail in islice(_likely_trails(episode, pictures, is_diagonal), MOST_TRIED):
        trail.start = _start(trail, before, is_diagonal)
        if not _loose([trail.start, *trail.places], is_diagonal):
            yield trail
        elif trail.picture.is_traced and trail.arity == 2:
            yield from _with_strides(trail, before)


def _likely_trails(
    episode: Episode, pictures: Sequence[Picture], is_diagonal: bool
) -> Iterator[Trail]:
    """Those that begin well and lie within their picture. They have no start yet."""
    for stream in _streams(episode):
        count = min(MOST_NUMBERS, *(len(mention.numbers) for mention in stream))
        for pick in (*permutations(range(count), 2), *permutations(range(count), 1)):
            vertices = [tuple(mention.numbers[n] for n in pick) for mention in stream]
            firsts: dict[Vertex, int] = {}
            for vertex, mention in zip(vertices, stream, strict=True):
                firsts.setdefault(vertex, mention.moment)
            if len(firsts) < SHORTEST or (len(pick) == 1 and is_counting([x[0] for x in firsts])):
                continue
            # A recursion may be called on a place that is off the edge.
            least = len(firsts) * (0.7 if stream[0].call and len(pick) == 2 else 1)
            for picture, numbering in _numberings(list(firsts), pictures):
                rows, opening = picture.rows, list(map(numbering, islice(firsts, 30)))
                may_stride = picture.is_traced and len(pick) == 2 and _is_in_lines(opening)
                if _loose(opening, is_diagonal) > 3 and not may_stride:
                    continue
                places = {numbering(vertex): moment for vertex, moment in firsts.items()}
                places = {at: moment for at, moment in places.items() if cell_at(rows, at)}
                is_roomy = min(len(rows), len(rows[0])) > (1 if picture.walls else 2)
                if is_roomy and len(places) >= max(SHORTEST, least) and not is_sweep(list(places)):
                    pairs = zip(map(numbering, vertices), stream, strict=True)
                    calls = [(x.call, at) for at, x in pairs if x.call and at in places]
                    yield Trail(picture, NOWHERE, calls, places, numbering, len(pick))


def _is_in_lines(places: list[Position]) -> bool:
    """Whether each, once past the first few, shares a row or a column with an earlier one."""
    return all(
        any(r == row or c == column for r, c in places[:n])
        for n, (row, column) in enumerate(places)
        if n > 3
    )


def longest_walk(episode: Episode) -> int:
    """How many vertices it walks on any maze. A much shorter trail fits only by chance."""
    longest = 0
    for stream in _streams(episode):
        count = min(MOST_NUMBERS, *(len(mention.numbers) for mention in stream))
        for one, other in combinations(range(count), 2):
            places = list(dict.fromkeys((x.numbers[one], x.numbers[other]) for x in stream))
            longest = max(longest, len(places) * (_loose(places, False) <= 3 < len(places) / 3))
        if count == 1 and width_of(numbers := [mention.numbers[0] for mention in stream]):
            longest = max(longest, len(set(numbers)))
    return longest


def _numbers(event: Event) -> list[int]:
    if event.kind in (STORE, SWEPT_OVER):
        return list(event.at if event.grid > 0 else event.at[1:])
    if event.kind == KEEP:
        return numbers_in(re.sub(r"'(\W?\d+\D+\d+\W?)'", r"\1", event.value))  # as in "3,4"
    if event.kind == USE:  # once `objects.py` has put a place for the object
        return numbers_in(event.value.partition("\t")[2]) if event.grid else []
    is_call = event.kind in (CALL, PASS)
    return numbers_in("\t".join(event.call.values)) if is_call and event.call else []


def _streams(episode: Episode) -> list[list[Mention]]:
    """What goes into one array, one function or one kind of collection; the recursion is first."""
    streams: dict[tuple[str, object], list[Mention]] = defaultdict(list)
    for event in episode.events:
        if not (numbers := _numbers(event)):
            continue
        if event.kind == USE:
            how = event.value.partition("\t")[0]
            call = event.call if how[0] == "(" else None
            call = call if call and call.function in episode.cycle else None
            kind = CALL if call else {"(": PASS, "+": KEEP}.get(how[0], STORE)
            for key in (how, event.place), how * (how[0] != "("):
                if key:
                    streams[kind, key].append(Mention(numbers, event.moment, call))
        else:
            mention = Mention(numbers, event.moment, event.call if event.kind == CALL else None)
            streams[event.kind, event.grid or event.place].append(mention)
            if event.kind == KEEP:  # each direction may have a line of its own
                streams[event.kind, re.sub(r"-?\d+", "", event.value)].append(mention)
    ranks = {CALL: 0, STORE: 1, KEEP: 2, SWEPT_OVER: 3, PASS: 4}
    ordered = (streams[key] for key in sorted(streams, key=lambda key: ranks[key[0]]))
    kept: list[list[Mention]] = []
    for stream in ordered:
        if len(stream) >= SHORTEST and stream not in kept:
            kept.append(stream)
    return kept[:MOST_STREAMS]


def _numberings(
    vertices: list[Vertex], pictures: Sequence[Picture]
) -> Iterator[tuple[Picture, Numbering]]:
    if len(vertices[0]) == 2:
        for picture in (one for one in pictures if not one.is_flat):
            for first in (0, 1):
                yield _padded(picture, vertices), _from_pair(first)
        return
    numbers = [vertex[0] for vertex in vertices]
    stride = width_of(numbers)
    for picture in (one for whole in pictures for one in whole.in_rows(stride)):
        for first, tiles in product((0, 1), picture.tile_orders):
            if first <= min(numbers) and max(numbers) - first < len(tiles):
                yield picture, _from_list(tiles, first)
        if stride and stride > len(picture.rows[0]):  # as in `row * 100 + column`
            yield picture, _from_stride(stride)


def _from_stride(stride: int) -> Numbering:
    return lambda vertex: divmod(vertex[0], stride)


def _from_pair(first: int) -> Numbering:
    return lambda vertex: (vertex[0] - first, vertex[1] - first)


def _from_list(tiles: list[Position], first: int) -> Numbering:
    return lambda vertex: (
        tiles[vertex[0] - first] if 0 <= vertex[0] - first < len(tiles) else NOWHERE
    )


def _padded(picture: Picture, vertices: list[Vertex]) -> Picture:
    """A list of walls does not tell how far the maze goes beyond the last of them."""
    if UNLISTED not in picture.counts:
        return picture
    rows = picture.rows
    height, width = (max(vertex[axis] for vertex in vertices) + 1 for axis in (0, 1))
    if max(height, width) > 200 or (height <= len(rows) and width <= len(rows[0])):
        return picture
    height, width = max(height, len(rows)), max(width, len(rows[0]))
    rows = [[cell_at(rows, (r, c)) or UNLISTED for c in range(width)] for r in range(height)]
    return replace(picture, rows=rows)


def _with_strides(trail: Trail, before: list[list[int]]) -> Iterator[Trail]:
    rows, places = trail.picture.rows, list(trail.places)
    counts = trail.picture.counts
    free = {cell_at(rows, at) for at in places} | {x for x in counts if counts[x] == 1}
    free |= counts.keys() & {FLOOR_CELL}  # the passages of a drawing, whose cells may be dots
    if len(counts) == len(free) or len(free) > 5:
        return
    for start in dict.fromkeys([places[0], *(at for x in before[::-1] for at in trail.read(x))]):
        ways = cell_at(rows, start) in free and crossings(
            [start, *places], lambda at: cell_at(rows, at) in free
        )
        if ways:
            filled: dict[Position, int] = {}
            for at, moment in trail.places.items():
                filled |= {tile: moment for tile in (*ways[at], at) if tile not in filled}
            strides = frozenset([start, *places])
            yield replace(trail, start=start, calls=[], places=filled, strides=strides)
            return


def _loose(places: Sequence[Position], is_diagonal: bool) -> int:
    earlier, count = set(places[:1]), 0
    for at in islice(places, 1, None):
        count += at == NOWHERE or not touches(at, earlier, is_diagonal)
        earlier.add(at)
    return count


def _start(trail: Trail, before: list[list[int]], is_diagonal: bool) -> Position:
    """It is often marked before the loop, and so is missing from the trail."""
    rows: Rows = trail.picture.rows
    counts = trail.picture.counts
    floors = {cell_at(rows, at) for at in trail.places}
    opening = list(islice(trail.places, 12))
    named = {at for numbers in before for at in trail.read(numbers)}

    def likelihood(at: Position) -> tuple[int, ...]:
        is_symbol = counts[cell_at(rows, at)] == 1 and len(counts) < len(rows) * len(rows[0]) / 2
        is_new = at == opening[0] or at not in trail.places
        signs = is_symbol, at in named, at == (0, 0) and is_new, at == opening[0]
        return -_loose([at, *opening], is_diagonal), *signs

    near = (opening[0], *around(opening[0], is_diagonal))
    return max(
        (at for at in near if cell_at(rows, at) in floors or 0 < counts[cell_at(rows, at)] < 3),
        key=likelihood,
    )
