"""Breadth-first search: a wave that reaches the nearest tiles first."""

from collections import deque

from game.maze.grid import Maze
from game.maze.steps import FRONTIER, VISIT, Search
from game.solvers.paths import ORIGIN, onward_moves, trace_back


def bfs(maze: Maze) -> Search:
    """Expand tiles in the order in which they were found, so the path has the fewest moves."""
    onward, goal = onward_moves(maze), maze.goal
    came_by = maze.walls()
    came_by[maze.start] = ORIGIN
    queue = deque([maze.start])
    while queue:
        tile = queue.popleft()
        yield VISIT, tile
        if tile == goal:
            return trace_back(maze, came_by, goal)
        for move, offset in onward[came_by[tile]]:
            ahead = tile + offset
            if not came_by[ahead]:
                came_by[ahead] = move
                queue.append(ahead)
                yield FRONTIER, ahead
    return None
