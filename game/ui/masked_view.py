"""A square maze inside a silhouette. The wall that fills the rest of its rectangle is not drawn."""

import pygame

from game import theme
from game.maze.grid import WALL, Maze
from game.playback.heat import Heat
from game.theme import Palette
from game.ui.canvas import Canvas
from game.ui.maze_view import MazeView

_OPEN = bytes(0 if terrain == WALL else 0xFF for terrain in range(256))
_CELL = bytes(0xFF if value else 0 for value in range(256))


def silhouette(maze: Maze) -> int:
    """A byte a tile, as one number: 0xFF on and round the floor, and the cells yet to dig."""
    tiles = int.from_bytes(maze.tiles.translate(_OPEN), "little")
    tiles |= int.from_bytes(maze.inside.translate(_CELL), "little")
    for shift in (8, 8 * maze.stride):
        tiles |= tiles << shift | tiles >> shift
    return tiles


class MaskedView(MazeView):
    """It shows a copy of the maze in which there is floor outside the silhouette."""

    def __init__(self, maze: Maze, palette: Palette = theme.NEON) -> None:
        super().__init__(maze.copy(), palette)
        self._real, self._copied, self._silhouette = maze, bytearray(), silhouette(maze)

    def tile_at(self, point: tuple[int, int]) -> int | None:
        tile = super().tile_at(point)
        return tile if tile and self._silhouette >> 8 * tile & 1 else None

    def colours_on(self, canvas: Canvas) -> Palette:
        return super().colours_on(canvas)._replace(floor=canvas.ground)

    def draw(
        self,
        canvas: Canvas,
        area: pygame.Rect,
        marks: bytearray | None = None,
        revision: object = None,
        tree: bool = False,
        heat: Heat | None = None,
    ) -> None:
        if (tiles := self._real.tiles) != self._copied:
            self._copied = tiles.copy()
            inside = int.from_bytes(tiles, "little") & self._silhouette
            self.maze.tiles[:] = inside.to_bytes(len(tiles), "little")
        super().draw(canvas, area, marks, revision, tree, heat)
