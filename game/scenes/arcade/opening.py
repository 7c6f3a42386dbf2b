"""Before play begins or resumes: the cards for what is new, then the countdown."""

import math

import pygame

from game import theme
from game.arcade.cards import WORLDS, Card, cards_for
from game.arcade.game import Game
from game.arcade.setup import STAGE
from game.i18n import _
from game.scenes.shell import Shell
from game.ui.arcade.fixtures import RIVAL_CARD
from game.ui.arcade.hud import board_area, level_title
from game.ui.arcade.palettes import WORLD_PALETTES
from game.ui.arcade.panels import centred_panel, draw_banner, draw_card
from game.ui.bars import key_name

BEAT = 0.6  # seconds for each number of the countdown
_SECONDS_A_CARD, _GO_SECONDS = 3.5, 0.35


def translated(card: Card) -> Card:
    return Card(card.name, _(card.title), _(card.line))


def new_cards(app: Shell, game: Game) -> list[Card]:
    """The cards of this level that the player has not read yet."""
    cards = [translated(card) for card in cards_for(game.setup.stage)]
    if game.rival:
        line = _("It must walk to every tile that it explores. Reach the exit first!")
        cards.append(Card(RIVAL_CARD, _(game.rival.solver.title), line))
    return [card for card in cards if not app.profile.progress.seen(f"card-{card.name}")]


class Opening:
    """Three beats count down; a single beat only says "Ready"."""

    def __init__(self, app: Shell, game: Game, beats: int, cards: list[Card]) -> None:
        self.app, self.game, self.beats, self.cards = app, game, beats, cards
        self._reading = _SECONDS_A_CARD * len(cards)  # seconds left, as is the next
        self._left = beats * BEAT
        self._sounded: int | None = None

    @property
    def waiting(self) -> bool:
        return self._left > 0

    def put_cards_away(self) -> None:
        for card in self.cards:
            self.app.profile.progress.mark_seen(f"card-{card.name}")
        self.cards = []

    def update(self, seconds: float) -> None:
        if self.cards:
            self._reading -= seconds
            if self._reading <= 0:
                self.put_cards_away()
            return
        self._left -= seconds
        beat = max(0, math.ceil(self._left / BEAT))
        if beat != self._sounded and self.beats:
            self._sounded = beat
            self.app.audio.play("countdown" if beat else "go")

    def draw(self, hero_y: float) -> None:
        canvas = self.app.canvas
        area = board_area(canvas)
        # Never over the hero, whom the player is looking for.
        y = area.top + area.height * (76 if hero_y < area.centery - canvas.px(40) else 17) // 100
        if self.cards:
            self._draw_cards()
        elif self.waiting:
            count = str(math.ceil(self._left / BEAT)) if self.beats > 1 else _("Ready")
            draw_banner(canvas, y, count, theme.GOLD, self._beneath())
        elif self._left > -_GO_SECONDS and self.beats:
            canvas.heading(_("Go!"), (area.centerx, y), 48, theme.GOOD)

    def _beneath(self) -> str:
        if self.game.setup.players == 1:
            return " · ".join(level_title(self.game)) if self.beats > 1 else ""
        if self.app.input.using_gamepad:
            return _("Gold: the first gamepad. Pink: the second, or the letter keys.")
        key_for = self.app.input.keymap.key_for
        letters = " ".join(key_name(key_for(way)) for way in ("up", "left", "down", "right"))
        text = _("Gold: arrows and Enter. Pink: {letters} and {key}.")
        return text.format(letters=letters, key=key_name(key_for("select")))

    def _draw_cards(self) -> None:
        canvas, px, game = self.app.canvas, self.app.canvas.px, self.game
        panel = centred_panel(canvas, 660, 146 + 74 * len(self.cards))
        accent, (title, subtitle) = WORLD_PALETTES[game.stage.world].outline, level_title(game)
        if game.setup.mode == STAGE:
            subtitle += f": {_(WORLDS[game.stage.world].news)}"
        canvas.heading(title, (panel.centerx, panel.top + px(36)), 32, accent, width=px(600))
        canvas.text(subtitle, (panel.centerx, panel.top + px(70)), 15, theme.MUTED, "center")
        for place, card in enumerate(self.cards):
            area = pygame.Rect(
                panel.left + px(22), panel.top + px(96 + 74 * place), px(616), px(66)
            )
            draw_card(canvas, card, area, 16, self.app.pulse)
        at = (panel.centerx, panel.bottom - px(30))
        canvas.text(_("Move to begin"), at, 15, theme.GOLD, "center", "bold")
        share = self._reading / (_SECONDS_A_CARD * len(self.cards))
        line = (panel.left + px(22), panel.bottom - px(12), px(616) * share, px(3))
        canvas.surface.fill(accent, line)
