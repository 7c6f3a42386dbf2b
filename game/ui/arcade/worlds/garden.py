"""Neon Garden: leafy hedges, grass, ferns and fireflies."""

import math
from collections.abc import Iterator, Sequence

import pygame

from game.maze.chance import Chance
from game.theme import Colour, mix
from game.ui.arcade.palettes import BLACK, WORLD_PALETTES
from game.ui.arcade.pictures import polar
from game.ui.arcade.worlds.world import Joints, Mote, World, paint_body, spread
from game.ui.shapes import Pen, Point, glow

_PETAL, _FIREFLY = (186, 96, 150), (190, 255, 130)


class Garden(World):
    palette, motes = WORLD_PALETTES[0], 90

    def paint_floor(self, pen: Pen) -> None:
        chance = Chance(1)
        for _ in range(14):
            x, y = spread(chance, 0.9), spread(chance, 0.9)
            for lean in (-0.04, 0, 0.04):
                pen.line(self.tint(0.13), (x + lean / 3, y), (x + lean, y - 0.07), 0.014)

    def paint_wall(self, pen: Pen, joints: Joints, chance: Chance) -> None:
        _, wall, outline = self.palette
        self.paint_halo(pen, joints, 0.6, 0.6)
        stems = [(x * along, y * along) for x, y in joints.arms for along in (0.667, 1.333)]
        tufts = [(x + a, y + b) for x, y in [(0, 0), *stems] for a, b in _CLUMP]
        for growth, colour in ((0, outline), (-0.1, wall)):
            for tuft in tufts:
                pen.disc(colour, tuft, 0.39 + growth)
            paint_body(pen, joints, 0.42 + growth, colour, 0.3)
        for _ in range(3):
            at = (spread(chance, 0.25), spread(chance, 0.25))
            _leaf(pen, mix(wall, outline, 0.32), at, chance.random() * math.tau, 0.42)
        if not joints.straight and chance.percent(45):
            _flower(pen, mix(wall, outline, 0.75), (0, 0), 0.36)

    def paint_backdrop(self, pen: Pen, chance: Chance) -> None:
        for shade in (0.07, 0.13, 0.22):
            for number in range(22):
                angle = number * math.tau / 22 + spread(chance, 0.1)
                x, y = polar(1.5, angle)
                root = (max(-1.03, min(x, 1.03)), max(-0.85, min(y, 0.85)))
                self._fern(pen, self.tint(shade), root, angle + math.pi + spread(chance, 0.9))
        for _ in range(46):
            at, size = (spread(chance), spread(chance)), 0.012 + 0.018 * chance.random()
            _flower(pen, mix(self.palette.floor, _PETAL, 0.5), at, size)

    @staticmethod
    def _fern(pen: Pen, colour: Colour, at: Point, angle: float) -> None:
        for step in range(9):
            tip = polar(0.036, angle := angle + 0.11, at)
            pen.line(colour, at, tip, 0.005)
            for side in (-1, 1):
                _leaf(pen, colour, tip, angle + side * 0.95, 0.1 - step * 0.009)
            at = tip

    def make_motes(self, unit: float) -> list[pygame.Surface]:
        return [glow(round(unit * 3), mix(BLACK, _FIREFLY, shade / 7)) for shade in range(8)]

    def move_motes(
        self,
        pictures: Sequence[pygame.Surface],
        margin: pygame.Rect,
        seeds: Sequence[Point],
        time: float,
    ) -> Iterator[Mote]:
        reach = pictures[0].get_width() * 1.5
        for x, y in seeds:
            beat = time * (0.5 + x / 2) + 40 * y
            at = (
                margin.x + x * margin.width + reach * math.sin(beat),
                margin.y + y * margin.height + reach * math.sin(beat * 0.63),
            )
            yield pictures[int(4.4 + 3.5 * math.sin(beat * 2))], at


_CLUMP = ((-0.333, -0.333), (0.333, -0.333), (-0.333, 0.333), (0.333, 0.333))


def _leaf(pen: Pen, colour: Colour, stalk: Point, angle: float, length: float) -> None:
    outline = ((0, 0), (0.36, 0.55), (0.7, 0.22), (1, 0), (0.7, -0.22), (0.36, -0.55))
    pen.polygon(colour, [polar(length * far, angle + turn, stalk) for far, turn in outline])


def _flower(pen: Pen, colour: Colour, at: Point, size: float) -> None:
    for petal in range(5):
        pen.disc(colour, polar(size * 0.62, petal * math.tau / 5, at), size * 0.42)
    pen.disc(mix(colour, BLACK, 0.5), at, size * 0.3)
