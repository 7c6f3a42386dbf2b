"""Prim's algorithm: the maze grows like a crystal, anywhere along its edge."""

from game.generators.lattice import lattice_of
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import Carving


def prim(maze: Maze, chance: Chance) -> Carving:
    """Take a random cell that touches the maze, and join it on. Many short dead ends."""
    tiles, lattice, random = maze.tiles, lattice_of(maze, chance), chance.random
    fresh, frontier = lattice.fresh(), [lattice.random_cell()]
    fresh[frontier[0]] = False
    while frontier:
        place = int(random() * len(frontier))
        cell = frontier[place]
        frontier[place] = frontier[-1]  # quicker than closing the gap
        frontier.pop()
        joined = False
        for leap in lattice.shuffled_leaps(cell):
            ahead = cell + leap
            if fresh[ahead]:
                fresh[ahead] = False
                frontier.append(ahead)
            elif not joined and tiles[ahead] == FLOOR:
                joined = True
                yield FLOOR, lattice.wall_between(cell, ahead)
        yield FLOOR, cell
