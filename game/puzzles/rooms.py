"""The 40 rooms in order: their words, which of them are open, and the stars that they give."""

from collections.abc import Collection
from typing import NamedTuple

from game.puzzles.chapters import astar, backtracker, breadth_first, greedy, wall_follower
from game.puzzles.drawing import read_drawing
from game.puzzles.hunters import KINDS
from game.puzzles.rules import Room

OPEN_AHEAD = 3


class Entry(NamedTuple):
    number: int  # from 1
    hunter: str  # its chapter's, which is named after it
    name: str  # pass this, `line` and `clue` through `_`
    line: str
    drawing: str
    clue: str  # gives the discovery away, so it waits to be asked for; a room may have none

    def room(self) -> Room:
        return Room(read_drawing(self.drawing))


_CHAPTERS = zip(
    KINDS,
    (greedy.ROOMS, wall_follower.ROOMS, breadth_first.ROOMS, backtracker.ROOMS, astar.ROOMS),
    strict=True,
)
ROOMS = tuple(
    Entry(number, *entry)
    for number, entry in enumerate(
        [(hunter, *room) for hunter, rooms in _CHAPTERS for room in rooms], start=1
    )
)


def open_rooms(solved: Collection[int]) -> list[int]:
    """The numbers of the rooms that are solved, and of the first few that are not."""
    numbers = [entry.number for entry in ROOMS]
    ahead = [number for number in numbers if number not in solved][:OPEN_AHEAD]
    return [number for number in numbers if number in solved or number in ahead]


def stars(moves: int, par: int) -> int:
    """For a win: three at par, two within half as much again, else one."""
    return 3 if moves <= par else 2 if 2 * moves <= 3 * par else 1
