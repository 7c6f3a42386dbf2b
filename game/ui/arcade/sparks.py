"""Bursts of sparks. Each spark's place follows from its age, so a frame only has to draw them."""

import math
from dataclasses import dataclass

import pygame

from game.maze.chance import Chance, fresh_seed
from game.theme import Colour, mix
from game.ui.arcade.palettes import BLACK
from game.ui.arcade.pictures import on_black, polar
from game.ui.arcade.view import ADD, ArcadeView
from game.ui.canvas import Canvas
from game.ui.shapes import Point, painted, star_points

_SECONDS, _RING_SECONDS = 0.6, 0.35
_MOST_BURSTS, _SIZES = 16, 4


@dataclass(slots=True)
class _Burst:
    tile: int
    ends: dict[Colour, list[Point]]  # where its sparks come to rest, in tiles from its own
    ring: float
    age: float = 0


class Sparks:
    def __init__(self, view: ArcadeView) -> None:
        self.view = view
        self._bursts: list[_Burst] = []
        self._chance = Chance(fresh_seed())

    def __bool__(self) -> bool:
        return bool(self._bursts)

    def burst(
        self, tile: int, colours: tuple[Colour, ...], count: int, reach: float, ring: float
    ) -> None:
        random, each = self._chance.random, range(math.ceil(count / len(colours)))
        ends = {
            colour: [polar(reach * (0.3 + 0.7 * random()), random() * math.tau) for _ in each]
            for colour in colours
        }
        self._bursts = [*self._bursts[1 - _MOST_BURSTS :], _Burst(tile, ends, ring)]

    def update(self, seconds: float) -> None:
        for burst in self._bursts:
            burst.age += seconds
        self._bursts = [burst for burst in self._bursts if burst.age < _SECONDS]

    def draw(self, canvas: Canvas) -> None:
        size = self.view.size
        for burst in self._bursts:
            (x, y), left = self.view.centre_of(burst.tile), 1 - burst.age / _SECONDS
            flown, pixels = size * (1 - left**3), math.ceil(left * _SIZES) * size // 8 + 1
            for colour, ends in burst.ends.items():
                picture, a, b = _spark(canvas, pixels, colour), x - pixels / 2, y - pixels / 2
                canvas.blits((picture, (a + c * flown, b + d * flown), None, ADD) for c, d in ends)
            if burst.ring and (left := 1 - burst.age / _RING_SECONDS) > 0:
                colour = mix(BLACK, next(iter(burst.ends)), 0.4 + left)
                radius, width = size * burst.ring * (1 - left**2), math.ceil(size * left / 6)
                ring = pygame.draw.circle(canvas.surface, colour, (x, y), radius, width)
                canvas.damage.draw_over(ring)


def _spark(canvas: Canvas, pixels: int, colour: Colour) -> pygame.Surface:
    def make() -> pygame.Surface:
        return on_black(painted(pixels, lambda pen: pen.polygon(colour, star_points(4, 0.4))))

    return canvas.cached(("spark", pixels, colour), make)
