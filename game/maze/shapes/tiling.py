"""What every shape supplies. A cell is numbered as a tile is: row by row, inside a margin."""

from collections.abc import Iterable, Iterator
from math import dist

from game.maze.shapes.strokes import Line, Point, Stroke

ROOT_3 = 1.7320508075688772


class Tiling:
    """`around`, `directions` and `sides` have an entry for each side of a cell, clockwise."""

    most_sides: int
    extent: Point  # the width and height of the picture
    has_hub = False  # whether its first cell is a centre that is worth reaching

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows, self.stride = columns, rows, columns + 2

    @classmethod
    def holding(cls, columns: int, rows: int) -> "Tiling":
        """One with about as many cells as a square grid of that size."""
        return cls(columns, rows)

    def around(self, cell: int) -> tuple[int, ...]:
        """The offset to what lies beyond each side, which may be the margin."""
        raise NotImplementedError

    def directions(self, cell: int) -> tuple[str, ...]:
        raise NotImplementedError

    def sides(self, cell: int) -> list[Stroke]:
        """The outline. Each stroke begins where the one before it ends."""
        raise NotImplementedError

    def centre(self, cell: int) -> Point:
        """Masks depend on it, so it may only add, multiply and divide, as all computers agree."""
        raise NotImplementedError

    def distance(self, one: int, other: int) -> int:
        """Never more than the moves between two cells, whatever the walls."""
        raise NotImplementedError

    def near(self, left: float, top: float, right: float, bottom: float) -> Iterable[int]:
        """Every cell that shows in a rectangle, and perhaps a few more."""
        across, down = self.columns / self.extent[0], self.rows / self.extent[1]
        first, stop = max(0, int(left * across) - 2), min(self.columns, int(right * across) + 3)
        for row in range(max(0, int(top * down) - 1), min(self.rows, int(bottom * down) + 2)):
            yield from range(self.cell(row, first), self.cell(row, stop))

    def cell_at(self, x: float, y: float) -> int:
        """The cell under a point, or 0."""
        cell = min(self.near(x, y, x, y), key=lambda c: dist(self.centre(c), (x, y)), default=0)
        for side in self.sides(cell) if cell else ():
            (x0, y0), (x1, y1) = side.start, side.end
            if (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) < -1e-9:
                return 0  # beyond the edge
        return cell

    def track(self, one: int, other: int) -> list[Stroke]:
        """The way from the centre of a cell to that of its neighbour."""
        return [Line(self.centre(one), self.centre(other))]

    def room_for(self, corners: Iterable[Point]) -> float:
        """How much a figure can be enlarged and still fit. Its points are from the middle."""
        width, height = self.extent
        return 1 / max(max(2 * abs(x) / width, 2 * abs(y) / height) for x, y in corners)

    def row_length(self, row: int) -> int:
        return self.columns

    def cell(self, row: int, column: int) -> int:
        return (row + 1) * self.stride + column + 1

    def position(self, cell: int) -> tuple[int, int]:
        return cell // self.stride - 1, cell % self.stride - 1

    def cell_rows(self) -> Iterator[range]:
        for row in range(self.rows):
            yield range(self.cell(row, 0), self.cell(row, self.row_length(row)))
