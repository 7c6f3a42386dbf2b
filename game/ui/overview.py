"""A maze from afar, with several tiles to a pixel.

Plain scaling would skip tiles, and lose a path that is one tile wide. Here each pixel sums up its
whole block: how much of it is wall, and the most important mark in it. Rows are handled as big
integers, one byte a tile, so that Python adds or ORs a whole row at once.
"""

import time
from collections.abc import Iterable
from functools import lru_cache

import pygame

from game import theme
from game.maze.grid import WALL, Maze
from game.playback import marks as mark
from game.theme import Colour, Palette, mix
from game.ui.chunks import Layer

_SHADES = 15
# One bit for each kind of mark; where several share a pixel, the highest wins.
_BITS = {mark.SEEN: 16, mark.DEAD_END: 32, mark.QUEUED: 64, mark.PATH: 128, mark.THREAD: 128}
_MARK_BITS = bytes(_BITS.get(value & mark.STATE, 0) for value in range(256))
_WALL_BITS = bytes(value == WALL for value in range(256))


def flat_colour(state: int, palette: Palette) -> Colour:
    """A mark's colour when it is too small for a shape, so that brightness must tell it apart."""
    floor, strength = palette.floor, 0.6 if palette.light else 1
    colour = {
        mark.PATH: theme.GOLD,
        mark.THREAD: theme.GOLD,
        mark.QUEUED: theme.FRONTIER,
        mark.DEAD_END: mix(floor, theme.DEAD_END, 0.72 * strength),
        mark.SEEN: mix(floor, theme.SEEN, 0.8 * strength),
    }.get(state, mix(floor, theme.GOLD, 0.25))
    return palette.ink(colour)


@lru_cache(maxsize=4)
def mark_colours(palette: Palette) -> tuple[Colour, ...]:
    """`flat_colour` for every byte that an array of marks can hold."""
    return tuple(flat_colour(value & mark.STATE, palette) for value in range(256))


class Overview:
    def __init__(self, maze: Maze, block: int, palette: Palette) -> None:
        self.maze, self.block = maze, block
        self.width, self.height = -(-maze.width // block), -(-maze.height // block)
        self.layer = Layer(bytearray((self.width + 2) * (self.height + 2)), self.width + 2, block)
        self.colours = [_colour(value, palette) for value in range(256)]
        whole = pygame.image.frombuffer(self.layer.cells, (self.width + 2, self.height + 2), "P")
        whole.set_palette(self.colours)
        self.picture = whole.subsurface(1, 1, self.width, self.height)
        # For each row of pixels: the tiles and the marks that it shows, and what they came to.
        self._walls = [(b"?", 0)] * self.height
        self._marks = [(b"?", 0)] * self.height
        self._next_band = 0
        self._marks_to_check = self._walls_to_check = self.height  # bands, from the next one on
        self._touched: set[int] = set()

    @property
    def settled(self) -> bool:
        return not (self._marks_to_check or self._touched)

    def doubt(self, walls: bool) -> None:
        """Any mark may have changed, and perhaps any wall."""
        self._marks_to_check = self.height
        if walls:
            self._walls_to_check = self.height

    def touch(self, tiles: Iterable[int]) -> None:
        """Only the marks on these tiles have changed."""
        self._touched.update(self.maze.position(tile)[0] // self.block for tile in tiles if tile)

    def refresh(self, marks: bytearray | None, budget: float) -> None:
        """Catch up with what has changed, for `budget` seconds at most."""
        deadline = time.perf_counter() + budget
        while self._touched and time.perf_counter() < deadline:
            self._refresh_band(self._touched.pop(), marks, walls=False)
        while self._marks_to_check and time.perf_counter() < deadline:
            self._refresh_band(self._next_band, marks, walls=self._walls_to_check > 0)
            self._next_band = (self._next_band + 1) % self.height
            self._marks_to_check -= 1
            self._walls_to_check -= 1

    def _refresh_band(self, band: int, marks: bytearray | None, walls: bool) -> None:
        maze = self.maze
        first = maze.tile(band * self.block, 0)
        last = maze.tile(min((band + 1) * self.block, maze.height), 0)
        new_walls = walls and not maze.tiles.startswith(self._walls[band][0], first)
        if new_walls:
            tiles = bytes(maze.tiles[first:last])
            self._walls[band] = (tiles, self._wall_shades(tiles))
        new_marks = marks is not None and not marks.startswith(self._marks[band][0], first)
        if marks is not None and new_marks:
            marked = bytes(marks[first:last])
            self._marks[band] = (marked, self._mark_bits(marked))
        if new_walls or new_marks:
            pixels = (self._walls[band][1] | self._marks[band][1]).to_bytes(self.width, "little")
            start = (band + 1) * self.layer.stride + 1
            self.layer.cells[start : start + self.width] = pixels

    def _rows(self, band: bytes) -> list[int]:
        starts = range(0, len(band), self.maze.stride)
        return [int.from_bytes(band[at : at + self.maze.width], "little") for at in starts]

    def _wall_shades(self, band: bytes) -> int:
        rows = self._rows(band.translate(_WALL_BITS))[:_SHADES]  # so that a sum fits in a byte
        columns, column_sums = min(self.block, _SHADES), sum(rows)
        sums = sum(column_sums >> 8 * column for column in range(columns))
        counted = len(rows) * columns
        shade_of = bytes(walls * _SHADES // counted for walls in range(counted + 1)).ljust(256)
        return int.from_bytes(self._one_per_block(sums).translate(shade_of), "little")

    def _mark_bits(self, band: bytes) -> int:
        columns = blocks = 0
        for row in self._rows(band.translate(_MARK_BITS)):
            columns |= row
        for column in range(self.block):
            blocks |= columns >> 8 * column
        return int.from_bytes(self._one_per_block(blocks), "little")

    def _one_per_block(self, row: int) -> bytes:
        return row.to_bytes(self.maze.width, "little")[:: self.block]


def _colour(value: int, palette: Palette) -> Colour:
    for state, bit in reversed(_BITS.items()):
        if value & bit:
            return flat_colour(state, palette)
    return mix(palette.floor, palette.outline, 0.5 * value / _SHADES)
