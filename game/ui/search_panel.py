"""The side panel: pseudocode, one sentence on this step, and the stack, queue or heap."""

import pygame

from game import theme
from game.i18n import _, number
from game.playback.memory import FrontierListing, heap_entry, queue_front, stack_top
from game.playback.search_tape import SearchTape
from game.teaching.explain import explain, pseudocode
from game.teaching.words import direction_name, place
from game.ui.canvas import Canvas

WIDTH = 292
_LINE = 17


def memory_name(tape: SearchTape) -> str:
    if tape.solver.heap_order:
        return _("Heap")
    if tape.solver.has_known_queue:
        return _("Queue")
    if tape.spreads:
        return _("Frontier, in the order found")
    return _("Call stack") if tape.solver.memory == "stack" else _("Trail")


class SearchPanel:
    def __init__(self, tape: SearchTape) -> None:
        self.tape, self._frontier = tape, FrontierListing(tape)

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
        solver = self.tape.solver
        top_is_next = not self.tape.spreads or solver.heap_order or solver.has_known_queue
        for index, (left, right) in enumerate(rows):
            y = area.top + (index + 0.5) * pitch
            colour = theme.GOLD if top_is_next and not index else theme.TEXT
            end = canvas.text(right, (area.right, y), 12, theme.MUTED, "midright", "code").left
            canvas.text(left, (area.left, y), 12, colour, face="code", width=end - area.left)
        if (more := self.tape.size - len(rows)) > 0:
            at = (area.left, area.top + (len(rows) + 0.5) * pitch)
            canvas.text(_("… and {count} more").format(count=number(more)), at, 12, theme.MUTED)

    def _rows(self, count: int) -> list[tuple[str, str]]:
        tape, maze = self.tape, self.tape.maze
        if tape.solver.heap_order:
            entries = {tile: heap_entry(tape, tile) for tile in self._frontier.first(count)}
            return [(place(maze, t), f"g={e.g} h={e.h} f={e.f}") for t, e in entries.items()]
        if tape.solver.has_known_queue:
            front = queue_front(tape, count)
            return [(place(maze, t), _("next") if t == front[0] else "") for t in front]
        if tape.spreads:
            return [(place(maze, tile), "") for tile in self._frontier.first(count)]
        rows, callee = [], 0
        for tile in stack_top(tape, count):
            call = _("search{tile}") if tape.solver.memory == "stack" else "{tile}"
            way = direction_name(maze, callee - tile) if callee - tile in maze.offsets else ""
            rows.append((call.format(tile=place(maze, tile)), way))
            callee = tile
        return rows
