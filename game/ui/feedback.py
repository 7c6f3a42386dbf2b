"""What the game says back to a student, in a box with room for a few sentences."""

import re
from typing import Literal, NamedTuple

import pygame

from game import theme
from game.ui.actors import draw_cursor
from game.ui.canvas import Canvas
from game.ui.maze_view import MazeView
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


def height_for(canvas: Canvas, feedback: Feedback, width: int, size: float = 15) -> int:
    """That of a box in which its text need be no smaller than `size`."""
    lines = wrapped(canvas, feedback.text, width - canvas.px(60), size).count("\n") + 1
    above = canvas.text_px(22) if feedback.heading else 0
    return above + lines * canvas.line_height(size) + canvas.px(12)


def draw_feedback(canvas: Canvas, area: pygame.Rect, feedback: Feedback) -> None:
    px, (colour, icon) = canvas.px, _LOOKS.get(feedback.tone, (theme.LINE, ""))
    canvas.panel(area, theme.mix(theme.PANEL, colour, 0.12), colour, 8)
    words = area.inflate(-px(24), -px(8))
    if icon:
        canvas.icon(icon, (area.left + px(24), area.centery), px(22), colour)
        words.left, words.width = words.left + px(34), words.width - px(34)
    above = canvas.text_px(22) if feedback.heading else 0
    text = wrapped(canvas, feedback.text, words.width, 15)
    lines = text.count("\n") + 1
    if above + lines * canvas.line_height(15) > words.height:
        text = feedback.text  # it has to shrink, and so to be wrapped afresh
    top = max(words.top, words.centery - (above + lines * canvas.line_height(15)) // 2)
    if feedback.heading:
        at, anchor = ((words.left, top), "topleft") if icon else ((words.centerx, top), "midtop")
        ink = colour if icon else theme.TEXT
        canvas.text(feedback.heading, at, 16, ink, anchor, "bold", words.width)
    body = pygame.Rect(words.left, top + above, words.width, words.bottom - top - above)
    canvas.paragraph(text, body, 15, centred=not icon)


def draw_mistake(
    canvas: Canvas, view: MazeView, place: tuple[int, int], came_from: int = 0
) -> None:
    """A cross on a row and column, or on the edge if that is outside. A jump shows its line."""
    (row, column), maze = place, view.maze
    y, x = min(max(row, -0.4), maze.height - 0.6), min(max(column, -0.4), maze.width - 0.6)
    at, size = view.camera.to_screen(y, x), max(view.tile_size, canvas.px(18))
    canvas.glow(at, size * 3.4, theme.DEAD_END)
    if came_from:
        ink, before = canvas.ink(theme.BAD), view.centre_of(came_from)
        canvas.damage.draw_over(pygame.draw.line(canvas.surface, ink, before, at, canvas.px(2)))
    draw_badge(canvas, at, size * 1.25, right=False)
    draw_cursor(canvas, at, size * 1.1)


def draw_badge(canvas: Canvas, at: Point, tile_size: float, right: bool) -> None:
    """A tick or a cross on a tile."""
    colour, icon = _LOOKS["right" if right else "wrong"]
    canvas.icon("dot", at, tile_size * 1.1, colour)
    canvas.icon(icon, at, tile_size * 0.48, theme.GROUND)
