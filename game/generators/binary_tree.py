"""The binary tree: the simplest generator there is, one toss of a coin for each cell."""

from game.generators.cells import cell_rows
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import Carving


def binary_tree(maze: Maze, chance: Chance) -> Carving:
    """Every cell opens up or to the left, so all paths lean towards the top left corner."""
    for row, cells in enumerate(cell_rows(maze)):
        for column, cell in enumerate(cells):
            if row > 0 and (column == 0 or chance.percent(50)):
                yield FLOOR, cell + maze.up
            elif column > 0:
                yield FLOOR, cell + maze.left
            yield FLOOR, cell
