"""What may be the maze of a search that does not read it: the program's grids, and its texts."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, islice

from game.maze.grid import Position
from game.students.programs.copying import data_of
from game.students.programs.finding import Program
from game.students.programs.source import decode
from game.students.tracing import grids
from game.students.tracing.grids import NOTHING, Rows
from game.students.tracing.thin_walls import ThinWalls
from game.students.tracing.trace import Episode, Trace

MOST_PICTURES = 40  # of each origin
LARGEST = 40_000  # cells
_HEADING = re.compile(r"[A-Za-z][A-Za-z ]{3,}\d*:")  # which may be as long as a row by chance


@dataclass
class Picture:
    rows: Rows
    is_traced: bool  # or else it only stood in a text, which the program may never have read
    is_flat: bool = False  # one long row, whose width is not known
    walls: ThinWalls | None = None  # if they are known to lie between its cells

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(cell for row in self.rows for cell in row if cell)

    @cached_property
    def tile_orders(self) -> list[list[Position]]:
        """The ways to number it: by rows, by columns, and by rows with the walls left out."""
        tiles = [(r, c) for r, row in enumerate(self.rows) for c in range(len(row))]
        orders = [tiles, sorted(tiles, key=lambda at: at[::-1])]
        for wall, _count in self.counts.most_common(2):
            orders.append([(r, c) for r, c in tiles if self.rows[r][c] not in (wall, NOTHING)])
        return orders

    def in_rows(self, stride: int | None) -> list["Picture"]:
        """A flat one, cut at `stride`; and if it is small, at every width that leaves no rest."""
        if not self.is_flat:
            return [self]
        cells = self.rows[0]
        widths = [n for n in range(3, len(cells) // 3 + 1) if len(cells) % n == 0]
        return [
            Picture([cells[n : n + width] for n in range(0, len(cells) - width + 1, width)], True)
            for width in dict.fromkeys([stride or 0, *(widths if len(cells) < 200 else ())])
            if 3 <= width <= len(cells) / 3
        ]


def traced_pictures(trace: Trace, episode: Episode) -> list[Picture]:
    """Each grid as the episode found it, the oldest first."""
    began, ended = episode.events[0].time, episode.events[-1].time
    pictures = []
    for number, grid in islice(trace.grids.items(), 10 * MOST_PICTURES):
        rows, boxes = grid.found_by(began, ended)
        if number > 0 and rows and all(rows):
            rows = grids.in_use(rows, boxes, [(1, 1)])
        if number < 0 and rows and boxes:
            rows = [rows[0][: max(box.right for box in boxes) + 1]]
        for one in (rows, grid.sketch(began, ended)):
            picture = Picture(one, True, number < 0)
            if _has_pattern(one) and picture not in pictures:
                pictures.append(picture)
    return pictures[:MOST_PICTURES]


def first_pictures(trace: Trace) -> list[Picture]:
    """Each grid as it was first seen, when marks are still blank and so show no pattern."""
    pictures = []
    for number, grid in islice(trace.grids.items(), 10 * MOST_PICTURES):
        rows, boxes = grid.before((grid.shown_at or 0) + 1)
        rows = grids.in_use(rows, boxes, [(1, 1)]) if number > 0 and rows and all(rows) else []
        if _has_pattern(rows, 4 * LARGEST):
            pictures.append(Picture(rows, True))
    return pictures[:MOST_PICTURES]


def written_pictures(program: Program, given: bytes, printed: str) -> list[Picture]:
    return pictures_in(texts_of(program, given, printed))


def texts_of(program: Program, given: bytes, printed: str) -> list[str]:
    """Its input, its files, what it printed and the strings in its source."""
    texts = [decode(given), *map(decode, data_of(program, 4 * LARGEST)), printed[: 4 * LARGEST]]
    for source in program.sources:
        texts.append("\n".join(x.removesuffix("\\n").replace("\\n", "\n") for x in source.strings))
    return texts


def pictures_in(texts: Iterable[str]) -> list[Picture]:
    found = (rows for text in texts for rows in _blocks(text.splitlines()) if _has_pattern(rows))
    return [Picture(rows, False) for rows in islice(found, MOST_PICTURES)]


def _blocks(lines: list[str]) -> Iterator[Rows]:
    """Runs of lines that are equally long, in words or else in letters."""
    words = [re.findall(r"[^\s,;\[\]]+", line) for line in lines]
    for split in (words, lines):
        for width, run in groupby(split, len):
            rows = [list(map(_cell, line)) for line in run if not _HEADING.fullmatch("".join(line))]
            if min(width, len(rows)) > 2:
                yield rows


def _cell(word: str) -> str:
    return f"c{ord(word)}" if len(word) == 1 else "w" + re.sub(r"\W", "_", word)


def _has_pattern(rows: Iterable[list[str]], largest: int = LARGEST) -> bool:
    counts = Counter(cell for row in rows for cell in row if cell not in (NOTHING, "?"))
    return counts.total() <= largest and counts.total() - max(counts.values(), default=0) > 1
