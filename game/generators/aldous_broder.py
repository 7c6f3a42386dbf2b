"""The Aldous-Broder algorithm: one aimless walk that digs whenever it enters a new cell."""

from game.generators.cells import all_cells, cell_counts, random_cell
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import VISIT, Carving


def aldous_broder(maze: Maze, chance: Chance) -> Carving:
    """Every possible maze is equally likely, but the last cells take very long to find."""
    tiles, is_cell, random = maze.tiles, all_cells(maze), chance.random
    leaps = [2 * offset for offset in maze.clockwise]
    rows, columns = cell_counts(maze)
    cell, missing = random_cell(maze, chance), rows * columns - 1
    yield FLOOR, cell
    while missing:
        leap = leaps[int(random() * 4)]
        if not is_cell[cell + leap]:
            continue
        cell += leap
        if tiles[cell] == FLOOR:
            yield VISIT, cell
        else:
            missing -= 1
            yield FLOOR, cell - leap // 2
            yield FLOOR, cell
