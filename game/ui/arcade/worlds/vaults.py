"""The Vaults: riveted steel, a chequered floor, safe doors and a scanning beam."""

import math
from collections.abc import Iterator, Sequence

import pygame

from game.maze.chance import Chance
from game.theme import mix
from game.ui.arcade.palettes import WORLD_PALETTES
from game.ui.arcade.pictures import polar
from game.ui.arcade.worlds.world import Joints, Mote, World, paint_body
from game.ui.shapes import Pen, Point


class Vaults(World):
    palette, motes = WORLD_PALETTES[1], 12

    def paint_floor(self, pen: Pen) -> None:
        for row in range(8):
            for column in range(row % 2, 8, 2):
                x, y = column / 4 - 1, row / 4 - 1
                pen.box(self.tint(0.06), (x, y), (x + 0.25, y + 0.25))

    def paint_wall(self, pen: Pen, joints: Joints, chance: Chance) -> None:
        floor, wall, outline = self.palette
        self.paint_halo(pen, joints, 0.62, 0)
        for reach, colour in ((0.62, outline), (0.52, floor), (0.42, mix(wall, outline, 0.3))):
            paint_body(pen, joints, reach, colour)
        paint_body(pen, joints, 0.34, wall)
        if joints.straight or len(joints.solid) == 4:
            for x, y in joints.arms:
                pen.disc(self.tint(0.8), (x / 2, y / 2), 0.11)
            return
        pen.box(outline, (-0.74, -0.74), (0.74, 0.74))
        pen.polygon(self.tint(0.45), [(0.66, -0.66), (0.66, 0.66), (-0.66, 0.66)])
        pen.box(mix(wall, outline, 0.16), (-0.54, -0.54), (0.54, 0.54))
        for rivet in range(4):
            pen.disc(self.tint(0.8), polar(0.42, (rivet + 0.5) * math.tau / 4), 0.09)

    def paint_backdrop(self, pen: Pen, chance: Chance) -> None:
        for row in range(20):
            for column in range(14):
                x, y = column / 7 - 1, row / 10 - 1
                pen.box(self.tint(0.17), (x + 0.004, y + 0.004), (x + 0.139, y + 0.096))
                door = self.tint(0.03 + 0.06 * chance.random())
                pen.box(door, (x + 0.008, y + 0.008), (x + 0.135, y + 0.092))
                pen.disc(self.tint(0.26), (x + 0.11, y + 0.05), 0.008)
        for centre in ((-0.93, 0.08), (0.93, -0.08), (0.35, 0.74), (-0.35, -0.74)):
            for radius, shade in (
                (0.23, 0.02),
                (0.22, 0.32),
                (0.21, 0.1),
                (0.16, 0.3),
                (0.152, 0.06),
            ):
                pen.disc(self.tint(shade), centre, radius)
            for bolt in range(18):
                pen.disc(self.tint(0.4), polar(0.185, bolt * math.tau / 18, centre), 0.008)
            for spoke in range(6):
                pen.line(self.tint(0.36), centre, polar(0.115, spoke * math.tau / 6, centre), 0.016)
            pen.ring(self.tint(0.44), centre, 0.085, 0.014)

    def make_motes(self, unit: float) -> list[pygame.Surface]:
        beam = pygame.Surface((1, 9))
        for y, share in enumerate((0, 0.02, 0.06, 0.14, 0.6, 0.14, 0.06, 0.02, 0)):
            beam.set_at((0, y), mix((0, 0, 0), (70, 130, 255), share))
        return [pygame.transform.smoothscale(beam, (round(unit * 60), round(unit * 2.4) + 1))]

    def move_motes(
        self,
        pictures: Sequence[pygame.Surface],
        margin: pygame.Rect,
        seeds: Sequence[Point],
        time: float,
    ) -> Iterator[Mote]:
        length = pictures[0].get_width()
        for pace, lead in seeds[:2]:
            y = margin.centery + math.sin(time * (0.3 + pace / 3) + 9 * lead) * margin.height / 2
            for x in range(margin.left, margin.right, length):
                yield pictures[0], (x + length / 2, y)
