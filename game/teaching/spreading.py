"""Predicting the searches that keep a frontier, in a queue or in a heap."""

from game.i18n import _, number
from game.playback.marks import DEAD_END, STATE
from game.playback.memory import heap_entry
from game.playback.search_tape import FILL
from game.teaching.explain import place
from game.teaching.prediction import Choice, Prediction


class Wave(Prediction):
    @property
    def choice(self) -> Choice:
        return "frontier"

    def clue(self, tile: int) -> str:
        return _("joined at step {step}").format(step=number(self.joined[tile]))

    def _can_be_worked_out(self) -> bool:
        """An end is expanded without ever joining the frontier."""
        return self.answer in self.joined

    def _why_not(self, tile: int) -> str:
        if tile in self.joined:
            return self._why_later(tile)
        if self.tape.layer[tile]:
            return _("{tile} has been expanded already.")
        return self._why_absent()

    def _why_absent(self) -> str:
        return _("{tile} has not been found yet. Only a tile with a ring can be next.")

    def _why_later(self, tile: int) -> str:
        sentence = _("{tile} joined the queue at step {late}, and {answer} at step {early}.")
        return self._filled(sentence, tile, late=self.joined[tile], early=self.joined[self.answer])


class TwoWaves(Wave):
    def _begin(self) -> None:
        self._of_goal = {self.maze.goal}

    def _note_queued(self, tile: int) -> None:
        super()._note_queued(tile)
        if self.tape.current in self._of_goal:
            self._of_goal.add(tile)

    def clue(self, tile: int) -> str:
        clue = _("goal's wave, step {step}")
        if tile not in self._of_goal:
            clue = _("start's wave, step {step}")
        return clue.format(step=number(self.joined[tile]))

    def _why_later(self, tile: int) -> str:
        if (tile in self._of_goal) == (self.answer in self._of_goal):
            return super()._why_later(tile)
        return _("{tile} is in the other wave, which waits until this one has grown a whole ring.")


class BestFirst(Wave):
    def clue(self, tile: int) -> str:
        entry = heap_entry(self.tape, tile)
        return f"g = {entry.g}    h = {entry.h}"

    def _tie(self, tile: int) -> str:
        if tile in self.joined and self._f(tile) == self._f(self.answer):
            return _(
                "{tile} ties for the lowest f, so it counts. This solver takes {answer} first."
            )
        return ""

    def _why_later(self, tile: int) -> str:
        sentence = _("{tile} has f = {f}, which is not the lowest.")
        return self._filled(sentence, tile, f=self._f(tile))

    def _f(self, tile: int) -> int:
        return heap_entry(self.tape, tile).f


class Leaping(BestFirst):
    def _why_absent(self) -> str:
        return _("No leap has landed on {tile}. Only a tile with a ring can be next.")


class Filling(Wave):
    """First the dead ends, then a wave through what is left."""

    def _begin(self) -> None:
        self._last_filled = 0

    @property
    def choice(self) -> Choice:
        event = self._ahead.entry(self._ahead.position)[0]
        return "board" if self.answer and event == FILL else "frontier"

    @property
    def rule(self) -> str:
        if self.choice == "board":
            return super().rule
        return _(
            "No dead end is left, so a wave searches the rest. "
            "The tile that has waited longest in the queue is expanded next."
        )

    def facts(self) -> list[tuple[str, str]]:
        if self.choice == "board" and self._last_filled:
            return [(_("Just filled"), place(self.maze, self._last_filled))]
        return []

    def _can_be_worked_out(self) -> bool:
        return self.choice == "board" or super()._can_be_worked_out()

    def _note_step(self) -> None:
        if self._is_filled(self.answer):
            self._last_filled = self.answer
        elif self.answer == self.maze.start:
            self.news = _("That was the last dead end.")

    def _is_filled(self, tile: int) -> bool:
        return self.tape.layer[tile] & STATE == DEAD_END

    def _why_not(self, tile: int) -> str:
        if self._is_filled(tile):
            return _("{tile} is filled already, and counts as a wall.")
        if self.choice == "frontier":
            return super()._why_not(tile)
        if tile in (self.maze.start, self.maze.goal):
            return _("The start and the goal are never filled.")
        if (exits := sum(not self._is_filled(way) for way in self.maze.exits(tile))) > 1:
            return self._filled(_("{tile} still has {exits} exits."), tile, exits=exits)
        if self._last_filled in self.maze.exits(self.answer):
            return _("{tile} is a dead end too, but the alley just begun is finished first.")
        return _("{tile} is a dead end too, but the scan comes to {answer} first.")
