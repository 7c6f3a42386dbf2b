"""What lies on the floor: items, and the things that goals and bosses put there."""

import math
from collections.abc import Callable, Mapping
from types import MappingProxyType

from game import theme
from game.arcade.stage import OIL
from game.maze.items import CHARGE, DOOR, FREEZE, GEM, KEY, PICKAXE
from game.theme import Colour, mix
from game.ui.arcade.creatures import shadow
from game.ui.arcade.palettes import WOOD
from game.ui.shapes import Pen, star_points

DECOY, BEACON, SEED, TRAP, SET_TRAP = "decoy", "beacons", "seed", "trap", "set-trap"


def _gem(pen: Pen, colour: Colour) -> None:
    left, right, tip = (-0.92, -0.24), (0.92, -0.24), (0, 0.9)
    pen.polygon(shadow(colour), [left, right, tip])
    pen.polygon(colour, [(-0.4, -0.24), (0.4, -0.24), tip])
    pen.polygon(mix(colour, theme.WHITE, 0.55), [left, (-0.5, -0.74), (0.5, -0.74), right])


def _key(pen: Pen, colour: Colour) -> None:
    pen.ring(colour, (-0.42, -0.4), 0.5, 0.24)
    pen.line(colour, (-0.12, -0.1), (0.7, 0.72), 0.25)
    for along in (0.28, 0.6):
        pen.line(colour, (along, along + 0.02), (along + 0.26, along - 0.24), 0.21)


def _door(pen: Pen, colour: Colour) -> None:
    pen.box(colour, (-0.88, -0.88), (0.88, 0.88), 0.24)
    pen.box(mix(colour, theme.MUD, 0.7), (-0.7, -0.7), (0.7, 0.7), 0.14)
    pen.disc(theme.GROUND, (0, -0.17), 0.27)
    pen.polygon(theme.GROUND, [(0, -0.3), (0.22, 0.48), (-0.22, 0.48)])


def _pickaxe(pen: Pen, colour: Colour) -> None:
    pen.line(WOOD, (-0.72, 0.76), (0.46, -0.46), 0.26)
    outer = [(-0.56, -0.84), (0.1, -0.88), (0.62, -0.62), (0.88, -0.1), (0.84, 0.56)]
    pen.polygon(colour, [*outer, (0.54, -0.02), (0.32, -0.32), (0.02, -0.54)])


def _snowflake(pen: Pen, colour: Colour) -> None:
    for arm in range(6):
        way = complex(math.sin(arm * math.tau / 6), math.cos(arm * math.tau / 6))
        for start, end in ((0, 0.86), (0.48, 0.7 + 0.24j), (0.48, 0.7 - 0.24j)):
            a, b = start * way, end * way
            pen.line(colour, (a.real, a.imag), (b.real, b.imag), 0.15)


def _bolt(pen: Pen, colour: Colour) -> None:
    half = [(0.36, -0.98), (-0.66, 0.18), (-0.1, 0.18)]
    pen.polygon(colour, [*half, *((-x, -y) for x, y in half)])


def _flame(pen: Pen, colour: Colour) -> None:
    for shade, size in ((colour, 1), (mix(colour, theme.WHITE, 0.7), 0.5)):
        y = 0.88 - 0.6 * size - 0.1 * (size < 1)
        pen.disc(shade, (0, y), 0.6 * size)
        sides = [(0.53 * size * side, y - 0.28 * size) for side in (-1, 1)]
        pen.polygon(shade, [*sides, (0, y - 1.24 * size)])


def _decoy(pen: Pen, colour: Colour) -> None:
    """A cardboard hero on a spring."""
    pen.line(colour, (-0.45, 0.9), (0.45, 0.9), 0.16)
    for start, end in (((0.25, 0.86), (-0.22, 0.68)), ((-0.22, 0.68), (0.2, 0.48))):
        pen.line(theme.WHITE, start, end, 0.11)
    pen.disc(colour, (0, -0.24), 0.74)
    pen.disc(mix(colour, theme.GROUND, 0.72), (0, -0.24), 0.58)
    for x in (-0.24, 0.24):
        pen.ring(theme.WHITE, (x, -0.32), 0.18, 0.09)
    pen.line(theme.WHITE, (-0.18, 0.04), (0.18, 0.04), 0.08)


def _beacon(pen: Pen, colour: Colour) -> None:
    pen.polygon(shadow(colour), [(-0.2, -0.2), (0.2, -0.2), (0.46, 0.94), (-0.46, 0.94)])
    pen.polygon(theme.WHITE, [(-0.29, 0.2), (0.29, 0.2), (0.36, 0.52), (-0.36, 0.52)])
    for side in (-1, 1):
        pen.polygon(colour, [(0, -0.46), (0.98 * side, -0.82), (0.98 * side, -0.14)])
    pen.disc(theme.WHITE, (0, -0.46), 0.32)


def _seed(pen: Pen, colour: Colour) -> None:
    for side in (-1, 1):
        pen.polygon(theme.GOOD, [(0, -0.3), (0.2 * side, -0.86), (0.72 * side, -0.92),
                                 (0.52 * side, -0.46)])  # fmt: skip
    pen.disc(colour, (0, 0.32), 0.6)
    pen.polygon(colour, [(-0.48, -0.02), (0.48, -0.02), (0, -0.52)])
    pen.disc(theme.WHITE, (-0.2, 0.16), 0.15)


def _trap(pen: Pen, colour: Colour) -> None:
    pen.box(WOOD, (-0.88, -0.62), (0.88, 0.62), 0.14)
    pen.box(theme.WHITE, (-0.72, -0.46), (0, 0.46), 0.1)
    pen.box(shadow(WOOD), (-0.6, -0.34), (-0.12, 0.34), 0.06)
    pen.polygon(colour, [(0.14, 0.32), (0.76, 0.32), (0.76, -0.36)])


def _set_trap(pen: Pen, colour: Colour) -> None:
    pen.disc(colour, (0, 0), 0.98)
    pen.disc(theme.WHITE, (0, 0), 0.8)
    pen.polygon(theme.GROUND, star_points(9, 0.56, 0.82))
    pen.disc(theme.GOLD, (0, 0), 0.22)


THINGS: Mapping[str, Callable[[Pen, Colour], None]] = MappingProxyType(
    {
        GEM: _gem,
        KEY: _key,
        DOOR: _door,
        PICKAXE: _pickaxe,
        FREEZE: _snowflake,
        CHARGE: _bolt,
        OIL: _flame,
        DECOY: _decoy,
        BEACON: _beacon,
        SEED: _seed,
        TRAP: _trap,
        SET_TRAP: _set_trap,
    }
)
