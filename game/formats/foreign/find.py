"""Which lines are the grid, among titles, banners, size headers, rulers and notes."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median_low

from game.errors import LabirintoError
from game.formats.foreign.lines import (
    SEPARATORS,
    alphabet,
    commonest,
    is_framed,
    is_prose,
    is_ruler,
    sample,
    unlabel,
)
from game.formats.foreign.sheet import Label, first_of, no_maze, paced
from game.formats.foreign.words import end_named
from game.formats.limits import check_lines, check_row
from game.formats.reading import Progress
from game.i18n import _

_MOST_SYMBOLS = 40
_MOST_JUNK = 12  # lines of headers and rulers on one side of a grid

Group = list[int]  # line numbers, from 0


class Found:
    """The grid's lines, their numbers in the file, and the rest of the text."""

    def __init__(self, lines: list[str], group: Group) -> None:
        self.numbers = group
        self.lines = [lines[number] for number in group]
        inside = set(group)
        self.around = [line for number, line in enumerate(lines) if number not in inside and line]
        self.labels: list[Label] = []
        self.remarks: list[str] = []


def find_grid(text: str, progress: Progress) -> Found:
    check_lines(text)
    lines = text.split("\n")
    check_row(max(map(len, lines)))
    prose = [is_prose(line) for line in paced(lines, progress, 0.15, 0.25)]
    labels = _rescue_rows(lines, prose)
    groups = [_trim(lines, group) for group in _groups(lines, prose, progress)]
    alone = sum(bool(line.strip()) for line in lines) == 1
    mazes = _mazes(lines, [group for group in groups if len(group) > 1 or (group and alone)])
    _refuse_interruption(lines, groups, mazes[0])
    found = Found(lines, _without_margin(lines, mazes[0]))
    for row, number in enumerate(found.numbers):
        found.labels += [(role, side, row) for role, side in labels.get(number, ())]
    for side, outside in (
        ("top", lines[: mazes[0][0]][-2:]),
        ("bottom", lines[mazes[0][-1] + 1 :]),
    ):
        for line in outside[:2]:
            if re.fullmatch(r"\s+\w+\s*", line) and (role := end_named(line)):
                found.labels.append((role, side, 0))
    if len(mazes) > 1:
        found.remarks.append(first_of(len(mazes)))
    return found


def _rescue_rows(lines: list[str], prose: list[bool]) -> dict[int, list[tuple[str, str]]]:
    """Take back rows that only look like words, or that have words beside them."""
    labels = {}
    doubtful = [number for number, flag in enumerate(prose) if flag]
    for number in (*doubtful, *reversed(doubtful)):
        near = [n for n in (number - 1, number + 1) if 0 <= n < len(lines) and not prose[n]]
        beside = [lines[n] for n in near if lines[n].strip()]
        if not (prose[number] and beside):
            continue
        row, said = unlabel(lines[number])
        known, symbols = alphabet(beside), row[:400].replace(" ", "")
        gap = min(abs(len(row.rstrip()) - len(other.rstrip())) for other in beside)
        if (
            len(symbols) < (1 if said else 3)
            or sum(symbol in known for symbol in symbols) < len(symbols) / 2
        ):
            continue
        if row != lines[number] and not is_prose(row):
            pointed = (
                said and not symbols[0].isdigit() and not set("<>←→").isdisjoint(lines[number])
            )
            fits = bool(pointed) or (len(symbols) > 2 and (gap <= 4 or len(beside) == 2))
        else:
            row, said = lines[number], []
            gap = min(abs(len(row.rstrip()) - len(other.rstrip())) for other in beside)
            fits = gap == 0 and len(set(row) - known) <= 2 * len(beside)
        if fits:
            lines[number], prose[number], labels[number] = row, False, said
    return labels


