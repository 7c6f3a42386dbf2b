"""The arcade playing itself, in silence, beside a menu. It opens in the middle of a chase."""

import pygame

from game import theme
from game.arcade.autopilot import Autopilot
from game.arcade.setup import Setup, stage_setup
from game.arcade.units import NEWEST_RULES, SECOND
from game.arcade.versions import new_game
from game.i18n import _, number
from game.jobs import Job
from game.maze.chance import Chance, fresh_seed
from game.scenes.shell import Shell
from game.ui.arcade.hud import level_title
from game.ui.arcade.stage_view import StageView

DEMO_FRAMES = 20 * SECOND
_STAGES = (7, 8, 9, 13, 14)  # small, well lit and lively
_EARLIEST, _LATEST = 2 * SECOND, 5 * SECOND  # ticks at which the show may open
_CAPTION = 34  # units


def _in_mid_chase(setup: Setup) -> Autopilot:
    """Play until a hunter is on the move and a trick is coming, or for long enough."""
    pilot = Autopilot(game := new_game(setup))
    while game.tick < _LATEST and not game.over:
        while not pilot.ready:
            pilot.think()
        game.step(pilot.commands())
        chased = game.tick >= _EARLIEST and any(hunter.plan for hunter in game.hunters)
        if chased and len(pilot.ahead.tricks) > len(game.tricks):
            break
    return pilot


class Demo:
    def __init__(
        self,
        app: Shell,
        stage: int | None = None,
        seed: int | None = None,
        rules: int = NEWEST_RULES,
    ) -> None:
        self.app = app
        self.board: StageView | None = None
        self._frames = 0
        setup = stage_setup(stage or Chance(fresh_seed()).choice(_STAGES), seed, rules=rules)
        self._pilot = Job(lambda: _in_mid_chase(setup))  # which takes longer than a frame

    def update(self) -> bool:
        """One frame. False when the show is over."""
        if not self._pilot.done:
            return True
        pilot = self._pilot.result()
        game = pilot.game
        if self.board is None:
            self.board = StageView(game, self.app.settings)
            self.board.zoomed_by_hand = True  # always the whole maze
        pilot.think()
        self.board.play(1 / SECOND, lambda: game.step(pilot.commands()))
        self.board.update(1 / SECOND)
        self._frames += 1
        return self.board.cast.since_over < 1.5 if game.over else self._frames < DEMO_FRAMES

    def draw(self, area: pygame.Rect) -> None:
        if self.board is None:
            return
        canvas, px, game = self.app.canvas, self.app.canvas.px, self.board.game
        room = area.inflate(0, -2 * px(_CAPTION))
        frame = pygame.Rect(0, 0, game.maze.width * 100, game.maze.height * 100).fit(room)
        self.board.draw(canvas, frame.inflate(0, px(8)))
        canvas.panel(frame.inflate(0, px(8)), None, theme.LINE, 4)
        above, half = frame.top - px(_CAPTION / 2), frame.width // 2
        left, right = frame.left + px(12), frame.right - px(12)
        title, world = level_title(game)
        canvas.text(title, (left, above), 20, theme.GOAL, face="title", width=half)
        canvas.text(number(game.score), (right, above), 20, theme.GOLD, "midright", "title")
        below = (frame.centerx, frame.bottom + px(_CAPTION / 2))
        caption = " · ".join((_("Arcade"), world, _("Autopilot")))
        canvas.text(caption, below, 13, theme.MUTED, "center", width=frame.width)
