"""Bidirectional search: two breadth-first waves, one from each end."""

from game.maze.grid import Maze
from game.maze.steps import FRONTIER, VISIT, Search
from game.solvers.paths import ORIGIN, moves, trace_back


def bidirectional(maze: Maze) -> Search:
    """The waves take turns to grow by a whole ring, so they first touch on a shortest path."""
    ways, walls = moves(maze), maze.walls()
    forward, backward = bytearray(len(walls)), bytearray(len(walls))
    forward[maze.start] = backward[maze.goal] = ORIGIN
    ours, ring = forward, [maze.start]
    theirs, their_ring = backward, [maze.goal]
    while ring:
        next_ring = []
        for tile in ring:
            yield VISIT, tile
            for move, offset in ways:
                ahead = tile + offset
                if walls[ahead] or ours[ahead]:
                    continue
                if theirs[ahead]:
                    path = trace_back(maze, ours, tile) + trace_back(maze, theirs, ahead)[::-1]
                    return path if ours is forward else path[::-1]
                ours[ahead] = move
                next_ring.append(ahead)
                yield FRONTIER, ahead
        ours, ring, theirs, their_ring = theirs, their_ring, ours, next_ring
    return None
