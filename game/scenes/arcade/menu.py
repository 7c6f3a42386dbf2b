"""The arcade's front page."""

import pygame

from game import theme
from game.arcade.cards import WORLDS
from game.arcade.first.stages import stage
from game.arcade.records import best_run, furthest_stage
from game.arcade.setup import daily_setup, stage_setup
from game.arcade.units import MOST_PLAYERS
from game.engine.events import Event, Press
from game.engine.scene import Pop, Push, Transition
from game.i18n import _, pgettext
from game.maze.items import GEM, HUNTERS
from game.scenes.arcade.choices import RivalMenu, rematch
from game.scenes.arcade.pause import guide_item
from game.scenes.arcade.play import ArcadePlay
from game.scenes.arcade.scores import HighScores
from game.scenes.arcade.stage_map import StageMap
from game.scenes.menus.dialog import MenuScreen
from game.scenes.shell import Shell
from game.ui.actors import draw_hero
from game.ui.arcade.palettes import PLAYER_COLOURS
from game.ui.arcade.panels import draw_score_table
from game.ui.arcade.sprites import draw_hunter, draw_item
from game.ui.bars import BOTTOM_HEIGHT
from game.ui.menu import Item

_PARADE_SPEED, _GEM_GAP = 130, 56  # units a second, and units


class ArcadeMenu(MenuScreen):
    opaque = True

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.progress, self.players = app.profile.progress, 1

    def title(self) -> str:
        return _("Arcade")

    def subject(self) -> str:
        return ""

    def animating(self) -> bool:
        return self.app.focused and not self.app.settings.reduced_motion

    def update(self, seconds: float) -> Transition:
        self.app.audio.music("menu")
        return None

    def handle(self, event: Event) -> Transition:
        if isinstance(event, Press) and event.action == "back":
            self.app.audio.play("back")
            return Pop()
        return self.menu.handle(event)

    def items(self) -> list[Item]:
        app, furthest = self.app, furthest_stage(self.progress)
        start = Item(
            pgettext("arcade", "Start") if furthest == 1 else _("New game"),
            lambda: self._play(1),
            _("Take the gems, dodge the algorithms, reach the exit. Every run is new."),
        )
        onward = Item(
            _("Continue"),
            lambda: self._play(furthest),
            _(WORLDS[stage(furthest).world].title),
            _("Stage {number}").format(number=furthest),
        )
        return [
            *([start] if furthest == 1 else [onward, start]),
            Item(
                _("Stage map"),
                lambda: Push(StageMap(app, self.players)),
                _("Your stars and best scores. Race your ghost, or watch it."),
            ),
            Item(_("Daily level"), self._daily, _("One level a day, the same for everyone.")),
            Item(
                _("Race a solver"),
                lambda: Push(RivalMenu(app, self.players)),
                _("It must walk to every tile that it explores. Reach the exit first!"),
            ),
            Item(
                _("Players"),
                about=_("Two can play any mode together, on one keyboard or with gamepads."),
                value=str(self.players),
                adjust=self._change_players,
            ),
            Item(_("High scores"), lambda: Push(HighScores(app)), _("The ten best runs.")),
            guide_item(app),
        ]

    def _change_players(self, step: int) -> None:
        self.players = (self.players + step - 1) % MOST_PLAYERS + 1

    def _play(self, first: int) -> Transition:
        return Push(ArcadePlay(self.app, stage_setup(first, players=self.players)))

    def _daily(self) -> Transition:
        setup = daily_setup(players=self.players)
        if best := best_run(self.progress, setup):
            return rematch(self.app, _("Daily level"), setup, best)
        return Push(ArcadePlay(self.app, setup))

    def draw(self) -> None:
        canvas, px, x = self.canvas, self.canvas.px, self.canvas.rect.centerx
        top = (canvas.rect.height - px(BOTTOM_HEIGHT + 560)) // 2
        self._draw_parade(top + px(128))
        if not self.on_top:
            return
        canvas.heading(self.title(), (x, top + px(52)), 60, theme.GOAL)
        self.menu.draw(canvas, pygame.Rect(x - px(372), top + px(180), px(370), px(304)), 19)
        about = pygame.Rect(x - px(364), top + px(496), px(354), px(56))
        canvas.paragraph(self.menu.selected.about, about, 14, theme.MUTED, centred=True)
        panel = pygame.Rect(x + px(24), top + px(180), px(348), px(356))
        canvas.panel(panel)
        draw_score_table(canvas, panel.inflate(-px(24), -px(20)), self.progress.high_scores())

    def _draw_parade(self, y: int) -> None:
        """The hunters chase the hero down a corridor of gems."""
        canvas, px, time = self.canvas, self.canvas.px, self.app.pulse
        for side in (-1, 1):
            canvas.surface.fill(theme.LINE, (0, y + side * px(28), canvas.rect.width, px(2)))
        lap = canvas.rect.width + px(420)
        x = (px(time * _PARADE_SPEED) + canvas.rect.centerx + px(150)) % lap
        for gem in range(px(20), canvas.rect.width, px(_GEM_GAP)):
            if not x - px(400) < gem < x + px(10):
                draw_item(canvas, GEM, (gem, y), px(26))
        for player in range(self.players):
            draw_hero(canvas, (x - px(42) * player, y), px(32), colour=PLAYER_COLOURS[player])
        for place, kind in enumerate(HUNTERS):
            at = (x - px(110 + 52 * place), y)
            draw_hunter(canvas, kind, at, px(32), (0, 1), int(time * 5) % 2)
