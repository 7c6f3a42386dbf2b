"""Kruskal's algorithm: many small mazes merge until only one is left."""

from array import array
from collections.abc import Iterable, Iterator
from itertools import chain

from game.generators.cells import cell_rows
from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import WAITING, Carving


def kruskal(maze: Maze, chance: Chance, first: Iterable[int] = ()) -> Carving:
    """Take the walls in random order, after those in `first`. Open each that parts two mazes."""
    tiles, stride, rows = maze.tiles, maze.stride, cell_rows(maze)
    walls = array("I")
    parent = array("I")  # by half of a cell's tile: a cell of the same maze, or 0 for its root
    for cells in rows:
        walls.extend(range(cells[0] + 1, cells[-1], 2))
        if cells is not rows[-1]:
            walls.extend(range(cells[0] + stride, cells[-1] + stride + 1, 2))
        parent.extend(array("I", [0]) * (cells[-1] // 2 + 1 - len(parent)))
        yield WAITING

    def root(node: int) -> int:
        while above := parent[node]:
            if not parent[above]:
                return above
            parent[node] = node = parent[above]  # a shortcut for next time
        return node

    for wall in chain(first, _in_random_order(walls, chance)):
        across = stride if wall // stride % 2 else 1
        one, other = root((wall - across) // 2), root((wall + across) // 2)
        if one == other:
            yield WAITING
            continue
        parent[max(one, other)] = min(one, other)
        for tile in (wall - across, wall, wall + across):
            if tiles[tile] == WALL:
                yield FLOOR, tile


def _in_random_order(walls: "array[int]", chance: Chance) -> Iterator[int]:
    """Shuffle as we go, as shuffling millions of walls at once would freeze the window."""
    random = chance.random
    for left in range(len(walls), 0, -1):
        place = int(random() * left)
        yield walls[place]
        walls[place] = walls[left - 1]
