"""Fitting a maze of cells to an even size, with no band of double wall along two sides."""

from game.generators.cells import cell_rows
from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import Carving


def stretch(maze: Maze, chance: Chance, keep_open: int = 0) -> Carving:
    """Make the last cells two tiles long, and slide some of the passages between them outward.

    No loop or 2x2 room appears. `keep_open` is a tile of the spare line that a door needs.
    """
    rows = cell_rows(maze)
    corner = rows[-1][-1]
    edges = []
    if maze.width % 2 == 0:
        edges.append((range(rows[0][-1], corner + 1, 2 * maze.down), maze.down, maze.right))
    if maze.height % 2 == 0:
        edges.append((rows[-1], maze.right, maze.down))
    for cells, along, outward in edges:
        for cell in cells:
            yield FLOOR, cell + outward
        for cell in cells[:-1]:
            passage = cell + along
            must_slide = passage + outward == keep_open or (len(edges) == 2 and cell == cells[-2])
            if maze.tiles[passage] == FLOOR and (must_slide or chance.percent(50)):
                yield FLOOR, passage + outward
                yield WALL, passage
    if len(edges) == 2:
        # The corner cell would be a 2x2 room, so its corridor goes round the outside.
        yield FLOOR, corner + maze.down + maze.right
        yield WALL, corner
