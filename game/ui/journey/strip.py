"""The strip above a level: a line on what is new, and the stars that can still be earned."""

import pygame

from game import theme
from game.theme import Colour, mix
from game.ui.bars import TOP_HEIGHT
from game.ui.canvas import Canvas
from game.ui.stars import draw_stars

HEIGHT = 32


def draw_strip(canvas: Canvas, line: str, colour: Colour, stars: int, allowance: str) -> None:
    px = canvas.px
    area = pygame.Rect(0, px(TOP_HEIGHT), canvas.rect.width, px(HEIGHT))

    def draw() -> None:
        canvas.panel(area, mix(theme.GROUND, colour, 0.2), None, 0)
        right = (area.right - px(16), area.centery)
        end = canvas.text(allowance, right, 14, theme.TEXT, "midright").left
        draw_stars(canvas, (end - px(34), area.centery), px(17), stars)
        canvas.text(line, (px(16), area.centery), 16, width=end - px(92))

    canvas.keep("strip", area, (line, colour, stars, allowance), draw)
