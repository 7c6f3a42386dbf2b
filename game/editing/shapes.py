"""The tiles that each tool covers, as runs along a row, so that a run is painted in one go."""

from collections.abc import Iterator

from game.maze.grid import Maze, Position

Span = tuple[int, int]  # the first tile, and the one after the last


def line(maze: Maze, one: Position, other: Position) -> Iterator[Span]:
    """No step is diagonal, so a line of floor can always be walked."""
    down, right = other[0] - one[0], other[1] - one[1]
    rows, columns = abs(down), abs(right)
    tile, rows_done, columns_done = maze.tile(*one), 0, 0
    yield tile, tile + 1
    for _ in range(rows + columns):
        # Take the step whose middle comes first along the ideal line.
        if (2 * columns_done + 1) * rows < (2 * rows_done + 1) * columns:
            tile, columns_done = tile + (1 if right > 0 else -1), columns_done + 1
        else:
            tile, rows_done = tile + (maze.down if down > 0 else maze.up), rows_done + 1
        yield tile, tile + 1


def rectangle(maze: Maze, one: Position, other: Position, solid: bool) -> Iterator[Span]:
    (top, bottom), (left, right) = sorted((one[0], other[0])), sorted((one[1], other[1]))
    for row in range(top, bottom + 1):
        first, last = maze.tile(row, left), maze.tile(row, right)
        if solid or row in (top, bottom):
            yield first, last + 1
        else:
            yield first, first + 1
            yield last, last + 1


def flood(maze: Maze, seed: Position) -> Iterator[Span]:
    """All the tiles of the seed's terrain that join it. They may be painted as they come."""
    stride, first = maze.stride, maze.tile(*seed)
    left = maze.tiles.translate(bytes(terrain == maze.tiles[first] for terrain in range(256)))
    # The margin is wall too, but no part of the maze.
    left[:stride] = left[-stride:] = bytes(stride)
    left[::stride] = left[stride - 1 :: stride] = bytes(maze.height + 2)
    stack = [(first, first + 1)]  # runs in which to look for tiles that are left
    while stack:
        low, high = stack.pop()
        while (tile := left.find(1, low, high)) >= 0:
            start, low = left.rfind(0, 0, tile) + 1, left.find(0, tile)
            left[start:low] = bytes(low - start)
            for way in (-stride, stride):
                if left.find(1, start + way, low + way) >= 0:
                    stack.append((start + way, low + way))
            yield start, low
