"""`labirinto list`: name the generators, solvers and formats."""

import json
import shutil
import textwrap
from argparse import ArgumentParser, Namespace

from game.formats.writing import FORMATS
from game.generators.table import GENERATORS
from game.i18n import _
from game.solvers.table import SOLVERS

_INDENT = 23


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print one JSON object"))


def run(args: Namespace) -> int:
    if args.json:
        print(json.dumps({"generators": [*GENERATORS], "solvers": [*SOLVERS], "formats": FORMATS}))
        return 0
    width = max(2 * _INDENT, shutil.get_terminal_size().columns - 1)
    for heading, table in ((_("Generators:"), GENERATORS), (_("Solvers:"), SOLVERS)):
        print(heading)
        for name, entry in table.items():
            first, rest = f"  {name}".ljust(_INDENT), " " * _INDENT
            print(
                textwrap.fill(_(entry.about), width, initial_indent=first, subsequent_indent=rest)
            )
        print()
    print(_("Formats:"), "  " + " ".join(FORMATS), sep="\n")
    return 0
