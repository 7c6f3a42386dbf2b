"""Play, pause, step and rewind, for one tape or for several side by side."""

import math
from collections.abc import Sequence

from game.playback.pace import FRAME_BUDGET, Pace, advance
from game.playback.tape import Tape

_MOST_BACKWARDS = 40_000  # steps a frame
_PATIENCE = 2.0  # seconds


class Transport:
    def __init__(self, tapes: Sequence[Tape], speed: float = 1, paused: bool = False) -> None:
        self.tapes, self.pace, self.paused = tapes, Pace(speed), paused
        self.backwards = False
        self._heading_for: float = 0  # a step that was asked for and is not reached yet
        self._stalled = 0.0  # seconds for which a step has been due and has not come

    @property
    def position(self) -> int:
        running = [tape.position for tape in self.tapes if not tape.at_end]
        return min(running) if running else max(tape.position for tape in self.tapes)

    @property
    def first(self) -> int:
        return max(tape.first for tape in self.tapes)

    @property
    def end(self) -> int:
        return max(tape.end for tape in self.tapes)

    @property
    def at_end(self) -> bool:
        return all(tape.at_end for tape in self.tapes)

    @property
    def rushing(self) -> bool:
        return self._heading_for == math.inf and not self.at_end

    @property
    def moving(self) -> bool:
        if self.backwards:
            return not self.paused
        return not self.at_end and (not self.paused or self._heading_for > self.position)

    @property
    def awaited(self) -> Tape | None:
        """The tape that has long been holding everything up, if there is one."""
        if self._stalled < _PATIENCE or not self.moving or self.backwards:
            return None
        return min((tape for tape in self.tapes if not tape.at_end), key=lambda t: t.position)

    def update(self, seconds: float) -> None:
        if not self.moving:
            return
        due = 0 if self.paused else self.pace.steps_due(seconds)
        if self.backwards:
            self._seek(self.position - int(min(due, _MOST_BACKWARDS)))
            if self.position <= self.first:
                self.pause()
        elif target := max(self._heading_for, self.position + due):
            # At watching speeds, a solver that thinks for long gets only a small part of the frame.
            budget = FRAME_BUDGET if target - self.position > 100 else FRAME_BUDGET / 3
            before = self.position
            advance(self.tapes, target, budget)
            self._stalled = self._stalled + seconds if self.position == before else 0

    def pause(self) -> None:
        self.paused, self.backwards, self._heading_for = True, False, 0

    def toggle(self) -> None:
        if self.moving:
            self.pause()
            return
        if self.at_end:
            self.seek(0)
        self.paused = False

    def reverse(self) -> None:
        self.backwards, self.paused, self._heading_for = not self.backwards, False, 0

    def step_forward(self) -> None:
        pending = 0 if self.rushing or self.at_end else self._heading_for
        self.pause()
        self._heading_for = max(pending, self.position) + 1
        advance(self.tapes, self._heading_for)

    def step_back(self) -> None:
        self.seek(self.position - 1)

    def seek(self, step: int) -> None:
        self.pause()
        self._seek(step)

    def rush_to_end(self) -> None:
        self.seek(self.end)
        self._heading_for = math.inf

    def _seek(self, step: int) -> None:
        for tape in self.tapes:
            tape.seek(max(step, self.first))
