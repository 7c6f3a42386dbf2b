"""pyamaze's CSV: a line for each cell, with 1 for each side that is open."""

import re
from collections.abc import Iterator
from functools import lru_cache

from game.errors import LabirintoError
from game.formats.limits import check_row, check_size
from game.formats.reading import Progress
from game.i18n import _
from game.maze.grid import FLOOR, MAX_SIZE, Maze

_CELL = r"\( ?(\d{1,9}) ?[,;] ?(\d{1,9}) ?\)"
_SIDES = "ewns"
_FLAG = r"(?i)(1|true)|0|false"
_LISTED = 16  # a cell's four low bits are its open sides


def read_pyamaze(text: str, progress: Progress) -> Maze | None:
    """The maze, with pyamaze's own ends: from the bottom right cell to the top left one."""
    header = re.search(r"(?im)^(?=.*\bcell\b)(?=.*\be\b)(?=.*\bw\b)(?=.*\bn\b).*", text[:1000])
    if header is None or not {"cell", *_SIDES} <= set(names := _fields(header[0])):
        return None
    if last := re.findall(_CELL, text[-200:]):
        check_size(2 * int(last[-1][1]) + 1, 2 * int(last[-1][0]) + 1)
    cells = _cells(text, header.end(), [names.index(side) for side in _SIDES], progress)
    width = max(map(len, cells), default=0)
    maze = Maze(2 * width + 1, 2 * len(cells) + 1)
    offsets = (maze.right, maze.left, maze.up, maze.down)
    ways = [[way for bit, way in enumerate(offsets) if mask >> bit & 1] for mask in range(32)]
    claims = bytearray(len(maze.tiles))  # how many cells say that a side is open
    for row, masks in enumerate(cells or [bytearray()]):
        progress(0.7 + 0.25 * row / (len(cells) + 1))
        if len(masks) < max(width, 1) or 0 in masks:
            message = _("The pyamaze file lacks cell ({row}, {column}). Save it again.")
            raise LabirintoError(message.format(row=row + 1, column=(masks + b"\0").index(0) + 1))
        first = maze.tile(2 * row + 1, 1)
        for tile, mask in zip(range(first, first + 2 * width, 2), masks, strict=True):
            claims[tile] = 2
            for offset in ways[mask]:
                claims[tile + offset] += 1
    _open_passages(maze, claims)
    maze.start, maze.goal = maze.tile(maze.height - 2, maze.width - 2), maze.tile(1, 1)
    return maze


def _fields(line: str) -> list[str]:
    return [field.strip(" \"'").lower() for field in re.split(r"[,;\t|]", line)]


def _mask(line: str, columns: list[int]) -> int:
    """A cell's open sides, or 0 if the line does not give all four."""
    check_row(len(line))
    fields = _fields(line)
    values = [re.sub(r"(\.0*)?(e\+0+)?$", "", fields[n]) for n in columns if n < len(fields)]
    flags = [flag for value in values if (flag := re.fullmatch(_FLAG, value))]
    return (len(flags) == 4) * (_LISTED + sum(bool(flag[1]) << n for n, flag in enumerate(flags)))


def _cells(text: str, start: int, columns: list[int], progress: Progress) -> list[bytearray]:
    cells: list[bytearray] = []
    mask_of = lru_cache(64)(lambda line: _mask(line, columns))
    for match in _lines(text, start, progress):
        row, column, mask = int(match[2]), int(match[3]), mask_of(match[1] + match[4])
        if not (mask and row and column):
            message = _("Line {line} is not a pyamaze cell. It should look like: {example}")
            line = text.count("\n", 0, match.start()) + 1
            raise LabirintoError(message.format(line=line, example='"(1, 2)",1,0,0,1'))
        if max(row, column) > MAX_SIZE // 2:
            check_size(2 * column + 1, 2 * row + 1)
        while len(cells) < row:
            cells.append(bytearray())
        if len(cells[row - 1]) < column:
            cells[row - 1] += bytes(column - len(cells[row - 1]))
        cells[row - 1][column - 1] = mask
    return cells


def _lines(text: str, start: int, progress: Progress) -> Iterator[re.Match[str]]:
    for count, match in enumerate(re.compile(rf"(?m)^([^(\n]*+){_CELL}(.*)").finditer(text, start)):
        if count % 4096 == 0:
            progress(0.1 + 0.6 * match.start() / len(text))
        yield match


def _open_passages(maze: Maze, claims: bytearray) -> None:
    both_agree = bytes([1, 1, FLOOR]).ljust(256, b"\1")
    for row in range(1, maze.height - 1):
        whole = maze.row_slice(row)
        inner = slice(whole.start + 1, whole.stop - 1)
        if 1 in claims[inner]:
            message = _(
                "In the pyamaze file, cell ({row}, {column}) and its neighbour disagree about "
                "the wall between them. Mend one of the two."
            )
            column = claims[inner].index(1) + 1
            raise LabirintoError(message.format(row=(row + 1) // 2, column=(column + 1) // 2))
        maze.tiles[inner] = claims[inner].translate(both_agree)
