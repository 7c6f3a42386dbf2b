"""`puzzle-DIFFICULTY-SEED`: the name of a generated puzzle."""

import re
from typing import NamedTuple

from game.errors import LabirintoError
from game.generators.level import MAX_SEED
from game.i18n import _

DIFFICULTIES = range(1, 6)


class Code(NamedTuple):
    difficulty: int
    seed: int

    def __str__(self) -> str:
        return f"puzzle-{self.difficulty}-{self.seed}"


def looks_like_code(text: str) -> bool:
    """Whether it was meant as a puzzle's code, right or wrong, rather than as a file's name."""
    return re.fullmatch(r"puzzle(-[^./\\]*)?", text.strip().lower()) is not None


def parse_code(text: str) -> Code:
    parts = re.fullmatch(r"puzzle-([0-9])-([0-9]{1,20})", text.strip().lower())
    if parts is None or int(parts[1]) not in DIFFICULTIES or int(parts[2]) > MAX_SEED:
        message = _(
            "“{text}” is not a puzzle code. Write puzzle-DIFFICULTY-SEED, "
            "with a difficulty from 1 to 5, such as puzzle-2-7."
        )
        raise LabirintoError(message.format(text=text))
    return Code(int(parts[1]), int(parts[2]))
