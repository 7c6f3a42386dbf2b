"""One loop for Dijkstra, A* and greedy search, which differ only in which tile they take next.

g is what it cost to reach a tile, and h is a guess at the rest: the distance with no walls.
"""

from heapq import heappop, heappush, heappushpop

from game.maze.grid import COST, Maze
from game.maze.steps import FRONTIER, VISIT, Search
from game.solvers.paths import ORIGIN, onward_moves, trace_back

Entry = tuple[int, int, int, int]  # f, h, the tile, g


def best_first(maze: Maze, g_weight: int, h_weight: int) -> Search:
    """Always expand the tile with the lowest f = g_weight * g + h_weight * h."""
    onward, tiles, stride, goal = onward_moves(maze), maze.tiles, maze.stride, maze.goal
    h_of_row = [h_weight * abs(row - goal // stride) for row in range(maze.height + 2)]
    h_of_column = [h_weight * abs(column - goal % stride) for column in range(stride)]
    done = maze.walls()
    came_by = bytearray(len(tiles))
    came_by[maze.start] = ORIGIN
    cost_to = maze.numbers()
    heap: list[Entry] = []
    # The newest entry is often the next one out, so it is pushed only together with that pop.
    newest: Entry | None = (0, 0, maze.start, 0)
    while newest or heap:
        _f, _h, tile, cost = heappushpop(heap, newest) if newest else heappop(heap)
        newest = None
        if done[tile]:
            continue  # a leftover from before we found a cheaper way to this tile
        done[tile] = True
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
                if newest:
                    heappush(heap, newest)
                newest = (g_weight * g + h, h, ahead, g)
                yield FRONTIER, ahead
    return None
