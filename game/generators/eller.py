"""Eller's algorithm: one row at a time, remembering only which cells of it are joined."""

from game.generators.cells import cell_rows
from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import Carving

JOIN_PERCENT, DESCEND_PERCENT = 55, 40


def eller(maze: Maze, chance: Chance) -> Carving:
    """Join some neighbours of different groups; then every group must go down at least once."""
    rows = cell_rows(maze)
    # The columns of a group form a ring, left to right: each knows the next and the one before.
    after = list(range(len(rows[0])))
    before = after.copy()
    for cells in rows:
        last_row = cells is rows[-1]
        for column, cell in enumerate(cells):
            if maze.tiles[cell] == WALL:
                yield FLOOR, cell
            right = column + 1
            apart = right < len(cells) and after[column] != right
            if apart and (last_row or chance.percent(JOIN_PERCENT)):
                after[before[right]], before[after[column]] = after[column], before[right]
                after[column], before[right] = right, column
                yield FLOOR, cell + maze.right
        if last_row:
            return
        for column, cell in enumerate(cells):
            if after[column] == column or chance.percent(DESCEND_PERCENT):
                yield FLOOR, cell + maze.down
            else:  # the cell below starts a group of its own
                after[before[column]], before[after[column]] = after[column], before[column]
                after[column] = before[column] = column
