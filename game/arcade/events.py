"""What happened during a tick, for sounds, particles and score pop-ups."""

from enum import Enum, auto
from typing import NamedTuple


class Happened(Enum):
    GEM = auto()  # points; the game's `multiplier` is the one that was applied
    PICKUP = auto()  # name: a key, a power-up or lamp oil
    EXIT_OPENED = auto()
    DOOR_OPENED = auto()
    DOOR_LOCKED = auto()  # the hero came to a door with no key
    WALL_BROKEN = auto()
    NOTHING_TO_BREAK = auto()  # a swing that missed; the pickaxe is kept
    PORTAL_IN = auto()
    PORTAL_OUT = auto()
    WALLS_WARNING = auto()
    WALL_CLOSED = auto()
    WALL_OPENED = auto()
    HUNTER_WOKE = auto()  # name: its kind, as for the next three
    HUNTER_NEAR = auto()  # it came within earshot, which in the dark is the warning
    HUNTER_RUSHES = auto()  # the breadth-first wave touched a hero
    HUNTER_CAUGHT = auto()  # points
    SCATTER = auto()
    CHASE = auto()
    POWER_ENDING = auto()  # name: freeze, charge or oil
    POWER_ENDED = auto()  # name
    HURRY = auto()  # each of the clock's last ten seconds
    DIED = auto()  # name: the hunter's kind, a boss's name, or "" when the clock ran out
    RESPAWNED = auto()
    EXTRA_LIFE = auto()
    RIVAL_GAVE_UP = auto()
    WON = auto()  # points: the bonus for the time left
    LOST = auto()

    # From rules 2 on.
    HUNTER_THINKS = auto()  # name: its kind, as for the next three
    HUNTER_COMMITS = auto()
    HUNTER_BAITED = auto()  # a trick has been sprung, and will land at the end of its route
    HUNTER_BUMPS = auto()  # tile: the wall that it did not know of
    TRICK = auto()  # points; name: see second/tricks.py
    DECOY_DROPPED = auto()
    DECOY_GONE = auto()
    DECOY_READY = auto()
    NO_DECOY = auto()
    GEMS_REGROWN = auto()
    GOAL_STEP = auto()  # points; name: the goal's
    TRAP_SET = auto()
    BOSS_WARNS = auto()  # name: the boss's, as for the rest
    BOSS_STRIKES = auto()
    BOSS_EXPOSED = auto()
    BOSS_HIT = auto()  # points
    BOSS_PHASE = auto()
    BOSS_BEATEN = auto()  # points


class Event(NamedTuple):
    kind: Happened
    tile: int = 0  # 0 when it happened nowhere in particular
    points: int = 0
    name: str = ""
