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
    """From the offset of a tile's parent to the bits that record it, if all tiles share them."""
    ways = (maze.up, maze.down, maze.left, maze.right) if maze.offsets else ()
    return {offset: number << LINK_SHIFT for number, offset in enumerate(ways, start=1)}


def link(maze: Maze, tile: int, parent: int) -> int:
    """The bits that record `parent` in the mark of `tile`; 0 if no one move joins them."""
    ways = _linkable(maze, tile)
    return ways.index(parent - tile) + 1 << LINK_SHIFT if parent - tile in ways else 0


def parent_offset(maze: Maze, tile: int, mark: int) -> int:
    """The reverse of `link`: the offset from `tile` to its parent, or 0 if it has none."""
    number = mark >> LINK_SHIFT
    return _linkable(maze, tile)[number - 1] if number else 0


def mark_path(maze: Maze, marks: bytearray, path: list[int], state: int = PATH) -> None:
    """Join up `path`. Its first tile is left as it is, so a path can be marked piece by piece."""
    shared = links(maze)
    for before, tile in pairwise(path):
        marks[tile] = state | (shared.get(before - tile) or link(maze, tile, before))


def _linkable(maze: Maze, tile: int) -> tuple[int, ...]:
    """Three bits number up to seven sides. A move under a bridge leaves by a side too."""
    return (maze.up, maze.down, maze.left, maze.right) if maze.offsets else maze.around(tile)
