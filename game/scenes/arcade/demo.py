"""The arcade playing itself, in silence, beside the main menu."""

import pygame

from game.arcade.game import Game
from game.arcade.setup import stage_setup
from game.arcade.units import SECOND
from game.i18n import _, number
from game.maze.chance import Chance, fresh_seed
from game.scenes.arcade.controls import Pilot
from game.scenes.shell import Shell
from game.ui import theme
from game.ui.arcade.board import Board
from game.ui.arcade.hud import level_title

DEMO_FRAMES = 20 * SECOND
_STAGES = (6, 7, 8, 13, 14)  # small, well lit and lively
_CAPTION = 34  # units


class Demo:
    def __init__(self, app: Shell, stage: int | None = None, seed: int | None = None) -> None:
        self.app = app
        self.game = Game(stage_setup(stage or Chance(fresh_seed()).choice(_STAGES), seed))
        self.board, self._pilot = Board(self.game, app.settings), Pilot(self.game)
        self.board.zoomed_by_hand = True  # always the whole maze
        self._frames = 0

    def update(self) -> bool:
        """One frame. False when the show is over."""
        game, board = self.game, self.board
        self._frames += 1
        if self._pilot.think():
            board.play(1 / SECOND, lambda: game.step(self._pilot.commands()))
        board.update(1 / SECOND)
        return board.cast.since_over < 1.5 if game.over else self._frames < DEMO_FRAMES

    def draw(self, area: pygame.Rect) -> None:
        canvas, px, maze = self.app.canvas, self.app.canvas.px, self.game.maze
        room = area.inflate(0, -2 * px(_CAPTION))
        frame = pygame.Rect(0, 0, maze.width * 100, maze.height * 100).fit(room)
        self.board.draw(canvas, frame.inflate(0, px(8)))
        above, half = frame.top - px(_CAPTION / 2), frame.width // 2
        left, right = frame.left + px(12), frame.right - px(12)
        canvas.text(_("Arcade"), (left, above), 20, theme.GOAL, face="title", width=half)
        canvas.text(number(self.game.score), (right, above), 20, theme.GOLD, "midright", "title")
        below = (frame.centerx, frame.bottom + px(_CAPTION / 2))
        caption = " · ".join((*level_title(self.game), _("Autopilot")))
        canvas.text(caption, below, 13, theme.MUTED, "center", width=frame.width)
