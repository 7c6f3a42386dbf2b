"""The dark, and the lanterns in it."""

import pygame

from game.theme import WHITE, mix
from game.ui.canvas import Canvas
from game.ui.shapes import Point

NIGHT = (9, 9, 14)  # just enough to make out where the maze is
_WARM = (255, 240, 208)


def darken(
    canvas: Canvas, area: pygame.Rect, lanterns: list[Point], reach: float, dusk: float
) -> None:
    """Put out the light in `area`, but within `reach` pixels of a lantern. `dusk` rises to 1."""
    mask = canvas.cached("night", lambda: pygame.Surface(canvas.rect.size))
    mask.fill(mix(WHITE, NIGHT, dusk), area)
    size = round(reach * 2.3)
    light = canvas.cached(("lantern", size), lambda: _lantern(size))
    for x, y in lanterns:
        mask.blit(light, (x - size / 2, y - size / 2), None, pygame.BLEND_RGB_MAX)
    canvas.surface.blit(mask, area, area, pygame.BLEND_RGB_MULT)


def _lantern(size: int) -> pygame.Surface:
    small = pygame.Surface((128, 128))
    for radius in range(64, 0, -1):
        share = min(1, (64 - radius) / 26)
        colour = mix((0, 0, 0), _WARM, share * share * (3 - 2 * share))
        pygame.draw.circle(small, colour, (64, 64), radius)
    return pygame.transform.smoothscale(small, (size, size))
