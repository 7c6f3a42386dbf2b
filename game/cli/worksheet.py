"""`labirinto worksheet`: printable mazes or tracing exercises, with an answer key."""

import os
from argparse import ArgumentParser, Namespace

from game.cli.options import add_level, level_from, whole_number
from game.cli.progress import ProgressLine
from game.cli.searching import watched_solver
from game.errors import LabirintoError
from game.files import check_writable, write_atomically
from game.formats.export.pdf import PAPERS
from game.formats.export.worksheet import check_printable, worksheet_bytes
from game.generators.build import generate
from game.generators.level import parse_code
from game.i18n import _

_MOST_MAZES = 200
_TRACE_SIZE = "9x9"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", required=True, metavar="FILE.pdf", help=_("the PDF to write")
    )
    parser.add_argument(
        "--count",
        type=whole_number(1, _MOST_MAZES),
        default=4,
        metavar="N",
        help=_("how many mazes; seeds go up by one (default: 4)"),
    )
    parser.add_argument(
        "--paper",
        type=str.lower,
        choices=PAPERS,
        default="a4",
        help=_("the page size (default: a4)"),
    )
    parser.add_argument(
        "--trace", action="store_true", help=_("exercises in tracing a solver by hand")
    )
    parser.add_argument(
        "--solver", metavar="S", help=_("the solver to trace, or whose path the key shows")
    )
    add_level(parser)


def run(args: Namespace) -> int:
    if os.path.splitext(args.output)[1].lower() not in (".pdf", ""):
        raise LabirintoError(_("A worksheet is a PDF. Give -o a name that ends in .pdf."))
    progress = ProgressLine(_("Making the worksheet…"))
    solver = watched_solver(args.solver, progress) if args.solver else None
    if args.trace:
        args.size = args.size or _TRACE_SIZE
    first = level_from(args)
    check_printable(first.width, first.height, args.trace)
    # Going through the code makes sure that each one printed can be typed back in.
    codes = [first._replace(seed=first.seed + step).code for step in range(args.count)]
    check_writable(args.output)
    with progress:
        mazes = [generate(parse_code(code)) for code in codes]
        data = worksheet_bytes(mazes, args.paper, solver, args.trace)
    write_atomically(args.output, data)
    return 0
