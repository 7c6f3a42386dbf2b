"""The cells that a generator may dig, and how they touch, whatever the maze's shape or mask."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import permutations
from math import floor

from game.generators.cells import all_cells, cell_at, cell_counts, cell_rows, random_cell
from game.maze.chance import Chance
from game.maze.grid import Maze
from game.maze.shapes.shaped import ShapedMaze

CROSSING = 2  # in `maze.inside`: a cell that passages go straight across, and never stop in
_ONLY_CELLS = bytes(value == 1 for value in range(256))
_BATCH = 256


class Lattice:
    """That of a whole square maze. A leap is the offset from a cell to the next one."""

    def __init__(self, maze: Maze, chance: Chance) -> None:
        self.maze, self.chance, self._random = maze, chance, chance.random
        self._leaps = tuple(2 * offset for offset in maze.clockwise)
        self._orders = list(permutations(self._leaps))  # picking one is quicker than shuffling

    def fresh(self) -> bytearray:
        """A new array, indexed by tile, with 1 on cells and 0 elsewhere."""
        return all_cells(self.maze)

    def count(self) -> int:
        rows, columns = cell_counts(self.maze)
        return rows * columns

    def rows(self) -> Iterable[Sequence[int]]:
        """All the cells, a batch at a time. Each but the first touches an earlier one."""
        return cell_rows(self.maze)

    def random_cell(self) -> int:
        return random_cell(self.maze, self.chance)

    def middle_cell(self) -> int:
        rows, columns = cell_counts(self.maze)
        return cell_at(self.maze, rows // 2, columns // 2)

    def leaps(self, cell: int) -> Sequence[int]:
        """Some may land outside, where `fresh` has a 0."""
        return self._leaps

    def shuffled_leaps(self, cell: int) -> Sequence[int]:
        return self._orders[floor(self._random() * 24.0)]

    def wall_between(self, cell: int, other: int) -> int:
        return (cell + other) >> 1

    def walls(self) -> Iterator[Iterable[int]]:
        """Every wall between two cells, a batch at a time."""
        rows, stride = cell_rows(self.maze), self.maze.stride
        for cells in rows:
            yield range(cells[0] + 1, cells[-1], 2)
            if cells is not rows[-1]:
                yield range(cells[0] + stride, cells[-1] + stride + 1, 2)

    def beside(self, wall: int) -> tuple[int, int]:
        """The two cells that a wall parts."""
        stride = self.maze.stride
        across = stride if wall // stride % 2 else 1
        return wall - across, wall + across


class MaskedLattice(Lattice):
    """Only the cells in `maze.inside`."""

    def __init__(self, maze: Maze, chance: Chance) -> None:
        super().__init__(maze, chance)
        self._cells = [cell for cell, value in enumerate(maze.inside) if value == 1]
        self._known_leaps: dict[int, list[int]] = {}

    def fresh(self) -> bytearray:
        return self.maze.inside.translate(_ONLY_CELLS)

    def count(self) -> int:
        return len(self._cells)

    def rows(self) -> Iterator[Sequence[int]]:
        """As near to reading order as can be."""
        fresh, edge, batch = self.fresh(), [self._cells[0]], []
        fresh[edge[0]] = False
        while edge:
            batch.append(cell := heappop(edge))
            for leap in self.leaps(cell):
                if fresh[cell + leap]:
                    fresh[cell + leap] = False
                    heappush(edge, cell + leap)
            if len(batch) == _BATCH or not edge:
                yield batch
                batch = []

    def random_cell(self) -> int:
        return self.chance.choice(self._cells)

    def middle_cell(self) -> int:
        return self._cells[len(self._cells) // 2]

    def leaps(self, cell: int) -> Sequence[int]:
        if cell not in self._known_leaps:
            self._known_leaps[cell] = self._find_leaps(cell)
        return self._known_leaps[cell]

    def shuffled_leaps(self, cell: int) -> Sequence[int]:
        leaps = list(self.leaps(cell))
        self.chance.shuffle(leaps)
        return leaps

    def walls(self) -> Iterator[Iterable[int]]:
        for first in range(0, len(self._cells), _BATCH):
            yield [
                self.wall_between(cell, cell + leap)
                for cell in self._cells[first : first + _BATCH]
                for leap in self.leaps(cell)
                if leap > 0
            ]

    def _find_leaps(self, cell: int) -> list[int]:
        return [leap for leap in self._leaps if self.maze.inside[cell + leap]]


class ShapedLattice(MaskedLattice):
    """Cells with thin walls. Of the two doors of a crossing, the first stands for both."""

    maze: ShapedMaze

    def wall_between(self, cell: int, other: int) -> int:
        first, last = min(cell, other), max(cell, other)
        if last - first not in self.maze.tiling.around(first):
            last = (first + last) // 2
        return self.maze.door(first, last)

    def beside(self, wall: int) -> tuple[int, int]:
        one, other = self.maze.beside_door(wall)
        return one, one + (other - one) * self.maze.inside[other]

    def _find_leaps(self, cell: int) -> list[int]:
        inside = self.maze.inside  # 1 for a step, and CROSSING for two
        return [
            way * inside[cell + way] for way in self.maze.tiling.around(cell) if inside[cell + way]
        ]


def lattice_of(maze: Maze, chance: Chance) -> Lattice:
    if isinstance(maze, ShapedMaze):
        return ShapedLattice(maze, chance)
    return MaskedLattice(maze, chance) if maze.inside else Lattice(maze, chance)
