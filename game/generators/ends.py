"""Putting the start and the goal far apart."""

from game.maze.distances import rings
from game.maze.grid import Maze
from game.maze.rim import outside
from game.maze.shapes.shaped import ShapedMaze
from game.maze.steps import WAITING, Carving

LARGE = 150 * 150  # from this many tiles, corner to corner is a long enough walk


def place_ends(maze: Maze) -> Carving:
    """Start at the top left. End at the bottom right: of the last third, the longest walk away."""
    start, goal = maze.tile(1, 1), maze.tile(maze.height - 2, maze.width - 2)
    if maze.width * maze.height < LARGE:
        seen, ring = maze.walls(), [start]
        seen[start] = True
        while ring:
            last_ring, ring = ring, []
            for tile in last_ring:
                row, column = maze.position(tile)
                if row >= 2 * maze.height // 3 and column >= 2 * maze.width // 3:
                    goal = tile
                for offset in maze.clockwise:
                    if not seen[tile + offset]:
                        seen[tile + offset] = True
                        ring.append(tile + offset)
            yield WAITING
    maze.start, maze.goal = start, goal


def place_ends_on_rim(maze: Maze) -> Carving:
    """With a mask or thin walls, both ends touch the outside, so that a door can lead to each.

    A whole round maze is walked from its rim to its centre instead.
    """
    beyond, reach = outside(maze), 1 if isinstance(maze, ShapedMaze) else 2
    slant = {}  # for each cell on the rim, how far down and to the right it is
    for cell, is_cell in enumerate(maze.inside):
        if is_cell and any(beyond[cell + reach * way] for way in maze.around(cell)):
            slant[cell] = sum(maze.centre(cell))
        if cell % maze.stride == 0:
            yield WAITING
    to_hub = isinstance(maze, ShapedMaze) and maze.tiling.has_hub and not maze.is_masked
    first = far = maze.tile(0, 0) if to_hub else min(slant, key=slant.__getitem__)
    last_third = 0 if to_hub else (slant[first] + 2 * max(slant.values())) / 3
    for ring in rings(maze, first):
        far = next((cell for cell in ring if slant.get(cell, -1) >= last_third), far)
        yield WAITING
    maze.start, maze.goal = (far, first) if to_hub else (first, far)
