"""Dead-end filling: look at the maze from above and brick up every blind alley."""

from game.maze.grid import WALL, Maze
from game.maze.steps import DEAD, WAITING, Search
from game.solvers.bfs import bfs


def dead_end_filling(maze: Maze) -> Search:
    """Fill each dead end back to its junction. In a perfect maze only the path is left."""
    rest = maze.copy()
    for row in range(maze.height):
        for tile in range(maze.tile(row, 0), maze.tile(row, maze.width)):
            while rest.tiles[tile] != WALL and tile not in (maze.start, maze.goal):
                exits = rest.exits(tile)
                if len(exits) > 1:
                    break
                rest.tiles[tile] = WALL
                yield DEAD, tile
                if exits:
                    tile = exits[0]
        yield WAITING
    # Loops and rooms have no dead end to fill, so what is left still needs a search.
    return (yield from bfs(rest))
