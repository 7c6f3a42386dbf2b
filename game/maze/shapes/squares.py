"""Squares with thin walls, for a weave: a move may pass under a cell, and so cover two."""

from game.maze.shapes.strokes import Point, Stroke, polygon
from game.maze.shapes.tiling import Tiling


class Squares(Tiling):
    most_sides = 4

    def __init__(self, columns: int, rows: int) -> None:
        super().__init__(columns, rows)
        self.extent = columns, rows
        self._around = (-self.stride, 1, self.stride, -1)

    def around(self, cell: int) -> tuple[int, ...]:
        return self._around

    def directions(self, cell: int) -> tuple[str, ...]:
        return "up", "right", "down", "left"

    def sides(self, cell: int) -> list[Stroke]:
        y, x = self.position(cell)
        return polygon([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)])

    def centre(self, cell: int) -> Point:
        row, column = self.position(cell)
        return column + 0.5, row + 0.5

    def distance(self, one: int, other: int) -> int:
        """As if every move could pass under a bridge."""
        (row, column), (other_row, other_column) = self.position(one), self.position(other)
        return (abs(row - other_row) + 1) // 2 + (abs(column - other_column) + 1) // 2
