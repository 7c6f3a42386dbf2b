"""The high-score table, and signing it."""

import string
from collections.abc import Callable

import pygame

from game import theme
from game.arcade.records import Campaign
from game.engine.events import DOWN, LEFT, RIGHT, UP, Event, Pointer, Press, Typed
from game.engine.scene import Transition
from game.i18n import _, number
from game.scenes.arcade.page import Page
from game.scenes.buttons import draw_button
from game.scenes.shell import Screen, Shell
from game.ui.arcade.panels import centred_panel, draw_score_table
from game.ui.bars import Command
from game.ui.menu import cycled

_ALPHABET = string.ascii_uppercase + string.digits + "-"
_SLOTS = 3


class HighScores(Page):
    def __init__(self, app: Shell, lit: int | None = None) -> None:
        super().__init__(app)
        self.lit = lit

    def title(self) -> str:
        return _("High scores")

    def draw(self) -> None:
        canvas, px = self.canvas, self.canvas.px
        panel = centred_panel(canvas, 600, 470)
        canvas.heading(self.title(), (panel.centerx, panel.top + px(36)), 30, theme.GOLD)
        table = pygame.Rect(panel.left + px(24), panel.top + px(68), px(552), px(385))
        draw_score_table(canvas, table, self.app.profile.progress.high_scores(), self.lit)


class Initials(Screen):
    """Three letters: typed, or turned like wheels. However it closes, the score is kept."""

    opaque = False
    typing = True

    def __init__(self, app: Shell, run: Campaign, then: Callable[[], Transition]) -> None:
        super().__init__(app)
        self.run, self.then = run, then
        self.letters, self.slot = list(app.settings.initials.ljust(_SLOTS, "-")), 0
        self._slots: list[pygame.Rect] = []
        app.audio.play("high-score")

    def title(self) -> str:
        return _("High score!")

    def commands(self) -> list[Command]:
        return [Command("up down", _("Letter")), Command("left right", _("Choose"))]

    def last_command(self) -> Command:
        return Command("confirm", _("OK"))

    def close(self) -> None:
        self._sign()

    def handle(self, event: Event) -> Transition:
        if isinstance(event, Typed):
            for letter in filter(str.isalnum, event.text.upper()):
                self.letters[self.slot] = letter
                self._move(1)
        elif isinstance(event, Pointer):
            self._point(event)
        elif isinstance(event, Press):
            last = self.slot == _SLOTS - 1
            if event.action in ("confirm", "back") or (event.action == "select" and last):
                self._sign()
                return self.then()
            if event.action in (UP, DOWN):
                self._turn(1 if event.action == UP else -1)
            elif event.action in (LEFT, "backspace", RIGHT, "select"):
                self._move(1 if event.action in (RIGHT, "select") else -1)
        return None

    def _point(self, pointer: Pointer) -> None:
        for slot, area in enumerate(self._slots):
            if pointer.kind in ("down", "wheel") and area.collidepoint(pointer.position):
                self.slot = slot
                self._turn(pointer.amount or (1 if pointer.position[1] < area.centery else -1))

    def _move(self, step: int) -> None:
        self.slot = min(max(self.slot + step, 0), _SLOTS - 1)
        self.app.audio.play("move")

    def _turn(self, step: int) -> None:
        self.letters[self.slot] = cycled(_ALPHABET, self.letters[self.slot], step)
        self.app.audio.play("move")

    def _sign(self) -> None:
        self.app.settings.initials = "".join(self.letters)
        self.run.sign()
        self.app.profile.save_settings()

    def draw(self) -> None:
        canvas, px = self.canvas, self.canvas.px
        panel = centred_panel(canvas, 460, 380)
        x, top = panel.midtop
        canvas.heading(self.title(), (x, top + px(38)), 32, theme.GOLD, width=px(420))
        text = _("{score} points: number {rank} in the table. Sign it!")
        text = text.format(score=number(self.run.game.score), rank=self.run.place_in_table() + 1)
        canvas.text(text, (x, top + px(80)), 16, anchor="center", width=px(420))
        self._slots = [
            pygame.Rect(x + px(100 * slot - 142), top + px(112), px(84), px(180))
            for slot in range(_SLOTS)
        ]
        for slot, area in enumerate(self._slots):
            colour = theme.GOLD if slot == self.slot else theme.LINE
            canvas.panel(area.inflate(0, -px(80)), theme.GROUND, colour)
            canvas.text(self.letters[slot], area.center, 60, anchor="center", face="title")
            canvas.icon("up", (area.centerx, area.top + px(20)), px(26), colour)
            canvas.icon("down", (area.centerx, area.bottom - px(20)), px(26), colour)
        button = pygame.Rect(x - px(90), panel.bottom - px(64), px(180), px(42))
        draw_button(self.app, button, "confirm", _("OK"), chosen=True)
