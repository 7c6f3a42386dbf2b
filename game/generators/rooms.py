"""A dungeon: rooms, with winding corridors in all the space between them."""

from game.generators.backtracker import tunnel
from game.generators.cells import all_cells, cell_at, cell_counts
from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import WAITING, Carving

PLOT = 6  # cells on a side of the land that one room stands on, roughly


def rooms(maze: Maze, chance: Chance) -> Carving:
    """Put a room on each plot, tunnel around them, then give each room two or three doors."""
    rows, columns = cell_counts(maze)
    fresh, plans = all_cells(maze), []
    for plot_rows in _plots(rows):
        for plot_columns in _plots(columns):
            top, height = _within(plot_rows, chance)
            left, width = _within(plot_columns, chance)
            if height > 1 and width > 1:
                corner = cell_at(maze, top, left)
                plans.append((corner, 2 * height - 1, 2 * width - 1))
                for first in range(corner, corner + (2 * height - 1) * maze.down, maze.down):
                    for tile in range(first, first + 2 * width - 1):
                        fresh[tile] = False
                        yield FLOOR, tile
            yield WAITING
    # No room reaches the last row or column of its plot, so the corridors are all in one piece.
    last = cell_at(maze, rows - 1, columns - 1)
    fresh[last] = False
    yield FLOOR, last
    yield from tunnel(maze, chance, fresh, [last])
    while plans:
        yield from _doors(maze, chance, *plans.pop())


def _plots(cells: int) -> list[range]:
    count = max(1, cells // PLOT)
    return [range(cells * plot // count, cells * (plot + 1) // count) for plot in range(count)]


def _within(plot: range, chance: Chance) -> tuple[int, int]:
    """Where a room begins along one side of its plot, and how many cells long it is."""
    space = len(plot) - 1
    length = chance.between(min(2, space), min(4, space))
    return plot.start + chance.between(0, space - length), length


def _doors(maze: Maze, chance: Chance, corner: int, height: int, width: int) -> Carving:
    top = range(corner, corner + width, 2)
    left = range(corner, corner + height * maze.down, 2 * maze.down)
    sides = [
        (chance.choice(top), maze.up),
        (chance.choice(top) + (height - 1) * maze.down, maze.down),
        (chance.choice(left), maze.left),
        (chance.choice(left) + width - 1, maze.right),
    ]
    doors = [cell + out for cell, out in sides if maze.tiles[cell + 2 * out] != WALL]
    chance.shuffle(doors)
    for door in doors[: chance.between(2, 3)]:
        yield FLOOR, door
