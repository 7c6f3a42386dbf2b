"""After a stage: its stars and points, or game over."""

import pygame

from game import theme
from game.arcade.records import Campaign
from game.arcade.replay import Replay
from game.arcade.setup import STAGE
from game.arcade.stage import LAST_STAGE
from game.arcade.units import SECOND
from game.engine.events import Event, Press
from game.engine.scene import Pop, Push, Transition
from game.i18n import _, number
from game.scenes.arcade.pause import LEAVE, NEXT_STAGE, other_mazes
from game.scenes.arcade.replay import ReplayViewer
from game.scenes.arcade.scores import Initials
from game.scenes.arcade.stage_screen import verdict
from game.scenes.menus.dialog import MenuScreen, passing_on
from game.scenes.shell import Shell
from game.storage.progress import TABLE_LENGTH, HighScore
from game.ui.arcade.hud import level_title
from game.ui.arcade.panels import centred_panel, draw_score_table
from game.ui.bars import Command, clock_text
from game.ui.menu import Item
from game.ui.particles import Particles

_STAR_INTERVAL = 0.3  # seconds


class Ending(MenuScreen):
    """A menu over the game that has just ended."""

    def __init__(self, app: Shell, run: Campaign) -> None:
        super().__init__(app)
        self.run, self.game = run, run.game

    def items(self) -> list[Item]:
        return [
            passing_on(_("Try again"), "restart"),
            *other_mazes(self.game),
            Item(_("Watch the replay"), self._watch),
            passing_on(_("Leave the game"), LEAVE),
        ]

    def commands(self) -> list[Command]:
        new = [Command("new", _("New maze"))] if other_mazes(self.game) else []
        others = [Command("restart", _("Try again")), *new, Command("back", _("Leave"))]
        return [*super().commands()[1:], *others]

    def handle(self, event: Event) -> Transition:
        if isinstance(event, Press) and event.action == "back":
            return Pop(Press(LEAVE))
        return self.menu.handle(event)

    def _watch(self) -> Transition:
        return Push(ReplayViewer(self.app, Replay.of(self.game)))

    def draw_figures(self, area: pygame.Rect, figures: list[tuple[str, str]]) -> None:
        """Labels and values, the last in gold."""
        canvas = self.canvas
        if len(self.game.heroes) > 1:
            points = zip((_("Gold"), _("Pink")), self.game.heroes, strict=True)
            figures = [*((name, number(hero.points)) for name, hero in points), *figures]
        pitch = min(canvas.px(36), area.height // len(figures))
        for place, (label, value) in enumerate(figures):
            y, last = area.top + pitch * place + pitch // 2, place == len(figures) - 1
            size, colour = (22, theme.GOLD) if last else (17, theme.TEXT)
            at, room = (area.right, y), area.width * 6 // 10
            left = canvas.text(value, at, size, colour, "midright", "title", room).left
            canvas.text(
                label, (area.left, y), 16, theme.MUTED, width=left - area.left - canvas.px(8)
            )


class StageClear(Ending):
    def __init__(self, app: Shell, run: Campaign, new_best: bool) -> None:
        super().__init__(app, run)
        self.new_best, self.particles = new_best, Particles()
        self._age, self._stars_shown = 0.0, 0
        self._star_places = [self.canvas.rect.center] * 3

    def title(self) -> str:
        return _("Level complete")

    def items(self) -> list[Item]:
        onward = [passing_on(_("Next stage"), NEXT_STAGE)] if self.game.setup.mode == STAGE else []
        return [*onward, *super().items()]

    def animating(self) -> bool:
        return self._stars_shown < 3 or bool(self.particles)

    def update(self, seconds: float) -> Transition:
        self._age += seconds
        star = self._stars_shown
        if star < 3 and self._age > _STAR_INTERVAL * (star + 1):
            self._stars_shown += 1
            if self._stars()[star][1]:
                self.app.audio.play("star")
                if not self.app.settings.reduced_motion:
                    colours, speed = (theme.GOLD, theme.WHITE, theme.GOAL), self.canvas.px(420)
                    self.particles.burst(self._star_places[star], colours, 40, speed)
        self.particles.update(seconds)
        return None

    def _stars(self) -> list[tuple[str, bool]]:
        game, par = self.game, self.game.layout.par
        return [
            (_("Reached the exit"), True),
            (_("No life lost"), not game.deaths),
            (_("Within {time}").format(time=clock_text(par / SECOND)), game.tick <= par),
        ]

    def _remark(self) -> str:
        game = self.game
        if self.run.assisted:
            return _("The autopilot played, so this run sets no record.")
        if game.rival and len(game.heroes) > 1 and game.winner:
            return _("Pink was first out!") if game.winner.player else _("Gold was first out!")
        if game.setup.mode == STAGE and game.setup.stage == LAST_STAGE:
            return _("All five worlds are yours. From here it goes on without end!")
        return _("A new best!") if self.new_best else " · ".join(level_title(game))

    def draw(self) -> None:
        if not self.on_top:
            return
        canvas, px, game = self.canvas, self.canvas.px, self.game
        panel = centred_panel(canvas, 660, 450)
        x, top = panel.midtop
        canvas.heading(verdict(game), (x, top + px(40)), 36, theme.GOOD, width=px(600))
        colour = theme.GOLD if self.new_best else theme.MUTED
        canvas.text(self._remark(), (x, top + px(78)), 16, colour, "center", width=px(620))
        self._star_places = [(x + px(160) * side, top + px(142)) for side in (-1, 0, 1)]
        for star, (label, earned) in enumerate(self._stars()):
            at, lit = self._star_places[star], earned and star < self._stars_shown
            if lit:
                canvas.glow(at, px(150), theme.mix((0, 0, 0), theme.GOLD, 0.45))
            canvas.icon("star", at, px(72), theme.GOLD if lit else theme.RAISED)
            colour = theme.TEXT if lit else theme.MUTED
            canvas.text(label, (at[0], at[1] + px(54)), 14, colour, "center", width=px(152))
        bonus = game.clock // SECOND * game.rules.points_per_second_left
        # The bonus pours into the score as the stars light up.
        poured = bonus if self._stars_shown == 3 else int(bonus * self._age / _STAR_INTERVAL / 3)
        figures = [
            (_("Time"), clock_text(game.tick / SECOND)),
            (_("Points"), number(game.result.score - bonus)),
            (_("Time bonus"), f"+{number(poured)}"),
            (_("Score"), number(game.score - bonus + poured)),
        ]
        self.draw_figures(pygame.Rect(x - px(296), top + px(240), px(270), px(186)), figures)
        self.menu.draw(canvas, pygame.Rect(x + px(16), top + px(240), px(290), px(186)), 18)
        self.particles.draw(canvas)


class GameOver(Ending):
    def __init__(self, app: Shell, run: Campaign) -> None:
        super().__init__(app, run)
        app.audio.play("game-over")

    def title(self) -> str:
        return verdict(self.game)

    def items(self) -> list[Item]:
        sign = Item(_("Sign your high score"), lambda: Push(Initials(self.app, self.run, Pop)))
        return [sign, *super().items()] if self.run.unsigned else super().items()

    def draw(self) -> None:
        if not self.on_top:
            return
        canvas, px, game = self.canvas, self.canvas.px, self.game
        tabled = game.setup.mode == STAGE
        panel = centred_panel(canvas, 720 if tabled else 400, 450 if tabled else 410)
        at, width = (panel.centerx, panel.top + px(42)), panel.width - px(40)
        canvas.heading(self.title(), at, 40, theme.BAD, width=width)
        column = pygame.Rect(panel.left + px(30), panel.top + px(92), px(290 if tabled else 340), 0)
        figures = [(_("Time"), clock_text(game.tick / SECOND))]
        if not game.rival:
            figures += [(_("Gems left"), str(game.gems_left)), (_("Score"), number(game.score))]
        self.draw_figures(pygame.Rect(column.topleft, (column.width, px(126))), figures)
        menu = pygame.Rect(
            column.left - px(8), column.top + px(142), column.width + px(16), px(186)
        )
        self.menu.draw(canvas, menu, 18)
        if tabled:
            self._draw_table(pygame.Rect(panel.left + px(356), column.top, px(340), px(336)))

    def _draw_table(self, area: pygame.Rect) -> None:
        run, entries, lit = self.run, self.run.progress.high_scores(), self.run.rank
        if run.unsigned:
            lit, initials = run.place_in_table(), self.app.settings.initials
            entries.insert(lit, HighScore(initials, self.game.score, self.game.setup.stage, ""))
        draw_score_table(self.canvas, area, entries[:TABLE_LENGTH], lit)
