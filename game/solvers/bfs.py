"""Breadth-first search: a wave that reaches the nearest tiles first."""

from collections import deque

from game.maze.grid import Maze
from game.maze.steps import FRONTIER, VISIT, Search


def bfs(maze: Maze) -> Search:
    """Expand tiles in the order in which they were found, so the path has the fewest moves."""
    offsets, goal = maze.offsets, maze.goal
    seen = maze.walls()  # walls count as seen, so we never enter one
    seen[maze.start] = True
    came_from = maze.numbers()  # for each tile, the tile from which we found it
    queue = deque([maze.start])
    while queue:
        tile = queue.popleft()
        yield VISIT, tile
        if tile == goal:
            path = [goal]
            while tile != maze.start:
                tile = came_from[tile]
                path.append(tile)
            path.reverse()
            return path
        for offset in offsets or maze.passages[tile]:  # in other shapes, each cell has its own
            ahead = tile + offset
            if not seen[ahead]:
                seen[ahead] = True
                came_from[ahead] = tile
                queue.append(ahead)
                yield FRONTIER, ahead
    return None
