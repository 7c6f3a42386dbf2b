"""A maze close up: sprites, gathered into chunks that are redrawn only when their tiles change."""

import pygame

from game.maze.grid import MUD, WALL, Maze
from game.theme import Palette
from game.ui.camera import Camera
from game.ui.tileset import Tileset

_CHUNK_PIXELS, _LONGEST_SPAN = 192, 10


class Chunks:
    def __init__(self, maze: Maze, size: int, palette: Palette) -> None:
        self.maze, self.tileset = maze, Tileset(size, palette)
        self.span = min(max(2, _CHUNK_PIXELS // size), _LONGEST_SPAN)  # tiles along a chunk's side
        self._drawn: dict[tuple[int, int], tuple[bytes, pygame.Surface]] = {}

    def draw(
        self, target: pygame.Surface, camera: Camera, marks: bytearray | None, tree: bool
    ) -> None:
        (x, y), shown, span, size = camera.origin(), camera.visible(), self.span, self.tileset.size
        drawn = {}
        for top in range(shown.top // span * span, shown.bottom, span):
            for left in range(shown.left // span * span, shown.right, span):
                tiles = pygame.Rect(left, top, span, span).clip(0, 0, camera.width, camera.height)
                content = self._content(tiles, marks) + bytes([tree])
                chunk = self._drawn.get((top, left))
                if chunk is None or chunk[0] != content:
                    chunk = (content, self._render(tiles, marks, tree))
                drawn[top, left] = chunk
                target.blit(chunk[1], (x + left * size, y + top * size))
        self._drawn = drawn

    def _row_starts(self, tiles: pygame.Rect) -> range:
        """The first tile of each row of a chunk, with one tile more all round."""
        first = self.maze.tile(tiles.top - 1, tiles.left - 1)
        return range(first, first + (tiles.height + 2) * self.maze.stride, self.maze.stride)

    def _content(self, tiles: pygame.Rect, marks: bytearray | None) -> bytes:
        layers = (self.maze.tiles,) if marks is None else (self.maze.tiles, marks)
        starts, length = self._row_starts(tiles), tiles.width + 2
        return b"".join([layer[start : start + length] for layer in layers for start in starts])

    def _render(self, tiles: pygame.Rect, marks: bytearray | None, tree: bool) -> pygame.Surface:
        tileset, size, length = self.tileset, self.tileset.size, tiles.width + 2
        chunk = pygame.Surface((tiles.width * size, tiles.height * size))
        terrain = [self.maze.tiles[start : start + length] for start in self._row_starts(tiles)]
        walls = self._walls_inside(tiles, terrain)
        pictures = []
        for row in range(tiles.height + 1):
            above, below, y = walls[row], walls[row + 1], row * size - size // 2
            for n in range(tiles.width + 1):
                corners = above[n] | above[n + 1] << 1 | below[n] << 2 | below[n + 1] << 3
                pictures.append((tileset.walls[corners], (n * size - size // 2, y)))
        for row, line in enumerate(terrain, start=-1):
            if MUD in line:
                muddy = (n for n, kind in enumerate(line, start=-1) if kind == MUD)
                pictures += [(tileset.mud, (n * size, row * size)) for n in muddy]
        if marks is not None:
            for row, start in enumerate(self._row_starts(tiles), start=-2):
                for n, mark in enumerate(marks[start : start + length], start=-2):
                    if mark:
                        pictures.append((tileset.mark(mark, tree), (n * size, row * size)))
        chunk.blits(pictures, False)
        return chunk

    def _walls_inside(self, tiles: pygame.Rect, terrain: list[bytearray]) -> list[list[bool]]:
        """Where the walls are, leaving out the margin so that a gap in the border shows."""
        walls = []
        for row, line in enumerate(terrain, start=tiles.top - 1):
            inside = 0 <= row < self.maze.height
            flags = [inside and kind == WALL for kind in line]
            flags[0] &= tiles.left > 0
            flags[-1] &= tiles.right < self.maze.width
            walls.append(flags)
        return walls
