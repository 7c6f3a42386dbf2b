"""Play's pause menu."""

from game.engine.scene import Pop, Push, Replace
from game.i18n import _
from game.scenes import routes
from game.scenes.menus.dialog import MenuScreen, passing_on
from game.ui.menu import Item


class Pause(MenuScreen):
    width = 400

    def title(self) -> str:
        return _("Paused")

    def items(self) -> list[Item]:
        return [
            Item(_("Resume"), Pop),
            passing_on(_("The computer solves it"), "select"),
            passing_on(_("New level"), "new"),
            passing_on(_("Restart"), "restart"),
            passing_on(_("Save this maze"), "ctrl+s"),
            Item(_("Settings"), lambda: Push(routes.settings_menu(self.app))),
            Item(_("Leave the level"), lambda: Replace((), depth=2)),
        ]
