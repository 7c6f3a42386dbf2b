"""A maze in the dark: bright round the hero, dim where it has been, and only dots elsewhere."""

from collections.abc import Callable
from itertools import product
from math import dist

import pygame

from game.theme import Colour, mix
from game.ui.canvas import Canvas
from game.ui.glide import Glide
from game.ui.maze_view import MazeView
from game.ui.shapes import Point

_FLAME, _WARMTH, _MEMORY, _DOT = (255, 255, 255), (84, 58, 20), (96, 100, 124), (52, 60, 104)
_REMEMBERED, _SPACING = 0.8, 0.25  # in reaches: a memory's radius, and the way to the next one
_UNDIMMED = 0.55  # of a light's radius


class Dark:
    """Blending is slow, so the picture is kept, and redone only where the hero has just been."""

    def __init__(self, view: MazeView, glide: Glide, reach: float) -> None:
        """`reach` is the lantern's, in tiles."""
        self.view, self.glide, self.reach, maze = view, glide, reach, view.maze
        places = product(range(1, maze.height, 2), range(1, maze.width, 2))
        inside = [tile for tile, is_cell in enumerate(maze.inside) if is_cell]
        self._cells = inside or [maze.tile(*place) for place in places]
        self._memories: list[int] = []  # tiles that were stood on, thinned out
        self._walked = 0  # how much of the route is in them
        self._layout: object = None  # what the following were made for
        self._picture = self._veil = pygame.Surface((1, 1))
        self._dots: list[Point] = []
        self._hero: Point = (0, 0)

    def draw(self, canvas: Canvas, area: pygame.Rect, draw_by_day: Callable[[], None]) -> None:
        view, screen = self.view, canvas.surface
        hero = view.camera.to_screen(*self.glide.place())
        layout = (area.copy(), view.camera.tile_size, view.camera.origin(), canvas.look)
        new_memories = self._remember()
        if layout != self._layout:
            self._picture, self._veil = pygame.Surface(area.size), pygame.Surface(area.size)
            self._dots = [view.centre_of(cell) for cell in self._cells]
            due, new_memories = area, self._memories
        else:
            screen.blit(self._picture, area)
            changed = [*new_memories, *self.glide.touched]
            if hero == self._hero and not changed:
                return
            others = map(self._lit_from, [self._hero, *map(view.centre_of, changed)])
            due = self._lit_from(hero).unionall(list(others)).clip(area)
        self._stamp(canvas, area, new_memories)
        screen.set_clip(due)
        draw_by_day()
        screen.set_clip(due)
        self._darken(canvas, area, due, hero)
        screen.set_clip(area)
        self._picture.blit(screen, due.move(-area.left, -area.top), due)
        self._layout, self._hero = layout if view.settled else None, hero

    @property
    def _radius(self) -> int:
        return round(self.reach * self.view.camera.tile_size)

    def _lit_from(self, place: Point, share: float = 1) -> pygame.Rect:
        radius = round(self._radius * share)
        return pygame.Rect(round(place[0]), round(place[1]), 0, 0).inflate(2 * radius, 2 * radius)

    def _remember(self) -> list[int]:
        """Returns the memories that are new."""
        centre, apart, known = self.view.maze.centre, self.reach * _SPACING, len(self._memories)
        walked = int(self.glide.progress) + 1
        for tile in self.glide.walk.route[self._walked : walked]:
            if all(dist(centre(tile), centre(other)) > apart for other in self._memories):
                self._memories.append(tile)
        self._walked = walked
        return self._memories[known:]

    def _stamp(self, canvas: Canvas, area: pygame.Rect, tiles: list[int]) -> None:
        for tile in tiles:
            spot = self._lit_from(self.view.centre_of(tile), _REMEMBERED)
            light = _light(canvas, spot.width, _MEMORY)
            self._veil.blit(light, spot.move(-area.left, -area.top), None, pygame.BLEND_RGB_MAX)

    def _darken(self, canvas: Canvas, area: pygame.Rect, due: pygame.Rect, hero: Point) -> None:
        screen, spot = canvas.surface, self._lit_from(hero)
        lit = _light(canvas, spot.width, _FLAME).copy()
        lit.blit(screen, (-spot.left, -spot.top), None, pygame.BLEND_RGB_MULT)
        screen.blit(self._veil, area, None, pygame.BLEND_RGB_MULT)
        size = canvas.px(5)
        for dot in filter(due.inflate(2 * size, 2 * size).collidepoint, self._dots):
            canvas.icon("dot", dot, size, _DOT)  # they show the maze's outline, and no wall
        screen.blit(lit, spot, None, pygame.BLEND_RGB_MAX)
        canvas.glow(hero, spot.width, _WARMTH)


def _light(canvas: Canvas, width: int, colour: Colour) -> pygame.Surface:
    def paint() -> pygame.Surface:
        small, steps = pygame.Surface((256, 256)), round(128 * (1 - _UNDIMMED))
        for step in range(steps + 1):
            share = step / steps
            shade = mix((0, 0, 0), colour, share * share * (3 - 2 * share))
            pygame.draw.circle(small, shade, (128, 128), 128 - step)
        return pygame.transform.smoothscale(small, (width, width))

    return canvas.cached(("lantern", width, colour), paint)
