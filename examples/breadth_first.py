"""Breadth-first search. Race it against backtracking:

labirinto watch --solver breadth_first.py --solver backtracking
"""

from collections import deque


def solve(maze):
    came_from = {maze.start: None}
    queue = deque([maze.start])
    while queue:
        here = queue.popleft()
        yield "visit", here
        if here == maze.goal:
            path = []
            while here is not None:
                path.append(here)
                here = came_from[here]
            return path[::-1]
        for ahead in maze.neighbours(here):
            if ahead not in came_from:
                came_from[ahead] = here
                queue.append(ahead)
                yield "frontier", ahead
    return None
