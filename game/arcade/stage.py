"""What a stage asks for, and where everything stands when it begins."""

from typing import NamedTuple

from game.maze.grid import Maze
from game.maze.items import GEM

OIL = "oil"  # widens the lantern's light for a while; only dark stages have it
STAGES_PER_WORLD, LAST_STAGE = 6, 30
HIGHEST_STAGE = 999_999_999  # for "without end": thousands of years of play


class Stage(NamedTuple):
    world: int  # from 0
    width: int
    height: int
    gems: int
    hunters: tuple[str, ...]
    speed: int  # the hero's, in tenths of a tile a second
    hunter_speed: int  # in percent of the hero's
    powers: tuple[str, ...]
    power_seconds: int
    doors: int = 0
    mud: int = 0  # patches
    portals: int = 0  # pairs
    light: int = 0  # the lantern's reach in tiles; 0 means daylight
    shifters: int = 0  # walls that come and go
    detour: int = 18  # a wall is opened if the way round it is longer than this
    seconds: int = 90
    goal: str = GEM  # what opens the exit; from here on, fields are new in rules 2
    quota: int = 0  # how much of it
    lesson: str = ""  # the trick that the stage teaches
    thinking: int = 100  # percent of the time that hunters usually take to think and to rest


class Task(NamedTuple):
    """One count that must be filled to open the exit."""

    name: str  # a goal's, a trick's or a boss's
    done: int
    total: int


class Layout(NamedTuple):
    stage: Stage
    maze: Maze  # its items include the hunters, at their homes
    par: int  # ticks in which to win for the third star
    portals: tuple[tuple[int, int], ...] = ()
    shifters: tuple[int, ...] = ()  # all wall in `maze`, so the maze is fair however they stand
