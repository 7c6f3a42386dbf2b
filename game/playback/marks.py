"""What a search has left on a tile, in one byte: its state, and the way to the tile it came from.

The links make an array of marks a whole search tree, so rewinding the marks rewinds the tree.
"""

from itertools import pairwise

from game.maze.grid import Maze

PATH, DEAD_END, QUEUED, SEEN = 1, 2, 3, 4
THREAD, FOOTPRINT = 5, 6  # left by a player, not by a search
STATE = 0b00111
LINK_SHIFT = 3


def links(maze: Maze) -> dict[int, int]:
    """From the offset of a tile's parent to the bits that record it."""
    ways = (maze.up, maze.down, maze.left, maze.right)
    return {offset: number << LINK_SHIFT for number, offset in enumerate(ways, start=1)}


def parent_offsets(maze: Maze) -> tuple[int, ...]:
    """The reverse of `links`, indexed by `mark >> LINK_SHIFT`; 0 where there is no parent."""
    return (0, maze.up, maze.down, maze.left, maze.right)


def mark_path(maze: Maze, marks: bytearray, path: list[int], state: int = PATH) -> None:
    """Join up `path`. Its first tile is left as it is, so a path can be marked piece by piece."""
    link = links(maze)
    for before, tile in pairwise(path):
        marks[tile] = state | link.get(before - tile, 0)
