"""The arcade playing itself, in silence, beside the main menu."""

import pygame

from game import theme
from game.arcade.setup import stage_setup
from game.arcade.units import SECOND
from game.arcade.versions import new_game
from game.i18n import _, number
from game.jobs import Job
from game.maze.chance import Chance, fresh_seed
from game.scenes.arcade.controls import Pilot
from game.scenes.shell import Shell
from game.ui.arcade.hud import level_title
from game.ui.arcade.stage_view import StageView

DEMO_FRAMES = 20 * SECOND
_STAGES = (6, 7, 8, 13, 14)  # small, well lit and lively
_CAPTION = 34  # units


class Demo:
    def __init__(self, app: Shell, stage: int | None = None, seed: int | None = None) -> None:
        self.app = app
        self.board: StageView | None = None
        self._frames = 0
        setup = stage_setup(stage or Chance(fresh_seed()).choice(_STAGES), seed)
        # Laying out a stage takes longer than a frame.
        self._game = Job(lambda: new_game(setup))

    def update(self) -> bool:
        """One frame. False when the show is over."""
        if not self._game.done:
            return True
        game = self._game.result()
        if self.board is None:
            self.board, self._pilot = StageView(game, self.app.settings), Pilot(game)
            self.board.zoomed_by_hand = True  # always the whole maze
        elif self._pilot.think():
            self.board.play(1 / SECOND, lambda: game.step(self._pilot.commands()))
        self.board.update(1 / SECOND)
        self._frames += 1
        return self.board.cast.since_over < 1.5 if game.over else self._frames < DEMO_FRAMES

    def draw(self, area: pygame.Rect) -> None:
        if self.board is None:
            return
        canvas, px, game = self.app.canvas, self.app.canvas.px, self.board.game
        room = area.inflate(0, -2 * px(_CAPTION))
        frame = pygame.Rect(0, 0, game.maze.width * 100, game.maze.height * 100).fit(room)
        canvas.panel(frame.inflate(0, px(8)), self.board.view.palette.floor, None)
        self.board.draw(canvas, frame.inflate(0, px(8)))
        above, half = frame.top - px(_CAPTION / 2), frame.width // 2
        left, right = frame.left + px(12), frame.right - px(12)
        canvas.text(_("Arcade"), (left, above), 20, theme.GOAL, face="title", width=half)
        canvas.text(number(game.score), (right, above), 20, theme.GOLD, "midright", "title")
        below = (frame.centerx, frame.bottom + px(_CAPTION / 2))
        caption = " · ".join((*level_title(game), _("Autopilot")))
        canvas.text(caption, below, 13, theme.MUTED, "center", width=frame.width)
