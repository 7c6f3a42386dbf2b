"""The form in which a solver's teaching text is written."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.i18n import N_
from game.playback.search_tape import SearchTape
from game.teaching.prediction import Prediction

WON, LOST = -1, -2  # beside the tape's events: the line on which the search ends
IN_LESSON_ORDER = N_("Try the neighbours in the order up, down, left, right.")


class Listing(NamedTuple):
    text: str  # pseudocode, in which `{f}` stands for the formula of the solver's `heap_order`
    line_of: Mapping[int, int]  # the line that each event lights
    code: str  # the file in assets/listings/ that has it in real languages
    own_line: Callable[[SearchTape], int | None] | None = None  # where the event does not tell


class Quiz(NamedTuple):
    """Predict the next step."""

    prediction: type[Prediction]
    rule: str
    scans: bool = False  # one step may look at the whole maze
    # What makes a good practice board.
    side: int = 9
    mud: int = 0
    fewest_dead_ends: int = 0


class Notes(NamedTuple):
    listing: Listing
    sentence: Callable[[SearchTape], str]  # why it took the current step
    quiz: Quiz | None = None
    worksheet_hint: str = ""  # what one must know, beyond its `about`, to trace it by hand
