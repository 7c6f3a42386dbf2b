"""Icons for what has no body: tricks, hacks and some goals. A hack's is set in a chip."""

import math
from collections.abc import Mapping
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from game import theme
from game.arcade.second import hacks, tricks
from game.theme import Colour, mix
from game.ui.shapes import Pen, Point, star_points

Path = tuple[Point, ...]


class Stroke(NamedTuple):
    kind: str  # "line", "arrow", "fill", or "dot" with a radius
    points: Path
    colour: Colour | None  # None for the emblem's own
    radius: float = 0


def _line(*points: Point, colour: Colour | None = None) -> Stroke:
    return Stroke("line", points, colour)


def _arrow(*points: Point, colour: Colour | None = None) -> Stroke:
    return Stroke("arrow", points, colour)


def _fill(*points: Point, colour: Colour | None = None) -> Stroke:
    return Stroke("fill", points, colour)


def _dot(x: float, y: float, radius: float, colour: Colour | None = None) -> Stroke:
    return Stroke("dot", ((x, y),), colour, radius)


def _arc(x: float, y: float, radius: float, first: float, last: float) -> Path:
    """From and to an angle in degrees, clockwise from the right."""
    angles = (math.radians(first + (last - first) * step / 16) for step in range(17))
    return tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)


def _star(x: float, y: float, size: float, tips: int = 5, colour: Colour | None = None) -> Stroke:
    return _fill(*((x + a, y + b) for a, b in star_points(tips, 0.48, size)), colour=colour)


def _cross(x: float, y: float, arm: float) -> tuple[Stroke, ...]:
    return tuple(_line((x - arm, y - slope), (x + arm, y + slope)) for slope in (-arm, arm))


