"""Sidewinder: each row is cut into runs, and each run gets one way up."""

from game.generators.cells import cell_rows
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import Carving

GO_ON_PERCENT = 60


def sidewinder(maze: Maze, chance: Chance) -> Carving:
    """The top row cannot go up, so it is one long corridor."""
    for row, cells in enumerate(cell_rows(maze)):
        run = []
        for cell in cells:
            run.append(cell)
            yield FLOOR, cell
            if cell != cells[-1] and (row == 0 or chance.percent(GO_ON_PERCENT)):
                yield FLOOR, cell + maze.right
            elif row > 0:
                yield FLOOR, chance.choice(run) + maze.up
                run.clear()
