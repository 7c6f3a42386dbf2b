"""A titled panel of rows that scrolls."""

import pygame

from game import theme
from game.ui.canvas import Canvas
from game.ui.code_view import draw_scroll_bar

_ROWS_A_NOTCH = 3


class Pane:
    def __init__(self) -> None:
        self.area = self.body = pygame.Rect(0, 0, 0, 0)
        self.first = 0  # the first row in sight
        self.pitch = self.room = 1

    def lay_out(self, canvas: Canvas, area: pygame.Rect, pitch: int) -> None:
        self.area, self.pitch, top = area, max(1, pitch), canvas.text_px(27)
        self.body = pygame.Rect(area.left, area.top + top, area.width, area.height - top)
        self.body.inflate_ip(-canvas.px(12), 0)
        self.body.height -= canvas.px(5)
        self.room = max(1, self.body.height // self.pitch)

    def scroll(self, notches: int) -> None:
        self.first -= notches * _ROWS_A_NOTCH

    def rows_in_sight(self, count: int) -> range:
        self.first = max(0, min(self.first, count - self.room))
        return range(self.first, min(count, self.first + self.room))

    def row_area(self, row: int) -> pygame.Rect:
        top = self.body.top + (row - self.first) * self.pitch
        return pygame.Rect(self.body.left, top, self.body.width, self.pitch)

    def row_at(self, point: tuple[int, int]) -> int | None:
        row = (point[1] - self.body.top) // self.pitch
        return self.first + row if self.body.collidepoint(point) and row < self.room else None

    def draw_frame(self, canvas: Canvas, title: str, note: str, count: int) -> None:
        canvas.panel(self.area, radius=8)
        left, y = self.body.left + canvas.px(4), (self.area.top + self.body.top) // 2
        at = (self.body.right - canvas.px(4), y)
        right = canvas.text(note, at, 13, theme.MUTED, "midright").left - canvas.px(6)
        canvas.text(title, (left, y), 14, theme.ACCENT, face="bold", width=right - left)
        draw_scroll_bar(canvas, self.body.move(canvas.px(4), 0), self.first, self.room, count)
