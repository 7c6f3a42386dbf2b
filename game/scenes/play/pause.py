"""Play's pause menu."""

from game.engine.scene import Pop, Push, Replace
from game.i18n import _
from game.scenes import routes
from game.scenes.menus.dialog import MenuScreen, passing_on
from game.scenes.play.price import priced
from game.scenes.shell import Shell
from game.ui.menu import Item


class Pause(MenuScreen):
    width = 480

    def __init__(self, app: Shell, journey_stars: int = 0) -> None:
        """On the journey, `journey_stars` are those that can still be earned."""
        self.journey_stars = journey_stars
        super().__init__(app)

    def title(self) -> str:
        return _("Paused")

    def items(self) -> list[Item]:
        to_map = passing_on(_("Map"), "map" if self.app.input.using_gamepad else "next")
        return [
            Item(_("Resume"), Pop),
            passing_on(priced(_("The computer solves it"), self.journey_stars - 1), "select"),
            passing_on(_("Another maze") if self.journey_stars else _("New level"), "new"),
            passing_on(_("Restart"), "restart"),
            *([to_map] if self.journey_stars else []),
            passing_on(_("Save this maze"), "ctrl+s"),
            Item(_("Settings"), lambda: Push(routes.settings_menu(self.app))),
            Item(_("Leave the level"), lambda: Replace((), depth=2)),
        ]
