"""Dijkstra's algorithm: a wave that slows down in mud."""

from game.maze.grid import Maze
from game.maze.steps import Search
from game.solvers.best_first import best_first


def dijkstra(maze: Maze) -> Search:
    """f = g: take the tile that was cheapest to reach, so the path has the lowest cost."""
    return best_first(maze, uses_g=True, uses_h=False)
