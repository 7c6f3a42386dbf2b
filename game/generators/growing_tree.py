"""The growing tree: between the backtracker's long corridors and Prim's many forks."""

from game.generators.cells import all_cells, random_cell, shuffles
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import VISIT, Carving

NEWEST_LIKELIHOOD = 0.7
RECENT = 8  # branching from older cells would make the path short and straight


def growing_tree(maze: Maze, chance: Chance) -> Carving:
    """Mostly dig on from the newest cell, but now and then branch off from a recent one."""
    fresh, orders, random = all_cells(maze), shuffles(maze), chance.random
    growing = [random_cell(maze, chance)]
    fresh[growing[0]] = False
    yield FLOOR, growing[0]
    while growing:
        place = -1
        if random() >= NEWEST_LIKELIHOOD:
            place -= int(random() * min(RECENT, len(growing)))
        cell = growing[place]
        for leap in orders[int(random() * 24)]:
            if fresh[cell + leap]:
                fresh[cell + leap] = False
                growing.append(cell + leap)
                yield FLOOR, cell + leap // 2
                yield FLOOR, cell + leap
                break
        else:
            yield VISIT, growing.pop(place)
