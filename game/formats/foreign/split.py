"""From the grid's lines to one symbol a tile."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from game.errors import LabirintoError
from game.formats.foreign.find import Found
from game.formats.foreign.line_art import read_line_art
from game.formats.foreign.lines import alphabet, commonest, is_framed, sample
from game.formats.foreign.sheet import Sheet, no_maze, paced
from game.formats.limits import check_size
from game.formats.reading import Progress
from game.i18n import _

BEYOND = "\1"  # pads a row that stops short; it is always wall

_MOST_SYMBOLS = 100
_PRIVATE_USE = 0xE000
_TABLE_RULE = r"\s*\|?(\s*:?-{3,}:?\s*\|)+\s*"


class Symbols(dict[str, str]):
    """One character for each different cell, however it is quoted or padded."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}

    def __missing__(self, cell: str) -> str:
        name = cell.strip()
        if len(name) > 1 and name[0] == name[-1] and name[0] in "'\"":
            name = name[1:-1].strip()
        name = re.sub(r"^\+?(-?\d+)(?:[.,]0*)?(?:[eE][+-]?0+)?$", r"\1", name) or " "
        if len(self) > 4 * _MOST_SYMBOLS or len(self.names) > _MOST_SYMBOLS:
            raise no_maze()
        if len(name) > 1:
            known = {spelling.lower(): symbol for symbol, spelling in self.names.items()}
            symbol = known.get(name.lower(), chr(_PRIVATE_USE + len(self.names)))
            self.names.setdefault(symbol, name)
            name = symbol
        self[cell] = name
        return name

    def row(self, cells: list[str]) -> str:
        check_size(len(cells) - 8, 0)  # a few may be labels, or empty
        return "".join(map(self.__getitem__, cells))


def split_tiles(found: Found, progress: Progress) -> Sheet:
    lines = _without_prefix(found.lines)
    if separator := _separator(lines):
        sheet = _split_cells(lines, separator, found.numbers, progress)
    else:
        aligned = _align(lines)
        art = read_line_art(aligned, found.numbers, progress)
        sheet = art or _split_characters(aligned, found.numbers, progress)
        if not art and _is_open_rectangle(lines):
            sheet.margins = _margins(lines, aligned, len(sheet.rows[0]))
    if not (sheet.rows and sheet.rows[0]):
        raise no_maze()
    check_size(len(sheet.rows[0]), len(sheet.rows))
    sheet.around, sheet.labels = found.around, found.labels
    sheet.remarks += found.remarks
    skipped = [one + 2 for one, other in pairwise(found.numbers) if other - one > 1]
    if 0 < len(skipped) < len(found.numbers) - 1 and not sheet.cells:
        sheet.remarks.append(_("line {line} is empty, so no row").format(line=skipped[0]))
    return sheet


def _without_prefix(lines: list[str]) -> list[str]:
    """The lines without row numbers, or the marks of a quotation or a comment."""
    if len(lines) < 3:
        return lines
    if all(re.match(r"\s*(>|//) ", line) for line in lines):
        lines = [line.lstrip().partition(" ")[2] for line in lines]
    heads = [re.match(r' {0,80}"?(\d{1,5})"?(?:[:,;\t]| ?\|(?=.*[^|\s]\s*$)| |$)', line)
             for line in lines]  # fmt: skip
    numbers = [int(head[1]) for head in heads if head]
    if numbers not in (list(range(len(lines))), list(range(1, len(lines) + 1))):
        return lines
    return [line[head.end() :] for line, head in zip(lines, heads, strict=True) if head]


