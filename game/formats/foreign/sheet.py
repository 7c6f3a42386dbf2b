"""What the stages hand to each other."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from game.errors import LabirintoError
from game.formats.reading import Progress
from game.i18n import _

T = TypeVar("T")

START, GOAL = "start", "goal"
Label = tuple[str, str, int]  # START or GOAL, the side that it is written on, and its row


class Sheet:
    """Equally long rows with one symbol a tile, and all else that the file said."""

    def __init__(self, rows: list[str], wall: str | None = None) -> None:
        self.rows = rows
        self.wall = wall  # the wall's symbols, if the kind of file fixes them
        self.names: dict[str, str] = {}  # what a symbol stands for, where it is not itself
        self.around: list[str] = []  # the text outside the grid
        self.labels: list[Label] = []
        self.remarks: list[str] = []  # what was inferred, for the user
        self.spaced = False  # a space follows each symbol
        self.margins = (0, 0)  # blank columns left out beside an open edge: left and right
        self.cells = False  # thin walls, which became two tiles a cell

    def show(self, symbols: Iterable[str]) -> str:
        """Symbols as the file spells them, for a message."""
        names = sorted(self.names.get(symbol, symbol) for symbol in symbols)
        shown = " ".join(f"“{printable(name)}”" for name in names[:8])
        return f"{shown} …" if len(names) > 8 else shown


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text[:20])


def paced(items: Sequence[T], progress: Progress, low: float, high: float) -> Iterator[T]:
    """`items`, while progress is reported from `low` to `high`."""
    for number, item in enumerate(items):
        if number % 32 == 0:
            progress(low + (high - low) * number / len(items))
        yield item


def no_maze() -> LabirintoError:
    return LabirintoError(
        _("There is no maze in this text. A maze is rows of symbols, such as # for a wall.")
    )


def first_of(count: int) -> str:
    return _("the first of {count} mazes in the file").format(count=count)
