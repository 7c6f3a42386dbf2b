"""A shaped maze from afar, where its cells are too small to have a shape.

It is copied onto a fine square grid, which the square maze's own view can then show at any size.
"""

import math
import time
from array import array
from copy import copy

import pygame

from game.maze.grid import FLOOR, WALL, Maze
from game.maze.shapes.shaped import ShapedMaze
from game.playback.heat import Heat
from game.ui.cells.changes import Watch
from game.ui.cells.patch import Sheets

FINENESS = 1.5  # tiles of the copy to a cell's width, so that no cell falls between them


class Mosaic:
    def __init__(self, source: ShapedMaze, frame: tuple[float, float, float, float]) -> None:
        """`frame` is the left, top, width and height of the part of the picture to copy."""
        self._source, self._corner = source, pygame.Vector2(frame[:2])
        self.maze = Maze(math.ceil(frame[2] * FINENESS), math.ceil(frame[3] * FINENESS), FLOOR)
        self.marks = bytearray(len(self.maze.tiles))
        self.heat: Heat | None = None
        self.revision = 0  # of the walls
        self._cells: dict[int, array[int]] = {}  # for each row, the cell under each tile
        self._due: dict[int, bool] = {}  # rows, and whether their walls may have changed
        self._terrain, self._marks, self._shades = Watch(), Watch(), Watch()
        self._heat_of: Heat | None = None

    @property
    def settled(self) -> bool:
        return not self._due

    def refresh(self, sheets: Sheets, budget: float) -> list[int]:
        """Catch up for `budget` seconds at most. Returns a tile of each row that was copied."""
        source, (marks, heat) = self._source, sheets
        if heat is not self._heat_of:
            self._heat_of, self.heat, self._shades = heat, copy(heat), Watch()
            if self.heat:
                self.heat.shades = bytearray(len(self.marks))
        self._doubt(self._terrain.changes(source.tiles, len(source.tiles)), walls=True)
        if marks:
            self._doubt(self._marks.changes(marks, source.first_door))
        if heat:
            self._doubt(self._shades.changes(heat.shades, source.first_door))
        deadline = time.perf_counter() + budget
        copied: list[int] = []
        while self._due and not (copied and time.perf_counter() > deadline):
            row = next(iter(self._due))
            self._copy_row(row, sheets, self._due.pop(row))
            copied.append(self.maze.tile(row, 0))
        return copied

    def _doubt(self, changed: list[int] | None, walls: bool = False) -> None:
        rows = list(range(self.maze.height)) if changed is None else []
        for index in changed or ():
            y = self._source.centre(index % self._source.first_door)[1] - self._corner.y
            first, end = int((y - 1.2) * FINENESS), int((y + 1.2) * FINENESS) + 1
            rows += range(max(0, first), min(end, self.maze.height))
        for row in rows:
            self._due[row] = walls or self._due.get(row, False)

    def _copy_row(self, row: int, sheets: Sheets, walls: bool) -> None:
        if row not in self._cells:
            self._cells[row] = array("I", self._cells_under(row))
        source, cells, line = self._source, self._cells[row], self.maze.row_slice(row)
        if walls:
            # One door of each cell stands for its walls: from here they are only a texture.
            tiles, inside, door = source.tiles, source.inside, 2 * source.first_door
            self.maze.tiles[line] = bytes(
                [(tiles[cell] or tiles[door + cell] == WALL) * inside[cell] for cell in cells]
            )
            self.revision += 1
        if sheets.marks:
            self.marks[line] = bytes(map(sheets.marks.__getitem__, cells))
        if sheets.heat and self.heat:
            self.heat.shades[line] = bytes(map(sheets.heat.shades.__getitem__, cells))

    def _cells_under(self, row: int) -> list[int]:
        """Near enough, and far quicker than asking the tiling for each. 0 is for none."""
        tiling, (left, top) = self._source.tiling, self._corner
        height, y = tiling.extent[1], top + (row + 0.5) / FINENESS
        xs = [left + (column + 0.5) / FINENESS for column in range(self.maze.width)]
        if not 0 <= y < height:
            return [0] * len(xs)
        if not tiling.has_hub:
            first, count = tiling.cell(int(y / height * tiling.rows), 0), tiling.columns
            pitch = tiling.centre(first + 1)[0] - tiling.centre(first)[0]
            edge = tiling.centre(first)[0] - pitch / 2
            return [first + int(n) if 0 <= (n := (x - edge) / pitch) < count else 0 for x in xs]
        rings, stride, up = tiling.rows, tiling.stride, height / 2 - y
        places = [tiling.row_length(ring) / math.tau for ring in range(rings)]
        hypot, atan2, half_turn = math.hypot, math.atan2, math.pi - 1e-9
        return [
            (ring + 1) * stride + 1 + int((atan2(rings - x, -up) + half_turn) * places[ring])
            if (ring := int(hypot(x - rings, up))) < rings
            else 0
            for x in xs
        ]
