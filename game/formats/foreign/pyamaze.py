"""pyamaze's CSV: a line for each cell, with 1 for each side that is open."""

import re
from collections.abc import Iterator

from game.errors import LabirintoError
from game.formats.limits import check_size
from game.formats.reading import Progress
from game.i18n import _
from game.maze.grid import FLOOR, MAX_SIZE, Maze

_CELL = r"\( ?(\d{1,9}) ?[,;] ?(\d{1,9}) ?\)"
_SEPARATORS = str.maketrans(",;|\"'", "     ")
_VALUES = {"1": 1, "1.0": 1, "true": 1, "0": 0, "0.0": 0, "false": 0}
_LISTED = 16  # a cell's four low bits are its open sides


def read_pyamaze(text: str, progress: Progress) -> Maze | None:
    """The maze, with pyamaze's own ends: from the bottom right cell to the top left one."""
    header = re.search(r"(?im)^\W*?cell(?:[^\w\n]+[ewns]\b){4}[^\w\n]*$", text[:2000])
    sides = header[0].translate(_SEPARATORS).upper().split()[-4:] if header else []
    if header is None or sorted(sides) != list("ENSW"):
        return None
    if last := re.findall(_CELL, text[-200:]):
        check_size(2 * int(last[-1][1]) + 1, 2 * int(last[-1][0]) + 1)
    cells = _cells(text, header.end(), progress)
    width = max(map(len, cells), default=0)
    maze = Maze(2 * width + 1, 2 * len(cells) + 1)
    offsets = {"E": maze.right, "W": maze.left, "N": maze.up, "S": maze.down}
    ways = [
        [offsets[side] for bit, side in enumerate(sides) if mask >> bit & 1] for mask in range(32)
    ]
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


def _cells(text: str, start: int, progress: Progress) -> list[bytearray]:
    cells: list[bytearray] = []
    masks: dict[str, int] = {}
    for match in _lines(text, start, progress):
        row, column, flags = int(match[1]), int(match[2]), match[3]
        if flags not in masks:
            values = [_VALUES.get(word) for word in flags.translate(_SEPARATORS).lower().split()]
            if len(values) == 4 and None not in values:
                masks[flags] = _LISTED + sum(1 << bit for bit in range(4) if values[bit])
        if flags not in masks or not (row and column):
            message = _("Line {line} is not a pyamaze cell. It should look like: {example}")
            line = text.count("\n", 0, match.start()) + 1
            raise LabirintoError(message.format(line=line, example='"(1, 2)",1,0,0,1'))
        if max(row, column) > MAX_SIZE // 2:
            check_size(2 * column + 1, 2 * row + 1)
        while len(cells) < row:
            cells.append(bytearray())
        if len(cells[row - 1]) < column:
            cells[row - 1] += bytes(column - len(cells[row - 1]))
        cells[row - 1][column - 1] = masks[flags]
    return cells


def _lines(text: str, start: int, progress: Progress) -> Iterator[re.Match[str]]:
    for count, match in enumerate(re.compile(_CELL + r"([^\n]*)").finditer(text, start)):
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
