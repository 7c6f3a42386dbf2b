"""A board to learn on: rows and columns are numbered, as every sentence names tiles by them."""

from collections.abc import Container, Mapping

import pygame

from game import theme
from game.engine.events import STEP_OF
from game.maze.grid import WALL, Maze
from game.theme import Colour
from game.ui.actors import draw_cursor
from game.ui.canvas import Canvas
from game.ui.maze_view import MazeView
from game.ui.rulers import Rulers

_SMALLEST_TILE = 26  # units; a maze too large for that is shown in part
_ALWAYS_WHOLE = 11  # tiles a side
_NUMBERS_FROM = 16  # units a tile


class NumberedView(MazeView):
    def __init__(self, canvas: Canvas, maze: Maze) -> None:
        super().__init__(maze)
        self.canvas = canvas
        self._rulers = Rulers(self.camera)
        self._looked_at = 0

    def offset_of(self, direction: str) -> int:
        down, right = STEP_OF[direction]
        return down * self.maze.stride + right

    def direction_of(self, offset: int) -> str:
        return next(name for name in STEP_OF if self.offset_of(name) == offset)

    def fit(self, area: pygame.Rect) -> pygame.Rect:
        """The part of `area` that the rulers leave for the maze."""
        smallest = self.canvas.px(_SMALLEST_TILE)
        self.camera.area = self._rulers.inside(self.canvas, area)
        is_large = max(self.maze.width, self.maze.height) > _ALWAYS_WHOLE
        if is_large and self.camera.fitting < smallest and not self._looked_at:
            self.camera.chosen = smallest
        return self.camera.area

    def look_at(self, tile: int) -> None:
        if tile != self._looked_at:
            self._looked_at = tile
            self.camera.keep_in_sight(*self.maze.position(tile))

    def draw_rulers(self, lit: int) -> None:
        self._rulers.draw(self.canvas, self.maze.position(lit))

    def draw_cursor(self, tile: int, colour: Colour = theme.GOLD) -> None:
        draw_cursor(self.canvas, self.centre_of(tile), self.tile_size * 0.8, colour)

    def draw_numbers(self, numbers: Mapping[int, int], crowded: Container[int]) -> None:
        """On a `crowded` tile, which has a picture already, the number moves to a corner."""
        canvas, shown, side = self.canvas, self.camera.visible(), self.tile_size
        if side < canvas.px(_NUMBERS_FROM):
            return
        for row in range(shown.top, shown.bottom):
            for tile in range(self.maze.tile(row, shown.left), self.maze.tile(row, shown.right)):
                if tile not in numbers:
                    continue
                (x, y), digits = self.centre_of(tile), str(numbers[tile])
                size = side / canvas.unit / canvas.text_scale * 0.36 * min(1, 3 / len(digits))
                if tile in crowded:
                    x, y, size = x + side * 0.29, y - side * 0.29, size * 0.8
                    canvas.icon("dot", (x, y), side * 0.6, theme.GROUND)
                if self.maze.tiles[tile] == WALL:
                    canvas.text(digits, (x, y), size, theme.MUTED, "center")
                else:
                    canvas.text(digits, (x, y), size, theme.WHITE, "center", "bold")

    def draw_grid(self) -> None:
        self._rulers.draw_grid(self.canvas)
