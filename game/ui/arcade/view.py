"""The maze under an arcade game."""

import pygame

from game.maze.grid import Maze
from game.theme import Palette
from game.ui.canvas import Canvas
from game.ui.maze_view import MazeView
from game.ui.shapes import Point


class ArcadeView(MazeView):
    """Asks the camera once a frame where tiles are, as hundreds of things stand on them."""

    def __init__(self, maze: Maze, palette: Palette) -> None:
        super().__init__(maze, palette)
        self._look()

    def _look(self) -> None:
        self._size, self._first = self.camera.tile_size, self.camera.to_screen(0, 0)

    @property
    def tile_size(self) -> float:
        return self._size

    def to_screen(self, row: float, column: float) -> Point:
        return self._first[0] + column * self._size, self._first[1] + row * self._size

    def centre_of(self, tile: int) -> Point:
        return self.to_screen(*self.maze.position(tile))

    def draw_walls(self, canvas: Canvas, area: pygame.Rect, revision: object) -> None:
        self.camera.area = area
        self._look()
        self.draw(canvas, area, revision=revision)
