"""A maze in the dark: bright round the hero, dim where it has been, and only dots elsewhere."""

from itertools import product
from math import dist

import pygame

from game.theme import mix
from game.ui.canvas import Canvas
from game.ui.maze_view import MazeView
from game.ui.shapes import Point

_FLAME, _MEMORY, _DOT = (255, 255, 255), (96, 100, 124), (52, 60, 104)
_WARMTH = (84, 58, 20)
_REMEMBERED, _SPACING = 0.8, 0.25  # in reaches: a memory's radius, and the way to the next one
_UNDIMMED = 0.55  # of a light's radius


class Dark:
    def __init__(self, view: MazeView, reach: float) -> None:
        """`reach` is the lantern's, in tiles."""
        self.view, self.reach, maze = view, reach, view.maze
        self._memories: list[int] = []  # tiles that were stood on, thinned out
        self._walked = 0  # how much of the route is in them
        self._stamped = 0  # how many of them are in the veil
        self._veil = pygame.Surface((1, 1))
        self._veil_is_for: object = None
        places = product(range(1, maze.height, 2), range(1, maze.width, 2))
        self._cells = [tile for tile, inside in enumerate(maze.inside) if inside] or [
            maze.tile(*place) for place in places
        ]

    def fall(self, canvas: Canvas, area: pygame.Rect, walked: list[int], hero: Point) -> None:
        """Darken what has been drawn in `area`."""
        screen, radius = canvas.surface, round(self.reach * self.view.camera.tile_size)
        self._remember(walked)
        self._stamp(canvas, area, round(radius * _REMEMBERED))
        light = canvas.cached(("lantern", radius), lambda: _light(radius, _FLAME))
        around = light.get_rect(center=(round(hero[0]), round(hero[1])))
        part = around.clip(area)
        lit = screen.subsurface(part).copy()
        lit.blit(light, around.move(-part.left, -part.top), None, pygame.BLEND_RGB_MULT)
        screen.blit(self._veil, area, None, pygame.BLEND_RGB_MULT)
        for cell in self._cells:  # they show the maze's outline, and nothing of its walls
            canvas.icon("dot", self.view.centre_of(cell), canvas.px(5), _DOT)
        screen.blit(lit, part, None, pygame.BLEND_RGB_MAX)
        canvas.glow(hero, 2.4 * radius, _WARMTH)

    def _remember(self, walked: list[int]) -> None:
        centre, apart = self.view.maze.centre, self.reach * _SPACING
        for tile in walked[self._walked :]:
            if all(dist(centre(tile), centre(other)) > apart for other in self._memories):
                self._memories.append(tile)
        self._walked = len(walked)

    def _stamp(self, canvas: Canvas, area: pygame.Rect, radius: int) -> None:
        if (layout := (area.copy(), radius, self.view.camera.origin())) != self._veil_is_for:
            self._veil, self._veil_is_for, self._stamped = pygame.Surface(area.size), layout, 0
        stamp = canvas.cached(("memory", radius), lambda: _light(radius, _MEMORY))
        for tile in self._memories[self._stamped :]:
            x, y = self.view.centre_of(tile)
            corner = (x - radius - area.left, y - radius - area.top)
            self._veil.blit(stamp, corner, None, pygame.BLEND_RGB_MAX)
        self._stamped = len(self._memories)


def _light(radius: int, colour: tuple[int, int, int]) -> pygame.Surface:
    small, steps = pygame.Surface((256, 256)), round(128 * (1 - _UNDIMMED))
    for step in range(steps + 1):
        share = step / steps
        shade = mix((0, 0, 0), colour, share * share * (3 - 2 * share))
        pygame.draw.circle(small, shade, (128, 128), 128 - step)
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))
