"""How large an input may be. Each limit is checked before the work that it bounds."""

from game.errors import LabirintoError
from game.i18n import _, number
from game.maze.grid import MAX_SIZE, SQUARE, Maze

MAX_BYTES = 100_000_000  # the largest maze as a C array of characters takes 80 MB
MAX_PIXELS = 70_000_000  # the largest maze at two pixels a tile
MAX_NESTING = 32
MAX_LINES = 50_000
MAX_ROW = 250_000  # characters; the widest maze, as numpy.savetxt writes it, takes 100,000
MAX_VALUES = 6_000_000  # in a JSON level; each takes some 70 bytes of memory once it is parsed

_ROW_BYTES = 4 * MAX_ROW
# A whole maze may stand on one line, as arrays or strings. Then one of these ends each row.
_ROW_ENDS = b"\n\r\f\v]})\"';\\"


def check_size(width: int, height: int) -> None:
    if width > MAX_SIZE or height > MAX_SIZE:
        raise too_many_tiles()


def check_first_rows(head: bytes) -> None:
    """Refuse a plain grid that is too wide from the start of its file, before loading the rest."""
    rows = head.split(b"\n", 8)[1:-1]
    if len(rows) > 2 and not any(row.translate(None, b"# .01~IDSE\r") for row in rows):
        # Unless each tile takes two characters: itself twice, or itself and a space.
        plain = [row for row in rows if b"##" in row or b"11" in row]
        halves = [(row[::2].rstrip(), row[1::2].rstrip()) for row in plain]
        if sum(left != right for left, right in halves) > 2:
            check_size(min(len(row.strip()) for row in rows), 0)


def check_rows_end(data: bytes) -> None:
    """Refuse an endless row before anything is made of it: its cells would fill the memory."""
    for first in range(0, len(data) - _ROW_BYTES, _ROW_BYTES):
        block = data[first : first + _ROW_BYTES]
        if not any(end in block for end in _ROW_ENDS) and bytes(4) not in block:  # else binary
            check_row(len(block))


def check_row(length: int) -> None:
    if length > MAX_ROW:
        message = _(
            "A line is too long for a maze of up to {size}x{size} tiles: the limit is {limit} "
            "characters. Put each row on a line of its own."
        )
        raise LabirintoError(message.format(size=MAX_SIZE, limit=number(MAX_ROW)))


def check_lines(text: str) -> None:
    if text.count("\n", 0, -1) >= MAX_LINES:
        message = _(
            "The file has too many lines: the limit is {limit}. "
            "Keep only the maze, of up to {size}x{size} tiles."
        )
        raise LabirintoError(message.format(size=MAX_SIZE, limit=number(MAX_LINES)))


def too_many_values() -> LabirintoError:
    message = _("The JSON is too large for a level: the limit is {limit} million values.")
    return LabirintoError(message.format(limit=MAX_VALUES // 1_000_000))


def too_many_tiles() -> LabirintoError:
    message = _("The maze is too large: the limit is {limit}x{limit} tiles.")
    return LabirintoError(message.format(limit=MAX_SIZE))


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        message = _("The file is too large for a maze: the limit is {limit} MB.")
        raise LabirintoError(message.format(limit=MAX_BYTES // 1_000_000))


def too_deep() -> LabirintoError:
    message = _("Brackets are nested too deeply for a maze: the limit is {limit} levels.")
    return LabirintoError(message.format(limit=MAX_NESTING))


def too_many_pixels() -> LabirintoError:
    message = _("The picture is too large: the limit is {limit} million pixels. Scale it down.")
    return LabirintoError(message.format(limit=MAX_PIXELS // 1_000_000))


def require_tiles(maze: Maze) -> None:
    """For what works only where walls are tiles."""
    if maze.shape != SQUARE:
        message = _(
            "This needs a square maze, not one of shape “{shape}”. Other shapes work in play, "
            "watch, solve, compare and worksheet, and as JSON, PNG, SVG, PDF or GIF."
        )
        raise LabirintoError(message.format(shape=maze.shape))


def too_many_cells() -> LabirintoError:
    from game.maze.shapes.table import MAX_CELLS

    message = _("The maze is too large: the limit with a shape is {limit} cells.")
    return LabirintoError(message.format(limit=number(MAX_CELLS)))


def damaged_level(field: str) -> LabirintoError:
    message = _("The level's “{field}” is missing or wrong. Mend it, or save the level again.")
    return LabirintoError(message.format(field=field))
