"""Random choices that give the same result on every Python, so that level codes last.

Python promises only that `random()` stays the same for a seed, so all is built on it.
"""

import os
from collections.abc import MutableSequence, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def between(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def percent(self, likelihood: float) -> bool:
        return self.random() * 100 < likelihood

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = int(self.random() * (last + 1))
            items[last], items[other] = items[other], items[last]


def fresh_seed() -> int:
    """A new seed, short enough to read aloud."""
    return int.from_bytes(os.urandom(4)) % 1_000_000
