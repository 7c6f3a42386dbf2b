"""The dark, and a lantern in it. Only the lantern's own circle is blended in each frame."""

import math

import pygame

from game.theme import Colour, mix
from game.ui.canvas import Canvas
from game.ui.shapes import Point

NIGHT = (38, 42, 66)  # just enough to make out where the maze is
GLINT = (104, 104, 112)  # how much of an item shows in it
_SPILL, _FULL = 1.03, 0.66  # the light's radius in reaches, and the share of it that is undimmed
_BAND = 48  # rows of pixels that stay in the processor's cache from one blend to the next


def dim(surface: pygame.Surface, area: pygame.Rect, shade: Colour = NIGHT) -> None:
    """A blit multiplies twenty times as fast as a fill does."""
    band = pygame.Surface((area.width, _BAND))
    band.fill(shade)
    for top in range(area.top, area.bottom, _BAND):
        part = (0, 0, area.width, min(_BAND, area.bottom - top))
        surface.blit(band, (area.left, top), part, pygame.BLEND_RGB_MULT)


class Lantern:
    def __init__(self, reach: int) -> None:
        """`reach` is in pixels."""
        self._radius = radius = max(2, round(reach * _SPILL))
        small, steps = pygame.Surface((384, 384)), round(192 * (1 - _FULL))
        for step in range(steps + 1):
            share = step / steps
            colour = mix((0, 0, 0), (255, 255, 255), share * share * (3 - 2 * share))
            pygame.draw.circle(small, colour, (192, 192), 192 - step)
        self._light = pygame.transform.scale(small, (2 * radius, 2 * radius))
        # An odd width, or SDL would copy into it past the cache.
        self._scratch = pygame.Surface((2 * radius + 1, _BAND))
        self._bands = []
        for top in range(0, 2 * radius, _BAND):
            nearest = max(0, top - radius, radius - top - _BAND)
            half = round(math.sqrt(radius**2 - nearest**2))
            self._bands.append(
                pygame.Rect(radius - half, top, 2 * half, min(_BAND, 2 * radius - top))
            )

    def shine(self, canvas: Canvas, day: pygame.Surface, corner: Point, at: Point) -> None:
        """Show `day`, whose corner is there on the screen, round a place."""
        screen = canvas.surface
        x, y = round(at[0] - self._radius), round(at[1] - self._radius)
        left, top = round(corner[0]), round(corner[1])
        seen, scratch = screen.get_clip().clip(day.get_rect(topleft=(left, top))), self._scratch
        for band in self._bands:
            if part := band.move(x, y).clip(seen):
                scratch.blit(day, (0, 0), part.move(-left, -top))
                scratch.blit(self._light, (0, 0), part.move(-x, -y), pygame.BLEND_RGB_MULT)
                canvas.blits([(scratch, part.topleft, (0, 0, *part.size), pygame.BLEND_RGB_MAX)])
