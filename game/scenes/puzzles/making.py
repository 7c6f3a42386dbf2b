"""Making a puzzle from its code, a little in each frame."""

import math
from collections.abc import Callable

from game.engine.scene import PopThen, Push, Transition
from game.i18n import _
from game.maze.chance import fresh_seed
from game.puzzles.codes import Code
from game.puzzles.generating import generate
from game.puzzles.playing import Puzzle
from game.puzzles.solving import Pending
from game.scenes.loading import Waiting
from game.scenes.shell import Shell

Then = Callable[[Puzzle], Transition]
_BUDGET = 0.014  # seconds of a frame
_USUAL_SECONDS = 0.6


class Making(Waiting):
    def __init__(self, app: Shell, code: Code, then: Then) -> None:
        super().__init__(app, _("Making the puzzle…"), str(code))
        self._code, self._then, self._room = code, then, Pending(generate(code))
        self._began = app.time

    def update(self, seconds: float) -> Transition:
        # Nobody knows how long it will take, so the bar only ever nears its end.
        self.progress = 1 - math.exp((self._began - self.app.time) / _USUAL_SECONDS)
        if room := self._room.work(_BUDGET):
            return PopThen(lambda: self._then(Puzzle(room, code=self._code)))
        return None


def with_new_puzzle(app: Shell, difficulty: int, then: Then) -> Transition:
    return Push(Making(app, Code(difficulty, fresh_seed()), then))
