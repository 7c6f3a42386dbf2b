"""Recursive division: it builds walls in an open room, where the others dig."""

from game.generators.cells import cell_at, cell_counts
from game.maze.chance import Chance
from game.maze.grid import WALL, Maze
from game.maze.steps import Carving


def division(maze: Maze, chance: Chance) -> Carving:
    """Split a chamber by a wall with one gap, then split both halves, down to corridors."""
    rows, columns = cell_counts(maze)
    # An even size has a spare line that is not part of any chamber.
    if maze.width % 2 == 0:
        yield from ((WALL, maze.tile(row, maze.width - 2)) for row in range(1, maze.height - 1))
    if maze.height % 2 == 0:
        yield from ((WALL, maze.tile(maze.height - 2, column)) for column in range(1, 2 * columns))

    chambers = [(cell_at(maze, 0, 0), rows, columns)]  # each one's first cell, and size in cells
    while chambers:
        corner, rows, columns = chambers.pop()
        if rows == 1 or columns == 1:
            continue
        if rows > columns or (rows == columns and chance.percent(50)):
            cut, across, along, length = chance.between(1, rows - 1), maze.down, maze.right, columns
            chambers += [(corner + 2 * cut * across, rows - cut, columns), (corner, cut, columns)]
        else:
            cut, across, along, length = chance.between(1, columns - 1), maze.right, maze.down, rows
            chambers += [(corner + 2 * cut * across, rows, columns - cut), (corner, rows, cut)]
        first, gap = corner + (2 * cut - 1) * across, 2 * chance.below(length)
        for place in range(2 * length - 1):
            if place != gap:
                yield WALL, first + place * along
