"""A bar to drag through time, with the size of the stack or frontier plotted on it."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game import theme
from game.engine.events import Event, Pointer
from game.playback.transport import Transport
from game.theme import Colour
from game.ui.canvas import Canvas

LANE_COLOURS = (theme.ACCENT, theme.GOLD, theme.GOAL, theme.GOOD)
_SHORTEST_SPAN = 40  # steps across the bar while a search is only beginning
_MOST_POINTS = 200


class _Curve(NamedTuple):
    steps: int
    stride: int  # steps between one of `sizes` and the next, but for the last
    sizes: Sequence[int]


class _Plot(NamedTuple):
    span: int  # steps across the bar
    tallest: int
    curves: list[_Curve]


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
        self.area = area.inflate(-canvas.px(16), -canvas.px(4))
        plot = self._plot(transport)

        def draw_all_but_the_knob() -> None:
            canvas.panel(area, radius=6)
            for curve, colour in zip(plot.curves, LANE_COLOURS, strict=False):
                self._draw_curve(canvas, plot, curve, colour)
            backing = pygame.Rect(self.area.topleft, (canvas.width_of(label, 11), canvas.px(14)))
            canvas.panel(backing.inflate(canvas.px(6), 0), theme.PANEL, None, 3)
            canvas.text(label, backing.midleft, 11, theme.MUTED)

        canvas.keep("timeline", area, (plot, label), draw_all_but_the_knob)
        x = self._x(transport, transport.position)
        needle = (x - 1, self.area.top, max(2, canvas.px(2)), self.area.height)
        canvas.damage.draw_over(canvas.fill(theme.WHITE, needle))
        canvas.icon("dot", (x, self.area.bottom - canvas.px(2)), canvas.px(14), theme.WHITE)

    def _plot(self, transport: Transport) -> _Plot:
        """Rounded to the nearest pixel or so, so that in a long search it seldom changes."""
        first, span = transport.first, self._span(transport)
        steps_a_pixel = span // max(1, self.area.width) + 1
        curves = []
        for tape in transport.tapes:
            count, start = max(0, tape.end - first), min(first, tape.end) - tape.first
            count -= 0 if tape.finished else count % steps_a_pixel
            stride = count // _MOST_POINTS + 1
            sizes = tape.sizes[start : start + count + 1 : stride]
            sizes.append(tape.sizes[start + count])
            curves.append(_Curve(count, stride, sizes))
        tallest = max(1, *(tape.peak for tape in transport.tapes))
        tallest += -tallest % (tallest // max(1, self.area.height) + 1)
        return _Plot(max(span - span % steps_a_pixel, *(c.steps for c in curves)), tallest, curves)

    def _draw_curve(self, canvas: Canvas, plot: _Plot, curve: _Curve, colour: Colour) -> None:
        (count, stride, sizes), left, floor = curve, self.area.left, self.area.bottom - 1
        across = self.area.width / plot.span
        up = (self.area.height - canvas.px(4)) / plot.tallest
        points = [(left + n * stride * across, floor - size * up) for n, size in enumerate(sizes)]
        points[-1] = (left + count * across, points[-1][1])
        if len(plot.curves) == 1:
            under = [*points, (points[-1][0], floor), (points[0][0], floor)]
            pygame.draw.polygon(
                canvas.surface, canvas.ink(theme.mix(theme.PANEL, colour, 0.25)), under
            )
        if canvas.look.light:  # a hairline is lost on a projector
            pygame.draw.lines(canvas.surface, canvas.ink(colour), False, points, canvas.px(1.5))
        pygame.draw.aalines(canvas.surface, canvas.ink(colour), False, points)

    def _span(self, transport: Transport) -> int:
        finished = all(tape.finished for tape in transport.tapes)
        return max(transport.end - transport.first, 1 if finished else _SHORTEST_SPAN)

    def _x(self, transport: Transport, step: int) -> int:
        return self.area.left + self.area.width * (step - transport.first) // self._span(transport)
