"""A grid pasted from source code: nested arrays, a list of strings, or one long string."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.formats.foreign.lines import is_prose
from game.formats.foreign.sheet import Sheet, first_of, paced
from game.formats.foreign.split import sheet_of_cells
from game.formats.limits import (
    MAX_LINES,
    MAX_NESTING,
    check_lines,
    check_row,
    check_size,
    too_deep,
    too_many_tiles,
)
from game.formats.reading import Progress

_COMMENT = r"//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|#[^\n]*+"
_STRING = r"""(?<!\\)(?:"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')"""
_ARRAY = r"[\[{(](?P<cells>[^\[\]{}()]*+)[\]})]"
_BETWEEN_ROWS = r"(?:[\s,;\\]|new\b|[\w.<>!]++(?=\s*+[\[({]|\s*+$)|\[\]|[()])*+"
_CELL = r"""\s*(?:-?[\w.]{1,12}|'.{0,3}'|".{0,3}"|[^\w\s]|)\s*"""


class _Row(NamedTuple):
    text: str
    start: int
    end: int


def read_arrays(text: str, progress: Progress) -> Sheet | None:
    """The tiles of `{{1, 0}, ...}` in C or Java, `[[1, 0], ...]` in Python or JSON."""
    if not any(bracket in text for bracket in "[{("):
        return None
    if re.search(rf"(?:[\[{{]\s*+){{{MAX_NESTING + 1}}}", text[:100_000]):
        raise too_deep()
    grids = [run for run in _array_runs(text, progress) if _is_grid(run)]
    if not grids:
        return None
    sizes = [run[-1].end - run[0].start for run in grids]
    grids = [run for run, size in zip(grids, sizes, strict=True) if size >= max(sizes) / 4]
    rows = grids[0]
    check_size(0, len(rows))
    numbers, line, place = [], 0, 0
    for row in rows:
        line, place = line + text.count("\n", place, row.start), row.start
        numbers.append(line)
    sheet = sheet_of_cells((_cells(row.text) for row in paced(rows, progress, 0.15, 0.6)), numbers)
    sheet.around = (text[: rows[0].start][-10_000:] + text[rows[-1].end :][:10_000]).split("\n")
    if len(grids) > 1:
        sheet.remarks.append(first_of(len(grids)))
    return sheet


def _array_runs(text: str, progress: Progress) -> Iterator[list[_Row]]:
    """Innermost arrays that follow each other, as the rows of a matrix do."""
    run: list[_Row] = []
    for match in _scan(f"{_ARRAY}|{_STRING}|{_COMMENT}", text, progress):
        cells = match["cells"]
        if cells is None or not re.search(r"\S[\s,]", cells):
            continue
        if "/" in cells or "\n" in cells:
            check_row(len(cells) // (1 + cells.count("\n") + cells.count(";")))
            cells = _uncommented(cells)
        row = _Row(cells, *match.span())
        between = text[run[-1].end : row.start] if run else ""
        if len(between) > 400 or not re.fullmatch(_BETWEEN_ROWS, re.sub(_COMMENT, "", between)):
            yield _unfolded(run)
            run = []
        run.append(row)
        check_size(0, len(run) if len(cells) > 20 else 0)
    yield _unfolded(run)


def _uncommented(cells: str) -> str:
    comment = r"//[^\n]*+|/\*[^*]*+\*/|# *+\w[^\n]*+"
    return re.sub(f"({_STRING})|{comment}", r"\1", cells) if re.search(comment, cells) else cells


def _unfolded(run: list[_Row]) -> list[_Row]:
    """One flat array holds a row on each line, or between semicolons as in MATLAB."""
    if len(run) != 1:
        return run
    parts = re.split(r"[;\n]", run[0].text, maxsplit=MAX_LINES)
    return [run[0]._replace(text=part) for part in parts if part.strip()]


def _cells(row: str) -> list[str]:
    check_row(len(row))
    if "," in row:
        return row.rstrip().removesuffix(",").split(",")
    return re.findall(r"""'[^']*'|"[^"]*"|\S+""", row) if "'" in row else row.split()


def _is_grid(run: list[_Row]) -> bool:
    rows = [_cells(row.text[:2000])[:200] for row in run[:: 1 + len(run) // 20]]
    if len(rows) < 2 or max(map(len, rows)) < 3:
        return False
    different = {cell.strip() for row in rows for cell in row}
    few = 1 < len(different) <= min(16, sum(map(len, rows)) * 2 // 3)
    return few and all(re.fullmatch(_CELL, cell) for cell in different)


def unquote_rows(text: str, progress: Progress) -> str | None:
    """Source code with each row of its maze taken out of its quotes, or None if it has none."""
    if '"' not in text and "'" not in text:
        return None
    if block := re.search(r"(\"\"\"|'''|`(?<!``)(?!`))\\?", text):
        before, (inside, closed, after) = (
            text[: block.end()],
            text[block.end() :].partition(block[1]),
        )
        if closed and inside.count("\n") > 1 and not is_prose(inside.strip().partition("\n")[0]):
            return f"{before} code\n{inside}\ncode {after}"
    rows, rest, place = [], [], 0
    after = r"[ \t]*+$|\s*+(?:[,;+.)\]}\\]|//|#|\"|'|$)"
    pattern, alone = rf"(?P<row>{_STRING})(?={after})|{_STRING}|{_COMMENT}", True
    for match in _scan(pattern, text, progress):
        if match["row"] and len(match["row"]) > 4:
            between = text[place : match.start()]
            parted = _parts_arrays(between[:400])
            # Each row may have brackets of its own, as in {"###"} or strcpy(maze[0], "###").
            if parted and not (alone and between.count("\n") == 1 and "=" not in between):
                rows.append("code")  # another array begins
            alone = parted or not place
            rest.append(between)
            rows.append(match["row"][1:-1].removesuffix("\\n").replace("\\n", "\n"))
            place = match.end()
        elif len(rows) < 3 and match.start() > 100_000:
            return None  # a table of quoted cells
    whole = "\n".join(rows)
    if sum(not is_prose(line) for line in whole.split("\n", 200)) < 3:
        return None
    whole = re.sub(r"\\u([0-9a-cA-C]\w{3})|\\([\\'\"])", _unescape, whole)
    return "\n".join([whole, "code", *(f"code {line}" for line in _lines([*rest, text[place:]]))])


def _parts_arrays(between: str) -> bool:
    if re.search(r"\[\d+\] ?=", between):
        return False
    return bool(re.search(r"^\W*;\s*\w+\W+\w+.*=|[\]}]", between, re.DOTALL))


def _unescape(match: re.Match[str]) -> str:
    digits = match[1] or ""
    return chr(int(digits, 16)) if re.fullmatch("[0-9a-fA-F]{4}", digits) else match[2] or match[0]


def _lines(pieces: list[str]) -> list[str]:
    return [line for line in "".join(pieces).split("\n") if re.search(r"\w", line)][:500]


def _scan(pattern: str, text: str, progress: Progress) -> Iterator[re.Match[str]]:
    for count, match in enumerate(re.finditer(pattern, text, re.MULTILINE)):
        if count % 64 == 0:
            progress(0.1 + 0.05 * match.start() / len(text))
        if count > 4 * MAX_LINES:
            check_lines(text)
            raise too_many_tiles()
        yield match
