"""One loop for Dijkstra, A* and greedy search, which differ only in which tile they take next.

g is what it cost to reach a tile, and h is a guess at the rest: the distance with no walls.
Dijkstra takes the tile with the lowest g, greedy search the lowest h, and A* the lowest g + h.
"""

from heapq import heappop, heappush

from game.maze.grid import COST, Maze
from game.maze.steps import FRONTIER, VISIT, Search


def best_first(maze: Maze, uses_g: bool, uses_h: bool) -> Search:
    """Always expand the tile with the lowest f, which is g, h or their sum."""
    offsets, goal = maze.offsets, maze.goal
    done = maze.walls()  # walls count as done, so we never enter one
    came_from = maze.numbers()  # for each tile, the tile before it; 0 until it is found
    cost_so_far = maze.numbers()  # for each tile, the g of the cheapest way found to it
    heap = [(0, 0, maze.start)]  # (f, h, tile): the lowest f comes out first, then the lowest h
    while heap:
        f, h, tile = heappop(heap)
        if done[tile]:
            continue  # a leftover from before we found a cheaper way to this tile
        done[tile] = True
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
            if done[ahead]:
                continue
            g = cost_so_far[tile] + COST[maze.tiles[ahead]]
            if not came_from[ahead] or g < cost_so_far[ahead]:
                came_from[ahead] = tile
                cost_so_far[ahead] = g
                h = maze.distance(ahead, goal) if uses_h else 0
                f = g + h if uses_g else h
                heappush(heap, (f, h, ahead))
                yield FRONTIER, ahead
    return None
