"""Wilson's algorithm: random walks, with their loops rubbed out, join the maze one by one."""

from game.generators.cells import all_cells, cell_at, cell_counts, cell_rows
from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import VISIT, WAITING, Carving


def wilson(maze: Maze, chance: Chance) -> Carving:
    """Every possible maze is equally likely."""
    tiles, random = maze.tiles, chance.random
    leaps = [2 * offset for offset in maze.clockwise]
    # For each cell, 1 + the way by which a walk last left it. Overwriting it erases a loop.
    left_by = all_cells(maze)
    rows, columns = cell_counts(maze)
    yield FLOOR, cell_at(maze, rows // 2, columns // 2)  # any will do; the middle is found soonest
    for cells in cell_rows(maze):
        for first in cells:
            cell = first
            while tiles[cell] == WALL:
                way = int(random() * 4)
                ahead = cell + leaps[way]
                if left_by[ahead]:
                    left_by[cell] = 1 + way
                    yield VISIT, cell
                    cell = ahead
            cell = first
            while tiles[cell] == WALL:
                leap = leaps[left_by[cell] - 1]
                yield FLOOR, cell
                yield FLOOR, cell + leap // 2
                cell += leap
        yield WAITING
