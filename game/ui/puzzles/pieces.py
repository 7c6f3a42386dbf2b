"""What stands in a room, and the signs on its floor."""

import pygame

from game import theme
from game.i18n import _
from game.maze.items import PLATE
from game.theme import Colour, mix
from game.ui.arcade.palettes import BRASS
from game.ui.arcade.sprites import draw_item, item_title
from game.ui.canvas import Canvas
from game.ui.shapes import Pen, Point


def piece_title(name: str) -> str:
    return _("Plate") if name == PLATE else item_title(name)


def draw_piece(canvas: Canvas, name: str, at: Point, tile_size: float) -> None:
    """Any item, the arcade's or a puzzle's."""
    if name == PLATE:
        draw_plate(canvas, at, tile_size, pressed=False)
    else:
        draw_item(canvas, name, at, tile_size)


def draw_plate(canvas: Canvas, at: Point, tile_size: float, pressed: bool) -> None:
    colour = mix(BRASS, theme.GROUND, 0.6) if pressed else BRASS

    def paint(pen: Pen) -> None:
        pen.box(colour, (-0.92, -0.92), (0.92, 0.92), 0.3)
        pen.box(mix(colour, theme.GROUND, 0.8), (-0.78, -0.78), (0.78, 0.78), 0.2)
        if not pressed:
            pen.disc(mix(colour, theme.GROUND, 0.5), (0, 0.09), 0.54)
            pen.disc(colour, (0, -0.07), 0.52)
        pen.ring(colour if pressed else theme.GROUND, (0, 0 if pressed else -0.07), 0.34, 0.09)

    canvas.sprite(("plate", pressed), at, tile_size, paint)


def paint_mud(pen: Pen) -> None:
    """A pit that fills its tile, with ripples and bubbles that show round whoever is in it."""
    dark, light = mix(theme.MUD, theme.GROUND, 0.45), mix(theme.MUD, BRASS, 0.3)
    pen.box(dark, (-1, -1), (1, 1), 0.3)
    pen.box(theme.MUD, (-0.9, -0.78), (0.9, 0.9), 0.26)
    for x, y, length in ((-0.2, -0.52, 0.5), (-0.7, 0.16, 0.4), (0.05, 0.66, 0.55)):
        pen.line(dark, (x, y), (x + length, y), 0.08)
    for x, y, radius in ((-0.5, -0.28, 0.15), (0.42, 0.08, 0.24), (-0.42, 0.6, 0.12)):
        pen.ring(light, (x, y), radius, 0.06)


def draw_mud(canvas: Canvas, at: Point, pixels: float) -> None:
    canvas.sprite("mud pit", at, pixels, paint_mud)


def draw_tag(canvas: Canvas, text: str, at: Point, size: int, colour: Colour) -> None:
    """A word or a number that a hunter wears."""

    def make() -> pygame.Surface:
        letters = canvas.lettering(text, size, colour, "bold")
        tag = pygame.Surface(letters.get_rect().inflate(canvas.px(8), 0).size, pygame.SRCALPHA)
        for shade, width in ((theme.GROUND, 0), (mix(theme.GROUND, colour, 0.6), 1)):
            pygame.draw.rect(tag, shade, tag.get_rect(), width, canvas.px(5))
        tag.blit(letters, letters.get_rect(center=tag.get_rect().center))
        return tag

    canvas.place(canvas.cached(("tag", text, canvas.px(size), colour), make), at)


def draw_trail(canvas: Canvas, start: Point, end: Point, width: float, colour: Colour) -> None:
    """A line along a row or a column."""
    line = pygame.Rect(start, (end[0] - start[0], end[1] - start[1]))
    line.normalize()
    thickness = max(2, round(width))
    canvas.damage.draw_over(canvas.surface.fill(colour, line.inflate(thickness, thickness)))


def draw_open_door(canvas: Canvas, at: Point, tile_size: float) -> None:
    def paint(pen: Pen) -> None:
        for x in (-0.8, 0.8):
            for y in (-0.8, 0.8):
                pen.box(mix(BRASS, theme.GROUND, 0.4), (x - 0.1, y - 0.1), (x + 0.1, y + 0.1), 0.04)

    canvas.sprite("open door", at, tile_size, paint)


def draw_arrow(
    canvas: Canvas, start: Point, end: Point, tile_size: float, colour: Colour, head: bool = True
) -> None:
    """From the middle of one tile to that of its neighbour."""
    x, y = (round((b - a) / tile_size) for a, b in zip(start, end, strict=True))

    def at(along: float, across: float = 0) -> Point:
        return along * x - across * y, along * y + across * x

    def paint(pen: Pen) -> None:
        for shade, rim in ((theme.GROUND, 0.05), (colour, 0)):
            pen.line(shade, at(-0.8 + 2 * rim), at(0.05 if head else 0.8), 0.13 + rim)
            if head:
                barbs = [at(0.02 - rim / 2, side * (0.22 + rim)) for side in (-1, 1)]
                pen.polygon(shade, [at(0.38 + rim), *barbs])

    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    canvas.sprite(("arrow", x, y, colour, head), middle, tile_size * 1.25, paint)


def draw_looked_at(canvas: Canvas, at: Point, pixels: float, colour: Colour) -> None:
    canvas.sprite(
        ("looked at", colour),
        at,
        pixels,
        lambda pen: pen.box(colour, (-0.8, -0.8), (0.8, 0.8), 0.3),
    )
