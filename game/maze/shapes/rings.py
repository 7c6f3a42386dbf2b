"""Rings round one central cell. Their cells split in two as the rings widen.

A row is a ring, counted from the centre, and a column is a place on it, clockwise from the top.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import atan2, hypot, sqrt, tau

from game.maze.shapes.hexagons import DIRECTIONS
from game.maze.shapes.strokes import Arc, Line, Point, Stroke
from game.maze.shapes.tiling import Tiling

_WHOLE = ("outward", "clockwise", "inward", "anticlockwise")
_SPLIT = ("outward-left", "outward-right", *_WHOLE[1:])


def places_on(ring: int) -> int:
    """Cells split when they would be 1.5 times as wide as deep. With 22/7 for pi, it is exact."""
    places = 6 if ring else 1
    while 88 * ring >= 21 * places:
        places *= 2
    return places


class Rings(Tiling):
    most_sides = 6
    has_hub = True

    def __init__(self, _columns: int, rows: int) -> None:
        super().__init__(places_on(rows - 1), rows)
        self.extent, self._middle = (2 * rows, 2 * rows), (rows, rows)
        self._places = [*map(places_on, range(rows)), self.columns]  # the last is the margin's
        self._before_splits = [r for r in range(rows) if self._places[r + 1] > self._places[r]]

    @classmethod
    def holding(cls, columns: int, rows: int) -> Tiling:
        rings, cells = 2, 7
        while cells + places_on(rings) // 2 < columns * rows:
            rings, cells = rings + 1, cells + places_on(rings)
        return cls(0, rings)

    def row_length(self, row: int) -> int:
        return self._places[row]

    def around(self, cell: int) -> tuple[int, ...]:
        ring, place = self.position(cell)
        stride, places = self.stride, self._places[ring]
        if ring == 0:
            return tuple(range(stride, stride + 6))
        inward = place * self._places[ring - 1] // places - place - stride
        others = (place + 1) % places - place, inward, (place - 1) % places - place
        if self._places[ring + 1] > places:
            return stride + place, stride + place + 1, *others
        return stride, *others

    def directions(self, cell: int) -> tuple[str, ...]:
        ring = self.position(cell)[0]
        return DIRECTIONS if ring == 0 else _SPLIT if ring in self._before_splits else _WHOLE

    def sides(self, cell: int) -> list[Stroke]:
        ring, place = self.position(cell)
        middle, places, beyond = self._middle, self._places[ring], self._places[ring + 1]
        outer: list[Stroke] = [
            Arc(middle, ring + 1, each / beyond, (each + 1) / beyond)
            for each in range(place * beyond // places, (place + 1) * beyond // places)
        ]
        if ring == 0:
            return outer
        inner = Arc(middle, ring, (place + 1) / places, place / places)
        return [*outer, Line(outer[-1].end, inner.start), inner, Line(inner.end, outer[0].start)]

    def centre(self, cell: int) -> Point:
        ring, place = self.position(cell)
        if ring == 0:
            return self._middle
        sine, cosine = _sine_and_cosine(place, self._places[ring])
        return self.rows + (ring + 0.5) * sine, self.rows - (ring + 0.5) * cosine

    def distance(self, one: int, other: int) -> int:
        """Go in, round, and out again. Going further in pays only where a ring has fewer cells."""
        (ring, place), (other_ring, other_place) = self.position(one), self.position(other)
        places, inner = self._places, min(ring, other_ring)
        fewest = ring + other_ring  # through the centre
        for via in (inner, *self._before_splits):
            if via <= inner:
                count = places[via]
                apart = place * count // places[ring] - other_place * count // places[other_ring]
                moves = ring + other_ring - 2 * via + min(apart % count, -apart % count)
                fewest = min(fewest, moves)
        return fewest

    def near(self, left: float, top: float, right: float, bottom: float) -> Iterable[int]:
        x, y = (left + right) / 2 - self.rows, (top + bottom) / 2 - self.rows
        away, reach = hypot(x, y), hypot(right - left, bottom - top) / 2
        turns, spread = atan2(x, -y) / tau + 1, 0.5 if away <= reach else reach / away / 4
        for ring in range(max(0, int(away - reach)), min(self.rows, int(away + reach) + 1)):
            places = self._places[ring]
            first = int((turns - spread) * places)
            for place in range(first, min(first + places, int((turns + spread) * places) + 1)):
                yield self.cell(ring, place % places)

    def cell_at(self, x: float, y: float) -> int:
        return next(iter(self.near(x, y, x, y)), 0)

    def track(self, one: int, other: int) -> list[Stroke]:
        (ring, place), (other_ring, other_place) = self.position(one), self.position(other)
        if ring != other_ring:
            return [Line(self.centre(one), self.centre(other))]
        places = self._places[ring]
        step = 1 if other_place == (place + 1) % places else -1
        return [
            Arc(self._middle, ring + 0.5, (place + 0.5) / places, (place + 0.5 + step) / places)
        ]

    def room_for(self, corners: Iterable[Point]) -> float:
        return self.rows / sqrt(max(x * x + y * y for x, y in corners))


@lru_cache(maxsize=8192)
def _sine_and_cosine(place: int, places: int) -> Point:
    """Of the middle of a place, by Taylor's series: `math.sin` differs from system to system."""
    angle = tau * (place + 0.5) / places
    sums, term = [0.0, 0.0, 0.0, 0.0], 1.0
    for power in range(40):
        sums[power % 4] += term
        term *= angle / (power + 1)
    return sums[1] - sums[3], sums[0] - sums[2]
