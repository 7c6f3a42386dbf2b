"""What the pictures of a maze share. Lines are measured in tiles from the top left corner."""

import re
from collections.abc import Iterator
from itertools import pairwise

from game.i18n import _, ngettext, number
from game.maze.grid import MUD, WALL, Maze
from game.maze.steps import GAVE_UP

Point = tuple[float, float]
Run = tuple[int, int, int]  # row or column, the first tile, the number of tiles

WALL_WIDTHS, USUAL_WALLS = {"thin": 0.1, "medium": 0.36, "thick": 0.7}, "medium"
PATH_WIDTH, END_RADIUS = 0.3, 0.46
OUTLINE_WIDTH = 0.06  # round blocks of wall that are left unfilled, to spare toner
MUD_GREY, PATH_GREY = 0.84, 0.5
# Past this many tiles, lines would be thinner than a printer's dots and the file very large.
MOST_DRAWN = 401 * 401


def _runs(lines: Iterator[bytearray], terrain: int, shortest: int = 1) -> Iterator[Run]:
    pattern = re.compile(b"%c{%d,}" % (terrain, shortest))
    for place, line in enumerate(lines):
        yield from ((place, run.start(), len(run[0])) for run in pattern.finditer(line))


def terrain_runs(maze: Maze, terrain: int) -> Iterator[Run]:
    """The stretches of `terrain` along each row."""
    return _runs(maze.rows(), terrain)


def mud_runs(maze: Maze) -> Iterator[Run]:
    return terrain_runs(maze, MUD)


def has_thin_walls(maze: Maze) -> bool:
    """Whether the walls are lines between cells. Rocks and caves look better as blocks."""
    walls = int.from_bytes(maze.walls())
    pairs = walls & walls >> 8
    solid = (pairs & pairs >> 8 * maze.stride).to_bytes(len(maze.tiles))
    # The margin, and the doubled border of an even size, make solid squares in any maze.
    inner = (solid[maze.row_slice(row)][2:-2] for row in range(2, maze.height - 2))
    cells = b"".join(bytes(row[1:-1:2]) for row in list(maze.rows())[1:-1:2])
    posts = b"".join(bytes(row[2:-2:2]) for row in list(maze.rows())[2:-2:2])
    on_lattice = WALL not in cells and posts.count(WALL) > 0.7 * len(posts)
    return on_lattice and not any(1 in row for row in inner) and MUD not in maze.tiles


def wall_lines(maze: Maze) -> Iterator[tuple[Point, Point]]:
    """Lines through the middles of the walls. A lone post is a line of no length."""
    for row, first, count in terrain_runs(maze, WALL):
        tile = maze.tile(row, first)
        above = row > 0 and maze.tiles[tile + maze.up] == WALL
        below = row < maze.height - 1 and maze.tiles[tile + maze.down] == WALL
        if count > 1 or not (above or below):
            yield (first + 0.5, row + 0.5), (first + count - 0.5, row + 0.5)
    ends = ((maze.tile(0, x), maze.tile(maze.height, x)) for x in range(maze.width))
    columns = (maze.tiles[top : bottom : maze.stride] for top, bottom in ends)
    for column, first, count in _runs(columns, WALL, shortest=2):
        yield (column + 0.5, first + 0.5), (column + 0.5, first + count - 0.5)


def block_outlines(maze: Maze) -> Iterator[tuple[Point, Point]]:
    """The edges of the walls, and a stroke across each of their tiles to tell them from floor."""
    for y, first, count in terrain_runs(maze, WALL):
        yield (first, y), (first, y + 1)
        yield (first + count, y), (first + count, y + 1)
        for x in range(first, first + count):
            yield (x, y + 1), (x + 1, y)
            for beside, edge in ((y - 1, y), (y + 1, y + 1)):
                if not maze.contains(beside, x) or maze.tiles[maze.tile(beside, x)] != WALL:
                    yield (x, edge), (x + 1, edge)


def path_corners(maze: Maze, path: list[int]) -> list[Point]:
    moves = [after - before for before, after in pairwise(path)]
    turns = [path[at] for at in range(1, len(moves)) if moves[at] != moves[at - 1]]
    return [maze.centre(tile) for tile in (path[0], *turns, path[-1])]


def emphasis(maze: Maze) -> float:
    """How much to enlarge the ends and the path, so that they can be found in a large maze."""
    return max(1.0, max(maze.width, maze.height) / 90)


def path_strokes(maze: Maze) -> list[tuple[float, float]]:
    """Width and grey of each line of the path. Among tiny walls, only black on white shows."""
    width = PATH_WIDTH * emphasis(maze)
    return [(width, PATH_GREY)] if width < 0.7 else [(2.6 * width, 1.0), (1.2 * width, 0.0)]


def end_radius(maze: Maze) -> float:
    roomy = maze.width * maze.height <= MOST_DRAWN and has_thin_walls(maze)
    return END_RADIUS * max(1.35 if roomy else 1, 1.6 * emphasis(maze) - 0.6)


def verdict(outcome: str | None, path: list[int] | None) -> str:
    """A caption for a solved maze."""
    if path is None:
        return _("the solver gave up") if outcome == GAVE_UP else _("there is no path")
    moves = len(path) - 1
    return ngettext("{count} move", "{count} moves", moves).format(count=number(moves))
