"""Putting the start and the goal far apart."""

from game.maze.grid import Maze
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
