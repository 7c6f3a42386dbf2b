"""One loop for Dijkstra, A* and greedy search, which differ only in which tile they take next.

g is what it cost to reach a tile, and h is a guess at the rest: the distance with no walls.
"""

from heapq import heappop, heappush

from game.maze.grid import COST, Maze
from game.maze.steps import FRONTIER, VISIT, Search
from game.solvers.paths import ORIGIN, onward_moves, trace_back


def best_first(maze: Maze, g_weight: int, h_weight: int) -> Search:
    """Always expand the tile with the lowest f = g_weight * g + h_weight * h."""
    onward, tiles, stride, goal = onward_moves(maze), maze.tiles, maze.stride, maze.goal
    h_of_row = [h_weight * abs(row - goal // stride) for row in range(maze.height + 2)]
    h_of_column = [h_weight * abs(column - goal % stride) for column in range(stride)]
    done = maze.walls()
    came_by = bytearray(len(tiles))
    came_by[maze.start] = ORIGIN
    cost_to = {maze.start: 0}  # the lowest g so far, for each tile in the heap
    heap = [(0, 0, maze.start)]
    while heap:
        tile = heappop(heap)[2]
        if done[tile]:
            continue  # a leftover from before we found a cheaper way to this tile
        done[tile], cost = True, cost_to.pop(tile)
        yield VISIT, tile
        if tile == goal:
            return trace_back(maze, came_by, goal)
        for move, offset in onward[came_by[tile]]:
            ahead = tile + offset
            if done[ahead]:
                continue
            g = cost + COST[tiles[ahead]]
            if not came_by[ahead] or g < cost_to[ahead]:
                came_by[ahead], cost_to[ahead] = move, g
                h = h_of_row[ahead // stride] + h_of_column[ahead % stride]
                heappush(heap, (g_weight * g + h, h, ahead))
                yield FRONTIER, ahead
    return None
