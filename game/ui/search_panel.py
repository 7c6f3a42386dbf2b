"""The side panel: pseudocode, one sentence on this step, and the stack, queue or heap."""

import pygame

from game import theme
from game.i18n import _, number
from game.playback.memory import HeapListing, queue_front, stack_top
from game.playback.search_tape import SearchTape
from game.teaching.explain import direction_name, explain, place
from game.teaching.pseudocode import pseudocode
from game.ui.canvas import Canvas

WIDTH = 292
_LINE = 17


def memory_name(tape: SearchTape) -> str:
    names = {"stack": _("Call stack"), "queue": _("Queue"), "heap": _("Heap"), "walker": _("Trail")}
    return names[tape.solver.memory]


class SearchPanel:
    def __init__(self, tape: SearchTape) -> None:
        self.tape, self._heap = tape, HeapListing(tape)

    def draw(self, canvas: Canvas, area: pygame.Rect, blurred: bool = False) -> None:
        """While steps are too `blurred` to read, the heap is not worth sorting."""
        px = canvas.px
        canvas.panel(area)
        inner = area.inflate(-px(20), -px(16))
        top = self._draw_code(canvas, inner) + px(8)
        sentence = pygame.Rect(inner.left, top, inner.width, px(66))
        canvas.panel(sentence, theme.RAISED, None, 6)
        canvas.paragraph(explain(self.tape), sentence.inflate(-px(14), -px(8)), 14)
        top = sentence.bottom + px(16)
        canvas.text(memory_name(self.tape), (inner.left, top), 14, theme.ACCENT, face="bold")
        canvas.text(
            number(self.tape.size), (inner.right, top), 14, theme.ACCENT, "midright", "bold"
        )
        listing = pygame.Rect(inner.left, top + px(12), inner.width, inner.bottom - top - px(12))
        if blurred and self.tape.spreads:
            canvas.paragraph(_("Too fast to list. Pause or slow down."), listing, 13, theme.MUTED)
        else:
            self._draw_memory(canvas, listing)

    def _draw_code(self, canvas: Canvas, area: pygame.Rect) -> int:
        lines, lit = pseudocode(self.tape)
        pitch, room = canvas.px(_LINE), area.width - canvas.px(10)
        size, longest = 13.0, max(lines, key=len, default="")
        while size > 8 and canvas.width_of(longest, size, "code") > room:
            size -= 0.5
        for index, line in enumerate(lines):
            row = pygame.Rect(area.left, area.top + index * pitch, area.width, pitch)
            if index == lit:
                canvas.panel(row, theme.GOLD, None, 4)
            colour = theme.GROUND if index == lit else theme.TEXT
            canvas.text(line, (row.left + canvas.px(5), row.centery), size, colour, face="code")
        return area.top + len(lines) * pitch

    def _draw_memory(self, canvas: Canvas, area: pygame.Rect) -> None:
        pitch = canvas.px(_LINE)
        room = max(1, area.height // pitch - 1)
        rows = self._rows(room)
        for index, (left, right) in enumerate(rows):
            y, colour = area.top + (index + 0.5) * pitch, theme.TEXT if index else theme.GOLD
            end = canvas.text(right, (area.right, y), 12, theme.MUTED, "midright", "code").left
            canvas.text(left, (area.left, y), 12, colour, face="code", width=end - area.left)
        if (more := self.tape.size - len(rows)) > 0:
            at = (area.left, area.top + (len(rows) + 0.5) * pitch)
            canvas.text(_("… and {count} more").format(count=number(more)), at, 12, theme.MUTED)

    def _rows(self, count: int) -> list[tuple[str, str]]:
        tape, maze = self.tape, self.tape.maze
        if tape.solver.memory == "heap":
            best = self._heap.best(count)
            return [(place(maze, e.tile), f"g={e.g} h={e.h} f={e.f}") for e in best]
        if tape.solver.memory == "queue":
            front = queue_front(tape, count)
            return [(place(maze, t), _("next") if t == front[0] else "") for t in front]
        rows, callee = [], 0
        for tile in stack_top(tape, count):
            call = _("search{tile}") if tape.solver.memory == "stack" else "{tile}"
            way = direction_name(maze, callee - tile) if callee - tile in maze.offsets else ""
            rows.append((call.format(tile=place(maze, tile)), way))
            callee = tile
        return rows
