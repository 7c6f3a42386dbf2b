"""What a search leaves alone: the floor, its mud, and the glowing walls."""

from collections.abc import Iterable, Sequence
from itertools import product

import pygame

from game import theme
from game.maze.grid import MUD, WALL
from game.maze.shapes.drawing import INSET, floor_of, is_bridge, walls_of
from game.maze.shapes.shaped import ShapedMaze
from game.theme import Colour, Palette, mix
from game.ui.cells.lines import Polyline, blurred, points_of, smooth_lines
from game.ui.shapes import Point

_GLOW_FROM, _DETAIL_FROM = 11, 26  # pixels a cell
_WAVE = ((-0.16, 0.025), (-0.08, -0.025), (0, 0.025), (0.08, -0.025), (0.16, 0.025))  # in cells
_MOST_KEPT = 5000  # cells


class Scenery:
    """Good for one size. Areas are in pixels from the corner of the maze's whole picture."""

    def __init__(self, maze: ShapedMaze, size: float, palette: Palette, ground: Colour) -> None:
        self.maze, self.size, self.palette, self.ground = maze, size, palette, ground
        # A weave's glow is narrow, or it would fill the gaps between the corridors.
        self.grain = max(2, round(size / (36 if maze.has_bridges else 13)))
        thickness = min(size * 0.085, 1.5 + size * 0.045)
        self.wall_width = max(1.0, thickness * (0.75 if maze.has_bridges else 1))
        # A weave's corridors must not be taken for the gaps between them.
        tint = 0.24 if maze.has_bridges else 0.065 * (size >= _GLOW_FROM)
        self._floor = mix(palette.floor, palette.outline, tint * (0.7 if palette.light else 1))
        # Tuples, which the garbage collector learns to pass over.
        self._walls: dict[int, tuple[Polyline, ...]] = {}
        self._outlines: dict[int, Polyline] = {}

    def forget(self, cells: Iterable[int] | None) -> None:
        """The doors of these cells have changed; with None, any may have."""
        if cells is None:
            self._walls, self._outlines = {}, {}
        for cell in cells or ():
            for way in (0, *self.maze.tiling.around(cell)):  # a door belongs to two cells
                self._walls.pop(cell + way, None)
                self._outlines.pop(cell + way, None)

    def fill(self, surface: pygame.Surface, corner: Point, cell: int, colour: Colour) -> None:
        """With hard edges, which the walls then hide."""
        left, top = corner
        points = [(int(x) - left, int(y) - top) for x, y in self._outline(cell)]
        pygame.draw.polygon(surface, colour, points)

    def floor(self, area: pygame.Rect, cells: Sequence[int]) -> pygame.Surface:
        maze, (_floor, wall, outline) = self.maze, self.palette
        picture = pygame.Surface(area.size)
        picture.fill(self.ground)
        solid, mud = mix(wall, outline, 0.22), self.palette.ink(theme.MUD)
        for cell in cells:
            colour = {WALL: solid, MUD: mud}.get(maze.tiles[cell], self._floor)
            if colour != self.ground:
                self.fill(picture, area.topleft, cell, colour)
        if self.size >= _GLOW_FROM:
            self._draw_joints(picture, area, cells)
            if muddy := [cell for cell in cells if maze.tiles[cell] == MUD]:
                picture.blit(self._ripples(area, muddy), (0, 0))
        return picture

    def walls(self, area: pygame.Rect, cells: Sequence[int]) -> pygame.Surface:
        """On a clear picture. `area` must lie on the grid of the glow's grain."""
        lines = [line for cell in cells for line in self._walls_of(cell)]
        outline, width = self.palette.outline, self.wall_width
        glow_from = 2 * _DETAIL_FROM if self.maze.has_bridges else _GLOW_FROM
        if self.size < glow_from or self.palette == theme.HIGH_CONTRAST or self.palette.light:
            return smooth_lines(area, lines, (outline, 255, width))
        coats = [(outline, 255, width)]
        if self.size >= _DETAIL_FROM:
            coats.append((mix(outline, theme.WHITE, 0.5), 255, width * 0.4))
        margin = 3 * self.grain
        sharp = smooth_lines(area.inflate(2 * margin, 2 * margin), lines, *coats)
        half = self.grain // 2  # a grain's light belongs at its middle
        glow = blurred(sharp, self.grain, outline)
        picture = glow.subsurface((margin - half, margin - half), area.size).copy()
        picture.blit(sharp, (-margin, -margin))
        return picture

    def _draw_joints(
        self, picture: pygame.Surface, area: pygame.Rect, cells: Sequence[int]
    ) -> None:
        """Faint lines that show the cells or, in a weave, the planks of the bridges."""
        maze, outline = self.maze, self.palette.outline
        if not maze.has_bridges:
            faint = mix(self._floor, outline, 0.09)
            for cell in cells:
                points = [(x - area.left, y - area.top) for x, y in self._outline(cell)]
                pygame.draw.aalines(picture, faint, True, points)
            return
        bridges = [cell for cell in cells if is_bridge(maze, cell)]
        for cell in bridges:
            self._shade_mouths(picture, area, cell)
        if planks := [line for cell in bridges for line in self._planks(cell)]:
            coat = (mix(self._floor, outline, 0.42), 255, self.size * 0.06)
            picture.blit(smooth_lines(area, planks, coat), (0, 0))

    def _shade_mouths(self, picture: pygame.Surface, area: pygame.Rect, cell: int) -> None:
        """The corridor darkens as it goes down under the deck."""
        (x, y), size, half = self.maze.centre(cell), self.size, 0.5 - INSET
        depth = max(1, round(INSET * size) + 1)
        for side, pixel in product((-1, 1), range(depth)):
            along, shade = side * (half + (pixel + 0.5) / size), (pixel / depth) ** 0.7
            ends = [(along, -half), (along, half)]
            if self.maze.bridges[cell] != self.maze.right:
                ends = [(b, a) for a, b in ends]
            start, end = (
                (int((x + a) * size) - area.left, int((y + b) * size) - area.top) for a, b in ends
            )
            pygame.draw.line(picture, mix(self.palette.floor, self._floor, shade), start, end)

    def _planks(self, cell: int) -> list[Polyline]:
        (x, y), size, half = self.maze.centre(cell), self.size, 0.42 - INSET
        planks = [[(along / 7, -half), (along / 7, half)] for along in range(-2, 3)]
        if self.maze.bridges[cell] == self.maze.right:  # so the deck runs up and down
            planks = [[(across, along) for along, across in plank] for plank in planks]
        return [[((x + a) * size, (y + b) * size) for a, b in plank] for plank in planks]

    def _walls_of(self, cell: int) -> tuple[Polyline, ...]:
        if cell not in self._walls:
            if len(self._walls) > _MOST_KEPT:
                self._walls = {}
            walls = walls_of(self.maze, cell)
            self._walls[cell] = tuple([tuple(points_of(wall, self.size)) for wall in walls])
        return self._walls[cell]

    def _outline(self, cell: int) -> Polyline:
        if cell in self._outlines:
            return self._outlines[cell]
        if len(self._outlines) > _MOST_KEPT:
            self._outlines = {}
        size = self.size
        if self.maze.has_bridges and self.maze.tiles[cell] != WALL:
            points = [(x * size, y * size) for x, y in floor_of(self.maze, cell)]
        else:
            sides = self.maze.tiling.sides(cell)
            points = [(x - 0.5, y - 0.5) for side in sides for x, y in points_of(side, size)[:-1]]
        self._outlines[cell] = tuple(points)
        return points

    def _ripples(self, area: pygame.Rect, muddy: Sequence[int]) -> pygame.Surface:
        """Two little waves on each cell, so that mud differs by more than its colour."""
        size = self.size
        waves: list[Polyline] = [
            [
                ((x + shift + across) * size, (y + 2.5 * shift + down) * size)
                for across, down in _WAVE
            ]
            for x, y in map(self.maze.centre, muddy)
            for shift in (-0.04, 0.04)
        ]
        shine = self.palette.ink(mix(theme.MUD, theme.GOLD, 0.35))
        return smooth_lines(area, waves, (shine, 255, max(1, size * 0.04)))
