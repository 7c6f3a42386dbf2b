"""A path that is drawn on a printed board, in whatever symbols and spacing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import combinations, islice

from game.maze.grid import Position
from game.students.tracing.answers.charts import Chart
from game.students.tracing.geometry import around

MOST_LINES = 700  # from the end
MOST_BOARDS = 6  # of one maze, from the last
_WORD = re.compile(r"""[^\s,;|\[\]'"]+|(?<=['"\[]) (?=['"\]])""")
# How a line is cut into cells: where the first begins, and how many letters each has (0: a word).
_LAYOUTS = [(first, width) for width in (1, 2, 0, 3, 4) for first in range(5 if width else 3)]

Printed = dict[Position, str]


class PrintedBoards:
    def __init__(self, text: str) -> None:
        self._lines = [line for line in text.split("\n") if line.strip()][-MOST_LINES:]
        self._cells = cache(self._cut)

    def _cut(self, number: int, layout: tuple[int, int]) -> list[str]:
        (first, width), line = layout, self._lines[number]
        if not width:
            return _WORD.findall(line)[first:]
        return [line[at : at + width].strip() for at in range(first, len(line), width)]

    def paths(self, chart: Chart, is_diagonal: bool) -> Iterator[list[Position]]:
        boards = list(islice(self._boards(chart), MOST_BOARDS + 1))
        # An animation passes by the goal, whether the program notices or not.
        for printed in boards if len(boards) <= MOST_BOARDS else boards[:1]:
            for marked in _marks(chart, printed):
                if path := _path_over(marked, chart, printed, is_diagonal):
                    yield path

    def _boards(self, chart: Chart) -> Iterator[Printed]:
        """Those with the maze's walls. It may be printed with no border, or column by column."""
        rows = chart.board.rows
        for margin, is_turned in ((0, False), (1, False), (0, True)):
            grid = [
                [(r, c) for c in range(margin, len(rows[0]) - margin)]
                for r in range(margin, len(rows) - margin)
            ]
            grid = [list(line) for line in zip(*grid, strict=True)] if is_turned else grid
            for top in range(len(self._lines) - len(grid), -1, -1) if len(grid) > 2 else ():
                boards = map(partial(self._board, chart, grid, top), _LAYOUTS)
                if printed := next(filter(None, boards), None):
                    yield printed

    def _board(
        self, chart: Chart, grid: list[list[Position]], top: int, layout: tuple[int, int]
    ) -> Printed | None:
        printed: Printed = {}
        walls: dict[str, str] = {}  # how each kind of wall is printed
        # From the bottom, since a prompt may stand before the first row.
        for number, tiles in reversed(list(enumerate(grid, top))):
            cells = self._cells(number, layout)
            if number == top and len(cells) > len(tiles) + 2:
                cells = cells[-len(tiles) :]
            if not len(tiles) / 2 < len(cells) <= len(tiles) + 2:
                return None
            for at, cell in zip(tiles, cells + [""] * len(tiles), strict=False):
                kind = chart.board.rows[at[0]][at[1]]
                if kind and at not in chart.free and walls.setdefault(kind, cell) != cell:
                    return None
                if at in chart.free:
                    printed[at] = cell
        printed = {at: cell for at, cell in printed.items() if cell not in walls.values()}
        return printed if len(printed) > 2 else None


def _marks(chart: Chart, printed: Printed) -> Iterator[set[Position]]:
    """A path has one mark, or else any but the floor's and the dead ends', as with arrows."""
    common = [cell for cell, _count in Counter(printed.values()).most_common(4)]
    for mark in filter(None, common):
        yield {at for at, cell in printed.items() if cell == mark}
    for others in (*combinations(common, 1), *combinations(common, 2), ()):
        yield {at for at, cell in printed.items() if cell and cell not in others}


def _path_over(
    marked: set[Position], chart: Chart, printed: Printed, is_diagonal: bool
) -> list[Position]:
    """Empty unless the marks join two ends, and lead nowhere else."""
    if len(marked) < 3 or len(chart.free - marked - set(chart.ends)) == 0:
        return []  # it may be the bare maze
    counts = Counter(printed.values())
    singles = [at for at, cell in printed.items() if counts[cell] == 1]
    ends = chart.ends if len(singles) != 2 or len(chart.lettered) > 1 else singles + chart.ends
    ends = [at for at in ends if not marked.isdisjoint([at, *around(at, is_diagonal)])][:8]
    pairs: Sequence[tuple[Position, Position]] = list(combinations(dict.fromkeys(ends), 2))
    best: list[Position] = []
    for pair in pairs:
        tiles = marked.union(pair)
        if all(len(tiles.intersection(around(at, is_diagonal))) > 1 for at in marked - {*pair}):
            path = chart.way(*pair, marked, is_diagonal)
            best = path if len(path) > max(len(best), len(marked) / 3, 3) else best
    return best
