"""Buttons that stand for keys, and lists that have such buttons beside them."""

import pygame

from game import theme
from game.engine.events import Event, Pointer, Press
from game.engine.scene import Transition
from game.scenes.shell import Shell
from game.ui.menu import Menu


class PickList(Menu):
    """One click chooses a row and a second uses it, so the pointer can cross rows to a button."""

    def handle(self, event: Event) -> Transition:
        if isinstance(event, Pointer) and event.kind != "wheel":
            if event.kind != "down":
                return None
            before = self.index
            super().handle(Pointer("move", event.position))
            if self.index != before:
                return None
        return super().handle(event)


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


def draw_row_of_buttons(app: Shell, area: pygame.Rect, labels: dict[str, str]) -> None:
    """Equal buttons along the top of `area`, a label for each action."""
    gap = app.canvas.px(8)
    pitch = (area.width + gap) / len(labels)
    for place, (action, label) in enumerate(labels.items()):
        button = pygame.Rect(area.left + place * pitch, area.top, pitch - gap, app.canvas.px(34))
        draw_button(app, button, action, label)
