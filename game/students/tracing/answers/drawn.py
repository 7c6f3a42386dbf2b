"""A path that is drawn on a printed board, in whatever symbols and spacing."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, combinations, islice, repeat

from game.maze.grid import Position
from game.students.tracing.answers.charts import Chart
from game.students.tracing.geometry import around

MOST_LINES = 700  # from the end
MOST_BOARDS = 6  # of one maze, from the last
_WORD = re.compile(r"""[^\s,;|\[\]'"]+|(?<=['"\[]) (?=['"\]])""")
_POSTS = re.compile(r"( *)(\+[^+]{1,4})(?:\+[^+]{1,4}){2,}\+")
# How a line is cut into cells: where the first begins, and how many letters each has (0: a word).
_LAYOUTS = [(first, width) for width in (1, 2, 0, 3, 4) for first in range(5 if width else 3)]

Printed = dict[Position, str]


def narrowed(text: str) -> str:
    """With each drawing of thin walls, as in "+---+", at one letter to a cell."""
    lines, width = text.split("\n"), 0
    for number, line in enumerate(lines):
        if posts := _POSTS.match(line):
            indent, width = len(posts[1]), len(posts[2])
        elif not (width and re.match(r" *[|+]|.*\|", line)):
            width = 0
        if width > 2:
            cells = (line[at : at + width] for at in range(indent, len(line), width))
            lines[number] = "".join(cell[0] + (cell[1:].strip() or " ")[0] for cell in cells)[:-1]
    return "\n".join(lines)


class PrintedBoards:
    def __init__(self, text: str, says_found: bool) -> None:
        self._lines = [line for line in text.split("\n") if line.strip()][-MOST_LINES:]
        self._says_found = says_found
        self._cells = cache(self._cut)

    def _cut(self, number: int, layout: tuple[int, int]) -> list[str]:
        (first, width), line = layout, self._lines[number]
        if not width:
            return _WORD.findall(line)[first:]
        return [line[at : at + width].strip() for at in range(first, len(line), width)]

    def paths(self, chart: Chart, is_diagonal: bool) -> Iterator[list[Position]]:
        boards = list(islice(self._boards(chart), MOST_BOARDS + 1))
        # An animation passes by the goal, whether the program notices or not.
        is_animated = len(boards) > MOST_BOARDS and not self._says_found
        for printed, is_as_kept in boards[:1] if is_animated else boards:
            floor = set(map(_as_printed, chart.board.floors)) if is_as_kept else {""}
            may_branch = is_as_kept and self._says_found
            paths = (
                _path_over(marked, chart, printed, may_branch, is_diagonal)
                for marked in _marks(printed, floor)
                if is_as_kept or chart.free - marked - {*chart.ends}  # or it is the bare maze
            )
            yield max(paths, key=len, default=[])

    def _boards(self, chart: Chart) -> Iterator[tuple[Printed, bool]]:
        """Those with the maze's walls. It may be printed with no border, or column by column."""
        rows = chart.board.rows
        for margin, is_turned in ((0, False), (1, False), (0, True)):
            grid = [
                [(r, c) for c in range(margin, len(rows[0]) - margin)]
                for r in range(margin, len(rows) - margin)
            ]
            grid = [list(line) for line in zip(*grid, strict=True)] if is_turned else grid
            for top in range(len(self._lines) - len(grid), -1, -1) if len(grid) > 2 else ():
                if len(self._lines[top + len(grid) - 1]) < len(grid[0]) / 2:
                    continue
                boards = map(partial(self._board, chart, grid, top), _LAYOUTS)
                if printed := next(filter(None, boards), None):
                    yield printed

    def _board(
        self, chart: Chart, grid: list[list[Position]], top: int, layout: tuple[int, int]
    ) -> tuple[Printed, bool] | None:
        """Its free cells, and whether its walls are printed as they are kept."""
        printed: Printed = {}
        walls: dict[str, str] = {}  # how each kind of wall is printed
        # From the bottom, since a prompt may stand before the first row.
        for number in reversed(range(top, top + len(grid))):
            tiles, cells = grid[number - top], self._cells(number, layout)
            if number == top and len(cells) > len(tiles) + 2:
                cells = cells[-len(tiles) :]
            if not len(tiles) / 2 < len(cells) <= len(tiles) + 2:
                return None
            for at, cell in zip(tiles, chain(cells, repeat("")), strict=False):
                kind = chart.board.rows[at[0]][at[1]]
                if kind and at not in chart.free and walls.setdefault(kind, cell) != cell:
                    return None
                if at in chart.free:
                    printed[at] = cell
        is_as_kept = all(_as_printed(kind) == cell for kind, cell in walls.items())
        is_as_kept &= set(walls.values()).isdisjoint(printed.values())  # unlike a path's matrix
        printed = {at: cell for at, cell in printed.items() if cell not in walls.values()}
        return (printed, is_as_kept) if len(printed) > 2 else None


def _as_printed(kind: str) -> str:
    return chr(int(kind[1:])).strip() if kind[:1] == "c" else kind.removeprefix("w")


def _marks(printed: Printed, floor: set[str]) -> Iterator[set[Position]]:
    """A path has one mark, or else any but the floor's and the dead ends', as with arrows."""
    printed = {at: cell for at, cell in printed.items() if cell not in floor}
    common = [cell for cell, _count in Counter(printed.values()).most_common(4)]
    for mark in common:
        yield {at for at, cell in printed.items() if cell == mark}
    for others in (*combinations(common, 1), *combinations(common, 2), ()):
        yield {at for at, cell in printed.items() if cell not in others}


def _path_over(
    marked: set[Position], chart: Chart, printed: Printed, may_branch: bool, is_diagonal: bool
) -> list[Position]:
    """Empty unless the marks join two ends."""
    if len(marked) < 3:
        return []
    if all(marked.isdisjoint(around(at, is_diagonal)) for at in marked - {*chart.ends}):
        marked = marked | _passages(marked, chart)
    counts = Counter(printed.values())
    singles = [at for at, cell in printed.items() if counts[cell] == 1]
    ends = chart.ends if len(singles) != 2 or len(chart.lettered) > 1 else singles + chart.ends
    ends = [at for at in ends if not marked.isdisjoint([at, *around(at, is_diagonal)])][:8]
    best: list[Position] = []
    for pair in combinations(sorted(set(ends)), 2):
        tiles = marked.union(pair)
        inner = (tiles.intersection(around(at, is_diagonal)) for at in marked.difference(pair))
        is_line = all(len(beside) > 1 for beside in inner)
        are_marked = {*pair} <= {*chart.marked_ends}
        if (is_line and (chart.may_join(*pair) or {*pair} == {*singles})) or (
            may_branch and are_marked
        ):
            path = chart.way(*pair, marked, is_diagonal)
            best = path if len(path) > max(len(best), 3, is_line * len(marked) / 3) else best
    return best


def _passages(marked: set[Position], chart: Chart) -> set[Position]:
    """Where only the cells are marked, what lies between two of them."""
    tiles = marked.union(chart.lettered)
    return {
        (r, c)
        for r, c in chart.free
        if {(r - 1, c), (r + 1, c)} <= tiles or {(r, c - 1), (r, c + 1)} <= tiles
    }
