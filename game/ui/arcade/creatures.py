"""The bodies and faces of hunters, bosses and rivals. No two have the same outline."""

import cmath
import math
from collections.abc import Callable, Mapping
from itertools import pairwise
from types import MappingProxyType
from typing import Literal

from game import theme
from game.maze.items import HUNTERS
from game.theme import Colour, mix
from game.ui.arcade.palettes import OTHER_TWIN
from game.ui.shapes import Pen, star_points

Face = Literal["awake", "thinking", "fooled", "groggy", "dizzy", "asleep", "scared"]
MOUSE, ROBOT, TWIN = "mouse", "robot", "twin"
_PINK, _STEEL = (255, 150, 176), (206, 216, 232)


def paint_creature(
    pen: Pen, kind: str, colour: Colour, facing: tuple[int, int], stride: int, face: Face
) -> None:
    BODIES[kind](pen, colour, stride)
    if kind == "deep":
        _one_eye(pen, colour, face)
    elif kind != "twins":
        paint_eyes(pen, facing, "thinking" if (kind, face) == (MOUSE, "awake") else face, colour)


def paint_eyes(pen: Pen, facing: tuple[int, int], face: Face, brow: Colour) -> None:
    down, right = facing
    for side in (-1, 1):
        x, y = 0.27 * side + 0.08 * right, -0.04 + 0.08 * down
        if face == "asleep":
            pen.line(theme.GROUND, (x - 0.13, y + 0.05), (x + 0.13, y + 0.05), 0.11)
        elif face == "dizzy":
            for slope in (-0.13, 0.13):
                pen.line(theme.WHITE, (x - 0.13, y - slope), (x + 0.13, y + slope), 0.1)
        elif face == "groggy":
            pen.disc(theme.WHITE, (x, y), 0.21)
            pen.disc(theme.GROUND, (x, y + 0.07), 0.11)
            pen.box(brow, (x - 0.23, y - 0.23), (x + 0.23, y + 0.04))
        elif face == "thinking":
            pen.disc(theme.WHITE, (x, y), 0.24)
            pen.disc(theme.GROUND, (x + 0.07, y - 0.1), 0.12)
        elif face == "fooled":
            pen.disc(theme.WHITE, (x, y), 0.29)
            pen.disc(theme.GROUND, (x, y), 0.07)
        elif face == "scared":
            pen.disc(theme.WHITE, (x, y - 0.06), 0.15)
            pen.line(theme.WHITE, (0, 0.26), (0.3 * side, 0.4), 0.1)
        else:
            pen.disc(theme.WHITE, (x, y), 0.24)
            pen.disc(theme.GROUND, (x + 0.09 * right, y + 0.04 + 0.07 * down), 0.13)
            frown = [(0.17, -0.26), (-0.27, -0.26), (-0.27, -0.02), (0.17, -0.21)]
            pen.polygon(brow, [(x + across * side, y + up) for across, up in frown])


def shadow(colour: Colour) -> Colour:
    return mix(colour, theme.GROUND, 0.4)


def _brick(pen: Pen, colour: Colour, stride: int) -> None:
    for side in (-1, 1):
        lift = 0.1 * side * (2 * stride - 1)
        pen.box(shadow(colour), (0.4 * side - 0.2, 0.4), (0.4 * side + 0.2, 0.84 + lift), 0.1)
        pen.disc(shadow(colour), (0.78 * side, 0.1 - lift), 0.2)
    pen.box(colour, (-0.68, -0.7), (0.68, 0.6), 0.16)
    pen.line(theme.GROUND, (-0.26, 0.38), (0.26, 0.38), 0.1)


def _spider(pen: Pen, colour: Colour, stride: int) -> None:
    for side in (-1, 1):
        for leg, y in enumerate((-0.62, 0.05, 0.7)):
            swing = 0.14 * (1 if (leg + stride + (side > 0)) % 2 else -1)
            pen.line(colour, (0, y * 0.2), (0.88 * side, y + swing), 0.17)
    pen.disc(shadow(colour), (0, 0.02), 0.7)
    pen.disc(colour, (0, -0.02), 0.64)


