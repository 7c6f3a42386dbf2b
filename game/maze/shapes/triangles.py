"""Triangles that point up and down by turns. The first one points up."""

from math import isqrt

from game.maze.shapes.strokes import Point, Stroke, polygon
from game.maze.shapes.tiling import ROOT_3, Tiling

_HALF_SIDE, _HEIGHT = ROOT_3 / 2, 1.5


class Triangles(Tiling):
    most_sides = 3

    def __init__(self, columns: int, rows: int) -> None:
        super().__init__(columns, rows)
        self.extent = (columns + 1) * _HALF_SIDE, rows * _HEIGHT
        self._pointing_up, self._pointing_down = (1, self.stride, -1), (-self.stride, 1, -1)

    @classmethod
    def holding(cls, columns: int, rows: int) -> Tiling:
        """Triangles are narrow, so more columns and fewer rows keep the picture's proportions."""
        fewer = max(2, (isqrt(rows * rows * 231 // 100) + 1) // 2)  # rows / 3 ** (1/4), rounded
        return cls(max(3, (columns * rows + fewer // 2) // fewer), fewer)

    def points_up(self, cell: int) -> bool:
        return (cell // self.stride + cell % self.stride) % 2 == 0

    def around(self, cell: int) -> tuple[int, ...]:
        return self._pointing_up if self.points_up(cell) else self._pointing_down

    def directions(self, cell: int) -> tuple[str, ...]:
        return ("right", "down", "left") if self.points_up(cell) else ("up", "right", "left")

    def sides(self, cell: int) -> list[Stroke]:
        row, column = self.position(cell)
        left, middle, right = ((column + halves) * _HALF_SIDE for halves in range(3))
        top, bottom = row * _HEIGHT, (row + 1) * _HEIGHT
        if self.points_up(cell):
            return polygon([(middle, top), (right, bottom), (left, bottom)])
        return polygon([(left, top), (right, top), (middle, bottom)])

    def centre(self, cell: int) -> Point:
        row, column = self.position(cell)
        return (column + 1) * _HALF_SIDE, row * _HEIGHT + (1 if self.points_up(cell) else 0.5)

    def distance(self, one: int, other: int) -> int:
        """Walls lie on three families of parallel lines, and a move crosses exactly one line."""
        (row, column), (other_row, other_column) = self.position(one), self.position(other)
        rising = (column + row) // 2 - (other_column + other_row) // 2
        falling = (column - row + 1) // 2 - (other_column - other_row + 1) // 2
        return abs(row - other_row) + abs(rising) + abs(falling)
