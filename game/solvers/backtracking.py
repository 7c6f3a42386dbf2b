"""Backtracking: go as deep as you can, and step back when you are stuck."""

from game.maze.grid import Maze
from game.maze.steps import DEAD, VISIT, Search


def backtracking(maze: Maze) -> Search:
    """Try up, down, left, right; step back from a tile when all four fail."""
    offsets, goal = maze.offsets, maze.goal
    seen = maze.walls()
    seen[maze.start] = True
    # The call stack of the recursive version, kept as data so that depth is unlimited.
    stack = [maze.start]
    while stack:
        tile = stack[-1]
        for offset in offsets or maze.passages[tile]:  # in other shapes, each cell has its own
            ahead = tile + offset
            if ahead == goal:
                stack.append(goal)
                return stack
            if not seen[ahead]:
                seen[ahead] = True
                stack.append(ahead)
                yield VISIT, ahead
                break
        else:
            stack.pop()
            if stack:
                yield DEAD, tile
    return None
