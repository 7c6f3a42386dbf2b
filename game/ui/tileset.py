"""The small set of pieces from which a maze is drawn at one size.

A wall piece lies on the corner where four tiles meet, so sixteen pieces join up any maze.
"""

from itertools import pairwise

import pygame

from game import theme
from game.playback import marks
from game.theme import Colour, Palette, mix
from game.ui.shapes import Pen, paint_icon, painted

_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))  # the four tiles of a piece, in bit order
_THICKNESS = 0.56  # half of a wall's width, where a tile is 2 wide
_TOWARDS_PARENT = ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0))


class Tileset:
    def __init__(self, size: int, palette: Palette) -> None:
        self.size, self.palette = size, palette
        self.walls = [self._wall_piece(corners) for corners in range(16)]
        self.mud = painted(size, _paint_mud)
        self._marks: dict[tuple[int, bool], pygame.Surface] = {}

    def mark(self, mark: int, tree: bool) -> pygame.Surface:
        """A mark's picture, three tiles wide so that its line can reach its parent tile."""
        if (mark, tree) not in self._marks:
            weight = max(1, min(2.2, 17 / self.size))  # small marks need bolder strokes
            picture = painted(3 * self.size, lambda pen: _paint_mark(pen, mark, tree, weight))
            picture.set_alpha(255, pygame.RLEACCEL)  # mostly empty, so this blits much faster
            self._marks[mark, tree] = picture
        return self._marks[mark, tree]

    def _wall_piece(self, corners: int) -> pygame.Surface:
        floor, wall, outline = self.palette
        line = min(max(0.13, 2.6 / self.size), 0.3)
        layers = [(0.34 * (1 - n / 5), mix(floor, outline, 0.03 + 0.012 * n * n)) for n in range(5)]
        layers += [(0, outline), (-line, mix(wall, outline, 0.28)), (-line - 0.08, wall)]

        def paint(pen: Pen) -> None:
            for growth, colour in layers:
                _paint_walls(pen, corners, _THICKNESS + growth, colour)

        piece = pygame.Surface((self.size, self.size))
        piece.fill(floor)
        if corners:
            piece.blit(painted(self.size, paint), (0, 0))
        return piece


def _paint_walls(pen: Pen, corners: int, reach: float, colour: Colour) -> None:
    """Everything within `reach` of the lines that join the middles of neighbouring walls."""
    walls = [corner for bit, corner in enumerate(_CORNERS) if corners >> bit & 1]
    if len(walls) == 4:
        pen.box(colour, (-1, -1), (1, 1))
    elif len(walls) == 3:
        # An inner corner: fill the piece, and cut the floor out of it with a rounded edge.
        x, y = next(corner for corner in _CORNERS if corner not in walls)
        layer = Pen(pygame.Surface(pen.surface.get_size(), pygame.SRCALPHA))
        layer.surface.fill(colour)
        half = 2 - reach
        layer.box((0, 0, 0, 0), (x - half, y - half), (x + half, y + half), max(0, 0.95 - reach))
        pen.surface.blit(layer.surface, (0, 0))
    else:
        joined = len(walls) == 2 and (walls[0][0] == walls[1][0] or walls[0][1] == walls[1][1])
        for first, last in [(walls[0], walls[1])] if joined else [(at, at) for at in walls]:
            corner, opposite = (
                (first[0] - reach, first[1] - reach),
                (last[0] + reach, last[1] + reach),
            )
            pen.box(colour, corner, opposite, max(0, reach - 0.12))


def _paint_mud(pen: Pen) -> None:
    pen.box(theme.MUD, (-0.94, -0.94), (0.94, 0.94), 0.5)
    for y in (-0.34, 0.34):
        wave = [(-0.55, y + 0.1), (-0.2, y - 0.1), (0.2, y + 0.1), (0.55, y - 0.1)]
        for start, end in pairwise(wave):
            pen.line(mix(theme.MUD, theme.GOLD, 0.3), start, end, 0.14)


def _paint_mark(pen: Pen, mark: int, tree: bool, weight: float) -> None:
    tile = 2 / 3  # the width of one tile on this pen
    stroke, spread = tile * 0.11 * weight, tile * (1 + weight) / 2
    state, (x, y) = mark & marks.STATE, _TOWARDS_PARENT[mark >> marks.LINK_SHIFT]
    middle, parent = (0.0, 0.0), (x * tile, y * tile)
    if state in (marks.PATH, marks.THREAD):
        half = tile * 0.2
        corner = (min(0, parent[0]) - half * abs(y), min(0, parent[1]) - half * abs(x))
        opposite = (max(0, parent[0]) + half * abs(y), max(0, parent[1]) + half * abs(x))
        pen.box((*theme.GOLD, 40), corner, opposite)
        pen.line(theme.GOLD, middle, parent, stroke * (1.35 if state == marks.THREAD else 1))
    elif tree and state != marks.FOOTPRINT:
        pen.line(mix(theme.SEEN, theme.WHITE, 0.45), middle, parent, stroke * 0.8)
    if state == marks.PATH:
        pen.disc(theme.GOLD, middle, spread * 0.2)
    elif state == marks.DEAD_END:
        arm = spread * 0.19
        pen.line(theme.DEAD_END, (-arm, -arm), (arm, arm), stroke)
        pen.line(theme.DEAD_END, (-arm, arm), (arm, -arm), stroke)
    elif state == marks.QUEUED:
        pen.ring(theme.FRONTIER, middle, spread * 0.32, stroke * 1.1)
    elif state == marks.SEEN:
        side = spread * 0.18
        pen.box(theme.SEEN, (-side, -side), (side, side), side / 3)
    elif state == marks.FOOTPRINT:
        pen.disc(mix(theme.GROUND, theme.GOLD, 0.4), middle, spread * 0.11)


def paint_legend(pen: Pen, state: int) -> None:
    """A mark on its own, for the key beside a search."""
    if state == marks.SEEN:
        pen.box(theme.SEEN, (-0.6, -0.6), (0.6, 0.6), 0.2)
    else:
        name, colour = {
            marks.PATH: ("dot", theme.GOLD),
            marks.DEAD_END: ("cross", theme.DEAD_END),
            marks.QUEUED: ("ring", theme.FRONTIER),
        }[state]
        paint_icon(pen, name, colour)
