"""Prim's algorithm: the maze grows like a crystal, anywhere along its edge."""

from game.generators.cells import all_cells, random_cell, shuffles
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import Carving


def prim(maze: Maze, chance: Chance) -> Carving:
    """Take a random cell that touches the maze, and join it on. Many short dead ends."""
    tiles, orders, random = maze.tiles, shuffles(maze), chance.random
    fresh, frontier = all_cells(maze), [random_cell(maze, chance)]
    fresh[frontier[0]] = False
    while frontier:
        place = int(random() * len(frontier))
        cell = frontier[place]
        frontier[place] = frontier[-1]  # quicker than closing the gap
        frontier.pop()
        joined = False
        for leap in orders[int(random() * 24)]:
            ahead = cell + leap
            if fresh[ahead]:
                fresh[ahead] = False
                frontier.append(ahead)
            elif not joined and tiles[ahead] == FLOOR:
                joined = True
                yield FLOOR, cell + leap // 2
        yield FLOOR, cell
