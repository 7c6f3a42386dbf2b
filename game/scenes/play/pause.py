"""Play's pause menu."""

from game.engine.scene import Pop, Push, Replace
from game.i18n import _
from game.scenes import routes
from game.scenes.menus.dialog import MenuScreen, passing_on
from game.scenes.shell import Shell
from game.ui.menu import Item


class Pause(MenuScreen):
    width = 400

    def __init__(self, app: Shell, with_map: bool = False) -> None:
        self.with_map = with_map
        super().__init__(app)

    def title(self) -> str:
        return _("Paused")

    def items(self) -> list[Item]:
        to_map = passing_on(_("Map"), "map" if self.app.input.using_gamepad else "next")
        return [
            Item(_("Resume"), Pop),
            passing_on(_("The computer solves it"), "select"),
            passing_on(_("New level"), "new"),
            passing_on(_("Restart"), "restart"),
            *([to_map] if self.with_map else []),
            passing_on(_("Save this maze"), "ctrl+s"),
            Item(_("Settings"), lambda: Push(routes.settings_menu(self.app))),
            Item(_("Leave the level"), lambda: Replace((), depth=2)),
        ]
