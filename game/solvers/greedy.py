"""Greedy best-first search: head straight for the goal."""

from game.maze.grid import Maze
from game.maze.steps import Search
from game.solvers.best_first import best_first


def greedy(maze: Maze) -> Search:
    """f = h: take the tile that looks nearest, whatever it cost. The path may be long."""
    return best_first(maze, uses_g=False, uses_h=True)
