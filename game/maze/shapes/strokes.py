"""Straight lines and true arcs: the one description from which every picture is drawn.

x grows to the right and y downward. The centres of neighbouring cells are about 1 apart.
"""

from math import cos, sin, tau
from typing import NamedTuple

Point = tuple[float, float]

_PIECES_A_TURN = 96


class Line(NamedTuple):
    start: Point
    end: Point

    def at(self, fraction: float) -> Point:
        (x, y), (end_x, end_y) = self
        return x + (end_x - x) * fraction, y + (end_y - y) * fraction

    def points(self) -> list[Point]:
        return [self.start, self.end]


class Arc(NamedTuple):
    """Angles are in turns, clockwise from the top. It runs backward if `last` is the smaller."""

    centre: Point
    radius: float
    first: float
    last: float

    @property
    def start(self) -> Point:
        return self.at(0)

    @property
    def end(self) -> Point:
        return self.at(1)

    def at(self, fraction: float) -> Point:
        return on_circle(self.centre, self.radius, self.first + (self.last - self.first) * fraction)

    def points(self) -> list[Point]:
        """For what can draw only straight lines: enough of them to pass for the arc."""
        pieces = 2 + int(abs(self.last - self.first) * _PIECES_A_TURN)
        return [self.at(piece / pieces) for piece in range(pieces + 1)]


Stroke = Line | Arc


def on_circle(centre: Point, radius: float, turns: float) -> Point:
    return centre[0] + radius * sin(tau * turns), centre[1] - radius * cos(tau * turns)


def polygon(corners: list[Point]) -> list[Stroke]:
    return [Line(*pair) for pair in zip(corners, [*corners[1:], corners[0]], strict=True)]
