"""A run or a path that is printed as positions, such as "(1, 2) -> (1, 3)"."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.maze.grid import WALL, Maze, Position

MOST_POSITIONS = 500_000

_NUMBER = r"(-?\d{1,4})"
_FORMS = (
    re.compile(rf"[(\[{{<] *{_NUMBER} *(?:[,; ]|\] ?\[) *{_NUMBER} *[)\]}}>]"),
    re.compile(
        rf"\b(?:linha|lin|row|[xyilr])[ :=]+{_NUMBER}[ ,;e|]+"
        rf"(?:coluna|column|col|[xyjc])[ :=]+{_NUMBER}\b",
        re.IGNORECASE,
    ),
    re.compile(rf"(?<![\d,.])(?<!\d, ){_NUMBER} ?, ?{_NUMBER}(?!\d|, ?\d)"),
    re.compile(rf"^\D*?{_NUMBER} +{_NUMBER}\s*$"),
)
# Tiles that are only looked at, and numbers that are no tile.
_NO_MOVE = re.compile(
    r"parede|\bwall|obst|blo[cq]|inv.lid|fora d|out of|tentand|trying|testa?n?|checking|verific"
    r"|tamanho|size|dimens|tempo|\btime",
    re.IGNORECASE,
)


class Numbering(NamedTuple):
    column_first: bool
    base: int

    def position(self, pair: Position) -> Position:
        row, column = pair[::-1] if self.column_first else pair
        return row - self.base, column - self.base


class Walk(NamedTuple):
    positions: list[Position]
    numbering: Numbering
    is_turned: bool  # it sets out from what was taken for the goal
    is_sure: bool  # enough so to blame the program for a fault in it
    is_whole: bool  # no position was left out


class PositionLog:
    """Gathers pairs of numbers. Only all of them together tell how they are to be read."""

    def __init__(self) -> None:
        self.pairs: list[Position] = []
        self._wordings: set[str] = set()

    def feed(self, line: str) -> bool:
        """Whether the line held a position."""
        found = next(filter(None, (form.findall(line) for form in _FORMS)), [])
        if found and not _NO_MOVE.search(line) and len(self.pairs) < MOST_POSITIONS:
            self.pairs += [(int(one), int(other)) for one, other in found]
            if len(self._wordings) < 2:
                self._wordings.add(re.sub(r"[\W\d]+", "", line))
        return bool(found)

    def walk(self, maze: Maze, may_turn: bool) -> Walk:
        """By the numbering that fits the maze best; in a tie, row first and from 0."""
        numberings = [Numbering(first, base) for base in (0, 1) for first in (False, True)]
        mazes = [maze, maze.variant(maze.goal, maze.start)] if may_turn else [maze]
        readings = [(self._read(one, way), way, one) for way in numberings for one in mazes]
        readings.sort(key=lambda reading: reading[0][0])
        (faults, positions, is_whole), numbering, best = readings[0]
        next_best = min(read[0] for read, way, _maze in readings if way != numbering)
        begins = bool(positions) and best.distance(best.tile(*positions[0]), best.start) <= 1
        is_sure = faults < min(4, next_best) and begins and is_whole and len(self._wordings) == 1
        return Walk(positions, numbering, best is not maze, is_sure, is_whole)

    def _read(self, maze: Maze, numbering: Numbering) -> tuple[int, list[Position], bool]:
        """How badly it fits, the positions, and whether none of them was left out."""
        start, goal = maze.position(maze.start), maze.position(maze.goal)
        listed = [numbering.position(pair) for pair in self.pairs]
        if _apart(listed[0], goal) <= 1 and _apart(listed[-1], start) < _apart(listed[0], start):
            listed.reverse()  # printed as the calls return

        def is_open(at: Position) -> bool:
            return maze.contains(*at) and maze.tiles[maze.tile(*at)] != WALL

        # A search may log a call that lands on a wall and returns at once. A path has none.
        is_path = len(set(listed)) == len(listed) and is_open(listed[-1])
        is_path = is_path and all(_apart(*pair) == 1 for pair in pairwise(listed))
        crossed = _crossed(listed, start, is_open)
        positions = listed if is_path else [at for at in listed if is_open(at) or at in crossed]
        is_whole = len(positions) == len(listed)
        reached, faults = {maze.start}, (not is_whole) + (listed[0] != start)
        for at in positions:
            tile = maze.tile(*at) if maze.contains(*at) else 0
            touches = any(tile + way in reached for way in (0, *maze.offsets))
            faults += not (touches and is_open(at))
            reached.add(tile)
        faults += not any(maze.goal + way in reached for way in (0, *maze.offsets))
        return faults + (len(listed) > 4 * len(positions)), positions, is_whole


def _crossed(
    listed: list[Position], start: Position, is_open: Callable[[Position], bool]
) -> set[Position]:
    """The walls from which the search went on, to tiles that nothing else is near."""
    reached, walls, crossed = {start}, set(), set()
    for at in listed:
        if not is_open(at):
            walls.add(at)
            continue
        around = [(at[0] + down, at[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        if reached.isdisjoint(around):
            crossed |= walls.intersection(around[1::2])  # the four sides
        reached.add(at)
    return crossed


def _apart(one: Position, other: Position) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
