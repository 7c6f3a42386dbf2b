"""The recursive backtracker: tunnel at random, and step back when there is nowhere left to dig."""

from game.generators.lattice import lattice_of
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import VISIT, Carving


def backtracker(maze: Maze, chance: Chance) -> Carving:
    """Long winding corridors with few junctions."""
    lattice = lattice_of(maze, chance)
    cell, fresh = lattice.random_cell(), lattice.fresh()
    fresh[cell] = False
    yield FLOOR, cell
    yield from tunnel(maze, chance, fresh, [cell])


def tunnel(maze: Maze, chance: Chance, fresh: bytearray, stack: list[int]) -> Carving:
    """Dig on from the top of `stack` into `fresh` cells, until the stack is empty."""
    lattice = lattice_of(maze, chance)
    while stack:
        cell = stack[-1]
        for leap in lattice.shuffled_leaps(cell):
            if fresh[cell + leap]:
                ahead = cell + leap
                fresh[ahead] = False
                stack.append(ahead)
                yield FLOOR, lattice.wall_between(cell, ahead)
                yield FLOOR, ahead
                break
        else:
            yield VISIT, stack.pop()
