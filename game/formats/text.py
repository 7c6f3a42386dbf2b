"""Our own text formats: text, lesson, deitel and CSV.

These are read exactly, with nothing inferred, and whole rows at a time. Anything that only
resembles them is left to the general reader.
"""

import re

from game.formats.limits import MAX_LINES, check_size
from game.formats.reading import Reading
from game.maze.grid import FLOOR, MUD, WALL, Maze
from game.maze.steps import DEAD, VISIT
from game.solvers.solution import Solution

STYLES = ("text", "lesson", "deitel")

_TERRAINS = bytes([FLOOR, WALL, MUD])
_SYMBOLS = {"text": b" #~", "lesson": b" @~", "deitel": b".#~"}
_TERRAIN_OF = bytes(
    WALL if symbol in b"#@-|" else MUD if symbol in b"~" else FLOOR for symbol in range(256)
)
_EXPLORED = bytes(4 * (kind in (VISIT, DEAD)) for kind in range(256))
_SIZE_LINE = rb"Labirinto (\d{1,9})x(\d{1,9})"
_DEITEL_HEAD = rb"Start: \((\d{1,9}), (\d{1,9})\)\nExit: \((\d{1,9}), (\d{1,9})\)\n\n"


def board_text(maze: Maze, style: str = "text", solution: Solution | None = None) -> str:
    """The maze as lines of text, each with its line end."""
    board = _symbols(maze, style, solution)
    rows = [board[maze.row_slice(row)] for row in range(maze.height)]
    head = ""
    if style == "lesson":
        for row in rows[1:-1]:
            row[:1], row[-1:] = row[:1].replace(b"@", b"|"), row[-1:].replace(b"@", b"|")
        rows[0], rows[-1] = rows[0].replace(b"@", b"-"), rows[-1].replace(b"@", b"-")
    elif style == "deitel":
        rows = [_spread(row, b" ") for row in rows]
        if maze.start and maze.goal:
            head = f"Start: {maze.position(maze.start)}\nExit: {maze.position(maze.goal)}\n\n"
    return head + b"\n".join([*rows, b""]).decode("ascii")


def file_text(maze: Maze, style: str = "text", solution: Solution | None = None) -> str:
    """`board_text`, under a line with its size if it could otherwise be taken for another maze."""
    text = board_text(maze, style, solution)
    if style == "deitel" or _plain_style(text.encode().split(b"\n")[:-1]):
        return text
    return f"Labirinto {maze.width}x{maze.height}\n{text}"


def csv_text(maze: Maze, solution: Solution | None = None, separator: str = ",") -> str:
    """One cell a tile. The floor is a dot, as spreadsheets drop empty cells; the path is "o"."""
    board = maze.tiles.translate(bytes.maketrans(_TERRAINS, b".#~"))
    for tile in (solution and solution.path) or ():
        board[tile] = ord("o")
    board[maze.goal], board[maze.start] = b"DI"
    between = separator.encode()
    rows = (_spread(board[maze.row_slice(row)], between)[:-1] for row in range(maze.height))
    return b"\n".join([*rows, b""]).decode("ascii")


def _spread(row: bytes | bytearray, separator: bytes) -> bytearray:
    """`row` with `separator` after every symbol."""
    wide = bytearray(separator * (2 * len(row)))
    wide[::2] = row
    return wide


def _symbols(maze: Maze, style: str, solution: Solution | None) -> bytearray:
    symbols = _SYMBOLS[style]
    if solution is None:
        board = maze.tiles.translate(bytes.maketrans(_TERRAINS, symbols))
    else:
        # Adding two long integers merges both arrays without a loop over tiles.
        both = int.from_bytes(maze.tiles) + int.from_bytes(solution.marks.translate(_EXPLORED))
        table = bytes.maketrans(_TERRAINS + b"\4\5\6", symbols + b"x" + symbols[1:2] + b"x")
        board = bytearray(both.to_bytes(len(maze.tiles)).translate(table))
        on_path = ord("X" if style == "deitel" else ".")
        for tile in solution.path or ():
            board[tile] = on_path
    if style != "deitel":
        board[maze.goal], board[maze.start] = b"DI"
    return board


