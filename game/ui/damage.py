"""Which parts of the window need their background painted again.

The window still holds the last frame. So walls, bars and panels that have not changed need copying
only where something was drawn over them, such as the hero or a notice.
"""

import pygame

_MOST_PARTS = 160  # beyond which one large copy is quicker


class Damage:
    def __init__(self) -> None:
        self._everywhere = True
        self._due: list[pygame.Rect] = []  # in this frame
        self.drawn_over: list[pygame.Rect] = []  # in this frame, and so due in the next

    def begin(self, window_holds_last_frame: bool) -> None:
        self._everywhere = not window_holds_last_frame
        self._due, self.drawn_over = self.drawn_over, []

    def draw_over(self, area: pygame.Rect) -> None:
        """Something that is not background has been drawn in `area`."""
        if not (self.drawn_over and self.drawn_over[-1].contains(area)):
            self.drawn_over.append(area)

    def change(self, area: pygame.Rect) -> None:
        """The background itself is new in `area`."""
        self._due.append(area)

    def within(self, area: pygame.Rect) -> list[pygame.Rect]:
        """The parts of `area` to paint."""
        if self._everywhere:
            return [area]
        damaged = self._due + self.drawn_over
        parts = [area.clip(damaged[n]) for n in area.collidelistall(damaged)]
        return [area] if len(parts) > _MOST_PARTS or area in parts else parts
