"""Deitel's mazeGenerator: a backtracker's maze with a door on the left and one on the right."""

from game.generators.backtracker import tunnel
from game.generators.cells import all_cells, cell_counts
from game.generators.stretch import stretch
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import Carving


def classic(maze: Maze, chance: Chance) -> Carving:
    """Carve from the start, two tiles at a time. Either door can be on any row."""
    start_row, exit_row = chance.between(1, maze.height - 2), chance.between(1, maze.height - 2)
    maze.start, maze.goal = maze.tile(start_row, 0), maze.tile(exit_row, maze.width - 1)
    fresh = all_cells(maze)
    entrance = _cells_beside(maze, fresh, maze.start + 1)
    last_column = 2 * cell_counts(maze)[1] - 1
    way_out = _cells_beside(maze, fresh, maze.tile(exit_row, last_column))

    stack: list[int] = []
    yield FLOOR, maze.start
    fresh[entrance[0]] = False
    stack.append(entrance[0])
    yield FLOOR, entrance[0]
    yield from _join(fresh, stack, entrance)
    for step in tunnel(maze, chance, fresh, stack):
        yield step
        if step[1] in way_out:
            yield from _join(fresh, stack, way_out)
    yield from stretch(maze, chance, keep_open=maze.goal - 1)
    yield FLOOR, maze.goal


def _cells_beside(maze: Maze, cells: bytearray, tile: int) -> list[int]:
    """`tile` if it is a cell, or else the cells above and below it."""
    return [near for near in (tile + maze.up, tile, tile + maze.down) if cells[near]]


def _join(fresh: bytearray, stack: list[int], pair: list[int]) -> Carving:
    """A door between two cells needs their passage, so on reaching one go straight to the other."""
    for cell in pair:
        if fresh[cell]:
            fresh[cell] = False
            stack.append(cell)
            yield FLOOR, sum(pair) // 2
            yield FLOOR, cell
