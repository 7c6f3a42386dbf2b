"""The arcade's pause menu, and the page of all the cards."""

import pygame

from game.arcade.cards import CARDS
from game.arcade.game import Game
from game.arcade.setup import RACE, STAGE
from game.engine.scene import Pop, Push
from game.i18n import _
from game.scenes.arcade.opening import translated
from game.scenes.arcade.page import Page
from game.scenes.menus.dialog import MenuScreen, passing_on
from game.scenes.menus.settings import SettingsMenu
from game.scenes.shell import Shell
from game.ui.arcade.panels import centred_panel, draw_card
from game.ui.menu import Item

# What the menus over the game ask of it. No key has one of these names.
AUTOPILOT, TAKE_CONTROL = "autopilot", "take-control"
NEW_MAZE, NEXT_STAGE, LEAVE = "new-maze", "next-stage", "leave"


def other_mazes(game: Game) -> list[Item]:
    """The entry for a new maze, in the modes that have more than one."""
    about = _("Start a new run here, in another maze.")
    item = passing_on(_("New maze"), NEW_MAZE, about)._replace(shortcut="new")
    return [item] if game.setup.mode in (STAGE, RACE) else []


class Pause(MenuScreen):
    width = 440

    def __init__(self, app: Shell, game: Game, flying: bool) -> None:
        super().__init__(app)
        self.game, self.flying = game, flying

    def title(self) -> str:
        return _("Paused")

    def introduction(self) -> str:
        setup = self.game.setup
        text = _("Stage {stage}, seed {seed}") if setup.mode == STAGE else ""
        return text.format(stage=setup.stage, seed=setup.seed)

    def items(self) -> list[Item]:
        if self.flying:
            pilot = passing_on(_("Take control"), TAKE_CONTROL, _("This run sets no record"))
        else:
            about = _("The computer plays until you move. This run then sets no record.")
            pilot = passing_on(_("Autopilot"), AUTOPILOT, about)
        return [
            Item(_("Resume"), Pop, _("Take every gem to open the exit, then reach it in time.")),
            pilot,
            passing_on(_("Try again"), "restart", _("The same maze, against your own ghost.")),
            *other_mazes(self.game),
            guide_item(self.app),
            Item(_("Settings"), lambda: Push(SettingsMenu(self.app))),
            passing_on(_("Leave the game"), LEAVE),
        ]


def guide_item(app: Shell) -> Item:
    about = _("How each hunter thinks, and what each thing does.")
    return Item(_("Field guide"), lambda: Push(Guide(app)), about)


class Guide(Page):
    def title(self) -> str:
        return _("Field guide")

    def draw(self) -> None:
        canvas, px = self.canvas, self.canvas.px
        panel = centred_panel(canvas, 784, 548)
        canvas.heading(self.title(), (panel.centerx, panel.top + px(30)), 26)
        for place, card in enumerate(CARDS.values()):
            column, row = divmod(place, (len(CARDS) + 1) // 2)
            corner = (panel.left + px(8 + 384 * column), panel.top + px(58 + 60 * row))
            draw_card(canvas, translated(card), pygame.Rect(corner, (px(378), px(56))), 13)
