"""Predicting the searches that go deep, trying directions in order, and step back when stuck."""

from typing import Literal

from game.i18n import _, number
from game.playback.marks import DEAD_END, STATE
from game.playback.search_tape import ENTER, RETURN, REVISIT
from game.teaching.prediction import Prediction


class Backtracking(Prediction):
    def _why_not_moved(self, tile: int) -> str:
        if tile == self.tape.parent(self.tape.current):
            return _("It goes back to {tile} only when nothing is left to try.")
        return self._why_closed(tile) or _(
            "{tile} is open, but another direction comes earlier in the order."
        )

    def _why_closed(self, tile: int) -> str:
        """Why an open neighbour may not be tried, if so."""
        if self.tape.layer[tile] & STATE == DEAD_END:
            return _("{tile} is crossed out: it was tried and led nowhere.")
        return _("{tile} is marked: it is on the path already.") if self.tape.layer[tile] else ""


class Tremaux(Backtracking):
    def _begin(self) -> None:
        self._chalk: set[frozenset[int]] = set()  # the passages walked
        self._closed_a_loop = False

    def signs(self) -> list[tuple[int, Literal["arrow", "chalk"]]]:
        return [(way, "chalk") for way in self.maze.offsets if self._has_chalk(way)]

    def _has_chalk(self, offset: int) -> bool:
        return frozenset((self.tape.current, self.tape.current + offset)) in self._chalk

    def _note_step(self) -> None:
        self._chalk.add(frozenset((self.came_from, self.answer)))
        revisited = self.tape.entry(self.tape.position)[0] == REVISIT
        self._closed_a_loop = revisited and not self._closed_a_loop

    def _why_not_moved(self, tile: int) -> str:
        if self._closed_a_loop:
            return _("It has just closed a loop, so it cannot go on to {tile}.")
        return super()._why_not_moved(tile)

    def _why_closed(self, tile: int) -> str:
        has_chalk = self._has_chalk(tile - self.tape.current)
        return _("The passage to {tile} has chalk already.") if has_chalk else ""


class Deepening(Backtracking):
    def _begin(self) -> None:
        self._depths = {self.maze.start: 0}  # at which each tile was first reached

    @property
    def limit(self) -> int:
        return len(self.tape.rounds)

    @property
    def depth(self) -> int:
        return self._depths[self.tape.current]

    def facts(self) -> list[tuple[str, str]]:
        return [(_("This round's limit"), number(self.limit)), (_("Depth now"), number(self.depth))]

    def numbers(self) -> dict[int, int]:
        return self._depths

    def _can_be_worked_out(self) -> bool:
        """A new round is no move."""
        return self.answer != self.tape.current

    def _note_step(self) -> None:
        if self.answer != self.came_from:
            self._depths.setdefault(self.answer, self._depths[self.came_from] + 1)
            return
        # A round forgets the last one's crosses. This tape never rewinds, so it can too.
        for tile in self._depths.keys() - {self.maze.start}:
            self.tape.layer[tile] = 0
        sentence = _("A new round from the start, with the limit at {limit}.")
        self.news = sentence.format(limit=self.limit)

    def _why(self) -> str:
        event = self._ahead.entry(self._ahead.position)[0]
        if self._ahead.at_end or (event == RETURN and self.depth < self.limit):
            return super()._why()
        sentence = _("Depth {depth} is the limit, so it goes back to {tile}.")
        if event == ENTER:
            sentence = _("Depth {depth} is under the limit, and {tile} is the first tile to try.")
        return self._filled(sentence, self.answer, depth=self.depth)

    def _why_closed(self, tile: int) -> str:
        if self.depth == self.limit:
            return _("Going on to {tile} would pass this round's limit.")
        if self._depths.get(tile, self.depth + 1) <= self.depth:
            return _("{tile} has a lower number: there is a shorter way to it.")
        return _("{tile} was tried already in this round.") if self.tape.layer[tile] else ""
