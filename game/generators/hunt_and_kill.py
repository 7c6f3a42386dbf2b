"""Hunt and kill: tunnel until stuck, then hunt for a new place to start. It needs no stack."""

from game.generators.lattice import lattice_of
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import WAITING, Carving


def hunt_and_kill(maze: Maze, chance: Chance) -> Carving:
    """The hunt reads like a book, so the cell that it finds always touches the maze."""
    lattice = lattice_of(maze, chance)
    fresh = lattice.fresh()
    for cells in lattice.rows():
        for cell in cells:
            if not fresh[cell]:
                continue
            for leap in lattice.shuffled_leaps(cell):
                if maze.tiles[cell + leap] == FLOOR:
                    yield FLOOR, lattice.wall_between(cell, cell + leap)
                    break
            while fresh[cell]:
                fresh[cell] = False
                yield FLOOR, cell
                for leap in lattice.shuffled_leaps(cell):
                    if fresh[cell + leap]:
                        yield FLOOR, lattice.wall_between(cell, cell + leap)
                        cell += leap
                        break
        yield WAITING
