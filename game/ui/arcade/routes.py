"""A committed route: a line of arrows, in a lane of its own where it shares a corridor."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame

from game import theme
from game.theme import Colour, mix
from game.ui.arcade.palettes import BLACK, INVITING
from game.ui.arcade.pictures import sprite
from game.ui.arcade.view import ArcadeView
from game.ui.canvas import Canvas
from game.ui.shapes import Pen, Point, painted, star_points

LANES = (0, 0.25, -0.25, 0.46, -0.46)  # tiles, down and to the right of the corridor's middle
_STRIP = 4  # tiles in the picture of a straight stretch
_FAINTEST = 0.26  # relative luminance, which is 3:1 against the lightest mud
_ANGLES = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}


class Look(NamedTuple):
    colour: Colour
    bold: bool = True
    sprung: bool = False  # it ends in a trick
    hot: bool = False  # it is about to be run


def luminance(colour: Sequence[int]) -> float:
    """As WCAG defines it."""
    red, green, blue = (
        part / 3294 if part <= 10 else (part / 269 + 0.0521) ** 2.4 for part in colour[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def corners(view: ArcadeView, start: Point, tiles: Sequence[int], lane: float) -> list[Point]:
    """The points at which a walk from `start` over `tiles` turns, on screen."""
    turns = [
        tile
        for before, tile, after in zip(tiles, tiles[1:], tiles[2:], strict=False)
        if tile - before != after - tile
    ]
    aside, points = lane * view.size, [start, *map(view.centre_of, (tiles[0], *turns, tiles[-1]))]
    return [(x + aside, y + aside) for x, y in points]


def draw_route(canvas: Canvas, size: int, points: list[Point], look: Look, flow: float) -> None:
    """`flow` is how far the arrows have moved along it, in tiles."""
    blits, key = [], ("route", size, look, canvas.high_contrast)
    # Arrows are counted from the end, so they keep their places as the start is eaten up.
    phase = round(flow * size)
    for (x, y), (from_x, from_y) in pairwise(reversed(points)):
        across = abs(x - from_x) > abs(y - from_y)
        end, length = (
            (round(x), round(x) - round(from_x)) if across else (round(y), round(y) - round(from_y))
        )
        sign, length = (1 if length > 0 else -1), abs(length)
        way = (sign, 0) if across else (0, sign)
        strip = _turned_strip(canvas, size, look, way)
        width = min(strip.get_size())
        side = round((y if across else x) - width / 2)
        while length:
            part = min(length, (_STRIP - 1) * size)
            first = (-phase - part) % size if sign > 0 else phase % size
            low = end - part if sign > 0 else end
            if across:
                blits.append((strip, (low, side), (first, 0, part, width)))
            else:
                blits.append((strip, (side, low), (0, first, width, part)))
            phase, end, length = phase + part, end - sign * part, length - part
    canvas.surface.blits(blits, False)
    joint = sprite(canvas, (key, "joint"), size * 0.4, lambda pen: _paint_joint(pen, look))
    half = joint.get_width() / 2
    canvas.surface.blits(
        [(joint, (round(x - half), round(y - half))) for x, y in points[1:-1]], False
    )
    tip = size * (1.15 if look.sprung else 0.62 if look.bold else 0.4)
    canvas.sprite((key, "end"), points[-1], tip, lambda pen: _paint_end(pen, look))


def _ink(look: Look) -> Colour:
    if look.bold:
        return mix(look.colour, theme.WHITE, 0.45 if look.hot else 0.08)
    shades = (mix(BLACK, look.colour, share / 20) for share in range(10, 21))
    return next((shade for shade in shades if luminance(shade) >= _FAINTEST), look.colour)


def _half_width(look: Look) -> float:
    """In tiles."""
    return 0.1 if look.bold else 0.04


def _turned_strip(canvas: Canvas, size: int, look: Look, way: tuple[int, int]) -> pygame.Surface:
    key = ("route", size, look, canvas.high_contrast)

    def turn() -> pygame.Surface:
        strip = canvas.cached(key, lambda: _strip(canvas, size, look))
        return pygame.transform.rotate(strip, _ANGLES[way])

    return canvas.cached((key, way), turn)


def _strip(canvas: Canvas, size: int, look: Look) -> pygame.Surface:
    ink, half = _ink(look), max(2 * _half_width(look), 2.2 / size)
    arrow = INVITING if look.sprung else mix(ink, theme.WHITE, 0.7) if look.bold else ink

    def paint(pen: Pen) -> None:
        pen.surface.fill((*look.colour, 0))
        for step in range(6 if look.bold and not canvas.high_contrast else 0):
            reach = 0.68 - 0.06 * step
            pen.box((*look.colour, 8 + step * (20 if look.hot else 13)), (-1, -reach), (1, reach))
        pen.box((*theme.GROUND, 190), (-1, -half - 0.07), (1, half + 0.07))
        pen.box(ink, (-1, -half), (1, half))
        wing = 0.56 if look.bold else 0.3
        head = [(0.8, 0), (-0.55, 1), (-0.2, 0), (-0.55, -1)]
        pen.polygon(theme.GROUND, [(x * wing * 1.4 + 0.03, y * wing * 1.25) for x, y in head])
        pen.polygon(arrow, [(x * wing, y * wing) for x, y in head])

    piece, width = painted(size, paint), max(1, round(size * (0.7 if look.bold else 0.36)))
    width += (size - width) % 2
    strip = pygame.Surface((_STRIP * size, width), pygame.SRCALPHA)
    for number in range(_STRIP):
        strip.blit(piece, (number * size, (width - size) // 2))
    return strip


def _paint_joint(pen: Pen, look: Look) -> None:
    pen.disc(_ink(look), (0, 0), _half_width(look) * 5 + 0.1)


def _paint_end(pen: Pen, look: Look) -> None:
    if look.sprung:
        pen.polygon(INVITING, star_points(8, 0.55))
        pen.polygon(theme.WHITE, star_points(8, 0.55, 0.55))
    else:
        pen.disc(theme.GROUND, (0, 0), 1)
        pen.ring(_ink(look), (0, 0), 0.9, 0.3)
        pen.disc(_ink(look), (0, 0), 0.3)
