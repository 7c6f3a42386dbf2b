"""Finding out what can be reached, for the generators that cannot tell by construction."""

from collections import deque
from collections.abc import Generator

from game.generators.cells import WORK_BETWEEN_BREATHS
from game.maze.grid import Maze
from game.maze.steps import WAITING, Step

BYTES_BETWEEN_BREATHS = 1 << 20


def dry_land(maze: Maze) -> Generator[Step, None, bytearray]:
    """A copy of the tiles, which is 0 on floor, made in pieces so as not to hold up a frame."""
    wet = bytearray()
    for first in range(0, len(maze.tiles), BYTES_BETWEEN_BREATHS):
        wet += maze.tiles[first : first + BYTES_BETWEEN_BREATHS]
        yield WAITING
    return wet


def flood(maze: Maze, wet: bytearray, source: int, until: int = 0) -> Generator[Step, None, bool]:
    """Mark in `wet` all that `source` reaches. Stop early, with True, on reaching `until`."""
    offsets, queue, count = maze.offsets, deque([source]), 0
    wet[source] = True
    while queue:
        tile = queue.popleft()
        if tile == until:
            return True
        for offset in offsets:
            if not wet[tile + offset]:
                wet[tile + offset] = True
                queue.append(tile + offset)
        if count % WORK_BETWEEN_BREATHS == 0:
            yield WAITING
        count += 1
    return False
