"""The program's grids: what each held at any time, and how much of it is in use."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import takewhile
from typing import NamedTuple

from game.maze.grid import Position

Rows = list[list[str]]  # of cells, as `records.py` writes them
NOTHING = ""  # a cell that is no part of the maze, or that was never seen
_LINE_ENDS = ("c0", "c10", "c13")


class Box(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def around(cls, tiles: Collection[Position]) -> "Box":
        rows, columns = zip(*tiles, strict=True)
        return cls(min(rows), min(columns), max(rows), max(columns))

    def holds(self, row: int, column: int, margin: int = 0) -> bool:
        is_in_rows = self.top - margin <= row <= self.bottom + margin
        return is_in_rows and self.left - margin <= column <= self.right + margin

    @property
    def area(self) -> int:
        return (self.bottom - self.top + 1) * (self.right - self.left + 1)


class Grid:
    """Times are counted in records."""

    def __init__(self) -> None:
        self.boxes: dict[int, Box] = {}  # how far each plain loop went, for the next picture
        self._pictures: list[tuple[int, Rows, list[Box]]] = []
        self._stores: list[tuple[int, Position, str]] = []
        self._glimpses: list[tuple[int, Position, str]] = []
        self._now: Rows = []

    @property
    def shown_at(self) -> int | None:
        return self._pictures[0][0] if self._pictures else None

    def show(self, time: int, fields: Iterable[str]) -> bool:
        """Whether it has changed since it was last shown, other than by `store`."""
        rows = list(map(row_of, fields))
        if not rows or (rows == self._now and not self.boxes):
            return False
        has_changed = bool(self._pictures) and rows != self._now
        self._pictures.append((time, rows, list(self.boxes.values())))
        self._now, self.boxes = [row.copy() for row in rows], {}
        return has_changed

    def is_shown_between(self, began: int, ended: int) -> bool:
        return any(began < time < ended for time, _rows, _boxes in self._pictures[1:])

    def store(self, time: int, at: Position, value: str) -> None:
        self._stores.append((time, at, value))
        _put(self._now, at, value)

    def glimpse(self, time: int, at: Position, value: str) -> None:
        self._glimpses.append((time, at, value))

    def sketch(self, began: int, ended: int) -> Rows:
        """What plain loops last read of it before `began`, or else first read afterwards."""
        seen: dict[Position, str] = {}
        for time, at, value in self._glimpses:
            if time < began or (time < ended and at not in seen):
                seen[at] = value
        rows: Rows = []
        patch(rows, seen)
        return [row + [NOTHING] * (max(map(len, rows)) - len(row)) for row in rows]

    def found_by(self, began: int, ended: int) -> tuple[Rows, list[Box]]:
        """As something that ran between two times found it. A C array is shown when it is used."""
        shown = next((time for time, _rows, _boxes in self._pictures if time > began - 50), ended)
        return self.before(max(began, shown + 1) if shown < ended else began)

    def before(self, time: int) -> tuple[Rows, list[Box]]:
        earlier = (picture for picture in reversed(self._pictures) if picture[0] < time)
        shown, picture, boxes = next(earlier, (0, [], []))
        rows = [row.copy() for row in picture]
        for when, at, value in self._stores:
            if shown < when < time:
                _put(rows, at, value)
        return rows, boxes


def row_of(text: str) -> list[str]:
    cells = text.split(",")[:-1]
    if "*" not in text:
        return cells
    runs = (cell.partition("*") for cell in cells)
    return [cell for cell, _star, count in runs for _ in range(int(count or 1))]


def _put(rows: Rows, at: Position, value: str) -> None:
    if at[0] < len(rows) and at[1] < len(rows[at[0]]):
        rows[at[0]][at[1]] = value


def cell_at(rows: Rows, at: Position) -> str:
    row, column = at
    return rows[row][column] if 0 <= row < len(rows) and 0 <= column < len(rows[row]) else NOTHING


def patch(rows: Rows, seen: dict[Position, str]) -> None:
    """What the program read is surer than a picture, which may be old, partial or missing."""
    for (row, column), value in seen.items():
        rows += ([] for _ in range(row + 1 - len(rows)))
        rows[row] += [NOTHING] * (column + 1 - len(rows[row]))
        rows[row][column] = value


def made(rows: Rows, boxes: list[Box], touched: Collection[Position]) -> Rows:
    """The objects that plain loops went over. The rest of a C++ array was never set."""
    if not boxes:
        return rows
    box = Box.around([corner for box in boxes for corner in (box[:2], box[2:])])
    has_spare = len(rows) > box.bottom + 2 or len(rows[0]) > box.right + 2
    if not has_spare or not all(box.holds(*at) for at in touched):
        return rows
    return [row[: box.right + 1] for row in rows[: box.bottom + 1]]


def without_objects(rows: Rows) -> tuple[Rows, int]:
    """For cells that are objects, the fields that tell them apart; and how many those are."""
    cells = {(r, c): x.split("|") for r, row in enumerate(rows) for c, x in enumerate(row)}
    telling = []
    for field in range(max(map(len, cells.values()))):
        values = {at: parts[field] for at, parts in cells.items() if field < len(parts)}
        is_position = any(all(values[at] == str(at[axis]) for at in values) for axis in (0, 1))
        counts = Counter(values.values()).most_common()
        is_rare = sum(count for _value, count in counts[1:]) <= 2
        is_count = len(counts) > max(16, len(cells) / 3)  # a number or a distance
        if not (is_position or is_rare or is_count):
            telling.append(field)
    for field in list(telling):  # one that the others imply, as a symbol implies `is_wall`
        others = [n for n in telling if n != field]
        if others and _kinds(cells.values(), others) == _kinds(cells.values(), telling) <= 6:
            telling = others
    kept = {at: "|".join(x[n] for n in telling if n < len(x)) or "0" for at, x in cells.items()}
    return [[kept[r, c] for c in range(len(row))] for r, row in enumerate(rows)], len(telling)


def plain(rows: Rows) -> tuple[Rows, int]:
    """The same for any grid, of objects or not."""
    return without_objects(rows) if any("|" in x for row in rows for x in row) else (rows, 1)


def views_of(rows: Rows) -> list[Rows]:
    """If several fields tell its cells apart, each by itself. A rare value stands as a symbol."""
    view, count = plain(rows)
    if view is rows:
        return [rows]
    views = [view]
    if count > 1:
        views = [
            [[[*x.split("|"), *[NOTHING] * n][n] for x in row] for row in view]
            for n in range(count)
        ]
    cells = {(r, c): x.split("|") for r, row in enumerate(rows) for c, x in enumerate(row) if x}
    for field in range(min(map(len, cells.values()))):
        counts = Counter(parts[field] for parts in cells.values())
        if counts.keys() >= {"true", "false"} and counts["true"] <= 2 and len(cells) > 8:
            for r, c in (at for at, parts in cells.items() if parts[field] == "true"):
                for one in views:
                    if sum(row.count(one[r][c]) for row in one) > 2:
                        one[r][c] = "wmarked"
    return views


def _kinds(cells: Iterable[list[str]], fields: list[int]) -> int:
    return len({tuple(parts[n] for n in fields if n < len(parts)) for parts in cells})


def in_use(rows: Rows, boxes: list[Box], touched: Collection[Position]) -> Rows:
    """A rectangle. Arrays are often declared larger than the maze, and text ends before its row."""
    reach = Box.around(touched)
    values = [cell_at(rows, at) for at in touched]
    is_text = (
        sum(x[:1] == "c" and int(x[1:]) >= 32 for x in values if "|" not in x) > len(values) / 2
    )
    box = _box_in_use(rows, boxes, touched)
    if box:
        rows = [
            [cell if box.holds(r, c) else NOTHING for c, cell in enumerate(row[: box.right + 1])]
            for r, row in enumerate(rows[: box.bottom + 1])
        ]
    if is_text:
        rows = _text(rows, reach)
    elif not box:
        rows = _without_spare_zeros(rows, reach)
    width = max(map(len, rows), default=0)
    return [row + [NOTHING] * (width - len(row)) for row in rows]


def _box_in_use(rows: Rows, boxes: list[Box], touched: Collection[Position]) -> Box | None:
    """The smallest part that a plain loop went over, if the rest is filler or rubbish."""
    if not (boxes and rows):
        return None
    union = Box.around([corner for box in boxes for corner in (box[:2], box[2:])])
    for box in sorted({*boxes, union}, key=lambda box: box.area):
        has_spare = len(rows) > box.bottom + 2 or len(rows[0]) > box.right + 2
        is_flat = box.top == box.bottom or box.left == box.right
        if is_flat or not has_spare or not all(box.holds(*at, margin=1) for at in touched):
            continue
        values: dict[bool, set[str]] = {True: set(), False: set()}
        for r, row in enumerate(rows):
            for c, cell in enumerate(row):
                values[box.holds(r, c)].add(cell)
        is_filler = len(values[False] - set(_LINE_ENDS)) <= 1
        if is_filler or (box == union and len(values[False] - values[True]) > 3):
            return box
    return None


def _text(rows: Rows, reach: Box) -> Rows:
    lines: Rows = []
    for number, row in enumerate(rows):
        first = int(row[:1] == ["c0"] and reach.left + reach.right > 0)  # counted from 1
        end = next((c for c, cell in enumerate(row) if c >= first and cell in _LINE_ENDS), len(row))
        line = [NOTHING] * first + row[first:end] if end > first else []
        is_rubbish = any(cell[:1] == "c" and int(cell[1:]) < 9 for cell in line)
        if number > reach.bottom and (is_rubbish or 2 * len(line) < len(lines[-1])):
            break
        lines.append(line)
    while lines and not lines[-1]:
        lines.pop()
    width = max(map(len, lines), default=0)
    # What pads a short line is a cell like any other, and a search may enter it.
    padding = (
        takewhile(_LINE_ENDS.__contains__, row[len(x) : width])
        for x, row in zip(lines, rows, strict=False)
    )
    return [[*line, *rest] if line else line for line, rest in zip(lines, padding, strict=True)]


def _without_spare_zeros(rows: Rows, reach: Box) -> Rows:
    zeros = ("0", "c0", "false")
    filled = [(r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x not in zeros]
    used = Box.around([*filled, reach[2:]])
    if len(rows) > used.bottom + 3 and len(rows[0]) > used.right + 3:
        return [row[: used.right + 1] for row in rows[: used.bottom + 1]]
    return rows
