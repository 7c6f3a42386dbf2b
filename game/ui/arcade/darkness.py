"""The dark, and a lantern in it. Only the lantern's own square is blended in each frame."""

import pygame

from game.theme import Colour, mix
from game.ui.shapes import Point

NIGHT = (38, 42, 66)  # just enough to make out where the maze is
GLINT = (104, 104, 112)  # how much of an item shows in it
_SPILL, _FULL = 0.98, 0.7  # the light's radius in reaches, and the share of it that is undimmed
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
        small.fill(NIGHT)
        for step in range(steps + 1):
            share = step / steps
            colour = mix(NIGHT, (255, 255, 255), share * share * (3 - 2 * share))
            pygame.draw.circle(small, colour, (192, 192), 192 - step)
        self._light = pygame.transform.scale(small, (2 * radius, 2 * radius))
        # An odd width, or SDL would copy into it past the cache.
        self._scratch = pygame.Surface((2 * radius + 1, _BAND))

    def square(self, at: Point) -> pygame.Rect:
        return self._light.get_rect(center=(round(at[0]), round(at[1])))

    def shine(
        self, screen: pygame.Surface, day: pygame.Surface, place: pygame.Rect, at: Point, adds: bool
    ) -> pygame.Rect:
        """Show `day`, which belongs in `place`, round a point. Returns what it has painted.

        It is quicker to paint over all that is there; one that `adds` keeps another's light.
        """
        square, scratch = self.square(at), self._scratch
        lit = square.clip(place).clip(screen.get_clip())
        for top in range(lit.top, lit.bottom, _BAND):
            band = pygame.Rect(lit.left, top, lit.width, min(_BAND, lit.bottom - top))
            onto, corner = (scratch, (0, 0)) if adds else (screen, band.topleft)
            onto.blit(day, corner, band.move(-place.x, -place.y))
            onto.blit(self._light, corner, band.move(-square.x, -square.y), pygame.BLEND_RGB_MULT)
            if adds:
                screen.blit(scratch, band, ((0, 0), band.size), pygame.BLEND_RGB_MAX)
        return lit
