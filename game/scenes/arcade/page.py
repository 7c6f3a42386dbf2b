"""Something to read, over the scene below."""

from game.engine.events import Event, Pointer, Press
from game.engine.scene import Pop, Transition
from game.i18n import _
from game.scenes.shell import Screen
from game.ui.bars import Command


class Page(Screen):
    opaque = False

    def commands(self) -> list[Command]:
        return [Command("back", _("Back"))]

    def handle(self, event: Event) -> Transition:
        if isinstance(event, Pointer):
            return Pop() if event.kind == "down" else None
        closing = isinstance(event, Press) and event.action in ("back", "confirm", "select")
        return Pop() if closing else None
