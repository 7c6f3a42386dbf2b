"""A maze with a spiral grain: one long coil, broken in places and joined up again across it."""

from collections.abc import Iterator

from game.generators.cells import cell_at, cell_counts
from game.generators.kruskal import kruskal
from game.maze.chance import Chance
from game.maze.grid import Maze
from game.maze.steps import Carving

BREAK_PERCENT = 16


def spiral(maze: Maze, chance: Chance) -> Carving:
    """Dig most of the coil, then let Kruskal's algorithm join the pieces."""
    unbroken = (wall for wall in _coil(maze) if not chance.percent(BREAK_PERCENT))
    return kruskal(maze, chance, first=unbroken)


def _coil(maze: Maze) -> Iterator[int]:
    """The walls that a clockwise walk from the top left corner to the middle goes through."""
    rows, columns = cell_counts(maze)
    cell, heading = cell_at(maze, 0, 0), 1
    side, next_side, side_after = columns - 1, rows - 1, columns - 1
    while side > 0:
        offset = maze.clockwise[heading % 4]
        yield from range(cell + offset, cell + 2 * side * offset, 2 * offset)
        cell, heading = cell + 2 * side * offset, heading + 1
        side, next_side, side_after = next_side, side_after, next_side - 1
