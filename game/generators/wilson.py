"""Wilson's algorithm: random walks, with their loops rubbed out, join the maze one by one."""

from game.generators.lattice import lattice_of
from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import VISIT, WAITING, Carving


def wilson(maze: Maze, chance: Chance) -> Carving:
    """Every possible maze is equally likely."""
    tiles, lattice, random = maze.tiles, lattice_of(maze, chance), chance.random
    # For each cell, 1 + the way by which a walk last left it. Overwriting it erases a loop.
    left_by = lattice.fresh()
    yield FLOOR, lattice.middle_cell()  # any will do; the middle is found soonest
    for cells in lattice.rows():
        for first in cells:
            cell = first
            while tiles[cell] == WALL:
                leaps = lattice.leaps(cell)
                way = int(random() * len(leaps))
                ahead = cell + leaps[way]
                if left_by[ahead]:
                    left_by[cell] = 1 + way
                    yield VISIT, cell
                    cell = ahead
            cell = first
            while tiles[cell] == WALL:
                leap = lattice.leaps(cell)[left_by[cell] - 1]
                yield FLOOR, cell
                yield FLOOR, lattice.wall_between(cell, cell + leap)
                cell += leap
        yield WAITING
