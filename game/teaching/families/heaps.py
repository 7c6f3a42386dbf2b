"""The searches that keep their frontier in a heap, and take the lowest f."""

from game.i18n import N_, _
from game.playback.memory import heap_entry
from game.playback.search_tape import EXPAND, QUEUE, SearchTape
from game.teaching.families.waves import Wave
from game.teaching.notes import LOST, WON, Listing, Notes, Quiz
from game.teaching.words import filled_in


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


def _why_best_first(tape: SearchTape) -> str:
    event, tile = tape.entry(tape.position)
    if event == EXPAND:
        sentence = _("{tile} has the lowest f in the heap, {f}, so expand it.")
    else:
        sentence = _("Put {tile} in the heap: {g} to get there, at least {h} to go, f = {f}.")
    return filled_in(sentence, tape, **heap_entry(tape, tile)._asdict())


def _why_leaping(tape: SearchTape) -> str:
    event, tile = tape.entry(tape.position)
    if event == EXPAND:
        return _why_best_first(tape)
    sentence = _("A leap from {parent} lands on {tile}: g = {g}, h = {h}, f = {f}.")
    return filled_in(sentence, tape, **heap_entry(tape, tile)._asdict())


_BEST_FIRST = Listing(
    N_(
        "heap = [start];  f = {f}\n"
        "while the heap has tiles:\n"
        "  take the tile with lowest f\n"
        "  if it is the goal: found\n"
        "  for each neighbour:\n"
        "    if new, or now cheaper:\n"
        "      put it in the heap\n"
        "no path"
    ),
    {EXPAND: 2, WON: 3, QUEUE: 6, LOST: 7},
    "best-first",
)
_TIES_BY_POSITION = N_("In a tie, take the upper tile, then the left one.")
_TIES_BY_H = N_("In a tie, take the tile nearest to the goal, then the upper, then the left.")

DIJKSTRA = Notes(
    _BEST_FIRST,
    _why_best_first,
    Quiz(
        BestFirst,
        N_("The tile with the lowest f = g is next. g is the cost so far; mud costs 3."),
        mud=25,
    ),
    _TIES_BY_POSITION,
)
ASTAR = Notes(
    _BEST_FIRST,
    _why_best_first,
    Quiz(
        BestFirst,
        N_(
            "The tile with the lowest f = g + h is next. g is the cost so far, and h the distance "
            "to the goal if there were no walls."
        ),
        mud=25,
    ),
    _TIES_BY_H,
)
GREEDY = Notes(
    _BEST_FIRST,
    _why_best_first,
    Quiz(
        BestFirst,
        N_(
            "The tile with the lowest f = h is next. h is the distance to the goal if there were "
            "no walls."
        ),
    ),
    _TIES_BY_POSITION,
)
JUMP_POINT = Notes(
    Listing(
        N_(
            "heap = [start];  f = {f}\n"
            "while the heap has tiles:\n"
            "  take the tile with lowest f\n"
            "  if it is the goal: found\n"
            "  for each direction:\n"
            "    leap to where a turn opens\n"
            "    put that tile in the heap\n"
            "no path"
        ),
        {EXPAND: 2, WON: 3, QUEUE: 6, LOST: 7},
        "jump-point",
    ),
    _why_leaping,
    Quiz(
        Leaping,
        N_(
            "Only tiles on which a leap landed are in the heap. The lowest f = g + h is next. g is "
            "the moves so far, and h the distance to the goal if there were no walls."
        ),
        scans=True,
        side=11,
    ),
    _TIES_BY_H,
)