def read_own(data: bytes) -> Reading | None:
    """The maze in `data` if it is in one of our formats, solved or not."""
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n")
    lines = data.split(b"\n", MAX_LINES)
    if len(lines) > MAX_LINES:
        return None
    if head := re.search(_DEITEL_HEAD, data[:200]):
        first = data.count(b"\n", 0, head.end())
        if all(map(_is_remark, lines[: first - 3])):
            return _read_deitel(_trim(lines[first:]), *map(int, head.groups()))
    if size := re.fullmatch(_SIZE_LINE, lines[0]):
        width, height = map(int, size.groups())
        check_size(width, height)
        rows = _sized(lines[1:], width, height)
        style = "text" if rows else None
    else:
        rows = _trim(lines)
        cells = _csv_rows(rows)
        rows, style = cells or rows, "text" if cells else _plain_style(rows)
    if style is None:
        return None
    check_size(len(rows[0]), len(rows))
    maze = Maze.from_rows(row.translate(_TERRAIN_OF) for row in rows)
    for number, row in enumerate(rows):
        if b"I" in row:
            maze.start = maze.tile(number, row.index(b"I"))
        if b"D" in row:
            maze.goal = maze.tile(number, row.index(b"D"))
    return Reading(maze, style=style)


def _is_remark(line: bytes) -> bool:
    """An empty line, or words such as the verdict that `solve` prints."""
    return not line or (b"#" not in line and bool(re.search(rb"[a-wyzA-WYZ]{3}", line[:200])))


def _trim(lines: list[bytes]) -> list[bytes]:
    first, last = 0, len(lines)
    while first < last and _is_remark(lines[first]):
        first += 1
    while first < last and _is_remark(lines[last - 1]):
        last -= 1
    return lines[first:last]


def _sized(lines: list[bytes], width: int, height: int) -> list[bytes]:
    """The rows under a size line, with any trailing spaces that an editor took put back."""
    rows = [line.rstrip(b" ").ljust(width) for line in lines[:height]]
    whole = b"".join(rows)
    fits = width and len(rows) == height and len(whole) == width * height
    known = whole.translate(None, b"#@-| ~.x") in (b"ID", b"DI", b"I", b"D", b"")
    return rows if fits and known and not _trim(lines[height:]) else []


def _csv_rows(lines: list[bytes]) -> list[bytes]:
    between = b";" if lines and lines[0][1:2] == b";" else b","
    if not lines or any(len(line) != len(lines[0]) or line[1::2].strip(between) for line in lines):
        return []
    rows = [line[::2] for line in lines]
    whole = b"".join(rows)
    return rows if whole.translate(None, b"#.~o") in (b"ID", b"DI") else []


def _plain_style(rows: list[bytes]) -> str | None:
    """Whether `rows` are beyond doubt a text or a lesson board."""
    if not rows or not rows[0] or any(len(row) != len(rows[0]) for row in rows):
        return None
    whole, width = b"".join(rows), len(rows[0])
    sides = whole[::width], whole[width - 1 :: width]
    if whole.translate(None, b" ~") in (b"ID", b"DI"):
        return "text"  # no walls at all
    if not all(edge.strip() for edge in (rows[0], rows[-1], *sides)):
        return None  # a blank edge may be floor, or only a margin
    if not any(row[1::2].strip() for row in rows):
        return None  # the spaces may be separators
    if b"#" in whole:
        return "text" if whole.translate(None, b"# ~.x") in (b"ID", b"DI") else None
    framed = b"-" in rows[0] and not any(b"-" in row or b"|" in row[1:-1] for row in rows[1:-1])
    return "lesson" if framed and whole.translate(None, b"-|@ ~.x") in (b"ID", b"DI") else None


def _read_deitel(lines: list[bytes], *ends: int) -> Reading | None:
    rows = [line.rstrip(b" ")[::2] for line in lines]
    if not rows or not rows[0] or any(len(row) != len(rows[0]) for row in rows):
        return None
    if any(line[1::2].strip() for line in lines) or b"".join(rows).translate(None, b"#.~xX"):
        return None
    check_size(len(rows[0]), len(rows))
    maze = Maze.from_rows(row.translate(_TERRAIN_OF) for row in rows)
    if not (maze.contains(*ends[:2]) and maze.contains(*ends[2:])):
        return None
    maze.start, maze.goal = maze.tile(*ends[:2]), maze.tile(*ends[2:])
    if WALL in (maze.tiles[maze.start], maze.tiles[maze.goal]):
        return None
    return Reading(maze, style="deitel")
