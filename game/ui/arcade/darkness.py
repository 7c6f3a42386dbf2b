"""The dark, and the lanterns in it. Only the square round a lantern is blended in each frame."""

import pygame

from game.theme import WHITE, Colour, mix
from game.ui.canvas import Canvas
from game.ui.shapes import Point

NIGHT = (38, 42, 66)  # just enough to make out where the maze is
_WARM = (255, 244, 220)
_SPILL = 2.3  # the width of a lantern's light, in its reaches
_BAND = 64  # pixels


def dim(surface: pygame.Surface, area: pygame.Rect, shade: Colour = NIGHT) -> None:
    """A blit multiplies twenty times as fast as a fill does."""
    band = pygame.Surface((area.width, _BAND))
    band.fill(shade)
    for top in range(area.top, area.bottom, _BAND):
        part = (0, 0, area.width, min(_BAND, area.bottom - top))
        surface.blit(band, (area.left, top), part, pygame.BLEND_RGB_MULT)


class Lanterns:
    def __init__(self) -> None:
        self._mask = pygame.Surface((0, 0))

    def lit(self, bounds: pygame.Rect, places: list[Point], reach: int, dusk: float) -> pygame.Rect:
        """The part of `bounds` that is not wholly dark. `dusk` rises to 1."""
        first, *others = (_square(place, reach) for place in places)
        return bounds if dusk < 1 else first.unionall(others).clip(bounds)

    def shade(
        self, canvas: Canvas, lit: pygame.Rect, places: list[Point], reach: int, dusk: float
    ) -> None:
        """Darken `lit`, but within `reach` pixels of a lantern."""
        light = canvas.cached(("lantern", reach), lambda: _lantern(round(reach * _SPILL)))
        squares = [_square(place, reach).move(-lit.x, -lit.y) for place in places]
        if len(places) == 1 and dusk == 1:
            part = pygame.Rect((-squares[0].x, -squares[0].y), lit.size)
            canvas.surface.blit(light, lit, part, pygame.BLEND_RGB_MULT)
            return
        if self._mask.get_size() != canvas.rect.size:
            self._mask = pygame.Surface(canvas.rect.size)
        part = pygame.Rect((0, 0), lit.size)
        self._mask.fill(mix(WHITE, NIGHT, dusk), part)
        for square in squares:
            self._mask.blit(light, square, None, pygame.BLEND_RGB_MAX)
        canvas.surface.blit(self._mask, lit, part, pygame.BLEND_RGB_MULT)


def _square(centre: Point, reach: int) -> pygame.Rect:
    side = round(reach * _SPILL)
    return pygame.Rect(round(centre[0] - side / 2), round(centre[1] - side / 2), side, side)


def _lantern(size: int) -> pygame.Surface:
    small = pygame.Surface((384, 384))
    small.fill(NIGHT)
    for radius in range(192, 111, -1):
        share = (192 - radius) / 80
        colour = mix(NIGHT, _WARM, share * share * (3 - 2 * share))
        pygame.draw.circle(small, colour, (192, 192), radius)
    return pygame.transform.scale(small, (size, size))
