"""Rebinding keys."""

from functools import partial

from game.engine.events import Event, Pointer, Press
from game.engine.scene import Transition
from game.i18n import _
from game.scenes.menus.dialog import MenuScreen
from game.ui.bars import key_name
from game.ui.menu import Item


class KeysMenu(MenuScreen):
    text_size = 17
    _changing = ""  # the action that is waiting for its key

    def title(self) -> str:
        return _("Keys")

    def introduction(self) -> str:
        if self._changing:
            return _("Press the new key, or Esc to keep the old one.")
        return _("The arrows, Enter and Esc always work.")

    def items(self) -> list[Item]:
        labels = {
            "up": _("Up"),
            "down": _("Down"),
            "left": _("Left"),
            "right": _("Right"),
            "select": _("Solve, or use the item"),
            "new": _("New level"),
            "restart": _("Restart"),
            "hint": _("Hint"),
            "mute": _("Sound on or off"),
        }
        items = []
        for action, label in labels.items():
            key = key_name(self.app.input.keymap.key_for(action))
            value = "…" if action == self._changing else key
            items.append(Item(label, partial(self._wait_for, action), value=value))
        return [*items, Item(_("Restore the usual keys"), self._restore)]

    def handle(self, event: Event) -> Transition:
        if not self._changing:
            return super().handle(event)
        if isinstance(event, Press) and not event.repeat:
            wanted = event.key and event.action != "back"
            if wanted and not self.app.input.keymap.rebind(self._changing, event.key):
                self.app.notify(_("That key has a fixed use. Press another."), bad=True)
                return None
            self.app.profile.save_settings()
            self._wait_for("")
        elif isinstance(event, Pointer) and event.kind == "down":
            self._wait_for("")
        return None

    def _wait_for(self, action: str) -> None:
        self._changing, self.wants_every_key = action, bool(action)

    def _restore(self) -> None:
        self.app.settings.keys.clear()
        self.app.profile.save_settings()