def _groups(lines: list[str], prose: list[bool], progress: Progress) -> list[Group]:
    """Runs of lines without words. Empty lines part two runs only if they part two things."""
    paragraphs: list[Group] = []
    floor = _floor_rows(lines, prose)
    for number, line in enumerate(lines):
        if number in floor or (not prose[number] and line.strip(SEPARATORS)):
            if paragraphs and paragraphs[-1][-1] == number - 1:
                paragraphs[-1].append(number)
            else:
                paragraphs.append([number])
    groups = [list(paragraph) for paragraph in paragraphs[:1]]
    for before, after in paced(list(pairwise(paragraphs)), progress, 0.25, 0.3):
        between = range(before[-1] + 1, after[0])
        if any(prose[number] for number in between) or _are_apart(lines, before, after):
            groups.append([])
        groups[-1] += after
    return groups


def _are_apart(lines: list[str], before: Group, after: Group) -> bool:
    if max(len(before), len(after)) < 3:
        return False  # a file with an empty line after every row
    upper, lower = ([lines[n] for n in sample(group)] for group in (before, after))
    widths = [max(len(line.rstrip()) for line in part) for part in (upper, lower)]
    if abs(widths[0] - widths[1]) > max(1, max(widths) / 5):
        return True
    if (alphabet(upper) - set(SEPARATORS)).isdisjoint(alphabet(lower)):
        return True
    wall = commonest([upper[-1], lower[0]])
    full = 0.8 * max(line.count(wall) for line in upper + lower)
    closed = min(upper[-1].count(wall), lower[0].count(wall)) >= max(full, widths[0] / 4)
    if closed and wall not in ".|" and upper[0].count(wall) >= full:
        return True
    marks = _marks(upper), _marks(lower)
    if marks[0] or marks[1]:
        return len(marks[0] & marks[1]) > 1
    return len(before) == len(after) and upper[0].count(commonest(upper[:1])) < widths[0] / 2.5


def _marks(lines: list[str]) -> set[str]:
    """The letters that occur once, as a start and a goal do."""
    whole = "".join(lines)
    return {symbol for symbol in alphabet(lines) if symbol.isalpha() and whole.count(symbol) == 1}


def _trim(lines: list[str], group: Group) -> Group:
    """`group` without the headers and banners that touch the grid."""
    for _pass in range(_MOST_JUNK):
        size = len(group)
        for _side in ("top", "bottom"):
            if len(group) > 1 and _is_junk(lines[group[0]], [lines[n] for n in sample(group[1:])]):
                group = group[1:]
            group = group[::-1]
        if len(group) == size:
            break
    return group


