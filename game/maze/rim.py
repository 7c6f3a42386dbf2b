"""Where a maze with a mask or thin walls meets the world. A hole in a mask is not outside."""

from game.maze.grid import Maze
from game.maze.shapes.shaped import ShapedMaze


def outside(maze: Maze) -> bytearray:
    """Indexed by tile: 1 on the places for a cell from which one could walk away."""
    inside, beyond = maze.inside, bytearray(len(maze.inside))
    is_shaped = isinstance(maze, ShapedMaze)
    step = 1 if is_shaped else 2  # a square maze has a wall tile between two cells

    def is_on_grid(tile: int) -> bool:
        row, column = maze.position(tile)
        if is_shaped:
            return maze.contains(row, column)
        return 0 < row < maze.height - 1 and 0 < column < maze.width - 1

    def neighbours(tile: int) -> list[int]:
        return [tile + step * way for way in maze.around(tile)]

    found = []
    for row in range(step - 1, maze.height, step):
        is_edge_row = row < step or row >= maze.height - 2 * step
        columns = range(step - 1, maze.width, step)
        for column in columns if is_edge_row else (*columns[:1], *columns[-2:]):
            if is_on_grid(tile := maze.tile(row, column)):
                for near in neighbours(tile):
                    if not is_on_grid(near):
                        beyond[near] = True
                        if not inside[tile] and not beyond[tile]:
                            beyond[tile] = True
                            found.append(tile)
    for tile in found:
        for near in neighbours(tile):
            if not inside[near] and not beyond[near] and is_on_grid(near):
                beyond[near] = True
                found.append(near)
    return beyond
