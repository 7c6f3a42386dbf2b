"""Short messages that show over any scene and go away by themselves."""

import pygame

from game import theme
from game.ui.bars import BOTTOM_HEIGHT
from game.ui.canvas import Canvas

_MOST = 3


class Notices:
    def __init__(self) -> None:
        self.shown: dict[
            str, tuple[float, bool]
        ] = {}  # text to when it ends, and if it is bad news

    def add(self, text: str, now: float, bad: bool) -> None:
        self.shown.pop(text, None)
        self.shown[text] = (now + 1.5 + len(text) / 16, bad)  # time enough to read it
        self.shown = dict(list(self.shown.items())[-_MOST:])

    def due(self, now: float) -> bool:
        """Whether one has to be taken off the screen."""
        return any(until <= now for until, _ in self.shown.values())

    def draw(self, canvas: Canvas, now: float) -> None:
        self.shown = {text: notice for text, notice in self.shown.items() if notice[0] > now}
        px = canvas.px
        bottom = canvas.rect.bottom - px(BOTTOM_HEIGHT + 10)
        for text, (_, bad) in reversed(self.shown.items()):
            width = min(px(640), canvas.width_of(text, 15) + px(4))
            lines = min(6, len(canvas.wrap(text, width, 15)))
            area = pygame.Rect(0, 0, width, lines * canvas.line_height(15))
            area.midbottom = (canvas.rect.centerx, bottom - px(8))
            canvas.panel(
                area.inflate(px(28), px(16)), theme.RAISED, theme.BAD if bad else theme.ACCENT
            )
            canvas.paragraph(text, area, 15, centred=True)
            bottom = area.top - px(14)
