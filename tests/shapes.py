"""Facts about a maze's shape, worked out on rows and columns with none of the game's searches."""

from game.generators.build import generate
from game.generators.level import make_level
from game.maze.grid import WALL


def made(name, size=None, seed=1, **options):
    return generate(make_level(name, size, seed, **options))


def open_tiles(maze):
    rows = enumerate(maze.rows())
    return {(r, c) for r, line in rows for c, terrain in enumerate(line) if terrain != WALL}


def around(position):
    r, c = position
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def reached(maze):
    left, found = open_tiles(maze), [maze.position(maze.start)]
    left.remove(found[0])
    for position in found:
        for near in around(position):
            if near in left:
                left.remove(near)
                found.append(near)
    return set(found)


def is_tree(maze):
    floor = open_tiles(maze)
    passages = sum(((r + 1, c) in floor) + ((r, c + 1) in floor) for r, c in floor)
    return passages == len(floor) - 1 and reached(maze) == floor


def openings(maze):
    edge_rows, edge_columns = (0, maze.height - 1), (0, maze.width - 1)
    return {(r, c) for r, c in open_tiles(maze) if r in edge_rows or c in edge_columns}


def dead_ends(maze):
    floor = open_tiles(maze)
    return {tile for tile in floor if sum(near in floor for near in around(tile)) == 1}
