"""The recursive backtracker: tunnel at random, and step back when there is nowhere left to dig."""

from game.generators.cells import all_cells, random_cell, shuffles
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import VISIT, Carving


def backtracker(maze: Maze, chance: Chance) -> Carving:
    """Long winding corridors with few junctions."""
    cell, fresh = random_cell(maze, chance), all_cells(maze)
    fresh[cell] = False
    yield FLOOR, cell
    yield from tunnel(maze, chance, fresh, [cell])


def tunnel(maze: Maze, chance: Chance, fresh: bytearray, stack: list[int]) -> Carving:
    """Dig on from the top of `stack` into `fresh` cells, until the stack is empty."""
    orders, random = shuffles(maze), chance.random
    while stack:
        cell = stack[-1]
        for leap in orders[int(random() * 24)]:
            if fresh[cell + leap]:
                ahead = cell + leap
                fresh[ahead] = False
                stack.append(ahead)
                yield FLOOR, cell + leap // 2
                yield FLOOR, ahead
                break
        else:
            yield VISIT, stack.pop()
