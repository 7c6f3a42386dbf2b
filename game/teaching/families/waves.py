"""The searches that keep their frontier in a queue."""

from game.i18n import N_, _, number
from game.playback.marks import DEAD_END, STATE
from game.playback.search_tape import EXPAND, FILL, QUEUE, SearchTape
from game.teaching.notes import IN_LESSON_ORDER, LOST, WON, Listing, Notes, Quiz
from game.teaching.prediction import Choice, Prediction
from game.teaching.words import filled_in, place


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


def _why_wave(tape: SearchTape) -> str:
    event = tape.entry(tape.position)[0]
    if event == FILL:
        sentence = _("{tile} has one exit at most, so no path goes through it: fill it.")
    elif event == EXPAND:
        sentence = _("{tile} has waited longest in the queue, so expand it.")
    else:
        sentence = _("{tile} is a new neighbour of {parent}, so it joins the queue.")
    return filled_in(sentence, tape)


BREADTH_FIRST = Notes(
    Listing(
        N_(
            "queue = [start]\n"
            "while the queue has tiles:\n"
            "  take the oldest tile\n"
            "  if it is the goal: found\n"
            "  for each new neighbour:\n"
            "    add it to the queue\n"
            "no path"
        ),
        {EXPAND: 2, WON: 3, QUEUE: 5, LOST: 6},
        "breadth-first",
    ),
    _why_wave,
    Quiz(Wave, N_("The tile that has waited longest in the queue is expanded next.")),
    IN_LESSON_ORDER,
)
BIDIRECTIONAL = Notes(
    Listing(
        N_(
            "start a wave at each end\n"
            "the waves take turns:\n"
            "  take each tile of the ring\n"
            "    if it touches the other: found\n"
            "    for each new neighbour:\n"
            "      add it to the next ring\n"
            "no path"
        ),
        {EXPAND: 2, WON: 3, QUEUE: 5, LOST: 6},
        "bidirectional",
    ),
    _why_wave,
    Quiz(
        TwoWaves,
        N_(
            "Two waves take turns to grow by a whole ring. So the tile that has waited longest, in "
            "either wave, is expanded next."
        ),
    ),
    IN_LESSON_ORDER,
)
DEAD_END_FILLING = Notes(
    Listing(
        N_(
            "for each tile:\n"
            "  while it has only one exit:\n"
            "    fill it, and go to the exit\n"
            "search what is left:\n"
            "  take the oldest tile\n"
            "  if it is the goal: found\n"
            "  queue its new neighbours\n"
            "no path"
        ),
        {FILL: 2, EXPAND: 4, WON: 5, QUEUE: 6, LOST: 7},
        "dead-end-filling",
    ),
    _why_wave,
    Quiz(
        Filling,
        N_(
            "A dead end has one exit at most, and is not the start or the goal. If the tile just "
            "filled left one beside it, fill that. If not, scan row by row from the top, left to "
            "right, and fill the first."
        ),
        scans=True,
        fewest_dead_ends=5,
    ),
    IN_LESSON_ORDER,
)
