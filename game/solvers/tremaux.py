"""Trémaux's method: walk the maze with a piece of chalk, marking each passage that you take."""

from game.maze.grid import Maze
from game.maze.steps import DEAD, VISIT, Search


def tremaux(maze: Maze) -> Search:
    """No passage is walked more than twice, once each way. Those marked once are the path."""
    walls = maze.walls()
    chalk = bytearray(len(walls))  # for each tile, one bit for each passage that has a mark
    path = [maze.start]
    while path:
        tile = path[-1]
        for number, offset in enumerate(maze.ways(tile)):
            ahead = tile + offset
            if walls[ahead] or chalk[tile] & (1 << number):
                continue
            if ahead == maze.goal:
                return [*path, ahead]
            been_there = chalk[ahead]
            chalk[tile] |= 1 << number
            chalk[ahead] |= 1 << maze.ways(ahead).index(-offset)
            yield VISIT, ahead
            if been_there:
                yield VISIT, tile  # a new passage to an old place closes a loop: turn back
            else:
                path.append(ahead)
            break
        else:
            path.pop()
            if path:
                yield DEAD, tile
    return None
