"""A maze as SVG, in black and white. The start is a ring and the goal a target."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape

from game.formats.export import shapes
from game.formats.export.figure import Figure, is_figure
from game.maze.grid import WALL, Maze
from game.maze.shapes.strokes import Arc, Line, Point, Stroke
from game.solvers.solution import Solution

_PIXELS = 800  # of the longer side; it scales to any size
_BATCH = 20_000  # strokes to a path


def svg_bytes(
    maze: Maze, solution: Solution | None = None, walls: str = shapes.USUAL_WALLS
) -> bytes:
    figure = Figure(maze, walls) if is_figure(maze) else None
    grow = figure.margin if figure else shapes.emphasis(maze)
    width, height = (side + 2 * grow for side in maze.extent)
    scale = min(40, _PIXELS / max(width, height))
    name = "".join(letter for letter in maze.name if letter.isprintable()) or "Labirinto"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * scale:.0f}" '
        f'height="{height * scale:.0f}" viewBox="{-grow:g} {-grow:g} {width:g} {height:g}">',
        f"<title>{escape(name)}</title>",
        f'<rect x="{-grow:g}" y="{-grow:g}" width="{width:g}" height="{height:g}" fill="#fff"/>',
        *(_figure(figure, solution and solution.path) if figure else _terrain(maze, walls)),
    ]
    if solution is not None and solution.path and not figure:
        points = " ".join(f"{x:g},{y:g}" for x, y in shapes.path_corners(maze, solution.path))
        parts += [
            f'<polyline points="{points}" fill="none" stroke="{_grey(grey)}" '
            f'stroke-width="{thickness:g}" stroke-linejoin="round"/>'
            for thickness, grey in shapes.path_strokes(maze)
        ]
    radius = figure.end_radius if figure else shapes.end_radius(maze)
    for tile, filled in ((maze.start, False), (maze.goal, True)):
        if tile:
            x, y = maze.centre(tile)
            circle = f'<circle cx="{x:g}" cy="{y:g}" '
            parts.append(
                f'{circle}r="{radius * 0.8:g}" fill="#fff" stroke="#000" '
                f'stroke-width="{radius * 0.24:g}"/>'
            )
            parts += [f'{circle}r="{radius * 0.42:g}"/>'] * filled
    return "\n".join([*parts, "</svg>\n"]).encode()


def _figure(figure: Figure, path: list[int] | None) -> list[str]:
    parts = []
    for polygons, grey in (*figure.ground, (figure.mud, shapes.MUD_GREY)):
        for first in range(0, len(polygons), _BATCH):
            outlines = ("L".join(map(_point, each)) for each in polygons[first : first + _BATCH])
            parts.append(f'<path d="M{"zM".join(outlines)}z" fill="{_grey(grey)}"/>')
    if path:
        parts.append(_strokes(figure.route(path), figure.path_width, shapes.PATH_GREY))
    return [*parts, _strokes(figure.walls, figure.wall_width, 0)]


def _strokes(strokes: Iterable[Stroke], width: float, grey: float) -> str:
    commands: list[str] = []
    pen = ""
    for stroke in strokes:
        start = _point(stroke.start)
        move = "" if start == pen and len(commands) % _BATCH else f"M{start}"
        pen = _point(stroke.end)
        if isinstance(stroke, Arc):
            clockwise = int(stroke.last > stroke.first)
            commands.append(f"{move}A{stroke.radius:g} {stroke.radius:g} 0 0 {clockwise} {pen}")
        else:
            commands.append(f"{move}L{pen}")
    # Parsers refuse an attribute of many megabytes.
    batches = (
        "".join(commands[first : first + _BATCH]) for first in range(0, len(commands), _BATCH)
    )
    return "\n".join(
        f'<path d="{batch}" fill="none" stroke="{_grey(grey)}" stroke-width="{width:g}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        for batch in batches
    )


def _point(point: Point) -> str:
    return f"{round(point[0], 3):.7g} {round(point[1], 3):.7g}"


def _terrain(maze: Maze, walls: str) -> list[str]:
    if maze.width * maze.height > shapes.MOST_DRAWN:
        from game.formats.export.png import grey_png

        return [
            f'<image width="{maze.width}" height="{maze.height}" style="image-rendering:pixelated" '
            f'href="data:image/png;base64,{b64encode(grey_png(maze)).decode()}"/>'
        ]
    if shapes.has_thin_walls(maze):
        lines = "".join(f"M{a:g} {b:g}L{c:g} {d:g}" for (a, b), (c, d) in shapes.wall_lines(maze))
        return [
            f'<path d="{lines}" fill="none" stroke="#000" '
            f'stroke-width="{shapes.WALL_WIDTHS[walls]}" stroke-linecap="round"/>'
        ]
    layers = (shapes.mud_runs(maze), shapes.MUD_GREY), (shapes.terrain_runs(maze, WALL), 0.0)
    blocks = [
        ("".join(f"M{x} {y}h{count}v1h-{count}z" for y, x, count in runs), grey)
        for runs, grey in layers
    ]
    parts = [f'<path d="{outline}" fill="{_grey(grey)}"/>' for outline, grey in blocks if outline]
    if walls == "thin" and blocks[-1][0]:
        edges = (Line(*line) for line in shapes.block_outlines(maze))
        parts[-1] = _strokes(edges, shapes.OUTLINE_WIDTH, 0)
    return parts


def _grey(lightness: float) -> str:
    return "#" + f"{round(255 * lightness):02x}" * 3
