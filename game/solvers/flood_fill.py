"""The micromouse's flood fill: plan as if there were no walls, and learn them by walking."""

from collections.abc import Generator
from heapq import heappop, heappush

from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import VISIT, WAITING, Search, Step
from game.solvers.paths import Trail

TILES_BETWEEN_BREATHS = 128


def flood_fill(maze: Maze) -> Search:
    """A tile's level is its distance to the goal on the map known so far. Walk downhill."""
    known = Maze(maze.width, maze.height, FLOOR)
    level = maze.numbers()  # 0 until a flood reaches it
    downhill = {maze.goal: None}  # the tiles of the way down, in order, from the goal up to us
    tile, trail = maze.start, Trail(maze)
    while True:
        for offset in maze.offsets:
            known.tiles[tile + offset] = maze.tiles[tile + offset]
        ahead = next(reversed(downhill))
        if known.tiles[ahead] == WALL:
            downhill.popitem()
        lost = ahead not in downhill or maze.distance(tile, ahead) > 1
        if lost and not (yield from _flood(known.variant(tile, maze.goal), level, downhill)):
            return None
        tile = downhill.popitem()[0]
        trail.step_to(tile)
        if tile == maze.goal:
            return trail.path
        yield VISIT, tile


def _flood(
    known: Maze, level: "memoryview[int]", downhill: dict[int, None]
) -> Generator[Step, None, bool]:
    """Raise the levels around the mouse until the water spills into what is left of the way down.

    Flooding the whole map again would give a way just as short, but take far longer.
    """
    came_from, moves_to, flooded = {known.start: 0}, {known.start: 0}, set()
    water = [(0, 0, known.start)]  # lowest first
    while water:
        height, _, tile = heappop(water)
        if tile in downhill:
            break
        if tile in flooded:
            continue
        flooded.add(tile)
        moves = moves_to[tile] + 1
        for ahead in known.exits(tile):
            if moves < moves_to.get(ahead, moves + 1):
                came_from[ahead], moves_to[ahead] = tile, moves
                rest = level[ahead] or known.distance(ahead, known.goal)
                heappush(water, (moves + rest, rest, ahead))
        if len(flooded) % TILES_BETWEEN_BREATHS == 0:
            yield WAITING
    else:
        return False
    for count, under_water in enumerate(flooded, start=1):
        level[under_water] = height - moves_to[under_water]
        if count % TILES_BETWEEN_BREATHS == 0:
            yield WAITING
    while next(reversed(downhill)) != tile:
        downhill.popitem()
    while (tile := came_from[tile]) != known.start:
        downhill[tile] = None
    return True
