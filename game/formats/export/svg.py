"""A maze as SVG, in black and white. The start is a ring and the goal a target."""

from base64 import b64encode
from html import escape

from game.formats.export import shapes
from game.maze.grid import WALL, Maze
from game.solvers.solution import Solution

_PIXELS = 800  # of the longer side; it scales to any size


def svg_bytes(maze: Maze, solution: Solution | None = None) -> bytes:
    grow = shapes.emphasis(maze)
    width, height = maze.width + 2 * grow, maze.height + 2 * grow
    scale = min(40, _PIXELS / max(width, height))
    name = "".join(letter for letter in maze.name if letter.isprintable()) or "Labirinto"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * scale:.0f}" '
        f'height="{height * scale:.0f}" viewBox="{-grow:g} {-grow:g} {width:g} {height:g}">',
        f"<title>{escape(name)}</title>",
        f'<rect x="{-grow:g}" y="{-grow:g}" width="{width:g}" height="{height:g}" fill="#fff"/>',
        *_terrain(maze),
    ]
    if solution is not None and solution.path:
        points = " ".join(f"{x:g},{y:g}" for x, y in shapes.path_corners(maze, solution.path))
        parts += [
            f'<polyline points="{points}" fill="none" stroke="{_grey(grey)}" '
            f'stroke-width="{thickness:g}" stroke-linejoin="round"/>'
            for thickness, grey in shapes.path_strokes(maze)
        ]
    radius = shapes.end_radius(maze)
    for tile, filled in ((maze.start, False), (maze.goal, True)):
        if tile:
            x, y = shapes.centre(maze, tile)
            circle = f'<circle cx="{x:g}" cy="{y:g}" '
            parts.append(
                f'{circle}r="{radius * 0.8:g}" fill="#fff" stroke="#000" '
                f'stroke-width="{radius * 0.24:g}"/>'
            )
            parts += [f'{circle}r="{radius * 0.42:g}"/>'] * filled
    return "\n".join([*parts, "</svg>\n"]).encode()


def _terrain(maze: Maze) -> list[str]:
    if maze.width * maze.height > shapes.MOST_DRAWN:
        from game.formats.export.png import grey_png

        return [
            f'<image width="{maze.width}" height="{maze.height}" style="image-rendering:pixelated" '
            f'href="data:image/png;base64,{b64encode(grey_png(maze)).decode()}"/>'
        ]
    if shapes.has_thin_walls(maze):
        lines = "".join(f"M{a:g} {b:g}L{c:g} {d:g}" for (a, b), (c, d) in shapes.wall_lines(maze))
        return [
            f'<path d="{lines}" fill="none" stroke="#000" stroke-width="{shapes.WALL_WIDTH}" '
            'stroke-linecap="round"/>'
        ]
    layers = (shapes.mud_runs(maze), shapes.MUD_GREY), (shapes.terrain_runs(maze, WALL), 0.0)
    blocks = [
        ("".join(f"M{x} {y}h{count}v1h-{count}z" for y, x, count in runs), grey)
        for runs, grey in layers
    ]
    return [f'<path d="{outline}" fill="{_grey(grey)}"/>' for outline, grey in blocks if outline]


def _grey(lightness: float) -> str:
    return "#" + f"{round(255 * lightness):02x}" * 3
