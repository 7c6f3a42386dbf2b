"""`labirinto convert`: save a maze in another format."""

import os
import sys
from argparse import ArgumentParser, Namespace

from game.cli.options import add_maze, read_maze, tell, warn_if_slow
from game.errors import LabirintoError
from game.formats.writing import FORMATS, format_for, known_format, losses, render, save
from game.i18n import _
from game.maze.grid import MUD
from game.solvers.solution import solve
from game.solvers.table import DEFAULT_SOLVER
from game.students.lookup import find_solver


def configure(parser: ArgumentParser) -> None:
    add_maze(parser, required=True)
    parser.add_argument(
        "out",
        metavar="OUT",
        help=_("the file to write: .txt .csv .json .png .svg .pdf .gif, or - for standard output"),
    )
    parser.add_argument(
        "--format",
        metavar="F",
        help=_("one of {formats} (default: by the extension)").format(formats=", ".join(FORMATS)),
    )
    parser.add_argument("--solution", action="store_true", help=_("draw the solution too"))
    parser.add_argument(
        "--solver",
        metavar="S",
        help=_("whose path to draw (default: the best path), or whose search a GIF shows"),
    )


def run(args: Namespace) -> int:
    format = known_format(args.format) if args.format else format_for(args.out)
    solver = find_solver(args.solver) if args.solver else None
    _refuse_overwriting(args.maze, args.out)
    maze, solution = read_maze(args).maze, None
    if format == "gif" or args.solution or solver:
        best = "dijkstra" if MUD in maze.tiles else "bfs"
        solver = solver or find_solver(DEFAULT_SOLVER if format == "gif" else best)
        warn_if_slow(solver, maze)
        solution = None if format == "gif" else solve(maze, solver)
    if args.out == "-":
        sys.stdout.buffer.write(render(maze, format, solution=solution, solver=solver))
        warnings = losses(maze, format, solution)
    else:
        warnings = save(maze, args.out, format, solution=solution, solver=solver)
    if solution is not None and solution.path is None:
        warnings.append(_("No path was found, so none is drawn."))
    for warning in warnings:
        tell(warning)
    return 0


def _refuse_overwriting(source: str, target: str) -> None:
    """Compare the files themselves, so that links, other spellings and `< file` count too."""
    try:
        read = os.fstat(sys.stdin.fileno()) if source == "-" else os.stat(source)
        target = os.path.realpath(target) if target != "-" else ""
        same = os.path.isfile(target) and os.path.samestat(read, os.stat(target))
    except (OSError, ValueError, AttributeError):
        return  # a level code, or no standard input
    if same:
        message = _("“{path}” is the file being read. Choose another name for the output.")
        raise LabirintoError(message.format(path=os.path.basename(target)))
