"""A puzzle from its code: climb to a sound room, then add what else makes a difference to it.

A code gives the same room for ever, so no number here may change, and work is counted in states
searched, never in time.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.maze.chance import Chance
from game.maze.grid import FLOOR, MUD
from game.puzzles.climbing import climb
from game.puzzles.codes import Code
from game.puzzles.drawing import LETTERS, read_drawing
from game.puzzles.judging import sound_par
from game.puzzles.rules import Room
from game.puzzles.solving import Work


class Difficulty(NamedTuple):
    par: int  # at least; and at most half as much again
    size: tuple[int, int]
    casts: str  # what a room may begin with, in the letters of `drawing.py`; doors come with locks
    extras: str  # what may be added to it
    most_extras: int


DIFFICULTY = (
    Difficulty(8, (8, 7), "g g w b t a", "~", 1),
    Difficulty(12, (9, 7), "g gk go b bo t tk a gw", "~~gw", 1),
    Difficulty(16, (9, 8), "g gk go b bk bo tk to a ak ao gw", "~gwbt", 1),
    Difficulty(20, (10, 9), "gk go bo tk to ak ao gwk gtk gbk", "~gwbt", 2),
    Difficulty(25, (11, 9), "gk tk ak ao bo gtk gtk gbk gwk", "~ggwbt", 2),
)
WORK_FOR_CAST = 11_000
PLAIN_CAST, WORK_FOR_PLAIN_CAST = "bk", 40_000  # the quickest to climb, if the first is too slow
WORK_FOR_EXTRA = 3_000

# So that the work has an end. No measured seed has come to it: see docs/puzzles.md.
LAST_RESORT = """
######D###
###  #+###
###  #  I#
##a# #   #
#    #   #
## #    ##
###### k #
##########
"""


def generate(code: Code) -> Work[Room]:
    """It yields after each state that it searches: see `solving.py`."""
    level = DIFFICULTY[code.difficulty - 1]
    chance = Chance(code.seed * len(DIFFICULTY) + code.difficulty)
    pars = range(level.par, level.par * 3 // 2 + 1)
    cast = chance.choice(level.casts.split())
    room = yield from _within(WORK_FOR_CAST, climb(level.size, _items(cast), pars, chance))
    extras = level.most_extras if room else 1  # a slow start leaves little time for them
    if room is None:
        plain = climb(level.size, _items(PLAIN_CAST), pars, chance)
        room = yield from _within(WORK_FOR_PLAIN_CAST, plain)
    room = room or Room(read_drawing(LAST_RESORT))
    for _extra in range(extras):
        fuller = yield from _within(WORK_FOR_EXTRA, _with_extra(room, level.extras, pars, chance))
        if fuller is None:
            break
        room = fuller
    room.maze.name = str(code)
    return room


def _within(limit: int, work: Work[Room | None]) -> Work[Room | None]:
    try:
        for _state in range(limit):
            yield next(work)
    except StopIteration as end:
        room: Room | None = end.value
        return room
    return None


def _items(letters: str) -> tuple[str, ...]:
    return tuple(item for item, letter in LETTERS.items() if letter in letters)


def _with_extra(room: Room, letters: str, pars: range, chance: Chance) -> Work[Room | None]:
    """The room with one more hunter or patch of mud, if there is a place where it stays sound."""
    options = [(tile, letter) for tile in _free_tiles(room) for letter in letters]
    chance.shuffle(options)
    for tile, letter in options:
        maze = room.maze.copy()
        if letter == "~":
            maze.tiles[tile] = MUD
        else:
            (maze.items[tile],) = _items(letter)
        fuller = Room(maze)
        fuller.learn_from(room)
        if (yield from sound_par(fuller, pars, chance)):
            return fuller
    return None


def _free_tiles(room: Room) -> Iterator[int]:
    maze = room.maze
    taken = (maze.start, maze.goal, *maze.items)
    return (tile for tile, kind in enumerate(maze.tiles) if kind == FLOOR and tile not in taken)