def _separator(lines: list[str]) -> str | None:
    rows = [line for line in sample(lines) if not re.fullmatch(_TABLE_RULE, line[:400])]
    for separator in "\t;,|" if rows else "":
        counts = Counter(row.count(separator) for row in rows)
        usual, agreeing = counts.most_common(1)[0]
        cells = [cell.strip(" \"'") for row in rows for cell in row[:200].split(separator)]
        short = sum(len(cell) <= 1 for cell in cells) >= 0.95 * len(cells)
        regular = short and len(counts) == 1
        if separator == "|":
            fits = regular and usual > 2 and "_" not in cells
        else:
            within = sum(separator in row.strip() for row in rows) >= len(rows) / 2
            words_fit = agreeing >= 0.8 * len(rows) and all(len(cell) < 12 for cell in cells)
            fits = (regular and usual > 1) or (within and (short or words_fit))
        if fits:
            return separator
    # Numbers of different lengths, such as 0 and -1, stand in no fixed columns.
    words = [row.split() for row in rows]
    agreeing = max(Counter(map(len, words)).values(), default=0)
    plain = r"-?\d(\.0*)?|-?[1-9]\d|.|'.'|\".\"|(?i:true|false)"
    if agreeing >= 0.8 * len(rows) > 0 and min(map(len, words)) > 1 and not _stride(_align(rows)):
        different = {word for row in words for word in row}
        even = len({len(re.findall(r"\S {2,}\S", row[:200])) > 0 for row in rows}) == 1
        counted = commonest(rows) in "-0123456789" or even or agreeing == len(rows) > 4
        if counted and all(re.fullmatch(plain, word) for word in different):
            return " "
    return None


def _split_cells(lines: list[str], separator: str, numbers: list[int], progress: Progress) -> Sheet:
    if separator == "|":
        kept = [n for n, line in enumerate(lines) if not re.fullmatch(_TABLE_RULE, line[:400])]
        lines, numbers = [lines[n] for n in kept], [numbers[n] for n in kept]
    check_size(0, len(lines))
    cells = (line.split(separator.strip(" ") or None) for line in paced(lines, progress, 0.3, 0.6))
    return sheet_of_cells(cells, numbers)


def sheet_of_cells(cells: Iterable[list[str]], numbers: list[int]) -> Sheet:
    """`numbers` are the rows' line numbers, for the message about a row of the wrong length."""
    symbols = Symbols()
    rows = [symbols.row(row) for row in cells]
    if len(set(map(len, rows))) > 1 or is_framed(sample(rows)):
        rows = _dedent([row.rstrip(" ") for row in rows])  # empty cells around the maze
    if all(row and " " not in row for row in rows):
        _refuse_ragged(rows, numbers)
    width = max(map(len, rows))
    check_size(width, len(rows))
    sheet = Sheet([row.ljust(width) for row in rows])
    sheet.names = symbols.names
    return sheet


def _refuse_ragged(rows: list[str], numbers: list[int]) -> None:
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in zip(numbers, rows, strict=True):
        if len(row) != usual:
            message = _("The row on line {line} has {count} tiles, not {usual}. Mend that row.")
            raise LabirintoError(message.format(line=number + 1, count=len(row), usual=usual))


def _align(lines: list[str]) -> list[str]:
    """The lines without their margins. Beside an open edge, blanks are floor and stay."""
    if any("\t" in line for line in lines):
        lines = [line.rstrip("\t").expandtabs() for line in lines]
    if _is_open_rectangle(lines):
        if all(line.endswith("  ") for line in lines):
            width = max(len(line.rstrip()) for line in lines)
            lines = [line[:width] for line in lines]
        return _dedent(lines) if all(line.startswith("  ") for line in lines) else lines
    lines = [line.rstrip() for line in lines]
    indent = min((len(line) - len(line.lstrip()) for line in lines[1:] if line), default=0)
    if indent and lines[0][:1].strip() and len(lines[0]) + indent == max(map(len, lines)):
        lines[0] = " " * indent + lines[0]  # copying often loses the first line's indentation
    return _dedent(lines)


def _is_open_rectangle(lines: list[str]) -> bool:
    """Whether the lines are equally long and no border runs around them."""
    if len(set(map(len, lines))) > 1:
        return False
    rows = sample(lines)
    ends = Counter(row.rstrip()[-1:] + str(len(row.rstrip())) for row in rows)
    return not is_framed(rows) or (len(rows) < 8 and max(ends.values()) < len(rows) - 2)


