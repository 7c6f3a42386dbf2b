"""A little picture of each kind of level: a real maze, tiny, on a medal."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from math import cos, hypot, sin, tau

from game import theme
from game.generators.build import generate
from game.generators.level import Level
from game.maze.grid import MUD, WALL, Maze
from game.maze.shapes.drawing import floor_of, walls_of
from game.maze.shapes.shaped import ShapedMaze
from game.play.journey.stops import Stop
from game.theme import Colour, mix
from game.ui.actors import paint_key
from game.ui.canvas import Canvas
from game.ui.shapes import Pen, Point

_MINIATURE = {"square": (11, 11), "round": (13, 13), "triangle": (11, 9)}
_USUAL_MINIATURE = (9, 9)
_FILLED = 0.84  # of the medal's radius


def draw_stop(canvas: Canvas, stop: Stop, at: Point, pixels: float, lit: bool) -> None:
    colour = stop.chapter.palette.outline
    if lit:
        canvas.glow(at, pixels * 1.7, mix((0, 0, 0), colour, 0.6))
    canvas.sprite((stop, lit), at, pixels, lambda pen: _paint_stop(pen, stop, lit))
    badges = [paint_key] * stop.key + [_paint_lantern] * stop.lantern
    for paint, down in zip(badges if lit else [], (0.32, -0.3), strict=False):
        corner = (at[0] + pixels * 0.38, at[1] + pixels * down)
        canvas.icon("dot", corner, pixels * 0.66, theme.GROUND)
        canvas.sprite(paint, corner, pixels * 0.38, paint)


def draw_beyond(canvas: Canvas, at: Point, pixels: float, lit: bool) -> None:
    colour = _faded(theme.GOLD, lit)

    def paint(pen: Pen) -> None:
        _paint_medal(pen, colour)
        angles = (tau * part / 48 for part in range(49))
        for start, end in pairwise((0.68 * cos(a), 0.3 * sin(2 * a)) for a in angles):
            pen.line(colour, start, end, 0.13)

    canvas.sprite(("beyond", lit), at, pixels, paint)


def _faded(colour: Colour, lit: bool) -> Colour:
    """The chapters' colours are pale on the light theme's paper, so there they are deepened."""
    colour = theme.twinned(colour, theme.deepened(colour))
    return colour if lit else mix(theme.GROUND, mix(colour, theme.MUTED, 0.45), 0.48)


def _paint_medal(pen: Pen, colour: Colour) -> None:
    pen.disc(mix(theme.GROUND, colour, 0.75), (0, 0), 1)
    pen.disc(theme.GROUND, (0, 0), 0.94)


def _paint_stop(pen: Pen, stop: Stop, lit: bool) -> None:
    colour, masked = _faded(stop.chapter.palette.outline, lit), bool(stop.level.mask)
    floors, walls = _miniature(stop.level)
    _paint_medal(pen, colour)
    floor = mix(theme.GROUND, colour, 0.42 if masked else 0.14)
    mud = mix(theme.MUD, theme.GOLD, 0.2) if lit else floor
    for corners, is_mud in floors:
        pen.polygon(mud if is_mud else floor, corners)
    for wall in walls:
        for start, end in pairwise(wall):
            pen.line(colour, start, end, 0.035 if masked else 0.06)


@cache
def _miniature(level: Level) -> tuple[list[tuple[list[Point], bool]], list[list[Point]]]:
    """Floors and walls that fit the medal. Only a silhouette needs the level's own size."""
    level = level._replace(seed=level.width, loops=0)
    if not level.mask:
        width, height = _MINIATURE.get(level.shape, _USUAL_MINIATURE)
        level = level._replace(width=width, height=height)
    maze = generate(level)
    walls = list(_walls(maze))
    xs, ys = zip(*(point for wall in walls for point in wall), strict=True)
    middle_x, middle_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    zoom = _FILLED / max(hypot(x - middle_x, y - middle_y) for x, y in zip(xs, ys, strict=True))

    def fitted(points: list[Point]) -> list[Point]:
        return [((x - middle_x) * zoom, (y - middle_y) * zoom) for x, y in points]

    return [(fitted(floor), is_mud) for floor, is_mud in _floors(maze)], list(map(fitted, walls))


def _floors(maze: Maze) -> Iterator[tuple[list[Point], bool]]:
    """Polygons, each with whether it is mud."""
    if isinstance(maze, ShapedMaze):
        yield from ((floor_of(maze, cell), maze.tiles[cell] == MUD) for cell in maze.cells())
        return
    for place in product(range(1, maze.height, 2), range(1, maze.width, 2)):
        if maze.tiles[tile := maze.tile(*place)] != WALL:
            x, y = maze.centre(tile)
            corners = [(x - 1, y - 1), (x + 1, y - 1), (x + 1, y + 1), (x - 1, y + 1)]
            yield corners, maze.tiles[tile] == MUD


def _walls(maze: Maze) -> Iterator[list[Point]]:
    """As thin lines, even where they are tiles."""
    if isinstance(maze, ShapedMaze):
        yield from (wall.points() for cell in maze.cells() for wall in walls_of(maze, cell))
        return
    for place in product(range(1, maze.height, 2), range(1, maze.width, 2)):
        if maze.tiles[tile := maze.tile(*place)] != WALL:
            for way, along in pairwise((*maze.clockwise, maze.up)):
                if maze.tiles[tile + way] == WALL:
                    yield [maze.centre(tile + way - along), maze.centre(tile + way + along)]


def _paint_lantern(pen: Pen) -> None:
    frame = mix(theme.GOLD, theme.MUD, 0.4)
    pen.ring(frame, (0, -0.62), 0.36, 0.14)
    pen.box(mix(theme.GOLD, theme.WHITE, 0.3), (-0.46, -0.35), (0.46, 0.72), 0.2)
    pen.disc(theme.WHITE, (0, 0.22), 0.22)
    pen.polygon(frame, [(-0.3, -0.56), (0.3, -0.56), (0.62, -0.24), (-0.62, -0.24)])
    pen.box(frame, (-0.6, 0.68), (0.6, 0.92), 0.1)
