"""What is built into a level: portals, shifting walls and the shut exit."""

import cmath
import math

from game import theme
from game.arcade.cards import DARK_CARD, MUD_CARD, PORTAL_CARD, SHIFTER_CARD
from game.theme import Colour, mix
from game.ui.actors import draw_hero
from game.ui.arcade.creatures import paint_eyes
from game.ui.arcade.palettes import BLACK, PORTAL_COLOURS, RIVAL
from game.ui.arcade.sprites import draw_item
from game.ui.canvas import Canvas
from game.ui.shapes import Pen, Point, star_points

RIVAL_CARD = "rival"
_COG, _WARNING = (196, 140, 72), (255, 232, 150)


def draw_portal(canvas: Canvas, at: Point, tile_size: float, pair: int, time: float) -> None:
    """Twins share a colour and a number of arms."""
    colour, arms, frame = PORTAL_COLOURS[pair % 2], 3 + pair % 2, int(time * 14) % 8

    def paint(pen: Pen) -> None:
        pen.ring(colour, (0, 0), 0.98, 0.13)
        for arm in range(arms):
            for step in range(9):
                spot = cmath.rect(
                    0.1 + step * 0.075, (arm - frame / 8) * math.tau / arms + step / 4
                )
                pen.disc(mix(theme.WHITE, colour, step / 6), (spot.real, spot.imag), 0.09)

    canvas.glow(at, tile_size * 3, mix(BLACK, colour, 0.6))
    canvas.sprite(("portal", pair % 2, frame), at, tile_size * 1.3, paint)


def draw_shifter(canvas: Canvas, at: Point, tile_size: float, shut: bool, warning: float) -> None:
    """A cog on a wall that can open, corner marks where one can shut. `warning` rises to 1."""
    level = math.ceil(warning * 6) / 6
    colour = mix(_COG, _WARNING, level) if level else _COG

    def paint(pen: Pen) -> None:
        if shut:
            pen.polygon(colour, star_points(8, 0.68, 0.74))
            pen.disc(theme.GROUND, (0, 0), 0.22)
            return
        for x in (-0.8, 0.8):
            for y in (-0.8, 0.8):
                pen.disc(colour, (x, y), 0.14)
        if level:
            reach = 0.2 + 0.6 * level
            pen.box((*colour, 170), (-reach, -reach), (reach, reach), 0.15)

    if level:
        canvas.glow(at, tile_size * 2.6, mix(BLACK, _WARNING, level * 0.55))
    canvas.sprite(("shifter", shut, level), at, tile_size, paint)


def draw_shut_exit(canvas: Canvas, at: Point, tile_size: float) -> None:
    def paint(pen: Pen) -> None:
        colour = mix(theme.GROUND, theme.GOAL, 0.7)
        corners = [(0, -0.9), (0.9, 0), (0, 0.9), (-0.9, 0)]
        for number, corner in enumerate(corners):
            pen.line(colour, corner, corners[number - 1], 0.14)
        pen.ring(colour, (0, -0.12), 0.22, 0.09)
        pen.box(colour, (-0.28, -0.08), (0.28, 0.32), 0.06)

    canvas.sprite("shut exit", at, tile_size * 1.2, paint)


def draw_eyes(
    canvas: Canvas, at: Point, tile_size: float, facing: tuple[int, int], colour: Colour
) -> None:
    """All that shows of a hunter in the dark."""
    canvas.glow(at, tile_size * 2.4, mix(BLACK, colour, 0.6))
    key = ("eyes", facing, colour)
    canvas.sprite(key, at, tile_size * 1.6, lambda pen: paint_eyes(pen, facing, "awake", colour))


def draw_card_picture(canvas: Canvas, name: str, at: Point, size: float, time: float) -> None:
    if name == PORTAL_CARD:
        draw_portal(canvas, at, size, 0, time)
    elif name == SHIFTER_CARD:
        draw_shifter(canvas, at, size * 1.3, True, 1)
    elif name == DARK_CARD:
        draw_eyes(canvas, at, size, (0, 0), theme.BAD)
    elif name == MUD_CARD:
        canvas.sprite("mud card", at, size, _paint_puddle)
    elif name == RIVAL_CARD:
        draw_hero(canvas, at, size, colour=RIVAL)
    else:
        draw_item(canvas, name, at, size, time)


def _paint_puddle(pen: Pen) -> None:
    pen.box(theme.MUD, (-1, -0.8), (1, 0.8), 0.6)
    for centre, radius in (((-0.4, 0.2), 0.3), ((0.35, -0.25), 0.24), ((0.45, 0.38), 0.14)):
        pen.ring(mix(theme.MUD, theme.GOLD, 0.4), centre, radius, 0.08)
