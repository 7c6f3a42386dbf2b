"""A button that stands for a key."""

import pygame

from game.engine.events import Press
from game.scenes.shell import Shell
from game.ui import theme


def draw_button(
    app: Shell, area: pygame.Rect, action: str, label: str = "", chosen: bool = False
) -> bool:
    """True if the pointer is over it."""
    canvas = app.canvas
    hovered = area.collidepoint(app.input.pointer) and not app.input.using_gamepad
    outline = theme.GOLD if chosen else theme.ACCENT if hovered else theme.LINE
    canvas.panel(area, theme.RAISED if chosen or hovered else theme.GROUND, outline, 7)
    if chosen:  # a thicker edge, so that colour is not the only sign
        canvas.panel(area.inflate(canvas.px(2), canvas.px(2)), None, outline, 8)
    if label:
        room = area.width - canvas.px(12)
        canvas.text(
            label, area.center, 15, theme.TEXT, "center", "bold" if chosen else "text", room
        )
    canvas.button(area, Press(action))
    return hovered
