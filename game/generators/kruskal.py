"""Kruskal's algorithm: many small mazes merge until only one is left."""

from array import array
from collections.abc import Iterable, Iterator
from itertools import chain

from game.generators.lattice import lattice_of
from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import WAITING, Carving


def kruskal(maze: Maze, chance: Chance, first: Iterable[int] = ()) -> Carving:
    """Take the walls in random order, after those in `first`. Open each that parts two mazes."""
    tiles, lattice = maze.tiles, lattice_of(maze, chance)
    parent = maze.numbers()  # for each cell, a cell of the same maze, or 0 for its root
    walls = array("I")
    for batch in lattice.walls():
        walls.extend(batch)
        yield WAITING

    def root(node: int) -> int:
        while above := parent[node]:
            if not parent[above]:
                return above
            parent[node] = node = parent[above]  # a shortcut for next time
        return node

    for wall in chain(first, _in_random_order(walls, chance)):
        cell, beyond = lattice.beside(wall)
        one, other = root(cell), root(beyond)
        if one == other:
            yield WAITING
            continue
        parent[max(one, other)] = min(one, other)
        for tile in (cell, wall, beyond):
            if tiles[tile] == WALL:
                yield FLOOR, tile


def _in_random_order(walls: "array[int]", chance: Chance) -> Iterator[int]:
    """Shuffle as we go, as shuffling millions of walls at once would freeze the window."""
    random = chance.random
    for left in range(len(walls), 0, -1):
        place = int(random() * left)
        yield walls[place]
        walls[place] = walls[left - 1]
