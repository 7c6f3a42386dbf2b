"""A maze as the bytes of any format, and safely onto the disk."""

import os

from game.errors import LabirintoError, unknown_name
from game.files import PathLike, write_atomically
from game.formats.export.shapes import USUAL_WALLS
from game.formats.reading import Progress, unwatched
from game.formats.text import STYLES, csv_text, file_text
from game.i18n import _, list_separator
from game.maze.grid import MUD, SQUARE, Maze
from game.solvers.solution import Solution
from game.solvers.table import DEFAULT_SOLVER, SOLVERS, Solver

SHAPED_FORMATS = ("json", "png", "svg", "pdf", "gif")  # those that can hold thin walls
FORMATS = (*STYLES, "csv", *SHAPED_FORMATS)

_BY_EXTENSION = {".txt": "text", **{f".{name}": name for name in FORMATS[len(STYLES) :]}}


def format_for(path: PathLike) -> str:
    """The format that a file's extension asks for; with no extension, text."""
    extension = os.path.splitext(path)[1].lower() or ".txt"
    if extension not in _BY_EXTENSION:
        message = _("Cannot write “{extension}” files. Use one of {known}, or give --format.")
        raise LabirintoError(message.format(extension=extension, known=" ".join(_BY_EXTENSION)))
    return _BY_EXTENSION[extension]


def formats_for(maze: Maze) -> tuple[str, ...]:
    return FORMATS if maze.shape == SQUARE else SHAPED_FORMATS


def check_holds(format: str, shape: str) -> None:
    if shape != SQUARE and format not in SHAPED_FORMATS:
        raise LabirintoError(no_text_for(shape))


def no_text_for(shape: str) -> str:
    message = _(
        "Text and CSV hold only square mazes. Save one of shape “{shape}” as JSON, PNG, SVG, PDF "
        "or GIF, such as maze.png."
    )
    return message.format(shape=shape)


def known_format(name: str) -> str:
    """The name in `FORMATS` that the user means."""
    format = _BY_EXTENSION.get(f".{name.lower().lstrip('.')}", name.lower())
    if format not in FORMATS:
        raise unknown_name(_("There is no format “{name}”.").format(name=name), name, FORMATS)
    return format


def render(
    maze: Maze,
    format: str,
    *,
    solution: Solution | None = None,
    solver: Solver | None = None,
    piped: bool = False,
    walls: str = USUAL_WALLS,
    progress: Progress | None = None,
) -> bytes:
    """`solution` is drawn if given. A GIF instead animates `solver`, and tells its `progress`.

    A saved CSV suits the language's spreadsheets; a `piped` one is the same in every language.
    """
    format = known_format(format)
    check_holds(format, maze.shape)
    if format in STYLES:
        return file_text(maze, format, solution).encode()
    if format == "csv":
        return csv_text(maze, solution, "," if piped else list_separator()).encode()
    # Each writer is imported when it is used, as some libraries take long to load.
    if format == "json":
        import json

        from game.formats.level_json import to_json

        level = to_json(maze)
        if solution is not None:
            level["path"] = solution.path and [maze.position(tile) for tile in solution.path]
        return json.dumps(level).encode() + b"\n"
    if format == "png":
        from game.formats.export.png import png_bytes

        return png_bytes(maze, solution, walls)
    if format == "svg":
        from game.formats.export.svg import svg_bytes

        return svg_bytes(maze, solution, walls)
    if format == "pdf":
        from game.formats.export.pdf import pdf_bytes

        return pdf_bytes(maze, solution, walls)
    from game.formats.export.gif import gif_bytes

    return gif_bytes(maze, solver or SOLVERS[DEFAULT_SOLVER], progress or unwatched)


def save(
    maze: Maze,
    path: PathLike,
    format: str | None = None,
    *,
    solution: Solution | None = None,
    solver: Solver | None = None,
    walls: str = USUAL_WALLS,
) -> list[str]:
    """Write the file whole or not at all, and return warnings about what it could not hold."""
    format = known_format(format) if format else format_for(path)
    write_atomically(path, render(maze, format, solution=solution, solver=solver, walls=walls))
    return losses(maze, format, solution)


def losses(maze: Maze, format: str, solution: Solution | None = None) -> list[str]:
    """A warning for each thing in `maze` that `format` cannot hold."""
    warnings = []
    if maze.is_puzzle and format != "json":
        warnings.append(_("Only JSON holds a puzzle: this is its bare room, as a plain maze."))
    elif maze.items and format != "json":
        warnings.append(_("Only JSON holds arcade items: they were left out."))
    holds_level = format == "png" and (maze.is_masked or maze.shape != SQUARE)
    if format in ("text", "lesson", "csv", "png") and not holds_level:
        if maze.start and maze.start == maze.goal:
            warnings.append(_("The start hides the goal, which is on the same tile. Use JSON."))
        if MUD in (maze.tiles[maze.start], maze.tiles[maze.goal]):
            warnings.append(_("The mud under the start or the goal was left out. Use JSON."))
    if format == "deitel" and bool(maze.start) != bool(maze.goal):
        warnings.append(_("This format holds both ends or neither: the one placed was left out."))
    if solution is not None and format in (*STYLES, "csv") and MUD in maze.tiles:
        warnings.append(_("The solution's marks hide the mud under them."))
    return warnings