def _jaws(pen: Pen, colour: Colour, stride: int) -> None:
    corners = [(0, -0.8), (0.8, 0.66), (-0.8, 0.66)]
    pen.polygon(colour, corners)
    for number, corner in enumerate(corners):
        pen.line(colour, corner, corners[number - 1], 0.34)
    pen.box(theme.GROUND, (-0.52, 0.3), (0.52, 0.56 + 0.14 * stride), 0.1)
    for x in (-0.3, 0, 0.3):
        pen.polygon(theme.WHITE, [(x - 0.14, 0.3), (x + 0.14, 0.3), (x, 0.54)])


def _jellyfish(pen: Pen, colour: Colour, stride: int) -> None:
    for number, x in enumerate((-0.57, -0.19, 0.19, 0.57)):
        sway = 0.13 * (1 if (number + stride) % 2 else -1)
        pen.line(shadow(colour), (x, 0.3), (x + sway, 0.84), 0.19)
    arc = [math.pi * step / 16 for step in range(17)]
    pen.polygon(colour, [(0.8 * math.cos(angle), 0.2 - math.sin(angle)) for angle in arc])
    pen.line(colour, (-0.76, 0.26), (0.76, 0.26), 0.26)


def _star(pen: Pen, colour: Colour, stride: int) -> None:
    turn = complex(1, 0.2 * stride - 0.1)
    points = [complex(x, y) * turn for x, y in star_points(inner=0.58, outer=0.99)]
    pen.polygon(colour, [(point.real, point.imag + 0.03) for point in points])


def _mouse(pen: Pen, colour: Colour, stride: int) -> None:
    for side in (-1, 1):
        pen.disc(colour, (0.56 * side, -0.5 + 0.05 * stride * side), 0.38)
        pen.disc(_PINK, (0.58 * side, -0.52 + 0.05 * stride * side), 0.23)
        for y in (0.34, 0.62):
            pen.line(theme.WHITE, (0.3 * side, 0.46), (0.92 * side, y), 0.05)
    pen.disc(colour, (0, 0.06), 0.62)
    pen.polygon(colour, [(-0.5, 0.42), (0.5, 0.42), (0, 0.84)])
    pen.disc(_PINK, (0, 0.66), 0.16)


def _robot(pen: Pen, colour: Colour, stride: int) -> None:
    pen.line(colour, (0, -0.5), (0.12 * stride, -0.8), 0.1)
    pen.disc(theme.WHITE, (0.12 * stride, -0.82), 0.15)
    pen.box(shadow(colour), (-0.92, -0.15), (0.92, 0.3), 0.1)
    pen.box(colour, (-0.7, -0.52), (0.7, 0.74), 0.26)
    for x in (-0.26, 0, 0.26):
        pen.line(theme.GROUND, (x, 0.38), (x, 0.54), 0.12)


def _maw(pen: Pen, colour: Colour, stride: int) -> None:
    for side in (-1, 1):
        pen.polygon(theme.WHITE, [(0.3 * side, -0.55), (0.82 * side, -0.96), (0.72 * side, -0.3)])
    pen.box(shadow(colour), (-0.94, -0.56), (0.94, 0.96), 0.55)
    pen.box(colour, (-0.88, -0.64), (0.88, 0.86), 0.55)
    chin = 0.58 + 0.2 * stride
    pen.box((30, 0, 14), (-0.68, 0.24), (0.68, chin), 0.18)
    for x in (-0.48, -0.16, 0.16, 0.48):
        pen.polygon(theme.WHITE, [(x - 0.14, 0.24), (x + 0.14, 0.24), (x, 0.46)])
    for x in (-0.32, 0, 0.32):
        pen.polygon(theme.WHITE, [(x - 0.12, chin), (x + 0.12, chin), (x, chin - 0.17)])


def _twin(pen: Pen, colour: Colour, stride: int) -> None:
    for side in (-1, 1):
        horn = [(0.15, -0.5), (0.42, -0.98), (0.48, -0.68), (0.92, -0.88), (0.66, -0.2)]
        pen.polygon(mix(colour, theme.WHITE, 0.6), [(x * side, y) for x, y in horn])
    pen.disc(colour, (0, -0.04), 0.68)
    pen.polygon(colour, [(-0.6, 0.26), (0.6, 0.26), (0.16 * stride - 0.08, 0.98)])
    grin = [(-0.34, 0.3), (-0.12, 0.38), (0.12, 0.38), (0.34, 0.3), (0.14, 0.54), (-0.14, 0.54)]
    pen.polygon(theme.GROUND, grin)


