"""What the game says back to a student, in a box with room for a few sentences."""

from typing import Literal, NamedTuple

import pygame

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.shapes import Point

_LOOKS = {
    "right": (theme.GOOD, "tick"),
    "wrong": (theme.BAD, "cross"),
    "hint": (theme.GOLD, "ring"),
}


class Feedback(NamedTuple):
    text: str = ""
    tone: Literal["plain", "right", "wrong", "hint"] = "plain"
    heading: str = ""


def draw_feedback(canvas: Canvas, area: pygame.Rect, feedback: Feedback) -> None:
    px, (colour, icon) = canvas.px, _LOOKS.get(feedback.tone, (theme.LINE, ""))
    canvas.panel(area, theme.mix(theme.PANEL, colour, 0.12), colour, 8)
    words = area.inflate(-px(24), -px(8))
    if icon:
        canvas.icon(icon, (area.left + px(24), area.centery), px(22), colour)
        words.left, words.width = words.left + px(34), words.width - px(34)
    above = px(22) if feedback.heading else 0
    lines = len(canvas.wrap(feedback.text, words.width, 15))
    top = max(words.top, words.centery - (above + lines * canvas.line_height(15)) // 2)
    if feedback.heading:
        canvas.text(feedback.heading, (words.left, top), 16, colour, "topleft", "bold", words.width)
    body = pygame.Rect(words.left, top + above, words.width, words.bottom - top - above)
    canvas.paragraph(feedback.text, body, 15, centred=not icon)


def draw_badge(canvas: Canvas, at: Point, tile_size: float, right: bool) -> None:
    """A tick or a cross on a tile."""
    colour, icon = _LOOKS["right" if right else "wrong"]
    canvas.icon("dot", at, tile_size * 1.1, colour)
    canvas.icon(icon, at, tile_size * 0.48, theme.GROUND)
