"""One loop for Dijkstra, A* and greedy search, which differ only in which tile they take next.

g is what it cost to reach a tile, and h is a guess at the rest: the distance with no walls.
"""

from array import array
from heapq import heappop, heappush

from game.maze.grid import COST, Maze
from game.maze.steps import FRONTIER, VISIT, Search
from game.solvers.paths import ORIGIN, moves, trace_back


def best_first(maze: Maze, g_weight: int, h_weight: int) -> Search:
    """Always expand the tile with the lowest f = g_weight * g + h_weight * h."""
    ways, tiles, stride, goal = moves(maze), maze.tiles, maze.stride, maze.goal
    goal_row, goal_column = divmod(goal, stride)
    done = maze.walls()
    came_by = bytearray(len(tiles))
    came_by[maze.start] = ORIGIN
    cost_to = array("I", [0]) * len(tiles)
    heap = [(0, 0, maze.start)]
    while heap:
        tile = heappop(heap)[2]
        if done[tile]:
            continue  # a leftover from before we found a cheaper way to this tile
        done[tile] = True
        yield VISIT, tile
        if tile == goal:
            return trace_back(maze, came_by, goal)
        for move, offset in ways:
            ahead = tile + offset
            if done[ahead]:
                continue
            g = cost_to[tile] + COST[tiles[ahead]]
            if not came_by[ahead] or g < cost_to[ahead]:
                came_by[ahead], cost_to[ahead] = move, g
                h = abs(ahead // stride - goal_row) + abs(ahead % stride - goal_column)
                heappush(heap, (g_weight * g + h_weight * h, h_weight * h, ahead))
                yield FRONTIER, ahead
    return None