def _both_twins(pen: Pen, colour: Colour, stride: int) -> None:
    side = pen.surface.get_width()
    small = round(side * 0.66)
    for corner, shade in ((side - small, OTHER_TWIN), (0, colour)):
        part = Pen(pen.surface.subsurface(corner, corner, small, small))
        paint_creature(part, TWIN, shade, (0, 0), stride, "awake")


def _micromouse(pen: Pen, colour: Colour, stride: int) -> None:
    for side in (-1, 1):
        pen.box((70, 78, 100), (0.78 * side - 0.17, 0.05), (0.78 * side + 0.17, 0.86), 0.12)
        for tread in range(3):
            y = 0.2 + 0.22 * tread + 0.1 * stride
            pen.line(_STEEL, (0.68 * side, y), (0.88 * side, y), 0.05)
        pen.disc(colour, (0.58 * side, -0.58), 0.39)
        pen.disc(theme.GROUND, (0.58 * side, -0.58), 0.27)
        pen.disc(theme.BAD, (0.58 * side, -0.58), 0.14)
    pen.box(colour, (-0.64, -0.5), (0.64, 0.5), 0.3)
    pen.polygon(colour, [(-0.6, 0.36), (0.6, 0.36), (0, 0.9)])
    pen.box(theme.GROUND, (-0.56, -0.3), (0.56, 0.24), 0.2)
    pen.disc(theme.BAD, (0, 0.72), 0.15)


def _kraken(pen: Pen, colour: Colour, stride: int) -> None:
    for arm in range(8):
        curl = 0.65 if stride else 0.4
        for step in range(8):
            spot = cmath.rect(0.55 + step * 0.055, (arm + 0.5) * math.tau / 8 + curl * step**2 / 90)
            pen.disc(
                mix(shadow(colour), colour, step / 7), (spot.real, spot.imag), 0.17 - step / 62
            )
    pen.disc(colour, (0, 0), 0.62)


def _one_eye(pen: Pen, colour: Colour, face: Face) -> None:
    """It is shut while it hunts, and open when it can be hurt."""
    lid = [(x / 10, 0.36 * (1 - (x / 5) ** 2)) for x in range(-5, 6)]
    if face == "dizzy":
        pen.polygon(theme.WHITE, [*lid, *((x, -y) for x, y in reversed(lid))])
        pen.disc(theme.GOLD, (0, 0), 0.29)
        pen.box(theme.GROUND, (-0.08, -0.24), (0.08, 0.24), 0.08)
        return
    for (x, y), (next_x, next_y) in pairwise(lid):
        pen.line(theme.GROUND, (x, y / 2), (next_x, next_y / 2), 0.1)
    for x, y in lid[2:-1:3]:
        pen.line(theme.GROUND, (x, y / 2), (x * 1.25, y / 2 + 0.18), 0.07)
    for side in (-1, 1):
        pen.line(shadow(colour), (0.08 * side, -0.16), (0.4 * side, -0.34), 0.12)


def _driller(pen: Pen, colour: Colour, stride: int) -> None:
    pen.polygon(_STEEL, [(-0.46, 0.4), (0.46, 0.4), (0, 1)])
    for y in (0.52 + 0.08 * stride, 0.7 + 0.08 * stride):
        pen.line(theme.GROUND, ((y - 1) * 0.7, y - 0.03), ((1 - y) * 0.62, y + 0.06), 0.05)
    pen.box(shadow(colour), (-0.86, -0.1), (0.86, 0.26), 0.1)
    pen.box(colour, (-0.68, -0.4), (0.68, 0.44), 0.2)
    dome = [(0.66 * math.cos(n * math.pi / 12), -0.36 - 0.58 * math.sin(n * math.pi / 12))
            for n in range(13)]  # fmt: skip
    pen.polygon(colour, dome)
    pen.line(theme.WHITE, (-0.86, -0.36), (0.86, -0.36), 0.15)
    pen.disc(theme.WHITE, (0, -0.66), 0.15)


BODIES: Mapping[str, Callable[[Pen, Colour, int], None]] = MappingProxyType(
    {
        **dict(zip(HUNTERS, (_brick, _spider, _jaws, _jellyfish, _star), strict=True)),
        MOUSE: _mouse,
        "mice": _mouse,
        ROBOT: _robot,
        "filler": _maw,
        TWIN: _twin,
        "twins": _both_twins,
        "micromouse": _micromouse,
        "deep": _kraken,
        "architect": _driller,
    }
)
