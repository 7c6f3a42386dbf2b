"""Iterative deepening: backtracking on a leash that gets one move longer each round."""

from game.maze.grid import Maze
from game.maze.steps import DEAD, VISIT, Search


def iterative_deepening(maze: Maze) -> Search:
    """The first round that reaches the goal has the shortest leash that can: the fewest moves."""
    # The round in which a tile was first reached is its distance from the start. Entering tiles
    # only at that depth keeps a round from trying every one of the countless longer detours.
    depth_of = maze.numbers()  # 0 until a round reaches the tile
    offsets, goal = maze.offsets, maze.goal
    limit, reached_more = 0, True
    while reached_more:  # after a round that reaches nothing new, a longer leash cannot help
        limit += 1
        reached_more = False
        seen = maze.walls()
        seen[maze.start] = True
        stack = [maze.start]
        yield VISIT, maze.start
        while stack:
            tile, depth = stack[-1], len(stack)
            ways = offsets or maze.passages[tile]  # in other shapes, each cell has its own
            to_try = ways if depth <= limit else ()  # at the end of the leash, only step back
            for offset in to_try:
                ahead = tile + offset
                if ahead == goal:
                    return [*stack, ahead]
                if not seen[ahead] and depth_of[ahead] in (0, depth):
                    if depth_of[ahead] == 0:
                        depth_of[ahead] = depth
                        reached_more = True
                    seen[ahead] = True
                    stack.append(ahead)
                    yield VISIT, ahead
                    break
            else:
                stack.pop()
                if stack:
                    yield DEAD, tile
    return None
