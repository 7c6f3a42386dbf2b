"""Parts of the window that change faster than anyone can read need not be drawn in every frame."""

from collections.abc import Callable

import pygame

from game.engine.events import Event
from game.ui.canvas import Canvas


class Seldom:
    def __init__(self) -> None:
        self.behind: pygame.Rect | None = None  # its area, if the last frame left it as it was
        self._drawn_over: list[pygame.Rect] = []
        self._buttons: list[tuple[pygame.Rect, Event]] = []

    def draw(
        self, canvas: Canvas, area: pygame.Rect, may_lag: bool, draw: Callable[[], object]
    ) -> None:
        """`draw` paints `area`. If that `may_lag`, and the window still holds it, it is left."""
        damage = canvas.damage
        if may_lag and not damage.within(area):
            self.behind = area
            canvas.buttons += self._buttons
            return
        for part in self._drawn_over:
            damage.change(part)
        first, buttons = len(damage.drawn_over), len(canvas.buttons)
        draw()
        # What it drew is wiped when it is next drawn, and not in the next frame.
        self._drawn_over, damage.drawn_over = damage.drawn_over[first:], damage.drawn_over[:first]
        self.behind, self._buttons = None, canvas.buttons[buttons:]
