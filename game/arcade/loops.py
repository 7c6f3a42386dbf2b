"""Turning a perfect maze into one fit for a chase: loops everywhere, and no blind alley.

Cells are the tiles with an odd row and column, and gaps are the tiles between two cells.
"""

from itertools import islice

from game.maze.distances import distances, rings
from game.maze.grid import FLOOR, WALL, Maze

Gaps = dict[int, tuple[int, int]]  # each with the cells on its two sides


def cells(maze: Maze) -> list[int]:
    rows, columns = range(1, maze.height - 1, 2), range(1, maze.width - 1, 2)
    return [maze.tile(row, column) for row in rows for column in columns]


def gaps_between(maze: Maze, among: list[int]) -> Gaps:
    return {
        cell + way: (cell, cell + 2 * way)
        for cell in among
        for way in (maze.right, maze.down)
        if cell + 2 * way in among
    }


def open_shortcuts(maze: Maze, gaps: Gaps, longest_detour: int) -> None:
    for gap, (one, other) in gaps.items():
        if maze.tiles[gap] == WALL and not _within(maze, one, other, longest_detour):
            maze.tiles[gap] = FLOOR


def open_blind_alleys(maze: Maze, gaps: Gaps) -> bool:
    """Give a second way out to every part that has only one. False if some part can have none."""
    for gap, (one, other) in gaps.items():
        if maze.tiles[gap] == WALL:
            continue
        maze.tiles[gap] = WALL
        if not _within(maze, one, other, len(maze.tiles)):
            side = distances(maze, one)
            ways_out = [
                way for way, (a, b) in gaps.items() if way != gap and (a in side) != (b in side)
            ]
            if not ways_out:
                return False
            maze.tiles[ways_out[0]] = FLOOR
        maze.tiles[gap] = FLOOR
    return True


def _within(maze: Maze, one: int, other: int, moves: int) -> bool:
    return any(other in ring for ring in islice(rings(maze, one), moves + 1))
