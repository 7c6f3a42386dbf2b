"""A*: Dijkstra's algorithm with a sense of direction."""

from game.maze.grid import Maze
from game.maze.steps import Search
from game.solvers.best_first import best_first


def astar(maze: Maze) -> Search:
    """f = g + h. The guess h is never too high, so the path still has the lowest cost."""
    return best_first(maze, uses_g=True, uses_h=True)