_WHITE, _GOLD = theme.WHITE, theme.GOLD
_EMBLEMS: Mapping[str, tuple[Stroke, ...]] = MappingProxyType({
    "lesson": (_fill((-0.98, -0.25), (0, -0.7), (0.98, -0.25), (0, 0.2)),
               _line((-0.5, 0.2), (-0.5, 0.5), (0, 0.66), (0.5, 0.5), (0.5, 0.2), colour=_WHITE)),
    "tricks": (_star(-0.15, 0.15, 0.82), _star(0.62, -0.6, 0.36, 4, _WHITE)),
    "survive": (_fill((-0.75, -0.65), (0, -0.92), (0.75, -0.65), (0.66, 0.35), (0, 0.95),
                      (-0.66, 0.35)),
                _line((0, -0.45), (0, 0.05), (0.32, 0.25), colour=theme.GROUND)),
    tricks.CRASH: (_line((0.82, -0.85), (0.82, 0.85), colour=_WHITE),
                   _star(0.32, 0, 0.62, 7, _GOLD), _arrow((-0.85, 0), (0, 0))),
    tricks.DOUBLE_BACK: (_arrow((-0.75, -0.48), *_arc(0.3, 0, 0.48, -90, 90), (-0.5, 0.48)),),
    tricks.POCKET: (_line((-0.35, -0.7), (0.25, -0.7), (0.25, 0.7), (-0.35, 0.7), colour=_WHITE),
                    _arrow((-0.88, 0), (-0.3, 0)), _dot(0.7, 0, 0.27, _GOLD)),
    tricks.HIDE: (*_cross(0, 0, 0.72), _dot(0, 0, 0.46, theme.GROUND), _dot(0, 0, 0.34, _GOLD)),
    tricks.STRAND: (_fill((-0.26, -0.26), (0.26, -0.26), (0.26, 0.26), (-0.26, 0.26), colour=_GOLD),
                    _arrow(*_arc(0, 0, 0.68, -30, 255))),
    tricks.PILE_UP: (_star(0, 0, 0.78, 8), _arrow((-0.88, 0), (-0.45, 0), colour=_WHITE),
                     _arrow((0.88, 0), (0.45, 0), colour=_WHITE)),
    hacks.REAR_VIEW: (_dot(0.6, 0, 0.32, _GOLD), _arrow((0.1, 0), (-0.55, 0))),
    hacks.SLOW_WAVE: tuple(_line(*((x / 8, y + 0.16 * math.sin(x * 0.8)) for x in range(-7, 8)))
                           for y in (-0.35, 0.35)),
    hacks.FRIENDLY_FIRE: (_line(*_arc(0, 0, 0.62, 0, 360)), _star(0, 0, 0.42, 5, _WHITE),
                          *(_line((x * 0.6, y * 0.6), (x, y))
                            for x, y in ((0.95, 0), (-0.95, 0), (0, 0.95), (0, -0.95)))),
    hacks.CHALK: (*_cross(-0.48, 0.45, 0.28), _line((0.1, 0.1), (0.7, -0.7), colour=_WHITE),
                  _line((0.22, 0.18), (0.82, -0.62), colour=_WHITE)),
    hacks.SHORT_LEASH: (_line(*_arc(0.35, 0.3, 0.45, 0, 360)),
                        _line((0, 0), (-0.6, -0.6), colour=_WHITE),
                        _dot(-0.62, -0.62, 0.26, _WHITE)),
    hacks.FOOLS_GOLD: (_fill((-0.88, -0.2), (-0.48, -0.7), (0.48, -0.7), (0.88, -0.2), (0, 0.88),
                             colour=_GOLD), _line((-0.3, -0.2), (0.3, -0.2), colour=theme.GROUND)),
    hacks.ARCHIPELAGO: (_dot(-0.4, -0.35, 0.46), _dot(0.55, -0.1, 0.3),
                        _dot(-0.05, 0.6, 0.3, _GOLD)),
    hacks.STICKY_TRAIL: (_line((-0.8, -0.35), (0.3, -0.35)), _line((-0.6, -0.35), (-0.6, 0.25)),
                         _line((-0.1, -0.35), (-0.1, 0.6)), _dot(-0.1, 0.65, 0.2),
                         _dot(0.55, -0.35, 0.38, _GOLD)),
    hacks.ECHO: (_dot(0.5, 0, 0.42, _GOLD), _line(*_arc(0.25, 0, 0.55, 120, 240)),
                 _line(*_arc(-0.25, 0, 0.55, 120, 240))),
    hacks.SIREN: (_fill((-0.5, 0.5), *_arc(0, 0.05, 0.5, 180, 360), (0.5, 0.5), colour=_GOLD),
                  _line((-0.7, 0.7), (0.7, 0.7)), _line((0, -0.72), (0, -0.92)),
                  _line((-0.62, -0.5), (-0.8, -0.68)), _line((0.62, -0.5), (0.8, -0.68))),
    hacks.OVERFLOW: (_line((-0.6, 0.75), (0.6, 0.75)), _line((-0.6, 0.35), (0.6, 0.35)),
                     _line((-0.6, -0.05), (0.6, -0.05)),
                     _line((-0.35, -0.8), (0.8, -0.4), colour=_WHITE)),
    hacks.LAG: (_line((-0.55, -0.8), (0.55, -0.8), (-0.55, 0.8), (0.55, 0.8), (-0.55, -0.8)),
                _fill((0, 0.2), (0.36, 0.72), (-0.36, 0.72), colour=_WHITE)),
    hacks.AFTERIMAGE: (_line(*_arc(-0.3, 0.2, 0.52, 0, 360)), _dot(0.35, -0.2, 0.55, _GOLD)),
    hacks.CROSSTALK: (_dot(-0.68, 0.55, 0.28, _WHITE), _dot(0.68, -0.55, 0.28, _WHITE),
                      _line((-0.5, 0.3), (-0.25, -0.4), (0.25, 0.4), (0.5, -0.3))),
})  # fmt: skip


def paint_emblem(pen: Pen, name: str, colour: Colour) -> None:
    scale = 1.0
    if name in hacks.HACKS:
        scale = 0.62
        for along in (-0.45, 0, 0.45):
            pen.line(colour, (-0.93, along), (0.93, along), 0.13)
            pen.line(colour, (along, -0.93), (along, 0.93), 0.13)
        pen.box(colour, (-0.84, -0.84), (0.84, 0.84), 0.22)
        pen.box(mix(theme.GROUND, colour, 0.12), (-0.76, -0.76), (0.76, 0.76), 0.16)
    for stroke in _EMBLEMS[name]:
        shade, points = stroke.colour or colour, [(x * scale, y * scale) for x, y in stroke.points]
        if stroke.kind == "dot":
            pen.disc(shade, points[0], stroke.radius * scale)
        elif stroke.kind == "fill":
            pen.polygon(shade, points)
        else:
            for start, end in pairwise(points):
                pen.line(shade, start, end, 0.22 * scale)
        if stroke.kind == "arrow":
            tip = complex(*points[-1])
            way = (way := tip - complex(*points[-2])) / abs(way) * 0.36 * scale
            corners = (tip + way * turn for turn in (1, -0.25 + 1j, -0.25 - 1j))
            pen.polygon(shade, [(corner.real, corner.imag) for corner in corners])
