"""The micromouse's flood fill: plan as if there were no walls, and learn them by walking."""

from array import array
from heapq import heappop, heappush

from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import VISIT, WAITING, Carving, Search
from game.solvers.paths import Trail

UNREACHABLE = 1 << 30
TILES_BETWEEN_BREATHS = 256


def flood_fill(maze: Maze) -> Search:
    """Each tile holds its distance to the goal on the map known so far. Always walk downhill."""
    known = Maze(maze.width, maze.height, FLOOR)
    level = array("i", [UNREACHABLE]) * len(maze.tiles)
    goal_row, goal_column = maze.position(maze.goal)
    for row in range(maze.height):
        across = abs(row - goal_row)
        distances = [across + abs(column - goal_column) for column in range(maze.width)]
        level[maze.row_slice(row)] = array("i", distances)
        yield WAITING
    tile, trail = maze.start, Trail(maze)
    doubtful: list[int] = []  # tiles beside walls that were seen since the last flood
    while level[tile] != UNREACHABLE:
        for ahead in known.exits(tile):
            if maze.tiles[ahead] == WALL:
                known.tiles[ahead], level[ahead] = WALL, UNREACHABLE
                doubtful += known.exits(ahead)
        downhill = [ahead for ahead in known.exits(tile) if level[ahead] < level[tile]]
        if not downhill:
            yield from _flood_again(known, level, doubtful)
            continue
        tile = downhill[0]
        trail.step_to(tile)
        if tile == maze.goal:
            return trail.path
        yield VISIT, tile
    return None


def _flood_again(known: Maze, level: "array[int]", doubtful: list[int]) -> Carving:
    """Drain the tiles whose way downhill was cut, then let the water back in from around them."""
    up, down, left, right = known.up, known.down, known.left, known.right

    def lowest_beside(tile: int) -> int:
        return min(level[tile + up], level[tile + down], level[tile + left], level[tile + right])

    drained = []
    while doubtful:
        tile = doubtful.pop()
        height = level[tile]
        if 0 < height < UNREACHABLE and lowest_beside(tile) >= height:
            level[tile] = UNREACHABLE
            drained.append(tile)
            doubtful += [tile + way for way in known.offsets if level[tile + way] == height + 1]
            if len(drained) % TILES_BETWEEN_BREATHS == 0:
                yield WAITING
    water: list[tuple[int, int]] = []
    for count, tile in enumerate(drained, start=1):
        if (lowest := lowest_beside(tile)) < UNREACHABLE:
            heappush(water, (lowest + 1, tile))
        if count % TILES_BETWEEN_BREATHS == 0:
            yield WAITING
    filled = 0
    while water:
        height, tile = heappop(water)
        if height < level[tile]:
            level[tile] = height
            for ahead in known.exits(tile):
                if level[ahead] > height + 1:
                    heappush(water, (height + 1, ahead))
            filled += 1
            if filled % TILES_BETWEEN_BREATHS == 0:
                yield WAITING
