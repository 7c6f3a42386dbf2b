"""Braiding: opening dead ends, so that there is more than one way round."""

from game.generators.cells import WORK_BETWEEN_BREATHS
from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.shapes.shaped import ShapedMaze
from game.maze.steps import WAITING, Carving


def open_dead_ends(maze: Maze, chance: Chance, percent: int) -> Carving:
    """Knock a wall out of about `percent` of the dead ends. The border stays whole."""
    tiles, stride = maze.tiles, maze.stride
    for row in range(1, maze.height - 1):
        for tile in range(maze.tile(row, 1), maze.tile(row, maze.width - 1)):
            if tiles[tile] == WALL:
                continue
            walls = tiles[tile - stride] + tiles[tile + stride] + tiles[tile - 1] + tiles[tile + 1]
            if walls == 3:
                options = _ways_through(maze, tile) if chance.percent(percent) else []
                yield (FLOOR, chance.choice(options)) if options else WAITING
        yield WAITING


def _ways_through(maze: Maze, tile: int) -> list[int]:
    """The walls beside `tile` with other floor behind them; best are those that make no room."""
    neat, rough = [], []
    for offset in maze.clockwise:
        wall = tile + offset
        row, column = maze.position(wall)
        if maze.tiles[wall] == WALL and 0 < row < maze.height - 1 and 0 < column < maze.width - 1:
            exits = maze.exits(wall)
            if len(exits) == 2 and wall + offset in exits:
                neat.append(wall)
            elif len(exits) > 1:
                rough.append(wall)
    return neat or rough


def open_dead_end_cells(maze: ShapedMaze, chance: Chance, percent: int) -> Carving:
    """The same where walls are thin."""
    for cell in maze.cells():
        if len(maze.passages[cell]) == 1 and chance.percent(percent):
            sides = zip(maze.tiling.around(cell), maze.open_sides(cell), strict=True)
            walled = [
                cell + way for way, is_open in sides if maze.inside[cell + way] and not is_open
            ]
            if walled:
                other = chance.choice(walled)
                yield FLOOR, maze.door(cell, other)
                maze.connect(cell)
                maze.connect(other)
        if cell % WORK_BETWEEN_BREATHS == 0:
            yield WAITING
