"""F1: everything that can be done here, as a list that also does it."""

from collections.abc import Sequence

import pygame

from game import theme
from game.engine.events import Event, Pointer, Press
from game.engine.scene import Pop, Transition
from game.i18n import _
from game.scenes.menus.dialog import MenuScreen, passing_on
from game.scenes.shell import Screen, Shell
from game.ui.bars import Command, draw_caps, key_caps
from game.ui.menu import Item

_ARROWS = "left up down right"


def everywhere() -> list[Command]:
    return [
        Command("zoom-in", _("Zoom in")),
        Command("zoom-out", _("Zoom out")),
        Command("zoom-fit", _("Whole maze")),
        Command("ctrl+c", _("Copy the level code")),
        Command("ctrl+v", _("Paste a maze or code")),
        Command("ctrl+o", _("Open a file")),
        Command("mute", _("Sound on or off")),
        Command("fullscreen", _("Full screen")),
    ]


class CommandList(MenuScreen):
    """With a gamepad, this is also the way to every action that has no button."""

    width = 560
    text_size = 16

    def __init__(self, app: Shell, scene: Screen) -> None:
        self.scene = scene
        super().__init__(app)

    def title(self) -> str:
        return _("Help")

    def introduction(self) -> str:
        return self.scene.help_text()

    def help(self) -> Transition:
        return Pop()

    def items(self) -> Sequence[Item]:
        items = []
        own = self.scene.commands()
        taken = {command.actions for command in own}
        if isinstance(self.scene, MenuScreen):  # a menu has nothing to zoom
            taken |= {"zoom-in", "zoom-out", "zoom-fit"}
        for actions, label, _on_bar in own + [c for c in everywhere() if c.actions not in taken]:
            item = Item(label) if " " in actions else passing_on(label, actions)
            items.append(item._replace(caps=key_caps(actions, self.app.input)))
        return items


class HelpPage(Screen):
    """The main keys, on one page."""

    opaque = False

    def title(self) -> str:
        return _("Help")

    def commands(self) -> list[Command]:
        return [Command("back", _("Back"))]

    def help(self) -> Transition:
        return Pop()

    def handle(self, event: Event) -> Transition:
        pressed = isinstance(event, Press) and event.action in ("back", "confirm", "select")
        return Pop() if pressed or (isinstance(event, Pointer) and event.kind == "down") else None

    def draw(self) -> None:
        canvas, px = self.canvas, self.canvas.px
        canvas.dim(0.6)
        panel = pygame.Rect(0, 0, px(776), px(480))
        panel.center = (canvas.rect.centerx, canvas.rect.centery - px(18))
        canvas.panel(panel, radius=14)
        canvas.heading(_("Help"), (panel.centerx, panel.top + px(34)), 26)
        text = _(
            "Walk to the pulsing exit, or let the computer search for it and see how it thinks. "
            "In any scene, F1 lists all that you can do there. "
            "Drop a maze file or picture on the window to open it."
        )
        area = pygame.Rect(panel.left + px(40), panel.top + px(62), px(696), px(62))
        canvas.paragraph(text, area, 15, theme.MUTED, centred=True)
        for column, (title, commands) in enumerate(self._columns()):
            left = panel.left + px(22 + 250 * column)
            canvas.text(title, (left, panel.top + px(144)), 18, theme.GOLD, face="bold")
            for row, (actions, label, _on_bar) in enumerate(commands):
                y = panel.top + px(180 + 34 * row)
                caps = key_caps(actions, self.app.input) or key_caps("help", self.app.input)
                x = max(draw_caps(canvas, caps, left, y), left + px(54)) + px(6)
                canvas.text(label, (x, y), 14, width=left + px(238) - x)

    def _columns(self) -> list[tuple[str, list[Command]]]:
        on_pad = self.app.input.using_gamepad
        play = [
            Command(_ARROWS, _("Walk")),
            *([] if on_pad else [Command("shift", _("Run to a junction"))]),
            Command("select", _("The computer solves it")),
            Command("new", _("New level")),
            Command("next" if on_pad else "hint", _("Hint")),
            Command("restart", _("Restart")),
            Command("back", _("Pause")),
        ]
        watch = [
            Command("select", _("Pause")),
            Command("left right", _("Step")),
            Command("up down", _("Speed")),
            Command("next", _("Next solver")),
            Command("p", _("Code and stack")),
            Command("e", _("Edit walls")),
            Command("c", _("Race")),
            Command("confirm", _("Take over")),
            Command("back", _("Back to Play")),
        ]
        return [(_("Play"), play), (_("Auto-solve"), watch), (_("Everywhere"), everywhere())]
