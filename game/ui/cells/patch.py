"""One square of a shaped maze's picture, with the cells that show in it."""

from operator import itemgetter
from typing import NamedTuple

import pygame

from game.playback.heat import Heat
from game.ui.canvas import Canvas
from game.ui.cells.lines import Placed
from game.ui.cells.scenery import Scenery
from game.ui.cells.stamps import Stamps
from game.ui.heat_view import COLOURS, digits_of

REACH = 1.35  # in cells, from a cell's centre: as far as its walls, their glow and its line go
BRIDGE_REACH = 2.2  # the same where a line may pass under a bridge


class Sheets(NamedTuple):
    """What lies on the floor in this frame."""

    marks: bytearray | None
    heat: Heat | None


class Patch:
    def __init__(self, area: pygame.Rect, scenery: Scenery, stamps: Stamps) -> None:
        """`area` is in pixels from the corner of the maze's whole picture."""
        self.area, self._scenery, self._stamps = area, scenery, stamps
        maze, size = scenery.maze, scenery.size
        reach = BRIDGE_REACH if maze.has_bridges else REACH
        left, top = area.left / size - reach, area.top / size - reach
        right, bottom = area.right / size + reach, area.bottom / size + reach
        self.cells = [
            cell
            for cell in maze.tiling.near(left, top, right, bottom)
            if maze.inside[cell]
            and left <= (at := maze.centre(cell))[0] <= right
            and top <= at[1] <= bottom
        ]
        self._pick = itemgetter(*self.cells, 0, 0)  # it gives a tuple only of two or more
        self._terrain: bytes | None = None
        self._shown: object = None
        self._layers: list[pygame.Surface] = []  # the floor and, if heat goes between, the walls
        self._pictures: dict[tuple[int, int], list[Placed]] = {}  # of a cell and a mark
        self.doubts_walls = True

    def paint(self, canvas: Canvas, surface: pygame.Surface, sheets: Sheets) -> bool:
        """Onto a surface of its own size, which holds its last painting. False if that is right."""
        marks, heat = sheets
        if self.doubts_walls:
            self._paint_scenery(apart=heat is not None)
        here = self._gather(marks) if marks else b""
        shades = self._gather(heat.shades) if heat else b""
        if (shown := (self._terrain, here, shades, heat)) == self._shown:
            return False
        self._shown = shown
        surface.blit(self._layers[0], (0, 0))
        if heat:
            self._paint_heat(canvas, surface, heat)
        pictures: list[Placed] = []
        for key in zip(self.cells, here, strict=False):
            if key[1] and not (heat and heat.shades[key[0]]):
                pictures += self._pictures.get(key) or self._stamp(*key)
        surface.blits(pictures, False)
        return True

    def _gather(self, array: bytearray, first: int = 0) -> bytes:
        return bytes(self._pick(memoryview(array)[first:]))

    def _paint_scenery(self, apart: bool) -> None:
        scenery, maze = self._scenery, self._scenery.maze
        planes = range(0, len(maze.tiles), maze.first_door)  # the cells, then their doors
        terrain = b"".join(self._gather(maze.tiles, first) for first in planes)
        if terrain != self._terrain:
            self._layers = [scenery.floor(self.area, self.cells)]
            if self.cells:
                self._layers.append(scenery.walls(self.area, self.cells))
                if not apart:
                    self._layers[0].blit(self._layers.pop(), (0, 0))
        self._terrain, self.doubts_walls = terrain, False

    def _paint_heat(self, canvas: Canvas, surface: pygame.Surface, heat: Heat) -> None:
        scenery, (left, top) = self._scenery, self.area.topleft
        warm = [cell for cell in self.cells if heat.shades[cell]]
        for cell in warm:
            scenery.fill(surface, (left, top), cell, COLOURS[heat.shades[cell]])
        for walls in self._layers[1:]:
            surface.blit(walls, (0, 0))
        for cell in warm:
            if digits := digits_of(canvas, heat, cell, self._stamps.tile_size):
                x, y = (round(length * scenery.size) for length in scenery.maze.centre(cell))
                surface.blit(digits, digits.get_rect(center=(x - left, y - top)))

    def _stamp(self, cell: int, mark: int) -> list[Placed]:
        left, top = self.area.topleft
        placed = [(picture, (x - left, y - top)) for picture, (x, y) in self._stamps.of(cell, mark)]
        self._pictures[cell, mark] = placed
        return placed
