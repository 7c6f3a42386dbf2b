"""The small set of pieces from which a maze is drawn at one size.

A wall piece lies on the corner where four tiles meet, so sixteen pieces join up any maze.
"""

import math
from collections.abc import Callable

import pygame

from game import theme
from game.playback import marks
from game.theme import Colour, Palette, mix
from game.ui.shapes import Pen, Point, paint_icon, painted

_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))  # the four tiles of a piece, in bit order
_THICKNESS = 0.56  # half of a wall's width, where a tile is 2 wide
_TOWARDS_PARENT = ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0))
_MUD_RIM = theme.twinned(mix(theme.MUD, theme.GROUND, 0.45), (160, 118, 60))
_MUD_SHINE = mix(theme.MUD, theme.GOLD, 0.3)
# For each shape of splash, the x, y and half the length of the gleams on it, in tiles.
_GLEAMS = (((-0.08, -0.16, 0.14), (0.12, -0.02, 0.06)), (), ((0.04, 0.17, 0.11),))

Joins = tuple[bool, bool, bool]


class Tileset:
    def __init__(self, size: int, palette: Palette) -> None:
        self.size, self.palette = size, palette
        self.walls = [self._wall_piece(corners) for corners in range(16)]
        self._puddles: dict[tuple[int, Joins, bool], pygame.Surface] = {}
        self._marks: dict[tuple[int, bool], pygame.Surface] = {}

    def mark(self, mark: int, tree: bool) -> pygame.Surface:
        """A mark's picture, three tiles wide so that its line can reach its parent tile."""
        if (mark, tree) not in self._marks:
            weight = max(1, min(2.2, 17 / self.size))  # small marks need bolder strokes
            self._marks[mark, tree] = self._wide(lambda pen: paint_mark(pen, mark, tree, weight))
        return self._marks[mark, tree]

    def puddle(self, place: tuple[int, int], joins: Joins, rim: bool) -> pygame.Surface:
        """A tile of mud, or the rim under it, as wide as a mark. Its `place` picks its shape."""
        row, column = place
        key = ((row * 7 + column * 4 + row * column // 2) % len(_GLEAMS), joins, rim)
        if key not in self._puddles:
            self._puddles[key] = self._wide(lambda pen: _paint_puddle(pen, *key))
        return self._puddles[key]

    def _wide(self, paint: Callable[[Pen], None]) -> pygame.Surface:
        picture = painted(3 * self.size, paint, self.palette.light)
        picture.set_alpha(255, pygame.RLEACCEL)  # mostly empty, so this blits much faster
        return picture

    def _wall_piece(self, corners: int) -> pygame.Surface:
        floor, wall, outline = self.palette
        line = min(max(0.13, 2.6 / self.size), 0.3)
        layers = [(0.34 * (1 - n / 5), mix(floor, outline, 0.03 + 0.012 * n * n)) for n in range(5)]
        if self.palette.light:  # no glow, and a line that a projector cannot lose
            layers, line = [], line * 1.2
        layers += [(0, outline), (-line, mix(wall, outline, 0.28)), (-line - 0.08, wall)]

        def paint(pen: Pen) -> None:
            for growth, colour in layers:
                _paint_walls(pen, corners, _THICKNESS + growth, colour)

        piece = pygame.Surface((self.size, self.size))
        piece.fill(floor)
        if corners:
            piece.blit(painted(self.size, paint, self.palette.light), (0, 0))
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
        layer.box(
            (*colour, 0) if pen.light else (0, 0, 0, 0),
            (x - half, y - half),
            (x + half, y + half),
            max(0, 0.95 - reach),
        )
        pen.surface.blit(layer.surface, (0, 0))
    else:
        joined = len(walls) == 2 and (walls[0][0] == walls[1][0] or walls[0][1] == walls[1][1])
        for first, last in [(walls[0], walls[1])] if joined else [(at, at) for at in walls]:
            corner, opposite = (
                (first[0] - reach, first[1] - reach),
                (last[0] + reach, last[1] + reach),
            )
            pen.box(colour, corner, opposite, max(0, reach - 0.12))


def _paint_puddle(pen: Pen, shape: int, joins: Joins, rim: bool) -> None:
    """A splash that runs into the mud to its right, below it, and between those two."""
    tile = 2 / 3  # the width of one tile on this pen
    colour, growth = (_MUD_RIM, 0.08) if rim else (theme.MUD, 0)
    pen.surface.fill((*pen.ink(colour), 0))  # or shrinking would leave a dark seam round it

    def edge(angle: float) -> Point:
        wobble = 0.05 * math.sin(2 * angle + 2 * shape) + 0.035 * math.sin(3 * angle - 3 * shape)
        reach = (0.48 + wobble + growth) * tile
        return math.cos(angle) * reach, math.sin(angle) * reach

    pen.polygon(colour, [edge(math.tau * n / 48) for n in range(48)])
    right, below, between = joins
    for joined, neighbour in ((right, (tile, 0)), (below, (0, tile))):
        if joined:
            pen.line(colour, (0, 0), neighbour, (0.8 + 2 * growth) * tile)
    if between:
        pen.box(colour, (0, 0), (tile, tile))
    if not rim:
        for x, y, half in _GLEAMS[shape]:
            start, end = ((x - half) * tile, y * tile), ((x + half) * tile, y * tile)
            pen.line(_MUD_SHINE, start, end, 0.07 * tile)


def paint_mark(pen: Pen, mark: int, tree: bool, weight: float) -> None:
    tile = 2 / 3  # the width of one tile on this pen
    stroke, spread = tile * 0.11 * weight, tile * (1 + weight) / 2
    state, (x, y) = mark & marks.STATE, _TOWARDS_PARENT[mark >> marks.LINK_SHIFT]
    middle, parent = (0.0, 0.0), (x * tile, y * tile)
    if state in (marks.PATH, marks.THREAD):
        half = tile * 0.2
        corner = (min(0, parent[0]) - half * abs(y), min(0, parent[1]) - half * abs(x))
        opposite = (max(0, parent[0]) + half * abs(y), max(0, parent[1]) + half * abs(x))
        pen.box((*pen.ink(theme.HIGHLIGHT), 150 if pen.light else 40), corner, opposite)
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
