"""The searches that go deep, trying directions in order, and step back when stuck."""

from typing import Literal

from game.i18n import N_, _, number, pgettext
from game.maze.grid import WALL, Maze
from game.playback.marks import DEAD_END, STATE
from game.playback.search_tape import ENTER, RETURN, REVISIT, SearchTape
from game.teaching.notes import IN_LESSON_ORDER, LOST, WON, Listing, Notes, Quiz
from game.teaching.prediction import Prediction
from game.teaching.words import direction_name, filled_in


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


def _why_backtracking(tape: SearchTape) -> str:
    event, tile = tape.entry(tape.position)
    if event == RETURN:
        sentence = _("All round {tile} is wall or marked, so cross it out and return to {parent}.")
        return filled_in(sentence, tape)
    maze, here = tape.maze, tape.parent(tile)
    if not maze.offsets:
        return _why_through_passage(maze, here, tile)
    reasons = []
    for offset in maze.offsets[: maze.offsets.index(tile - here)]:
        reason = (
            _("{side} is a wall") if maze.tiles[here + offset] == WALL else _("{side} is marked")
        )
        reasons.append(reason.format(side=_side_name(maze, offset)))
    way = direction_name(maze, tile - here)
    if not reasons:
        side = _side_name(maze, tile - here)
        sentence = _("{side} comes first and is free, so try it.").format(side=side)
    else:
        if len(reasons) > 1:
            reasons = [_("{0} and {1}").format(", ".join(reasons[:-1]), reasons[-1])]
        sentence = _("{reasons}, so try {direction}.").format(reasons=reasons[0], direction=way)
    return sentence[0].upper() + sentence[1:]


def _why_through_passage(maze: Maze, here: int, tile: int) -> str:
    """A cell has up to six sides, so its walls go unsaid."""
    ways = maze.ways(here)
    *marked, way = (
        direction_name(maze, each, here) for each in ways[: ways.index(tile - here) + 1]
    )
    if not marked:
        return _("The first passage goes {direction} and is free, so try it.").format(direction=way)
    sentence = _("Marked already: {marked}. So try {direction}.")
    return sentence.format(marked=", ".join(marked), direction=way)


def _side_name(maze: Maze, offset: int) -> str:
    # English uses one word for the way to go and for what lies there; Portuguese does not.
    return {
        maze.up: pgettext("what lies there", "up"),
        maze.down: pgettext("what lies there", "down"),
        maze.left: pgettext("what lies there", "left"),
        maze.right: pgettext("what lies there", "right"),
    }[offset]


def _why_tremaux(tape: SearchTape) -> str:
    event = tape.entry(tape.position)[0]
    if event == ENTER:
        sentence = _("The passage to {tile} has no chalk, so mark it and walk it.")
    elif event == REVISIT:
        sentence = _(
            "We have been on {tile} before. A new passage that closes a loop is walked back."
        )
    else:
        sentence = _("Every passage of {tile} has chalk, so leave the way we came.")
    return filled_in(sentence, tape)


def _why_deepening(tape: SearchTape) -> str:
    event = tape.entry(tape.position)[0]
    if event == REVISIT:
        sentence = _("A new round from the start, with the limit at {limit}.")
    elif event == ENTER:
        sentence = _("{tile} is within the limit of {limit}, so go deeper.")
    else:
        sentence = _("Nothing more past {tile} within the limit of {limit}, so return to {parent}.")
    return filled_in(sentence, tape, limit=sum(step < tape.position for step in tape.rounds))


BACKTRACKING = Notes(
    Listing(
        N_(
            "search(tile):\n"
            "  for each direction:\n"
            "    if next is the goal:\n"
            "      return true\n"
            "    if next is free:\n"
            "      mark next\n"
            "      if search(next):\n"
            "        return true\n"
            "  cross tile out\n"
            "  return false"
        ),
        {WON: 3, ENTER: 6, RETURN: 8, LOST: 9},
        "backtracking",
    ),
    _why_backtracking,
    Quiz(
        Backtracking,
        N_("Try {order}, in that order, and take the first free tile. If none is free, go back."),
    ),
    IN_LESSON_ORDER,
)
TREMAUX = Notes(
    Listing(
        N_(
            "until at the goal:\n"
            "  if a passage has no chalk:\n"
            "    chalk it and walk it\n"
            "    if we were here before:\n"
            "      turn back\n"
            "  else: leave the way we came\n"
            "no path"
        ),
        {WON: 0, ENTER: 2, REVISIT: 4, RETURN: 5, LOST: 6},
        "tremaux",
    ),
    _why_tremaux,
    Quiz(
        Tremaux,
        N_(
            "Try {order}, and take the first passage with no chalk. If there is none, or you have "
            "just closed a loop, go back."
        ),
    ),
    IN_LESSON_ORDER,
)
ITERATIVE_DEEPENING = Notes(
    Listing(
        N_(
            "for limit = 1, 2, 3...:\n"
            "  search(start, limit)\n"
            "search(tile, left):\n"
            "  if left = 0: return false\n"
            "  for each free neighbour:\n"
            "    if it is the goal: return true\n"
            "    search(neighbour, left - 1)\n"
            "  return false"
        ),
        {REVISIT: 1, WON: 5, ENTER: 6, RETURN: 7, LOST: 7},
        "iterative-deepening",
    ),
    _why_deepening,
    Quiz(
        Deepening,
        N_(
            "At the limit, go back. Under it, try {order}, and take the first unmarked tile with "
            "no number or with the next depth. If there is none, go back."
        ),
        side=7,
    ),
    IN_LESSON_ORDER,
)
