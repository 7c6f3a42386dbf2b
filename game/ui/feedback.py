"""What the game says back to a student, in a box with room for a few sentences."""

import re
from typing import Literal, NamedTuple

import pygame

from game import theme
from game.ui.canvas import Canvas
from game.ui.shapes import Point

_LOOKS = {
    "right": (theme.GOOD, "tick"),
    "wrong": (theme.BAD, "cross"),
    "hint": (theme.GOLD, "ring"),
}
_INSIDE_A_TERM = re.compile(r"(?<=\d,) (?=\d)| (?=[=+] )|(?<= [=+]) ")
_NO_BREAK = "\N{NO-BREAK SPACE}"


class Feedback(NamedTuple):
    text: str = ""
    tone: Literal["plain", "right", "wrong", "hint"] = "plain"
    heading: str = ""


def wrapped(canvas: Canvas, text: str, width: int, size: float) -> str:
    """`text` in lines that never break within "(3, 5)" or "f = g + h"."""
    lines = canvas.wrap(_INSIDE_A_TERM.sub(_NO_BREAK, text), width, size)
    return "\n".join(lines).replace(_NO_BREAK, " ")


def draw_feedback(canvas: Canvas, area: pygame.Rect, feedback: Feedback) -> None:
    px, (colour, icon) = canvas.px, _LOOKS.get(feedback.tone, (theme.LINE, ""))
    canvas.panel(area, theme.mix(theme.PANEL, colour, 0.12), colour, 8)
    words = area.inflate(-px(24), -px(8))
    if icon:
        canvas.icon(icon, (area.left + px(24), area.centery), px(22), colour)
        words.left, words.width = words.left + px(34), words.width - px(34)
    above = px(22) if feedback.heading else 0
    text = wrapped(canvas, feedback.text, words.width, 15)
    lines = text.count("\n") + 1
    if above + lines * canvas.line_height(15) > words.height:
        text = feedback.text  # it has to shrink, and so to be wrapped afresh
    top = max(words.top, words.centery - (above + lines * canvas.line_height(15)) // 2)
    if feedback.heading:
        canvas.text(feedback.heading, (words.left, top), 16, colour, "topleft", "bold", words.width)
    body = pygame.Rect(words.left, top + above, words.width, words.bottom - top - above)
    canvas.paragraph(text, body, 15, centred=not icon)


def draw_badge(canvas: Canvas, at: Point, tile_size: float, right: bool) -> None:
    """A tick or a cross on a tile."""
    colour, icon = _LOOKS["right" if right else "wrong"]
    canvas.icon("dot", at, tile_size * 1.1, colour)
    canvas.icon(icon, at, tile_size * 0.48, theme.GROUND)
