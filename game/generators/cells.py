"""Most generators think in cells: the tiles whose row and column are both odd.

Neighbouring cells are two tiles apart, and the tile between them is a wall or a passage.
"""

from game.maze.chance import Chance
from game.maze.grid import Maze

WORK_BETWEEN_BREATHS = 512  # silent turns of a loop before it yields WAITING


def cell_counts(maze: Maze) -> tuple[int, int]:
    """How many rows and columns of cells fit."""
    return (maze.height - 1) // 2, (maze.width - 1) // 2


def cell_at(maze: Maze, row: int, column: int) -> int:
    return maze.tile(2 * row + 1, 2 * column + 1)


def cell_rows(maze: Maze) -> list[range]:
    rows, columns = cell_counts(maze)
    return [range(cell_at(maze, row, 0), cell_at(maze, row, columns), 2) for row in range(rows)]


def random_cell(maze: Maze, chance: Chance) -> int:
    rows, columns = cell_counts(maze)
    return cell_at(maze, chance.below(rows), chance.below(columns))


def all_cells(maze: Maze) -> bytearray:
    """A fresh array, indexed by tile, with 1 on cells and 0 elsewhere."""
    rows, columns = cell_counts(maze)
    two_lines = bytearray(2 * maze.stride)
    two_lines[2 : 2 * columns + 2 : 2] = b"\1" * columns
    cells = two_lines * (rows + 2)
    cells[: len(two_lines)] = cells[-len(two_lines) :] = bytes(len(two_lines))
    return cells
