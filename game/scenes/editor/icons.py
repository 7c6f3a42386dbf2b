"""The pictures on the tool bar's buttons."""

import math
from itertools import pairwise, product

from game import theme
from game.theme import Colour
from game.ui.shapes import Pen, Point


def paint_icon(name: str, colour: Colour, pen: Pen) -> None:
    def trace(*points: Point, width: float = 0.2) -> None:
        for one, other in pairwise(points):
            pen.line(colour, one, other, width)

    match name:
        case "draw":
            pen.polygon(colour, [(0.45, -0.85), (0.85, -0.45), (-0.15, 0.55), (-0.55, 0.15)])
            pen.polygon(theme.ACCENT, [(-0.63, 0.27), (-0.27, 0.63), (-0.88, 0.88)])
        case "line":
            trace((-0.65, 0.65), (0.65, -0.65))
            pen.disc(theme.ACCENT, (-0.65, 0.65), 0.26)
            pen.disc(theme.ACCENT, (0.65, -0.65), 0.26)
        case "rectangle":
            trace((-0.8, -0.6), (0.8, -0.6), (0.8, 0.6), (-0.8, 0.6), (-0.8, -0.6))
        case "block":
            pen.box(colour, (-0.9, -0.7), (0.9, 0.7), 0.12)
        case "fill":
            trace((-0.35, -0.85), (0.45, 0), (-0.2, 0.7), (-0.85, 0.05), (-0.15, -0.62), width=0.16)
            pen.polygon(colour, [(-0.85, 0.05), (0.45, 0.05), (-0.2, 0.7)])
            pen.disc(theme.ACCENT, (0.7, 0.62), 0.25)
            pen.polygon(theme.ACCENT, [(0.48, 0.52), (0.7, 0.1), (0.92, 0.52)])
        case "pan":
            for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                trace((0, 0), (0.6 * x, 0.6 * y), width=0.16)
                barbs = [(0.55 * x + side * y, 0.55 * y + side * x) for side in (0.33, -0.33)]
                pen.polygon(colour, [(x, y), *barbs])
        case "undo" | "redo":
            way = 1 if name == "undo" else -1
            turn = [
                (0.25 + 0.5 * math.sin(n / 2.55), 0.15 - 0.5 * math.cos(n / 2.55)) for n in range(9)
            ]
            trace(*((x * way, y) for x, y in [(-0.4, -0.35), *turn, (-0.3, 0.65)]))
            pen.polygon(colour, [(-0.9 * way, -0.35), (-0.3 * way, -0.82), (-0.3 * way, 0.12)])
        case "menu":
            for height in (-0.55, 0, 0.55):
                trace((-0.7, height), (0.7, height))
        case "wall":
            pen.box(
                theme.twinned(theme.NEON.outline, theme.on_light(theme.ACCENT)),
                (-0.9, -0.9),
                (0.9, 0.9),
                0.35,
            )
            pen.box(
                theme.twinned(theme.NEON.wall, theme.on_paper(theme.NEON).wall),
                (-0.7, -0.7),
                (0.7, 0.7),
                0.2,
            )
        case "floor":
            for across, down in product((-0.7, 0, 0.7), repeat=2):
                pen.disc(theme.MUTED, (across, down), 0.09)
        case "mud":
            pen.box(theme.MUD, (-0.9, -0.9), (0.9, 0.9), 0.35)
            for spot in ((-0.35, -0.35), (0.4, -0.05), (-0.15, 0.42)):
                pen.disc(theme.mix(theme.MUD, theme.GOLD, 0.35), spot, 0.16)
