"""One visit to a room: the moves so far, the help taken, and the stars that are left."""

from typing import NamedTuple

from game.puzzles.codes import Code
from game.puzzles.hunters import KINDS
from game.puzzles.rooms import Entry, stars
from game.puzzles.rules import Room, State, Turn
from game.puzzles.solving import Pending, shortest

STARS_AFTER_HINT, STARS_AFTER_SEARCH = 2, 1


class Puzzle(NamedTuple):
    """A room and where it came from: the 40, a code or, with neither, a file."""

    room: Room
    entry: Entry | None = None
    code: Code | None = None
    path: str = ""  # its file, which saving must never overwrite

    @property
    def difficulty(self) -> int:
        """That of a new puzzle made from here: its own, or its chapter's number."""
        if self.entry:
            return list(KINDS).index(self.entry.hunter) + 1
        return self.code.difficulty if self.code else 1


class Visit:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.turns: list[Turn] = []
        self.most_stars = 3  # help lowers it; undoing and restarting do not raise it
        self.clue_shown = False  # it costs no star
        self.best = Pending(shortest(room, room.start))

    @property
    def state(self) -> State:
        return self.turns[-1].after if self.turns else self.room.start

    @property
    def history(self) -> list[State]:
        return [self.room.start, *(turn.after for turn in self.turns)]

    @property
    def par(self) -> int | None:
        """None until it is worked out, and if it cannot be."""
        answer = self.best.result
        return len(answer.moves) if answer and answer.verdict == "solved" else None

    @property
    def stars(self) -> int:
        """What a win would earn after this many moves; 0 with no par to go by."""
        return min(self.most_stars, stars(len(self.turns), self.par)) if self.par else 0

    def move(self, move: str) -> Turn | None:
        if turn := self.room.turn(self.state, move):
            self.turns.append(turn)
        return turn

    def helped(self, most_stars: int) -> None:
        self.most_stars = min(self.most_stars, most_stars)


def catcher(turn: Turn) -> str:
    """The kind of hunter that ended this turn by catching the hero."""
    return next(hunter.kind for hunter in turn.after.hunters if hunter.tile == turn.after.hero)