def _is_junk(line: str, body: list[str]) -> bool:
    """Whether the outermost `line` is no row. `body` begins with its neighbour."""
    if is_ruler(line) or re.fullmatch(r"\s*(```|~~~|\"\"\"|''')\w*;?\s*", line):
        return len(set(line)) > 4 or len(line) != len(body[0]) or not set(line) <= alphabet(body)
    width = median_low(len(row.rstrip()) for row in body)
    symbols = set(line) - set(SEPARATORS)
    known = alphabet(body[len(body) // 4 :])
    if re.fullmatch(r"[\s\d,;xX×()\[\]\"]{1,400}", line) and any(map(str.isdigit, symbols)):
        return _is_header(line, body, foreign=not symbols <= known)
    if len(body) < 2 or not symbols:
        return False
    if symbols <= set("vV^|↓↑") and len(line.split()) < 3 and len(line.strip()) < width / 2:
        return True  # an arrow that points at an opening
    wall, next_row = commonest(body[:1]), body[0].strip(SEPARATORS)
    filled = sum(symbol not in SEPARATORS for symbol in next_row)
    next_is_border = is_framed(body) and next_row.count(wall) >= 0.7 * filled > 0
    next_is_border &= filled >= 0.8 * max(
        len(row) - sum(map(row.count, SEPARATORS)) for row in body
    )
    same_width = abs(len(line.rstrip()) - width) <= 1 or len(line) == len(body[0])
    if symbols.isdisjoint(known):
        if symbols <= set("-=_*~+") and len(line.strip()) > 3:
            # The lesson's top row has a symbol of its own, and so has a banner of the same width.
            return not same_width or (next_is_border and not any("|" in row for row in body))
        # Where spaces are floor, a row may hold little more than a marker.
        sparse = any(" " in row.strip() for row in body) and not is_framed(body)
        return not (same_width or (sparse and len(symbols) <= 3 and len(line) <= width))
    unbroken = len(symbols) == 1 and line.strip().count(min(symbols)) == len(line.strip()) > 3
    drawn = len(line.rstrip()) < width and any(
        "|" in row for row in body
    )  # a top wall with a gap at its end
    return unbroken and not same_width and next_is_border and not drawn


def _is_header(line: str, body: list[str], foreign: bool) -> bool:
    numbers = len(re.findall(r"\d+", line))
    if not commonest(body).isdigit():
        return foreign or numbers <= 2
    counts = [len(re.findall(r"\w+", row)) for row in body]
    lengths = [sum(map(str.isalnum, row[:200])) for row in body]
    length, usual = sum(map(str.isalnum, line)), max(lengths)
    if numbers > 6 or 2 < numbers == max(counts) or (length == usual and numbers == max(counts)):
        return False
    foreign = foreign or (max(counts) > 1 and length > numbers and usual == max(counts))
    return foreign or (numbers <= 2 and length <= 4 and length < usual)


def _mazes(lines: list[str], groups: list[Group]) -> list[Group]:
    """The groups that are mazes, in the file's order."""
    samples = [(group, [lines[n] for n in sample(group)]) for group in groups]
    grids = [(group, rows) for group, rows in samples if _could_be_tiles(alphabet(rows))]
    if not grids:
        raise no_maze()
    area = [len(group) * len(rows[0]) for group, rows in grids]
    large = [grid for grid, size in zip(grids, area, strict=True) if size >= max(area) / 8]
    marked = [(group, rows) for group, rows in large if len(_marks(rows)) == 2 and len(group) > 2]
    best, rows = max(marked or large, key=lambda grid: len(grid[0]) * len(grid[1][0]))
    wall = commonest(rows[:1])
    return [
        group
        for group, other in marked or large
        if group is best or (len(group) > 2 and commonest(other[:1]) == wall)
    ]


def _could_be_tiles(symbols: set[str]) -> bool:
    return 1 < len(symbols) <= _MOST_SYMBOLS or symbols == {"."}


def _refuse_interruption(lines: list[str], groups: list[Group], maze: Group) -> None:
    """Half a maze must not pass for a whole one."""
    for before, after in pairwise(filter(None, groups)):
        if before is maze or after is maze:
            widths = Counter(len(lines[number].rstrip()) for number in (before[-1], after[0]))
            if len(widths) == 1 and not _are_apart(lines, before, after):
                number = next(n for n in range(before[-1] + 1, after[0] + 1) if lines[n].strip())
                message = _("Line {line} breaks the maze in two. Mend or remove that line.")
                raise LabirintoError(message.format(line=number + 1))


def _floor_rows(lines: list[str], prose: list[bool]) -> set[int]:
    """Blank lines that are rows of floor: they have exactly the shape of the row beside them."""
    found = set()
    for order in (range(len(lines)), range(len(lines) - 1, -1, -1)):
        row = ""
        for number in order:
            line = lines[number]
            if line.strip(SEPARATORS) or not (line and row):
                row = "" if prose[number] or not line.strip(SEPARATORS) else line
            elif _is_floor_beside(line, row):
                found.add(number)
            else:
                row = ""
    return found


def _is_floor_beside(blank: str, row: str) -> bool:
    for separator in ",;\t":
        if separator in blank:
            cells = row[:400].split(separator)[:-1]
            has_empty = any(not cell.strip(SEPARATORS) for cell in cells)
            has_empty |= blank.startswith(" ")  # a spreadsheet's empty row has no spaces
            return has_empty and blank.count(separator) == row.count(separator)
    return len(blank) == len(row) and (" " in row or commonest([row]) not in ".01")


def _without_margin(lines: list[str], group: Group) -> Group:
    """Above and below a border, blank rows are only margin."""
    filled = [number for number in group if lines[number].strip(SEPARATORS)]
    rows = [re.sub("[,;\t]", " ", lines[number]) for number in sample(filled)]
    if rows and is_framed(rows):
        return [number for number in group if filled[0] <= number <= filled[-1]]
    return group
