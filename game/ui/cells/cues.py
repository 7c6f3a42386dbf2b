"""Small keys beside the hero, on the passages that the arrows could mistake for each other."""

import math
from functools import partial

from game import theme
from game.maze.grid import Maze
from game.play.bearings import Vector, angle_between, arrows_for, bearing
from game.ui.canvas import Canvas
from game.ui.maze_view import MazeView
from game.ui.shapes import Pen

Cues = dict[int, tuple[Vector, ...]]  # from the offset of a passage to its arrows
_OBVIOUS = 35  # degrees between a passage and the one arrow that takes it


def cues_at(maze: Maze, cell: int, back: int = 0) -> Cues:
    """At a fork, the keys for every way on, unless each lies close to an arrow of its own."""
    cues = {way: arrows_for(maze, cell, way) for way in maze.ways(cell) if way != back}
    obvious = all(
        len(keys) == 1 and angle_between(keys[0], bearing(maze, cell, way)) <= _OBVIOUS
        for way, keys in cues.items()
    )
    return {} if obvious or len(cues) < 2 else cues


def draw_cues(canvas: Canvas, view: MazeView, cell: int, cues: Cues) -> None:
    (x, y), size = view.centre_of(cell), view.camera.tile_size
    side = max(canvas.px(11), min(size * 0.3, canvas.px(17)))
    for way, keys in cues.items():
        right, down = bearing(view.maze, cell, way)
        away = max(size * 0.85, side * 2) / math.hypot(right, down)
        for number, key in enumerate(keys):
            at = (x + right * away + (number - (len(keys) - 1) / 2) * side, y + down * away)
            canvas.sprite(("cue", key), at, side, partial(_paint_key, arrow=key))


def _paint_key(pen: Pen, arrow: Vector) -> None:
    x, y = arrow
    pen.box(theme.MUTED, (-0.98, -0.98), (0.98, 0.98), 0.35)
    pen.box(theme.RAISED, (-0.84, -0.84), (0.84, 0.84), 0.25)
    tail = [(-0.38 * x + 0.55 * y * side, -0.38 * y + 0.55 * x * side) for side in (1, -1)]
    pen.polygon(theme.TEXT, [(0.55 * x, 0.55 * y), *tail])
