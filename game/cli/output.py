"""Where a command's result goes: standard output, or a file that is none of its inputs."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence

from game.cli.tables import Cell, spreadsheet_bytes, write_csv
from game.errors import LabirintoError
from game.files import check_writable, write_atomically
from game.i18n import _


def check_target(target: str, sources: Iterable[str | None] = ()) -> None:
    """Before the work: refuse a file that cannot be written, or that the command reads."""
    if not target:
        raise LabirintoError(_("The name of the output is empty. Name a file."))
    if target == "-":
        return
    if any(_is_same_file(source, target) for source in sources if source):
        message = _("“{path}” is the file being read. Choose another name for the output.")
        raise LabirintoError(message.format(path=os.path.basename(target)))
    check_writable(target)


def _is_same_file(source: str, target: str) -> bool:
    """Compare the files themselves, so that links, other spellings and `< file` count too."""
    try:
        read = os.fstat(sys.stdin.fileno()) if source == "-" else os.stat(source)
        target = os.path.realpath(target)
        return os.path.isfile(target) and os.path.samestat(read, os.stat(target))
    except (OSError, ValueError, AttributeError):
        return False  # a level code, a built-in solver, or no standard input


def add_table_output(parser: ArgumentParser, json_help: str, csv_help: str) -> None:
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help=json_help)
    formats.add_argument("--csv", action="store_true", help=csv_help)
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        default="-",
        help=_("save instead of printing: a .csv file for a spreadsheet, or a .json file"),
    )


class TableOutput:
    """`format` is "json", "csv", or None for a table that a person reads in the terminal."""

    def __init__(self, args: Namespace, sources: Iterable[str | None]) -> None:
        self._path: str = args.output
        self.format = "json" if args.json else "csv" if args.csv else None
        check_target(self._path, sources)
        if self.format is None and self._path != "-":
            self.format = os.path.splitext(self._path)[1].lower().removeprefix(".") or "csv"
            if self.format not in ("csv", "json"):
                message = _("Give -o a name that ends in .csv or .json, or add --csv or --json.")
                raise LabirintoError(message)

    def write_json(self, lines: Iterable[object]) -> None:
        text = "".join(f"{json.dumps(line)}\n" for line in lines)
        if self._path == "-":
            sys.stdout.write(text)
        else:
            write_atomically(self._path, text.encode())

    def write_csv(self, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
        if self._path == "-":
            write_csv(header, rows)
        else:
            write_atomically(self._path, spreadsheet_bytes(header, rows))
