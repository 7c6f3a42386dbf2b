"""A maze of cells with thin walls between them, in any tiling.

`tiles` begins with the cells, laid out as a square maze's tiles are. After them comes a byte for
each wall between two cells, its door: FLOOR if it is open. So a generator digs a door as it digs a
tile, and a tape can rewind both. Solvers read `passages`, which `connect` works out from the doors.
"""

from collections.abc import Iterator
from typing import Self

from game.maze.grid import FLOOR, LESSON_ORDER, WALL, Maze
from game.maze.shapes.strokes import Point
from game.maze.shapes.table import THIN_SHAPES
from game.maze.shapes.tiling import Tiling

# Where each direction stands when an order such as UDLR is given.
_LETTERS = {
    **dict.fromkeys(("up", "up-left", "up-right", "inward"), "U"),
    **dict.fromkeys(("down", "down-left", "down-right"), "D"),
    **dict.fromkeys(("outward", "outward-left", "outward-right"), "D"),
    **dict.fromkeys(("left", "anticlockwise"), "L"),
    **dict.fromkeys(("right", "clockwise"), "R"),
}


class ShapedMaze(Maze):
    def __init__(self, shape: str, tiling: Tiling) -> None:
        """Solid: no cell is dug yet, and no door is open."""
        super().__init__(tiling.columns, tiling.rows)
        self.shape, self.tiling = shape, tiling
        self.has_bridges = THIN_SHAPES[shape].has_bridges
        self.first_door = len(self.tiles)
        self.inside = bytearray(self.first_door)
        for cells in tiling.cell_rows():
            self.inside[cells.start : cells.stop] = b"\1" * len(cells)
        self.tiles *= 1 + tiling.most_sides
        self.offsets = self.clockwise = ()
        self.passages = [()] * self.first_door
        self.bridges: dict[int, int] = {}  # cell to the offset, right or down, that goes under it
        self.order = LESSON_ORDER
        self._sides_in_order: dict[tuple[str, ...], list[int]] = {}

    def cells(self) -> Iterator[int]:
        """In reading order, dug or not."""
        return (cell for row in self.tiling.cell_rows() for cell in row if self.inside[cell])

    def contains(self, row: int, column: int) -> bool:
        return 0 <= row < self.height and 0 <= column < self.tiling.row_length(row)

    def floor_count(self) -> int:
        return self.first_door - self.tiles.count(WALL, 0, self.first_door)

    def ways(self, tile: int) -> tuple[int, ...]:
        return self.passages[tile]

    def around(self, tile: int) -> tuple[int, ...]:
        offsets, bridges = self.tiling.around(tile), self.bridges
        if not bridges:
            return offsets
        return tuple([2 * way if bridges.get(tile + way) == abs(way) else way for way in offsets])

    def exits(self, tile: int) -> list[int]:
        return [tile + way for way in self.passages[tile] if self.tiles[tile + way] != WALL]

    def direction(self, tile: int, offset: int) -> str:
        return self.tiling.directions(tile)[self.around(tile).index(offset)]

    def distance(self, one: int, other: int) -> int:
        return self.tiling.distance(one, other)

    def centre(self, tile: int) -> Point:
        return self.tiling.centre(tile)

    def tile_at(self, x: float, y: float) -> int:
        cell = self.tiling.cell_at(x, y)
        return cell if self.inside[cell] else 0

    @property
    def extent(self) -> Point:
        return self.tiling.extent

    def door(self, one: int, other: int) -> int:
        """Where in `tiles` the wall between two cells that touch is kept."""
        if one > other:
            one, other = other, one
        return self.first_door * (1 + self.tiling.around(one).index(other - one)) + one

    def beside_door(self, door: int) -> tuple[int, int]:
        side, cell = divmod(door - self.first_door, self.first_door)
        return cell, cell + self.tiling.around(cell)[side]

    def open_sides(self, cell: int) -> list[bool]:
        """For each side, clockwise, whether it has no wall. All four of a bridge are open."""
        tiles, inside = self.tiles, self.inside
        return [
            bool(inside[cell + way]) and tiles[self.door(cell, cell + way)] != WALL
            for way in self.tiling.around(cell)
        ]

    def connect(self, cell: int) -> None:
        """Work out the passages of `cell` again, after its doors have changed."""
        is_open, around, under = self.open_sides(cell), self.around(cell), self.bridges.get(cell)
        ways = [around[side] for side in self._order_of(cell) if is_open[side]]
        self.passages[cell] = tuple([way for way in ways if abs(way) != under] if under else ways)

    def set_wall(self, one: int, other: int, is_wall: bool) -> bool:
        """Build or open the wall between two cells that touch. False beside a bridge: it stays."""
        if one in self.bridges or other in self.bridges:
            return False
        self.tiles[self.door(one, other)] = WALL if is_wall else FLOOR
        self.connect(one)
        self.connect(other)
        return True

    def unexplored(self) -> Self:
        other = self.copy()
        other.tiles[self.first_door :] = bytes([FLOOR]) * (len(self.tiles) - self.first_door)
        for cell in self.cells():
            ways = self.tiling.around(cell)
            other.passages[cell] = tuple([way for way in ways if self.inside[cell + way]])
        return other

    def learn(self, real: Maze, tile: int) -> None:
        for way in self.passages[tile]:
            if way not in real.passages[tile]:
                self.set_wall(tile, tile + way, True)

    def copy(self) -> Self:
        other = super().copy()
        other.passages = self.passages.copy()
        return other

    def _reorder(self, order: str) -> None:
        if order != self.order:
            self.order, self._sides_in_order = order, {}
            self.passages = [()] * self.first_door
            for cell in self.cells():
                self.connect(cell)

    def _order_of(self, cell: int) -> list[int]:
        names = self.tiling.directions(cell)
        if self.tiling.has_hub and cell == self.tile(0, 0):
            return list(range(len(names)))  # from the centre, all ways lead outward
        if names not in self._sides_in_order:
            ranks = [(self.order.index(_LETTERS[name]), name) for name in names]
            self._sides_in_order[names] = sorted(range(len(names)), key=ranks.__getitem__)
        return self._sides_in_order[names]
