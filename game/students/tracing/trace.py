"""What a watched run did: its moments, its grids, and its events in episodes."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from game.maze.grid import Position
from game.students.tracing.grids import Grid
from game.students.tracing.heap import Heap
from game.students.tracing.recording import Call, Moments
from game.students.tracing.rewriting.places import Loop, Places

LOOK, STORE, OFF_EDGE, KEEP, COMPARE, CALL, RETURN, ROUND = "GSXKECRN"
PASS, SWEPT_OVER = "AW"  # of a close look: a call that is no recursion, and a plain loop's store
USE, SAME = "UQ"  # of a close look too: objects are used, and two are compared


class Event(NamedTuple):
    kind: str
    time: int  # in records
    moment: int
    place: int
    grid: int = 0
    at: Position = (0, 0)
    value: str = ""
    call: Call | None = None


@dataclass
class Episode:
    events: list[Event]
    cycle: frozenset[str]  # the functions that recur; none for a loop
    call: Call | None  # the first of the recursion, or the one that holds the loop
    began: int  # a moment
    ended: int | None  # None if the program never left it
    redraws: int  # how many grids had changed unseen by its end
    touched_before: list[Position]  # the start is often marked just before a loop
    looked_after: Position | None = None  # a search with no goal may be asked about one
    loop: Loop | None = None  # its own
    before: list[Event] = field(default_factory=list)  # the last few


@dataclass
class Trace:
    places: Places
    moments: Moments = field(default_factory=Moments)
    grids: defaultdict[int, Grid] = field(default_factory=lambda: defaultdict(Grid))
    episodes: list[Episode] = field(default_factory=list)
    heap: Heap = field(default_factory=Heap)
    depth: int = 0
    off_edge: list[Event] = field(default_factory=list)
    ran_dry: int | None = None  # the moment at which it first found no input left
    input_ended: int | None = None  # the last moment at which it met the end of its input
    stopped: str | None = None  # why the probe ended it
