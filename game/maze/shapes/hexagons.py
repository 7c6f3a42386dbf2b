"""Hexagons that stand on a corner. Odd rows lie half a cell to the right."""

from game.maze.shapes.strokes import Point, Stroke, polygon
from game.maze.shapes.tiling import ROOT_3, Tiling

DIRECTIONS = ("up-right", "right", "down-right", "down-left", "left", "up-left")
_SIDE = 1 / ROOT_3
_CORNERS = ((0, -1), (0.5, -0.5), (0.5, 0.5), (0, 1), (-0.5, 0.5), (-0.5, -0.5))


class Hexagons(Tiling):
    most_sides = 6

    def __init__(self, columns: int, rows: int) -> None:
        super().__init__(columns, rows)
        self.extent = columns + 0.5, (1.5 * rows + 0.5) * _SIDE
        up, down = -self.stride, self.stride
        self._on_odd_rows = (up + 1, 1, down + 1, down, -1, up)
        self._on_even_rows = (up, 1, down, down - 1, -1, up - 1)

    def around(self, cell: int) -> tuple[int, ...]:
        return self._on_even_rows if cell // self.stride % 2 else self._on_odd_rows

    def directions(self, cell: int) -> tuple[str, ...]:
        return DIRECTIONS

    def sides(self, cell: int) -> list[Stroke]:
        x, y = self.centre(cell)
        return polygon([(x + across, y + down * _SIDE) for across, down in _CORNERS])

    def centre(self, cell: int) -> Point:
        row, column = self.position(cell)
        return column + 0.5 + row % 2 / 2, (1.5 * row + 1) * _SIDE

    def distance(self, one: int, other: int) -> int:
        """Each move to another row also brings us half a cell sideways, for free."""
        (row, column), (other_row, other_column) = self.position(one), self.position(other)
        rows = abs(row - other_row)
        halves = abs(2 * (column - other_column) + row % 2 - other_row % 2)
        return rows + max(0, halves - rows) // 2
