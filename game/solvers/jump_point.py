"""Jump point search: A* that leaps along straight lines and stops only where it could turn."""

from collections.abc import Generator
from heapq import heappop, heappush

from game.maze.grid import Maze
from game.maze.steps import FRONTIER, VISIT, WAITING, Search, Step

ROWS_BETWEEN_BREATHS = 8


def jump_point(maze: Maze) -> Search:
    """Only the ends of the leaps enter the heap. It counts moves, so mud is floor to it."""
    walls = maze.walls()
    done = bytearray(len(walls))
    came_from = maze.numbers()  # for each landing, where the leap began; 0 until it is found
    came_from[maze.start] = maze.start
    cost_so_far = maze.numbers()  # g: the fewest moves found to each landing
    heap = [(0, 0, maze.start)]  # (g + h, h, tile), where h is the distance with no walls
    while heap:
        _f, h, tile = heappop(heap)
        if done[tile]:
            continue  # a leftover from before we found a shorter way to this tile
        done[tile] = True
        yield VISIT, tile
        if tile == maze.goal:
            return _join_leaps(maze, came_from)
        for offset in maze.offsets:
            if walls[tile + offset] or offset == _direction(maze, tile, came_from[tile]):
                continue  # a wall, or the way back
            if offset in (maze.left, maze.right):
                landing = _leap_across(maze, walls, tile, offset)
            else:
                landing = yield from _leap_vertically(maze, walls, tile, offset)
            g = cost_so_far[tile] + maze.distance(tile, landing)
            if landing and (not came_from[landing] or g < cost_so_far[landing]):
                cost_so_far[landing], came_from[landing] = g, tile
                h = maze.distance(landing, maze.goal)
                heappush(heap, (g + h, h, landing))
                yield FRONTIER, landing
    return None


def _leap_across(maze: Maze, walls: bytearray, tile: int, offset: int) -> int:
    """The goal, or the first tile at which a side passage opens; 0 if a wall comes first."""
    while not walls[tile + offset]:
        tile += offset
        if tile == maze.goal or _opens(walls, tile, offset, maze.down):
            return tile
    return 0


def _leap_vertically(
    maze: Maze, walls: bytearray, tile: int, offset: int
) -> Generator[Step, None, int]:
    """Likewise, but also stop on a row in which a leap across would land."""
    while not walls[tile + offset]:
        tile += offset
        if (
            tile == maze.goal
            or _opens(walls, tile, offset, maze.right)
            or _leap_across(maze, walls, tile, maze.left)
            or _leap_across(maze, walls, tile, maze.right)
        ):
            return tile
        if tile // maze.stride % ROWS_BETWEEN_BREATHS == 0:
            yield WAITING
    return 0


def _opens(walls: bytearray, tile: int, offset: int, side: int) -> bool:
    """Whether a wall that was beside us one tile ago has ended."""
    behind = tile - offset
    return walls[behind + side] > walls[tile + side] or walls[behind - side] > walls[tile - side]


def _direction(maze: Maze, tile: int, target: int) -> int:
    """The offset that leads along a straight line from `tile` to `target`."""
    return (target - tile) // max(1, maze.distance(tile, target))


def _join_leaps(maze: Maze, came_from: "memoryview[int]") -> list[int]:
    """The path, with the tiles that were leapt over put back in."""
    path: list[int] = []
    tile = maze.goal
    while tile != maze.start:
        path += range(tile, came_from[tile], _direction(maze, tile, came_from[tile]))
        tile = came_from[tile]
    return [maze.start, *reversed(path)]
