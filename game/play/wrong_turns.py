"""Which part of a walk led somewhere, and which was walked in vain."""

from typing import NamedTuple


class SortedWalk(NamedTuple):
    kept: list[int]  # the route without its wrong turns
    in_vain: set[int]  # tiles that were left again by turning back, even if they were later kept


def sort_walk(route: list[int], key: int = 0) -> SortedWalk:
    """The way back from a key is no wrong turn, so there and on are sorted apart."""
    if key:
        turn = route.index(key)
        there, on = sort_walk(route[: turn + 1]), sort_walk(route[turn:])
        return SortedWalk(there.kept + on.kept[1:], there.in_vain | on.in_vain)
    kept: dict[int, None] = {}  # a stack, in which it is quick to look for a tile
    in_vain = set()
    for tile in route:
        while tile in kept and next(reversed(kept)) != tile:
            in_vain.add(kept.popitem()[0])
        kept[tile] = None
    return SortedWalk(list(kept), in_vain)
