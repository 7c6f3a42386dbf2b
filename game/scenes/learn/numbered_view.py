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

_RULER, _SMALLEST_TILE = 20, 26  # units; a maze too large for the second is shown in part
_NUMBERS_FROM = 16  # units a tile
_GRID_LIGHT = (19, 23, 42)


class NumberedView(MazeView):
    def __init__(self, canvas: Canvas, maze: Maze) -> None:
        super().__init__(maze)
        self.canvas = canvas
        self._looked_at = 0

    def offset_of(self, direction: str) -> int:
        down, right = STEP_OF[direction]
        return down * self.maze.stride + right

    def direction_of(self, offset: int) -> str:
        return next(name for name in STEP_OF if self.offset_of(name) == offset)

    def fit(self, area: pygame.Rect) -> pygame.Rect:
        """The part of `area` that the rulers leave for the maze."""
        ruler, smallest = self.canvas.px(_RULER), self.canvas.px(_SMALLEST_TILE)
        self.camera.area = area.inflate(-ruler, -ruler).move(ruler // 2, ruler // 2)
        if self.camera.fitting < smallest and not self._looked_at:
            self.camera.chosen = smallest
        return self.camera.area

    def look_at(self, tile: int) -> None:
        if tile != self._looked_at:
            self._looked_at = tile
            self.camera.keep_in_sight(*self.maze.position(tile))

    def draw_rulers(self, lit: int) -> None:
        """The row and the column of the tile `lit` stand out."""
        canvas, camera, shown = self.canvas, self.camera, self.camera.visible()
        left = max(camera.origin()[0], camera.area.left) - canvas.px(10)
        top = max(camera.origin()[1], camera.area.top) - canvas.px(10)
        if self.tile_size < canvas.px(_NUMBERS_FROM):
            return
        lit_row, lit_column = self.maze.position(lit)
        for row in range(shown.top, shown.bottom):
            if camera.area.top < (y := camera.to_screen(row, 0)[1]) < camera.area.bottom:
                self._number(row, (left, y), row == lit_row)
        for column in range(shown.left, shown.right):
            if camera.area.left < (x := camera.to_screen(0, column)[0]) < camera.area.right:
                self._number(column, (x, top), column == lit_column)

    def _number(self, value: int, at: tuple[float, float], lit: bool) -> None:
        colour, size = theme.GOLD if lit else theme.MUTED, 14 if value < 100 else 9
        self.canvas.text(str(value), at, size, colour, "center", "bold" if lit else "text")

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
                size = side / canvas.unit * 0.36 * min(1, 3 / len(digits))
                if tile in crowded:
                    x, y, size = x + side * 0.29, y - side * 0.29, size * 0.8
                    canvas.icon("dot", (x, y), side * 0.6, theme.GROUND)
                if self.maze.tiles[tile] == WALL:
                    canvas.text(digits, (x, y), size, theme.MUTED, "center")
                else:
                    canvas.text(digits, (x, y), size, theme.WHITE, "center", "bold")

    def draw_grid(self) -> None:
        """Walls are drawn joined up, so without this it is hard to count tiles."""
        if self.tile_size < self.canvas.px(_NUMBERS_FROM):
            return
        shown, (x, y), size = self.camera.visible(), self.camera.origin(), self.tile_size
        frame = pygame.Rect(x, y, self.maze.width * size, self.maze.height * size)
        frame, thin = frame.clip(self.camera.area), max(1, self.canvas.px(0.8))
        rows, columns = range(shown.top + 1, shown.bottom), range(shown.left + 1, shown.right)
        lines = [(frame.left, round(y + row * size), frame.width, thin) for row in rows]
        lines += [(round(x + column * size), frame.top, thin, frame.height) for column in columns]
        for line in lines:
            self.canvas.surface.fill(_GRID_LIGHT, line, pygame.BLEND_RGB_ADD)
