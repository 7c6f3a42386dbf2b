"""Tables, for a terminal and for a spreadsheet. A cell's text is never taken for anything else."""

import csv
import io
import sys
from collections.abc import Iterable, Sequence

from game.cli.streams import spelled_out
from game.i18n import list_separator, number

Cell = str | int | float | None

_WIDE_ENOUGH = 10_000


def write_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """Print CSV for programs, the same in every language. None is an empty cell."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    for row in (header, *rows):
        writer.writerow([_not_a_formula(cell) if isinstance(cell, str) else cell for cell in row])


def spreadsheet_bytes(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    """CSV as the spreadsheets of the user's language expect it."""
    file, separator = io.StringIO(), list_separator()
    decimal_mark = "," if separator == ";" else "."

    def written(cell: Cell) -> Cell:
        if isinstance(cell, float):
            return str(cell).replace(".", decimal_mark)
        return _not_a_formula(cell) if isinstance(cell, str) else cell

    csv.writer(file, delimiter=separator).writerows(map(written, row) for row in (header, *rows))
    # Without the byte-order mark, Excel reads the desktop's code page and breaks every accent.
    return file.getvalue().encode("utf-8-sig")


def print_table(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """Print a table. Numbers stand to the right, written in the user's language; None is a dash."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    listed = list(rows)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for place, title in enumerate(header):
        words = any(isinstance(row[place], str) for row in listed)
        table.add_column(Text(title), justify="left" if words else "right", overflow="fold")
    for row in listed:
        table.add_row(*(Text(_shown(cell)) for cell in row))
    # A file or a pipe has no edge to fold lines at.
    Console(width=None if sys.stdout.isatty() else _WIDE_ENOUGH).print(table)


def _shown(cell: Cell) -> str:
    if cell is None:
        return "-"
    if isinstance(cell, str):
        return spelled_out(cell)
    return number(cell, 1 if isinstance(cell, float) else 0)


def _not_a_formula(text: str) -> str:
    text = spelled_out(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
