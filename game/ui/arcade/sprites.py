"""The arcade's things and hunters. Each differs from the others in shape as well as in colour."""

import math
from collections.abc import Callable, Mapping
from types import MappingProxyType

from game import theme
from game.arcade.cards import CARDS
from game.arcade.stage import OIL
from game.i18n import _, pgettext
from game.maze.items import CHARGE, DOOR, FREEZE, GEM, HUNTERS, KEY, PICKAXE
from game.theme import Colour, mix
from game.ui.canvas import Canvas
from game.ui.shapes import Pen, Point, star_points

BLACK = (0, 0, 0)
ICE, PREY, BRASS, WOOD = (176, 226, 255), (84, 104, 255), (255, 196, 96), (190, 128, 70)
COLOURS: Mapping[str, Colour] = MappingProxyType(
    {
        GEM: (128, 255, 226),
        KEY: BRASS,
        DOOR: BRASS,
        PICKAXE: (214, 222, 240),
        FREEZE: ICE,
        CHARGE: (255, 244, 110),
        OIL: (255, 168, 64),
        "wall-follower": (255, 146, 48),
        "backtracking": (196, 132, 255),
        "greedy": (140, 232, 64),
        "bfs": (56, 196, 255),
        "astar": (255, 72, 104),
    }
)
_GLOWS = {name: mix(BLACK, COLOURS[name], 0.3 if name == GEM else 0.55) for name in COLOURS}


def item_title(name: str) -> str:
    titles = {GEM: _("Gem"), KEY: pgettext("arcade", "Key"), DOOR: _("Door")}
    return titles[name] if name in titles else _(CARDS[name].title)


def draw_item(canvas: Canvas, name: str, at: Point, tile_size: float, time: float = 0) -> None:
    """Anything in `ITEMS`, or lamp oil, centred on `at`. It moves a little while `time` runs."""
    if name in HUNTERS:
        draw_hunter(canvas, name, at, tile_size, stride=int(time * 3) % 2)
        return
    size = tile_size * {GEM: 0.68, DOOR: 1.15}.get(name, 1.05)
    if name != DOOR:
        at = (at[0], at[1] + math.sin(time * 3) * tile_size * 0.06)
        canvas.glow(at, size * 2.3, _GLOWS[name])
    canvas.sprite(("item", name), at, size, lambda pen: _PAINTERS[name](pen, COLOURS[name]))


def draw_hunter(
    canvas: Canvas,
    kind: str,
    at: Point,
    tile_size: float,
    facing: tuple[int, int] = (0, 0),
    stride: int = 0,
    colour: Colour | None = None,
    face: str = "awake",
) -> None:
    """`stride` is 0 or 1, as it walks. `face` is "awake", "asleep" or "scared"."""
    shade, size = colour or COLOURS[kind], tile_size * 1.3

    def paint(pen: Pen) -> None:
        _BODIES[kind](pen, shade, stride)
        paint_eyes(pen, facing, face, shade)

    if face != "asleep":
        canvas.glow(at, size * 2.2, mix(BLACK, shade, 0.5))
    canvas.sprite(("hunter", kind, facing, stride, shade, face), at, size, paint)


def paint_eyes(pen: Pen, facing: tuple[int, int], face: str, brow: Colour) -> None:
    down, right = facing
    for side in (-1, 1):
        x, y = 0.27 * side + 0.08 * right, -0.04 + 0.08 * down
        if face == "asleep":
            pen.line(theme.GROUND, (x - 0.13, y + 0.05), (x + 0.13, y + 0.05), 0.11)
        elif face == "scared":
            pen.disc(theme.WHITE, (x, y - 0.06), 0.15)
            pen.line(theme.WHITE, (0, 0.26), (0.3 * side, 0.4), 0.1)
        else:
            pen.disc(theme.WHITE, (x, y), 0.24)
            pen.disc(theme.GROUND, (x + 0.09 * right, y + 0.04 + 0.07 * down), 0.13)
            frown = [(0.17, -0.26), (-0.27, -0.26), (-0.27, -0.02), (0.17, -0.21)]
            pen.polygon(brow, [(x + across * side, y + up) for across, up in frown])


def _shadow(colour: Colour) -> Colour:
    return mix(colour, theme.GROUND, 0.4)


def _brick(pen: Pen, colour: Colour, stride: int) -> None:
    for side in (-1, 1):
        lift = 0.1 * side * (2 * stride - 1)
        pen.box(_shadow(colour), (0.4 * side - 0.2, 0.4), (0.4 * side + 0.2, 0.84 + lift), 0.1)
        pen.disc(_shadow(colour), (0.78 * side, 0.1 - lift), 0.2)
    pen.box(colour, (-0.68, -0.7), (0.68, 0.6), 0.16)
    pen.line(theme.GROUND, (-0.26, 0.38), (0.26, 0.38), 0.1)


def _spider(pen: Pen, colour: Colour, stride: int) -> None:
    for side in (-1, 1):
        for leg, y in enumerate((-0.62, 0.05, 0.7)):
            swing = 0.14 * (1 if (leg + stride + (side > 0)) % 2 else -1)
            pen.line(colour, (0, y * 0.2), (0.88 * side, y + swing), 0.17)
    pen.disc(_shadow(colour), (0, 0.02), 0.7)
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
        pen.line(_shadow(colour), (x, 0.3), (x + sway, 0.84), 0.19)
    arc = [math.pi * step / 16 for step in range(17)]
    pen.polygon(colour, [(0.8 * math.cos(angle), 0.2 - math.sin(angle)) for angle in arc])
    pen.line(colour, (-0.76, 0.26), (0.76, 0.26), 0.26)


def _star(pen: Pen, colour: Colour, stride: int) -> None:
    turn = complex(1, 0.2 * stride - 0.1)
    points = [complex(x, y) * turn for x, y in star_points(inner=0.58, outer=0.99)]
    pen.polygon(colour, [(point.real, point.imag + 0.03) for point in points])


def _gem(pen: Pen, colour: Colour) -> None:
    left, right, tip = (-0.92, -0.24), (0.92, -0.24), (0, 0.9)
    pen.polygon(_shadow(colour), [left, right, tip])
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


_BODIES: Mapping[str, Callable[[Pen, Colour, int], None]] = MappingProxyType(
    dict(zip(HUNTERS, (_brick, _spider, _jaws, _jellyfish, _star), strict=True))
)
_PAINTERS: Mapping[str, Callable[[Pen, Colour], None]] = MappingProxyType(
    {
        GEM: _gem,
        KEY: _key,
        DOOR: _door,
        PICKAXE: _pickaxe,
        FREEZE: _snowflake,
        CHARGE: _bolt,
        OIL: _flame,
    }
)
