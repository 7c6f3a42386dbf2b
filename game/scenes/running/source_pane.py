"""The student's own source, with the line that is running lit."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

import pygame

from game import theme
from game.scenes.running.pane import Pane
from game.students.tracing.recording import Line
from game.theme import Colour
from game.ui import code_view
from game.ui.canvas import Canvas

_SIZE = 12
_LONGEST_LINE = 2000  # characters


class Row(NamedTuple):
    number: int  # of its line; a long line takes several rows
    pieces: code_view.Line


class SourcePane(Pane):
    def __init__(self, sources: Mapping[str, str], language: str) -> None:
        """Slow for a large program, so make it in the background."""
        super().__init__()
        self._files = {
            name: code_view.coloured(tidied(text), language) for name, text in sources.items()
        }
        self.file = next(iter(sources))
        self._rows: list[Row] = []
        self._wrapped: dict[str, list[Row]] = {}
        self._columns = 0
        self._wanted: Line | None = None
        self._token = object()

    @property
    def has_several(self) -> bool:
        return len(self._files) > 1

    def show(self, line: Line) -> None:
        """Scroll to it when next drawn."""
        self._wanted = line

    def turn(self, step: int) -> None:
        names = list(self._files)
        self.show(Line(names[(names.index(self.file) + step) % len(names)], 1))

    def line_at(self, point: tuple[int, int]) -> Line | None:
        row = self.row_at(point)
        if row is None or row >= len(self._rows):
            return None
        return Line(self.file, self._rows[row].number)

    def rows_of(self, line: Line) -> range:
        """Those of them that are in sight."""
        rows = self._span(line) if line.file == self.file else range(0)
        return range(max(rows.start, self.first), min(rows.stop, self.first + self.room))

    def _span(self, line: Line) -> range:
        ends = (bisect_left, bisect_right)
        return range(*(end(self._rows, line.number, key=lambda row: row.number) for end in ends))

    def draw(self, canvas: Canvas, area: pygame.Rect) -> None:
        self.lay_out(canvas, area, code_view.line_pitch(canvas, _SIZE))
        self._arrange(canvas)
        rows, names = self.rows_in_sight(len(self._rows)), list(self._files)
        note = f"{names.index(self.file) + 1}/{len(names)}" if self.has_several else ""

        def draw() -> None:
            self.draw_frame(canvas, self.file, note, len(self._rows))
            for row in rows:
                self._draw_row(canvas, row)

        canvas.keep("source", area, (self._token, self.file, rows), draw)

    def light(self, canvas: Canvas, line: Line, fill: Colour, ink: Colour | None) -> None:
        if rows := self.rows_of(line):
            canvas.panel(self.row_area(rows[0]).union(self.row_area(rows[-1])), fill, None, 4)
        for row in rows:
            self._draw_row(canvas, row, ink)

    def _gutter(self, canvas: Canvas) -> int:
        digits = max(map(len, self._files.values()))
        return canvas.width_of(str(digits), _SIZE, "code") + canvas.px(14)

    def _arrange(self, canvas: Canvas) -> None:
        """Wrap the file to the pane's width, and scroll to the line that is wanted."""
        room = self.body.width - self._gutter(canvas) - canvas.px(4)
        columns = max(8, int(room / code_view.letter_width(canvas, _SIZE)))
        if columns != self._columns:
            if self._rows and not self._wanted:  # keep the same lines in sight
                middle = self._rows[min(self.first + self.room // 2, len(self._rows) - 1)]
                self._wanted = Line(self.file, middle.number)
            self._columns, self._wrapped = columns, {}
        wanted, self._wanted, before = self._wanted, None, self.file
        self.file = wanted.file if wanted else self.file
        if self.file not in self._wrapped:
            lines = enumerate(self._files[self.file], start=1)
            rows = [Row(n, part) for n, line in lines for part in _wrap(line, columns)]
            self._wrapped[self.file] = rows
        self._rows = self._wrapped[self.file]
        if wanted:
            row, last = self._span(wanted).start, self._span(wanted).stop - 1
            if before != self.file or not self.first - 2 <= row < self.first + self.room + 2:
                self.first = row - self.room // 3
            for shown in (last, row):
                self.first = code_view.first_shown(self.first, shown, self.room, len(self._rows))

    def _draw_row(self, canvas: Canvas, row: int, ink: Colour | None = None) -> None:
        (number, pieces), (left, y) = self._rows[row], self.row_area(row).midleft
        left += self._gutter(canvas)
        if not row or self._rows[row - 1].number != number:
            at = (left - canvas.px(10), y)
            canvas.text(str(number), at, _SIZE, ink or theme.MUTED, "midright", "code")
        code_view.draw_line(canvas, pieces, (left, y), _SIZE, ink)


def tidied(text: str) -> list[str]:
    """Its lines, with wide indents halved so that they fit beside a maze."""
    lines = [line.rstrip().expandtabs(4) for line in text.split("\n")]
    lines = [line[:_LONGEST_LINE] + "…" * (len(line) > _LONGEST_LINE) for line in lines]
    indents = [len(line) - len(line.lstrip(" ")) for line in lines if line]
    steps = Counter(deeper - before for before, deeper in pairwise(indents) if deeper > before)
    if not steps or steps.most_common(1)[0][0] < 4:
        return lines
    return [line[(len(line) - len(line.lstrip(" "))) // 2 :] for line in lines]


def _wrap(line: code_view.Line, columns: int) -> Iterator[code_view.Line]:
    """Rows of at most `columns`, broken after a space or a bracket where there is one."""
    text = ""
    for column, words, _colour in line:
        text = text.ljust(column) + words
    hanging = min((line[0][0] if line else 0) + 4, columns // 2)
    start = indent = 0
    while True:
        end = start + columns - indent
        gap = max(text.rfind(sign, (start + end) // 2, end) for sign in " (")
        if end < len(text) and gap > 0:
            end = gap + 1
        yield tuple(
            (max(column, start) - start + indent, words[max(0, start - column) : end - column], ink)
            for column, words, ink in line
            if column < end and column + len(words) > start
        )
        if end >= len(text):
            return
        start, indent = len(text) - len(text[end:].lstrip(" ")), hanging
