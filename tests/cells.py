"""A shaped maze's passages worked out from its drawn walls, with none of the game's adjacency."""

from collections import defaultdict
from heapq import heappop, heappush
from math import dist

from game.maze.grid import MUD
from game.maze.shapes.drawing import walls_of

THIN = ("hex", "triangle", "round", "weave")


def _spot(point):
    return round(point[0] * 1000 + 0.123), round(point[1] * 1000 + 0.123)


def drawn_passages(maze):
    """Two cells are joined where they share a side along which no wall is drawn."""
    cells = list(maze.cells())
    walls = {_spot(wall.at(0.5)) for cell in cells for wall in walls_of(maze, cell)}
    if maze.has_bridges:
        return _through_corridors(maze, cells, walls)
    sharing, joined = defaultdict(list), {cell: set() for cell in cells}
    for cell in cells:
        for side in maze.tiling.sides(cell):
            sharing[_spot(side.at(0.5))].append(cell)
    for spot, pair in sharing.items():
        if spot not in walls:
            one, other = pair  # a side on the rim must have a wall
            joined[one].add(other)
            joined[other].add(one)
    return joined


def _through_corridors(maze, cells, walls):
    """A corridor that runs into a wall of the next cell goes under it."""
    at, joined = {_spot(maze.centre(cell)): cell for cell in cells}, {}
    for cell in cells:
        (x, y), joined[cell] = maze.centre(cell), set()
        for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            if _spot((x + 0.32 * dx, y + 0.32 * dy)) not in walls:
                reach = 2 if _spot((x + 0.68 * dx, y + 0.68 * dy)) in walls else 1
                joined[cell].add(at[_spot((x + reach * dx, y + reach * dy))])
    return joined


def cheapest(maze, joined, start, mud=3):
    """The lowest cost of reaching each cell; with `mud=1`, the fewest moves."""
    costs, heap = {}, [(0, start)]
    while heap:
        cost, cell = heappop(heap)
        if cell not in costs:
            costs[cell] = cost
            for near in joined[cell]:
                heappush(heap, (cost + (mud if maze.tiles[near] == MUD else 1), near))
    return costs


def apart(maze, one, other):
    return dist(maze.centre(one), maze.centre(other))
