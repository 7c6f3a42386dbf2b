"""The program's open calls with their arguments, the newest on top."""

import pygame

from game import theme
from game.i18n import _, number
from game.scenes.running.pane import Pane
from game.students.tracing.recording import Call, Line
from game.students.tracing.tape import LineTape
from game.ui import code_view
from game.ui.canvas import Canvas

_SIZE = 12


class StackPane(Pane):
    def __init__(self, tape: LineTape) -> None:
        super().__init__()
        self.tape = tape
        self.chosen = 0  # a call, counted from the top, whose line the source shows
        self._token = object()

    def line_of(self, index: int) -> Line | None:
        """Where that call is running or waiting."""
        if not 0 < index < self.tape.depth:
            return None if index else self.tape.line
        return self.tape.moments.stack(self.tape.position, index)[-1].called_from

    def choose(self, index: int) -> None:
        self.chosen = max(0, min(index, self.tape.depth - 1))
        self.first = code_view.first_shown(self.first, self.chosen, self.room, self.tape.depth)

    def draw(self, canvas: Canvas, area: pygame.Rect) -> None:
        self.lay_out(canvas, area, canvas.text_px(18))
        tape, rows = self.tape, self.rows_in_sight(self.tape.depth)

        def draw() -> None:
            self.draw_frame(canvas, _("Call stack"), number(tape.depth), tape.depth)
            calls = tape.moments.stack(tape.position, rows.stop)
            if not calls:
                canvas.text(_("No call is open"), self.body.center, 13, theme.MUTED, "center")
            for row in rows[: len(calls) - rows.start]:
                waiting_at = calls[row - 1].called_from if row else None
                self._draw_call(canvas, row, calls[row], waiting_at)

        shows = (self._token, tape.call and (tape.call.began, tape.depth), rows, self.chosen)
        canvas.keep("calls", area, shows, draw)

    def _draw_call(self, canvas: Canvas, row: int, call: Call, waiting_at: Line | None) -> None:
        area, px = self.row_area(row), canvas.px
        if row in (0, self.chosen):
            outline = theme.ACCENT if row else theme.GOLD
            canvas.panel(area.inflate(0, -1), theme.RAISED, outline, 4)
        left, right = area.left + px(5), area.right - px(5)
        if waiting_at:
            at = (right, area.centery)
            note = f":{waiting_at.number}"
            right = canvas.text(note, at, _SIZE, theme.MUTED, "midright", "code").left - px(3)
        words = worded(call, int((right - left) / code_view.letter_width(canvas, _SIZE)))
        colour = theme.TEXT if row else theme.GOLD
        canvas.text(words, (left, area.centery), _SIZE, colour, face="code", width=right - left)


def worded(call: Call, room: int) -> str:
    """The fullest wording that fits. What changes from call to call is the last to go."""
    pairs = list(zip(call.parameters, call.values, strict=False))
    is_recursive = call.caller and call.caller.function == call.function
    before = set(enumerate(call.caller.values)) if call.caller and is_recursive else set()
    has_numbers = any(map(_is_number, call.values))
    dull = [
        not _is_number(value) and (has_numbers or (index, value) in before)
        for index, (_name, value) in enumerate(pairs)
    ]
    rows = list(zip(pairs, dull, strict=True))
    wordings = (
        [f"{name}={value}" for name, value in pairs],
        [name if is_dull else f"{name}={value}" for (name, value), is_dull in rows],
        _joined_gaps(["…" if is_dull else f"{name}={value}" for (name, value), is_dull in rows]),
        _joined_gaps(["…" if is_dull else value for (_name, value), is_dull in rows]),
    )
    for parts in wordings:
        if len(words := f"{call.function}({', '.join(parts)})") <= room:
            return words
    name = call.function[: max(6, room - len(words) + len(call.function) - 1)]
    words = f"{name}{'…' * (name != call.function)}({', '.join(wordings[-1])})"
    return words if len(words) <= room else words[: max(1, room - 1)] + "…"


def _is_number(value: str) -> bool:
    return value.lstrip("-").isdigit()


def _joined_gaps(parts: list[str]) -> list[str]:
    return [part for n, part in enumerate(parts) if not (n and part == parts[n - 1] == "…")]
