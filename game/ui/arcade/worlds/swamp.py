"""Warp Swamp: knotted roots, ripples, lily pads and rising bubbles."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import pygame

from game.maze.chance import Chance
from game.theme import mix
from game.ui.arcade.palettes import WORLD_PALETTES
from game.ui.arcade.pictures import on_black, polar
from game.ui.arcade.worlds.world import Joints, Mote, World, paint_body, spread
from game.ui.shapes import Pen, Point, painted

_MOSS = (70, 150, 110)


class Swamp(World):
    palette, motes = WORLD_PALETTES[2], 70

    def paint_floor(self, pen: Pen) -> None:
        for row in range(6):
            y, left = row / 3 - 0.85, (row * 0.77) % 1.3 - 0.95
            wave = [(left + step / 30, y + 0.02 * math.sin(step * 0.8)) for step in range(17)]
            for start, end in pairwise(wave):
                pen.line(self.tint(0.15), start, end, 0.016)

    def paint_wall(self, pen: Pen, joints: Joints, chance: Chance) -> None:
        _, wall, outline = self.palette
        knot = 0.42 if joints.straight else 0.66 + 0.1 * chance.random()
        sway = (0.14 + 0.1 * chance.random()) * chance.choice((-1, 1))
        beads = [((0.0, 0.0), knot)]
        for x, y in joints.arms:
            for step in range(1, 14):
                along = step / 10
                aside = sway * math.sin(math.pi * min(along, 1)) ** 2 * (x + y)
                radius = 0.4 + (knot - 0.4) * max(0, 1 - along * 1.2) ** 2
                beads.append(((x * along + aside * abs(y), y * along + aside * abs(x)), radius))
        layers = ((0.22, (*outline, 14)), (0.11, (*outline, 40)), (0, outline), (-0.1, wall))
        for growth, colour in layers:
            for centre, radius in beads:
                pen.disc(colour, centre, radius + growth)
            paint_body(pen, Joints((), joints.solid), 0, colour)
        if joints.straight:
            pen.disc(mix(wall, outline, 0.4), (spread(chance, 0.1), spread(chance, 0.1)), 0.1)
            return
        for step in range(26):
            spot = polar(0.017 * step, step * 0.36 + sway * 20)
            pen.disc(mix(wall, outline, 0.55), spot, 0.06)

    def paint_backdrop(self, pen: Pen, chance: Chance) -> None:
        for row in range(44):
            wave = [
                (step / 40 - 1, row / 22 - 1 + 0.014 * math.sin(step * 0.6 + row * 1.1))
                for step in range(81)
            ]
            pen.polygon(self.tint(0.05 + 0.06 * (row % 2)), [*wave, (1, wave[-1][1] + 0.1),
                                                             (-1, wave[0][1] + 0.1)])  # fmt: skip
        for _ in range(60):
            (x, y), size = (spread(chance), spread(chance)), 0.025 + 0.035 * chance.random()
            notch = chance.random() * math.tau
            rim = [polar(size, notch + step * 0.24) for step in range(25)]
            colour = mix(self.palette.floor, _MOSS, 0.22 + 0.2 * chance.random())
            pen.polygon(colour, [(x, y), *((x + a, y + b * 0.55) for a, b in rim)])
        for _ in range(70):
            x, y, lean = spread(chance), spread(chance), spread(chance, 0.02)
            pen.line(self.tint(0.24), (x, y), (x + lean, y - 0.13), 0.005)
            pen.line(self.tint(0.36), (x + lean * 0.7, y - 0.09), (x + lean, y - 0.125), 0.014)

    def make_motes(self, unit: float) -> list[pygame.Surface]:
        def paint(pen: Pen) -> None:
            pen.disc(self.tint(0.12), (0, 0), 0.95)
            pen.ring(self.tint(0.6), (0, 0), 0.95, 0.14)
            pen.disc(self.tint(0.9), (-0.35, -0.35), 0.16)

        return [on_black(painted(round(unit * size), paint)) for size in (1.3, 2, 3)]

    def move_motes(
        self,
        pictures: Sequence[pygame.Surface],
        margin: pygame.Rect,
        seeds: Sequence[Point],
        time: float,
    ) -> Iterator[Mote]:
        for number, (x, y) in enumerate(seeds):
            picture = pictures[number % 3]
            size = picture.get_width()
            risen = (y * margin.height + time * size * 2) % (margin.height + size)
            across = margin.x + x * margin.width + size * math.sin(time * 1.5 + number) / 2
            yield picture, (across, margin.bottom + size / 2 - risen)
