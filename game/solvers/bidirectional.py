"""Bidirectional search: two breadth-first waves, one from each end."""

from game.maze.grid import Maze
from game.maze.steps import FRONTIER, VISIT, Search


def bidirectional(maze: Maze) -> Search:
    """The waves take turns to grow by a whole ring, so they first touch on a shortest path."""
    walls = maze.walls()
    wave_of = maze.numbers()  # for each tile, the end whose wave found it; 0 until one does
    wave_of[maze.start], wave_of[maze.goal] = maze.start, maze.goal
    came_from = maze.numbers()  # for each tile, the tile from which it was found; 0 for the ends
    ring, other_ring = [maze.start], [maze.goal]
    while ring:
        next_ring = []
        for tile in ring:
            yield VISIT, tile
            for offset in maze.ways(tile):
                ahead = tile + offset
                if walls[ahead] or wave_of[ahead] == wave_of[tile]:
                    continue
                if wave_of[ahead]:  # the waves touch
                    path = _way_back(came_from, tile)[::-1] + _way_back(came_from, ahead)
                    return path if path[0] == maze.start else path[::-1]
                wave_of[ahead] = wave_of[tile]
                came_from[ahead] = tile
                next_ring.append(ahead)
                yield FRONTIER, ahead
        ring, other_ring = other_ring, next_ring
    return None


def _way_back(came_from: "memoryview[int]", tile: int) -> list[int]:
    """From `tile` to the end from which its wave set out."""
    way = [tile]
    while came_from[way[-1]]:
        way.append(came_from[way[-1]])
    return way
