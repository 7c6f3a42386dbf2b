"""The part of a maze that is on screen, kept as one picture.

The picture is a grid of square chunks. A chunk is painted again only when the bytes that it shows
have changed, and when the camera moves the picture slides along, and only new chunks are painted.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import pygame

from game.theme import Colour
from game.ui.camera import Camera
from game.ui.canvas import Canvas

# Paints some tiles (columns and rows) on a surface, given where the maze's corner falls on it.
Painter = Callable[[pygame.Surface, tuple[int, int], pygame.Rect], None]
Corner = tuple[int, int]  # the column and row of a chunk's first tile


class Layer(NamedTuple):
    """An array with a byte for each `block` by `block` tiles, and a margin of one all round."""

    cells: bytearray
    stride: int
    block: int = 1

    def under(self, tiles: pygame.Rect) -> pygame.Rect:
        """The cells that hold `tiles`, as columns and rows of the array."""
        left, top = tiles.left // self.block, tiles.top // self.block
        right, bottom = -(-tiles.right // self.block), -(-tiles.bottom // self.block)
        return pygame.Rect(left + 1, top + 1, right - left, bottom - top)

    def rows(self, tiles: pygame.Rect) -> list[bytearray]:
        """The cells under `tiles` and one more all round, since a sprite reaches its neighbours."""
        left, top, width, height = self.under(tiles).inflate(2, 2)
        first = top * self.stride + left
        starts = range(first, first + height * self.stride, self.stride)
        return [self.cells[start : start + width] for start in starts]

    def paint_flat(
        self,
        surface: pygame.Surface,
        origin: tuple[int, int],
        tiles: pygame.Rect,
        size: float,
        colours: Sequence[Colour],
        see_through: bool = False,
    ) -> None:
        """One colour a cell, with no loop over cells. If `see_through`, 0 is left unpainted."""
        whole = pygame.image.frombuffer(
            self.cells, (self.stride, len(self.cells) // self.stride), "P"
        )
        whole.set_palette(colours)
        area = pixels_of(tiles, size)
        stretched = pygame.transform.scale(whole.subsurface(self.under(tiles)), area.size)
        if see_through:
            stretched.set_colorkey(0)
        surface.blit(stretched, area.move(origin))


def pixels_of(tiles: pygame.Rect, size: float) -> pygame.Rect:
    """Measured from the maze's corner. Rounding the edges leaves no gap between neighbours."""
    left, top = round(tiles.left * size), round(tiles.top * size)
    return pygame.Rect(
        left, top, round(tiles.right * size) - left, round(tiles.bottom * size) - top
    )


class Copy:
    """The rows of a layer that lie under some tiles, as they were when last looked at."""

    def __init__(self, layer: Layer, tiles: pygame.Rect) -> None:
        self._cells, self._stride = layer.under(tiles).inflate(2, 2), layer.stride
        self._rows = layer.cells[self._cells.top * layer.stride : self._cells.bottom * layer.stride]

    def changes(self, cells: bytearray) -> Iterator[tuple[int, int, int]]:
        """Catch up with `cells`. Yields each row that differs, with its first and last new column.

        Halving finds the few such rows among a thousand in a few comparisons.
        """
        stride, (left, top, width, height) = self._stride, self._cells
        old, waiting = memoryview(self._rows), [(0, height)]
        while waiting:
            first, end = waiting.pop()
            if cells.startswith(old[first * stride : end * stride], (top + first) * stride):
                continue
            if end - first > 1:
                waiting += [(first, (first + end) // 2), ((first + end) // 2, end)]
                continue
            was = old[first * stride : end * stride]
            now = cells[(top + first) * stride : (top + end) * stride]
            before, after = (
                int.from_bytes(row[left : left + width], "little") for row in (was, now)
            )
            was[:] = now
            if bits := before ^ after:
                lowest, highest = (bits & -bits).bit_length() - 1, bits.bit_length() - 1
                yield top + first, left + lowest // 8, left + highest // 8


class Chunks:
    """Good for one tile size and one size of the camera's area. A chunk is `span` tiles across."""

    def __init__(self, camera: Camera, span: int) -> None:
        self.camera, self.span, self.size = camera, span, camera.tile_size
        self._all = pygame.Rect(0, 0, camera.width, camera.height)
        room = math.ceil(2 * (span + 1) * self.size)  # for chunks that are only partly in sight
        largest = pygame.Rect((0, 0), camera.area.inflate(room, room).size)
        self._picture = pygame.Surface(pixels_of(self._all, self.size).clip(largest).size)
        self._held = pygame.Rect(0, 0, 0, 0)  # the tiles in the picture
        self._copies: list[Copy] = []  # what it shows of each layer
        self._placed: object = None  # where the maze and the camera's area last were on screen

    def draw(self, canvas: Canvas, layers: Sequence[Layer], paint: Painter) -> None:
        """`paint` must depend on nothing that changes but `layers`."""
        due, origin, area = self._changed(layers), self.camera.origin(), self.camera.area
        if (origin, area.topleft) != self._placed:
            self._placed = (origin, area.topleft)
            canvas.damage.change(area)
            due = self._slide(self.camera.visible(), due, layers)
        pixels = pixels_of(self._held, self.size)
        for corner in due:
            tiles = pygame.Rect(corner, (self.span, self.span)).clip(self._all)
            chunk = pixels_of(tiles, self.size)
            self._picture.set_clip(chunk.move(-pixels.left, -pixels.top))
            paint(self._picture, (-pixels.left, -pixels.top), tiles)
            canvas.damage.change(chunk.move(origin))
        self._picture.set_clip(None)
        canvas.restore(self._picture, pixels.move(origin))

    def _corners(self, tiles: pygame.Rect) -> set[Corner]:
        """The chunks that have any of `tiles` in them."""
        span = self.span
        columns = range(tiles.left // span * span, tiles.right, span)
        rows = range(tiles.top // span * span, tiles.bottom, span)
        return set(product(columns, rows)) if tiles else set()

    def _changed(self, layers: Sequence[Layer]) -> set[Corner]:
        due: set[Corner] = set()
        for layer, copy in zip(layers, self._copies, strict=False):
            for row, first, last in copy.changes(layer.cells):
                cells = (first - 1, row - 1, last - first + 1, 1)  # less the margin
                tiles = pygame.Rect([length * layer.block for length in cells])
                due |= self._corners(tiles.inflate(2, 2).clip(self._held))
        return due

    def _slide(self, shown: pygame.Rect, due: set[Corner], layers: Sequence[Layer]) -> set[Corner]:
        """Make room for the chunks with `shown` in them. Returns those that are then due."""
        span = self.span
        left, top = shown.left // span * span, shown.top // span * span
        right, bottom = -(-shown.right // span) * span, -(-shown.bottom // span) * span
        held = pygame.Rect(left, top, right - left, bottom - top).clip(self._all)
        if held == self._held:
            return due
        old, new = pixels_of(self._held, self.size), pixels_of(held, self.size)
        self._picture.scroll(old.left - new.left, old.top - new.top)
        still_good = self._corners(self._held) - due
        self._held, self._copies = held, [Copy(layer, held) for layer in layers]
        return self._corners(held) - still_good
