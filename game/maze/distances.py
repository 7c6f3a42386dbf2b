"""How many moves each tile is from another: the one breadth-first map that all else uses."""

from collections.abc import Iterator

from game.maze.grid import Maze


def rings(maze: Maze, start: int) -> Iterator[list[int]]:
    """The tiles that are 0, 1, 2... moves from `start`. Stop when you have seen enough."""
    seen, ring, offsets = maze.walls(), [start], maze.offsets
    seen[start] = True
    while ring:
        yield ring
        last, ring = ring, []
        for tile in last:
            for offset in offsets or maze.passages[tile]:
                if not seen[tile + offset]:
                    seen[tile + offset] = True
                    ring.append(tile + offset)


def distances(maze: Maze, start: int) -> dict[int, int]:
    """Moves from `start` to each tile that it reaches, nearest first."""
    return {tile: moves for moves, ring in enumerate(rings(maze, start)) for tile in ring}