def _margins(lines: list[str], aligned: list[str], width: int) -> tuple[int, int]:
    """How many tiles' worth of blanks `_align` took off each side."""
    row = next((number for number, line in enumerate(lines) if line.strip()), 0)
    first = lines[row].strip()[:1]
    left = max(0, lines[row].find(first) - aligned[row].find(first))
    right = max(0, len(lines[row]) - len(aligned[row]) - left)
    stride = max(1, -(-len(aligned[row]) // max(1, width)))
    return left // stride, right // stride


def _dedent(lines: list[str]) -> list[str]:
    indent = min((len(line) - len(line.lstrip(" ")) for line in lines if line.strip()), default=0)
    return [line[indent:] for line in lines]


def _stride(lines: list[str]) -> int | None:
    """How many columns a tile takes, if its symbol is followed by spaces."""
    for stride in (4, 3, 2):
        gaps = (line[column::stride] for line in lines for column in range(1, stride))
        if not any(gap.strip() for gap in gaps) and max(map(len, lines)) > stride:
            tiles = "".join(line[::stride] for line in sample(lines))
            ours = "I" in tiles and "D" in tiles and " " in tiles and not is_framed(sample(lines))
            return None if ours else stride
    return None


def _split_characters(lines: list[str], numbers: list[int], progress: Progress) -> Sheet:
    check_size(0, len(lines))
    stride = _stride(lines)
    rows = [line[::stride] for line in lines]
    halved = None if stride else _halved(rows, progress)
    sheet = Sheet(halved or rows)
    sheet.spaced = stride is not None
    if stride and " " in alphabet(sample(rows)) and not is_framed(sample(lines)):
        sheet.remarks.append(_("{count} characters a tile").format(count=stride))
    if halved:
        sheet.remarks.append(_("two characters a tile"))
    width = max(map(len, sheet.rows))
    check_size(width, 0)
    if any(len(row) < width for row in sheet.rows):
        _pad(sheet, width, numbers)
    return sheet


def _pad(sheet: Sheet, width: int, numbers: list[int]) -> None:
    rows = sheet.rows
    usual, count = Counter(map(len, rows)).most_common(1)[0]
    if all(row and " " not in row for row in rows):
        if sheet.spaced or count < len(rows) / 2:
            _refuse_ragged(rows, numbers)
        odd = next(number for number, row in zip(numbers, rows, strict=True) if len(row) != usual)
        message = _("line {line} differs in length, so short rows were filled with wall")
        sheet.remarks.append(message.format(line=odd + 1))
        usual = 0
    elif count < 0.7 * len(rows):
        usual = width  # editors strip trailing spaces, which were floor
    sheet.rows = [row.ljust(usual).ljust(width, BEYOND) for row in rows]


def _halved(rows: list[str], progress: Progress) -> list[str] | None:
    """The rows at half their width, if each tile is drawn twice to look square."""
    width = max(map(len, rows))
    wall = commonest(sample(rows))
    # Blocks and brackets are nearly always drawn in pairs; other symbols may be so by chance.
    wall = commonest(rows[:1]) if wall in ".·░" else wall
    paired = wall in "█▓[]"
    if width < 8 or (len(rows) < 5 and not paired) or rows[::2][: len(rows) // 2] == rows[1::2]:
        return None
    brackets = wall in "[]" and alphabet(sample(rows)) >= set("[]")
    halves = []
    for row in paced(rows, progress, 0.3, 0.4):
        row = (row.replace("[]", wall * 2) if brackets else row).ljust(width + width % 2)
        left, right = row[::2], row[1::2]
        if left != right:
            pairs = list(zip(left, right, strict=True))
            if any(one != other and wall in (one, other) for one, other in pairs):
                return None
            left = "".join(other if one in " ." and other != " " else one for one, other in pairs)
        halves.append(left)
    return halves if paired or sum(wall in row[1:-1] for row in halves[1:-1]) > 1 else None
