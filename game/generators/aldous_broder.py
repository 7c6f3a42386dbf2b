"""The Aldous-Broder algorithm: one aimless walk that digs whenever it enters a new cell."""

from game.generators.lattice import lattice_of
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import VISIT, Carving


def aldous_broder(maze: Maze, chance: Chance) -> Carving:
    """Every possible maze is equally likely, but the last cells take very long to find."""
    tiles, lattice, random = maze.tiles, lattice_of(maze, chance), chance.random
    is_cell, cell, missing = lattice.fresh(), lattice.random_cell(), lattice.count() - 1
    yield FLOOR, cell
    while missing:
        leaps = lattice.leaps(cell)
        leap = leaps[int(random() * len(leaps))]
        if not is_cell[cell + leap]:
            continue
        cell += leap
        if tiles[cell] == FLOOR:
            yield VISIT, cell
        else:
            missing -= 1
            yield FLOOR, lattice.wall_between(cell - leap, cell)
            yield FLOOR, cell
