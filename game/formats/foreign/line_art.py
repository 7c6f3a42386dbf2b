"""Mazes drawn with thin walls: +--+, underscores, box drawing, micromouse files.

The strokes lie on a lattice. Each cell becomes one tile, and so does each wall between two cells.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import product
from math import gcd

from game.formats.foreign.lines import alphabet, sample
from game.formats.foreign.sheet import Sheet, paced
from game.formats.limits import check_size
from game.formats.reading import Progress
from game.i18n import _

BOX = "".join(map(chr, range(0x2500, 0x2571))) + "".join(map(chr, range(0x2574, 0x2580)))
STROKES = "+-|=_¦" + BOX

_LARGEST_CELL = 10  # characters
_MOST_MARKS = 36  # a symbol that occurs more often than a micromouse goal is a trail


def _box_with(*arms: str) -> str:
    return "".join(box for box in BOX if not set(arms).isdisjoint(unicodedata.name(box).split()))


_DOWN, _RIGHT = _box_with("VERTICAL", "DOWN"), _box_with("HORIZONTAL", "RIGHT")
_UPRIGHT = "|¦" + _box_with("VERTICAL", "DOWN", "UP")
_LEVEL = "-=" + _box_with("HORIZONTAL", "LEFT", "RIGHT")


class _Walls(dict[int, str]):
    """For `str.translate`: "#" for the given strokes, and a space for all else."""

    def __init__(self, strokes: str) -> None:
        super().__init__(dict.fromkeys(map(ord, strokes), "#"))

    def __missing__(self, code: int) -> str:
        self[code] = " "
        return " "


def read_line_art(lines: list[str], numbers: list[int], progress: Progress) -> Sheet | None:
    """The tiles of a drawing, or None if its strokes are on no lattice and so are tiles already."""
    rows = sample(lines)
    inner = alphabet(row.strip()[1:-1] for row in rows[1:-1])
    if alphabet(rows).isdisjoint(_UPRIGHT) or inner.isdisjoint(STROKES):
        return None
    if inner & set("#@█") and not inner & set("+" + BOX):
        return None
    width = max(map(len, lines))
    check_size(width // 8, len(lines) // 4)
    # Without posts, a row that has no walls is an empty line.
    spacing = gcd(*(number - numbers[0] for number in numbers)) or 1
    with_empty = [""] * ((numbers[-1] - numbers[0]) // spacing + 1)
    for number, line in zip(numbers, lines, strict=True):
        with_empty[(number - numbers[0]) // spacing] = line
    some_empty = len(lines) < len(with_empty) < 2 * len(lines) - 1
    for drawing in (with_empty, lines) if some_empty else (lines,):
        if sheet := _read([line.ljust(width + 1) for line in drawing], progress):
            return sheet
    return None


def _read(lines: list[str], progress: Progress) -> Sheet | None:
    symbols = alphabet(sample(lines))
    low = "_" in symbols and symbols.isdisjoint(_LEVEL)  # a wall shares the line above it
    level = "_" if low else _LEVEL
    corner = lines[0].strip()[:1]
    posts = "+" + (corner if corner in "oO*#" else "")
    xs = _lattice(_columns(lines, posts, progress))
    on_wall_line = re.compile(f"[{re.escape(level + ('' if low else '+╵╷'))}]")
    ys = _lattice([y for y, line in enumerate(lines) if on_wall_line.search(line)])
    if xs is None or ys is None or ys[0] > 0 or ys[-1] < len(lines) - 1:
        return None
    if ys.step == 1 and not low:
        return _read_tight(lines, xs, ys)
    # A small maze may have no wall at all on some line of its lattice.
    for x_step, y_step in product(_divisors(xs.step, 2), _divisors(ys.step, 1 if low else 2)):
        xs, ys = range(xs.start, xs.stop, x_step), range(ys.start, ys.stop, y_step)
        check_size(2 * len(xs) - 1, 2 * len(ys) - 1)
        if rows := _rows(lines, xs, ys, low, progress):
            break
    else:
        return None
    if len(rows) > 3 and not any(" " in row for row in rows[::2]):
        # A ruled table: every cell is boxed in, and what it holds is the tile.
        inside = [[line[x + 1 : x + xs.step] for x in xs[:-1]] for line in lines[1 :: ys.step]]
        return Sheet(["".join(cell.strip()[:1] or " " for cell in row) for row in inside])
    return _marked_sheet(rows, lines, xs, ys, low)


def _divisors(step: int, smallest: int) -> list[int]:
    return [part for part in range(min(step, _LARGEST_CELL), smallest - 1, -1) if step % part == 0]


def _columns(lines: list[str], posts: str, progress: Progress) -> list[int]:
    """The columns that hold an upright stroke, or a post on the top line."""
    table, seen = _Walls(_UPRIGHT + "+"), 0
    for line in paced(lines, progress, 0.3, 0.4):
        seen |= int.from_bytes(line.translate(table).encode())
    seen |= int.from_bytes(lines[0].translate(_Walls(posts)).encode())
    return [x for x, symbol in enumerate(seen.to_bytes(len(lines[0]))) if symbol == ord("#")]


def _lattice(places: list[int]) -> range | None:
    if len(places) < 2:
        return None
    return range(places[0], places[-1] + 1, gcd(*(place - places[0] for place in places)))


def _rows(
    lines: list[str], xs: range, ys: range, low: bool, progress: Progress
) -> list[str] | None:
    level, upright = _Walls("_" if low else _LEVEL), _Walls(_UPRIGHT)
    rows = []
    for y in paced(ys, progress, 0.4, 0.6):
        # A wall may stop short of its posts, and a letter may stand on an underscore.
        short = xs.step > 3 and not low
        middles = range(1 + short, xs.step - short)
        across = {lines[y][xs[0] + x : xs[-1] : xs.step].translate(level) for x in middles}
        if len(across) > 1 and not any(map(str.isalpha, set(lines[y]) - set("oO"))):
            return None
        walls = "".join(map(max if low else min, *across)) if len(across) > 1 else across.pop()
        rows.append(_weave("#" * len(xs), walls))
        if y != ys[-1]:
            beside = lines[y + 1 : y + ys.step + low]
            down = {line[xs[0] : xs[-1] + 1 : xs.step].translate(upright) for line in beside}
            if len(down) > 1:
                return None
            rows.append(_weave(down.pop(), " " * (len(xs) - 1)))
    return rows


def _read_tight(lines: list[str], xs: range, ys: range) -> Sheet | None:
    """Box characters can say where walls run with no lines left for the cells between them."""
    inside = "".join(line[1:-2] for line in sample(lines)[1:-1])
    roomy = xs.step == 1 and inside.count(" ") > len(inside) / 10
    if roomy or alphabet(sample(lines)).isdisjoint(BOX):
        return None
    check_size(2 * len(xs) - 1, 2 * len(ys) - 1)
    right, down = _Walls(_RIGHT), _Walls(_DOWN)
    rows = []
    for line in lines:
        posts = line[xs[0] : xs[-1] + 1 : xs.step]
        walls = line[xs[0] + xs.step // 2 : xs[-1] : xs.step]
        rows.append(_weave("#" * len(xs), walls.translate(right)))
        rows.append(_weave(posts.translate(down), " " * (len(xs) - 1)))
    return _marked_sheet(rows[:-1], lines, xs, ys, low=False)


def _weave(even: str, odd: str) -> str:
    row = bytearray(len(even) + len(odd))
    row[::2], row[1::2] = even.encode(), odd.encode()
    return row.decode()


def _marked_sheet(rows: list[str], lines: list[str], xs: range, ys: range, low: bool) -> Sheet:
    """The walls, with letters and other rare symbols on the tiles where they were drawn."""
    sheet = Sheet(rows, wall="#")
    sheet.cells = True
    drawn = dict.fromkeys(map(ord, STROKES + " .:'#"))
    counts: Counter[str] = Counter()
    for line in lines:
        counts.update(line.translate(drawn))
    rare = [symbol for symbol, count in counts.items() if count <= _MOST_MARKS]
    for symbol, y, x in _places(sorted(rare, key=lambda symbol: -counts[symbol])[-20:], lines):
        row = _tile_of(y, ys) if not low or y == 0 else _tile_of(y - 1, ys) | 1
        column = _tile_of(x, xs)
        if sheet.rows[row][column] != "#":
            sheet.rows[row] = sheet.rows[row][:column] + symbol + sheet.rows[row][column + 1 :]
        if low and xs.step == 2 and y in ys[1:] and column % 2:
            if y == ys[-1]:
                sheet.rows[-1] = sheet.rows[-1][:column] + "#" + sheet.rows[-1][column + 1 :]
            else:
                message = _("no wall under {symbol}, which would hide one")
                sheet.remarks.append(message.format(symbol=sheet.show(symbol)))
    return sheet


def _places(symbols: list[str], lines: list[str]) -> Iterable[tuple[str, int, int]]:
    for symbol in symbols:
        for y, line in enumerate(lines):
            if symbol in line:
                yield from ((symbol, y, x) for x, other in enumerate(line) if other == symbol)


def _tile_of(place: int, lattice: range) -> int:
    cell, inside = divmod(min(max(place, lattice[0]), lattice[-1]) - lattice[0], lattice.step)
    return 2 * cell + bool(inside)
