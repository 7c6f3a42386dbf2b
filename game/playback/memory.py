"""What a solver holds at the tape's position: the top of its stack, or the front of its queue.

Only the few entries on screen are worked out, so a stack a million deep is as cheap as one of ten.
"""

from bisect import bisect_left, insort
from typing import NamedTuple

from game.playback.marks import PATH, QUEUED, STATE
from game.playback.search_tape import QUEUE, REVISIT, SearchTape

_IS_QUEUED = bytes(mark & STATE == QUEUED for mark in range(256))
_MOST_STEPS_TO_FOLLOW = 2000  # after a longer jump it is quicker to look at the whole floor

Rank = tuple[int, int, int]  # where a tile stands in a listing: two keys, then the tile


class HeapEntry(NamedTuple):
    g: int
    h: int
    f: int


def stack_top(tape: SearchTape, count: int) -> list[int]:
    """The last tiles of the path, the newest first."""
    step = tape.position
    while tape.entry(step)[0] == REVISIT and tape.solver.turns_back:
        step -= 1  # it only touched an old tile, and the top is the one that it comes back to
    tile = tape.current_at(step)
    tiles: list[int] = []
    while tile and len(tiles) < min(count, tape.size) and tape.layer[tile] & STATE == PATH:
        tiles.append(tile)
        tile = tape.parent(tile)
    return tiles


def queue_front(tape: SearchTape, count: int) -> list[int]:
    """The tiles that have waited longest. A queue holds the last ones that were added."""
    waiting: list[int] = []
    oldest = max(tape.first, tape.position - 6 * tape.size - 8)
    recent = tape.entries[oldest - tape.first : tape.position - tape.first]
    for event, tile in map(tape.unpack, recent):
        if event == QUEUE and tape.layer[tile] & STATE == QUEUED:
            waiting.append(tile)
            if len(waiting) == count:
                break
    unexpanded = tape.layer[tape.maze.start] & STATE == QUEUED
    return [tape.maze.start] if unexpanded else waiting


def heap_entry(tape: SearchTape, tile: int) -> HeapEntry:
    """Only for a solver whose row gives its `heap_order`."""
    order = tape.solver.heap_order
    assert order
    g, h = tape.cost_to(tile), tape.maze.distance(tile, tape.maze.goal)
    return HeapEntry(g, h, order.g_weight * g + order.h_weight * h)


class FrontierListing:
    """The frontier, kept up with the tape step by step.

    It is in the solver's `heap_order` or, if that is not known, in the order in which it was found.
    """

    def __init__(self, tape: SearchTape) -> None:
        self.tape = tape
        self._position = -_MOST_STEPS_TO_FOLLOW - 1
        self._by_tile: dict[int, Rank] = {}
        self._sorted: list[Rank] = []

    def first(self, count: int) -> list[int]:
        tape = self.tape
        low, high = sorted((self._position, tape.position))
        if high - low > _MOST_STEPS_TO_FOLLOW or low < tape.first:
            self._rebuild()
        else:
            for step in range(low + 1, high + 1):
                self._update(tape.entry(step)[1])
        self._position = tape.position
        return [rank[-1] for rank in self._sorted[:count]]

    def _rank(self, tile: int) -> Rank:
        if order := self.tape.solver.heap_order:
            entry = heap_entry(self.tape, tile)
            return entry.f, order.h_weight * entry.h, tile
        return self.tape.found_as[tile], 0, tile

    def _update(self, tile: int) -> None:
        if old := self._by_tile.pop(tile, None):
            del self._sorted[bisect_left(self._sorted, old)]
        if self.tape.layer[tile] & STATE == QUEUED:
            self._by_tile[tile] = self._rank(tile)
            insort(self._sorted, self._by_tile[tile])

    def _rebuild(self) -> None:
        queued, tile = self.tape.layer.translate(_IS_QUEUED), 0
        self._by_tile = {}
        while (tile := queued.find(1, tile + 1)) >= 0:
            self._by_tile[tile] = self._rank(tile)
        self._sorted = sorted(self._by_tile.values())
