"""Parts of the window that change faster than anyone can read need not be drawn in every frame."""

from collections.abc import Callable

import pygame

from game.engine.events import Event
from game.ui.canvas import Canvas

_MOST_SKIPPED = 2  # frames in a row, which leaves 20 pictures a second


class Seldom:
    def __init__(self) -> None:
        self.skipped = 0  # frames since it was drawn
        self._drawn_over: list[pygame.Rect] = []
        self._buttons: list[tuple[pygame.Rect, Event]] = []

    def draw(
        self, canvas: Canvas, area: pygame.Rect, may_lag: bool, draw: Callable[[], object]
    ) -> None:
        """`draw` paints `area`. If that `may_lag`, and the window still holds it, it is left."""
        damage = canvas.damage
        if may_lag and self.skipped < _MOST_SKIPPED and not damage.within(area):
            self.skipped += 1
            canvas.buttons += self._buttons
            return
        for part in self._drawn_over:
            damage.change(part)
        first, buttons = len(damage.drawn_over), len(canvas.buttons)
        draw()
        # What it drew is wiped when it is next drawn, and not in the next frame.
        self._drawn_over, damage.drawn_over = damage.drawn_over[first:], damage.drawn_over[:first]
        self.skipped, self._buttons = 0, canvas.buttons[buttons:]
