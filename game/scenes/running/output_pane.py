"""What the program has printed so far, as a terminal would show it."""

import re

import pygame

from game import theme
from game.i18n import _
from game.scenes.running.pane import Pane
from game.students.tracing.tape import LineTape
from game.ui import code_view
from game.ui.canvas import Canvas

_REMEMBERED = 20_000  # characters, as a terminal's scroll-back
_LONGEST_LINE = 300
_SIZES = (12, 11, 10, 9, 8, 7)
_SMALLEST_FOR_HEIGHT = 9
_CLEARS = re.compile(r"\x1b\[[23]J|\x1b\[H\x1b\[J|\x1bc|\f")
_ESCAPES = re.compile(r"\x1b\[([0-?]*)[ -/]*([@-~])")
_BACKGROUNDS = frozenset(map(str, (7, *range(41, 49), *range(100, 108))))


def screen_of(output: str, end: int) -> list[str]:
    """The lines of `output[:end]` since the screen was last cleared."""
    text = output[max(0, end - _REMEMBERED) : end]
    if end > _REMEMBERED:
        text = text.partition("\n")[2] or text
    screens = _CLEARS.split(text)
    # A program clears and prints on two lines, and the pane should not flash in between.
    text = next((plain for part in screens[:-3:-1] if (plain := _plain(part)).strip()), "")
    lines = text.replace("\r\n", "\n").rstrip().split("\n") if text else []
    return [line.rpartition("\r")[2][:_LONGEST_LINE].expandtabs().rstrip() for line in lines]


def _plain(text: str) -> str:
    """Without its colours. A space on a coloured ground is a wall, and becomes a block."""
    first, *rest = _ESCAPES.split(text)
    parts, is_filled = [first], False
    for codes, command, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        for code in codes.split(";") if command == "m" else ():
            if code in ("38", "48"):  # what follows is a colour's number
                is_filled |= code == "48"
                break
            is_filled = code in _BACKGROUNDS or (is_filled and code not in ("", "0", "40", "49"))
        parts.append(after.replace(" ", "█") if is_filled else after)
    return "".join(parts).translate({0xFE0F: None})


class OutputPane(Pane):
    def __init__(self, tape: LineTape) -> None:
        super().__init__()
        self.tape, self._token = tape, object()
        self._end: object = None  # what the lines were worked out for
        self._lines: list[str] = []
        self._board = self._size_of_a_board()

    def _size_of_a_board(self) -> tuple[int, int]:
        """The columns and rows that the text should shrink to fit. Other lines are wrapped."""
        moments, maze = self.tape.moments, self.tape.recording.maze
        lines = screen_of(moments.output, moments.printed(self.tape.end))
        widths = sorted(len(line) for line in lines if line)
        usual = widths[(len(widths) - 1) * 3 // 4] if len(widths) >= maze.height else 0
        return (usual, maze.height) if usual >= maze.width else (0, 0)

    def _text_size(self, canvas: Canvas, area: pygame.Rect, room: int) -> float:
        columns, rows = self._board
        for size in _SIZES:
            self.lay_out(canvas, area, canvas.text_px(size * 1.2))
            is_tall_enough = rows <= self.room or size <= _SMALLEST_FOR_HEIGHT
            if is_tall_enough and code_view.letter_width(canvas, size) * columns <= room:
                break
        return size

    def draw(self, canvas: Canvas, area: pygame.Rect) -> None:
        room, moments = area.width - canvas.px(22), self.tape.moments
        size = self._text_size(canvas, area, room)
        columns = max(4, int(room / code_view.letter_width(canvas, size)))
        end = moments.printed(self.tape.position)
        if (end, columns, self.room) != self._end:
            self._end = (end, columns, self.room)
            lines = screen_of(moments.output, end)
            self._lines = [
                line[at : at + columns]
                for line in lines
                for at in range(0, len(line) or 1, columns)
            ]
            self.first = len(self._lines)
        rows = self.rows_in_sight(len(self._lines))

        def draw() -> None:
            self.draw_frame(canvas, _("What it printed"), "", len(self._lines))
            for row in rows:
                left, y = self.row_area(row).midleft
                code_view.draw_text(canvas, self._lines[row], (left + canvas.px(4), y), size)
            if not rows:
                canvas.text(_("Nothing yet"), self.body.center, 13, theme.MUTED, "center")

        canvas.keep("output", area, (self._token, end, rows), draw)
