"""The growing tree: between the backtracker's long corridors and Prim's many forks."""

from game.generators.lattice import lattice_of
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import VISIT, Carving

NEWEST_LIKELIHOOD = 0.7
RECENT = 8  # branching from older cells would make the path short and straight


def growing_tree(maze: Maze, chance: Chance) -> Carving:
    """Mostly dig on from the newest cell, but now and then branch off from a recent one."""
    lattice, random = lattice_of(maze, chance), chance.random
    fresh, growing = lattice.fresh(), [lattice.random_cell()]
    fresh[growing[0]] = False
    yield FLOOR, growing[0]
    while growing:
        place = -1
        if random() >= NEWEST_LIKELIHOOD:
            place -= int(random() * min(RECENT, len(growing)))
        cell = growing[place]
        for leap in lattice.shuffled_leaps(cell):
            if fresh[cell + leap]:
                ahead = cell + leap
                fresh[ahead] = False
                growing.append(ahead)
                yield FLOOR, lattice.wall_between(cell, ahead)
                yield FLOOR, ahead
                break
        else:
            yield VISIT, growing.pop(place)
