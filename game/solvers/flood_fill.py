"""The micromouse's flood fill: plan as if there were no walls, and learn them by walking."""

from collections.abc import Generator
from heapq import heappop, heappush

from game.maze.grid import WALL, Maze
from game.maze.steps import VISIT, WAITING, Search, Step
from game.solvers.paths import Trail

TILES_BETWEEN_BREATHS = 128


def flood_fill(maze: Maze) -> Search:
    """A tile's level is its distance to the goal on the map known so far. Walk downhill."""
    known = maze.unexplored()
    level = maze.numbers()  # 0 until a flood reaches it
    # The way down, from the goal up to us. A dict is a stack that can also tell what is `in` it.
    downhill = {maze.goal: None}
    tile, trail = maze.start, Trail(maze)
    while True:
        known.learn(maze, tile)  # look round
        ahead = next(reversed(downhill))  # the top of the stack
        if known.tiles[ahead] == WALL:
            downhill.popitem()
        if ahead not in downhill or ahead - tile not in known.ways(tile):
            # The way down is broken.
            mended = yield from _flood(known.variant(tile, maze.goal), level, downhill)
            if not mended:
                return None
        tile, _ = downhill.popitem()
        trail.step_to(tile)  # the trail is our walk with its loops and blind alleys cut out
        if tile == maze.goal:
            return trail.path
        yield VISIT, tile


def _flood(
    known: Maze, level: "memoryview[int]", downhill: dict[int, None]
) -> Generator[Step, None, bool]:
    """Raise the levels around the mouse until the water spills into what is left of the way down.

    Flooding the whole map again would give a way just as short, but take far longer.
    """
    came_from = {known.start: 0}
    moves_to = {known.start: 0}
    flooded = set()
    water = [(0, 0, known.start)]  # a heap of (moves + the rest, the rest, tile), as in A*
    while water:
        height, _, tile = heappop(water)
        if tile in downhill:
            break
        if tile in flooded:
            continue
        flooded.add(tile)
        moves = moves_to[tile] + 1
        for ahead in known.exits(tile):
            if ahead not in moves_to or moves < moves_to[ahead]:
                came_from[ahead], moves_to[ahead] = tile, moves
                rest = level[ahead] or known.distance(ahead, known.goal)
                heappush(water, (moves + rest, rest, ahead))
        if len(flooded) % TILES_BETWEEN_BREATHS == 0:
            yield WAITING
    else:
        return False  # known walls are all round us
    for count, under_water in enumerate(flooded, start=1):
        level[under_water] = height - moves_to[under_water]
        if count % TILES_BETWEEN_BREATHS == 0:
            yield WAITING
    # Keep the old way from where the water met it, and put the new stretch on top.
    while next(reversed(downhill)) != tile:
        downhill.popitem()
    while (tile := came_from[tile]) != known.start:
        downhill[tile] = None
    return True
