"""A bar to drag through time, with the size of the stack or frontier plotted on it."""

import pygame

from game import theme
from game.engine.events import Event, Pointer
from game.playback.tape import Tape
from game.playback.transport import Transport
from game.theme import Colour
from game.ui.canvas import Canvas

LANE_COLOURS = (theme.ACCENT, theme.GOLD, theme.GOAL, theme.GOOD)
_SHORTEST_SPAN = 40  # steps across the bar while a search is only beginning
_MOST_POINTS = 200


class Timeline:
    def __init__(self) -> None:
        self.area = pygame.Rect(0, 0, 0, 0)
        self._dragging = False

    def handle(self, event: Event, transport: Transport) -> bool:
        if not isinstance(event, Pointer):
            return False
        if event.kind == "down":
            self._dragging = event.button == 1 and self.area.collidepoint(event.position)
        if not self._dragging or event.kind == "wheel":
            return False
        self._dragging = event.kind != "up" and event.button == 1
        share = (event.position[0] - self.area.left) / max(1, self.area.width)
        transport.seek(transport.first + round(share * self._span(transport)))
        return True

    def draw(self, canvas: Canvas, area: pygame.Rect, transport: Transport, label: str) -> None:
        canvas.panel(area, radius=6)
        self.area = area.inflate(-canvas.px(16), -canvas.px(4))
        tallest = max(1, *(tape.peak for tape in transport.tapes))
        for tape, colour in zip(transport.tapes, LANE_COLOURS, strict=False):
            self._plot(canvas, transport, tape, tallest, colour)
        backing = pygame.Rect(self.area.topleft, (canvas.width_of(label, 11), canvas.px(14)))
        canvas.panel(backing.inflate(canvas.px(6), 0), theme.PANEL, None, 3)
        canvas.text(label, backing.midleft, 11, theme.MUTED)
        x = self._x(transport, transport.position)
        canvas.surface.fill(
            theme.WHITE, (x - 1, self.area.top, max(2, canvas.px(2)), self.area.height)
        )
        canvas.icon("dot", (x, self.area.bottom - canvas.px(2)), canvas.px(14), theme.WHITE)

    def _plot(
        self, canvas: Canvas, transport: Transport, tape: Tape, tallest: int, colour: Colour
    ) -> None:
        first, count = transport.first, max(0, tape.end - transport.first)
        stride = count // _MOST_POINTS + 1
        sizes = [*tape.sizes[first - tape.first :: stride], tape.sizes[-1]]
        left, floor = self.area.left, self.area.bottom - 1
        across = self.area.width / self._span(transport)
        up = (self.area.height - canvas.px(4)) / tallest
        points = [
            (left + min(n * stride, count) * across, floor - size * up)
            for n, size in enumerate(sizes)
        ]
        if len(points) < 2:
            return
        if len(transport.tapes) == 1:
            under = [*points, (points[-1][0], floor), (points[0][0], floor)]
            pygame.draw.polygon(canvas.surface, theme.mix(theme.PANEL, colour, 0.25), under)
        pygame.draw.aalines(canvas.surface, colour, False, points)

    def _span(self, transport: Transport) -> int:
        finished = all(tape.finished for tape in transport.tapes)
        return max(transport.end - transport.first, 1 if finished else _SHORTEST_SPAN)

    def _x(self, transport: Transport, step: int) -> int:
        return self.area.left + self.area.width * (step - transport.first) // self._span(transport)
