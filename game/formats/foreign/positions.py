"""Ends that no marker shows: positions in the text, and gaps in the border."""

import re
from itertools import permutations
from typing import NamedTuple

from game.formats.foreign.sheet import GOAL, START
from game.formats.foreign.words import (
    ROW_AND_COLUMN,
    Y_AND_X,
    bare_numbers,
    labelled_position,
    named_coordinates,
)
from game.i18n import _
from game.maze.grid import WALL, Maze, Position


class Ends(NamedTuple):
    start: int = 0
    goal: int = 0
    how: str = ""  # for the note; or, if an end is missing, what is unclear
    symbols: str = ""  # the markers that were used


def stated_ends(maze: Maze, text: str) -> Ends | None:
    """Ends given as numbers, which may be row first or x first, and count from 0 or from 1."""
    start, goal = (
        labelled_position(text, role) or named_coordinates(text, role, ROW_AND_COLUMN)
        for role in (START, GOAL)
    )
    numbers, orders, bases = bare_numbers(text), [False, True], (0, 1)
    labelled = start is not None and goal is not None
    if start is None and goal is None:
        # Programs count from 0, but x is the row in about as many as it is the column.
        start, goal = (named_coordinates(text, role, Y_AND_X) for role in (START, GOAL))
        bases = (0, 0) if start and goal else bases
    gaps = {tile for opening in openings(maze) for tile in opening}
    if start is None or goal is None:
        size = numbers[:-4]
        square = maze.width == maze.height
        sizes = ([maze.height, maze.width], [maze.width, maze.height], [maze.width] * square)
        if not size or size not in sizes:
            if len(numbers) == 4 and not (start or goal):
                start = numbers[2], numbers[3]  # after a size or a start, this is an end
            return _lone_end(maze, start or goal, gaps)
        start, goal = (numbers[-4], numbers[-3]), (numbers[-2], numbers[-1])
        orders = orders if square else [size == sizes[1]]
    readings = {}
    for x_first in (False, True):
        for base in bases:
            places = [(end[x_first] - base, end[not x_first] - base) for end in (start, goal)]
            tiles = [maze.tile(*place) if maze.contains(*place) else 0 for place in places]
            readings[x_first, base] = tuple(tile * (maze.tiles[tile] != WALL) for tile in tiles)
    usual = readings[False, 0]
    sound = {way: ends for way, ends in readings.items() if all(ends)}
    likely = {ends for (x_first, _base), ends in sound.items() if x_first in orders}
    choices = likely or set(sound.values())
    choices = {ends for ends in choices if gaps.issuperset(ends)} or choices
    if labelled and any(usual) and not (len(choices) == 1 and gaps.issuperset(*choices)):
        choices = {usual} if all(usual) else set()
    if len(choices) == 1:
        first, second = choices.pop()
        return Ends(first, second, _("the ends are those that the text gives"))
    if choices:
        return Ends(how=_("The ends that the text gives can be counted in more than one way."))
    how = _("An end that the text gives is inside a wall or outside the maze.")
    return Ends(usual[0], usual[1], how) if labelled else Ends(how=how)


def _lone_end(maze: Maze, place: Position | None, gaps: set[int]) -> Ends | None:
    """The openings are not the ends if the text puts one of the ends somewhere else."""
    if place is None or not gaps:
        return None
    one, other = place
    ways = [way for base in (0, 1) for way in permutations((one - base, other - base))]
    tiles = {maze.tile(*way) for way in ways if maze.contains(*way)}
    if tiles & gaps or all(maze.tiles[tile] == WALL for tile in tiles):
        return None
    return Ends(how=_("The text gives a position that is not at an opening in the border."))


def openings(maze: Maze) -> list[list[int]]:
    """The gaps in the border, the left or upper ones first; none if there is hardly a border."""
    if min(maze.width, maze.height) < 3:
        return []
    corners = [maze.tile(*place) for place in ((0, 0), (0, maze.width - 1))]
    corners += [maze.tile(maze.height - 1, column) for column in (maze.width - 1, 0)]
    steps = (maze.right, maze.down, maze.left, maze.up)
    ring = [
        tile
        for side, step in enumerate(steps)
        for tile in range(corners[side], corners[(side + 1) % 4], step)
    ]
    walls = bytes(maze.tiles[tile] == WALL for tile in ring)
    if walls.count(1) < 0.7 * len(ring):
        return []
    first = walls.index(1)
    ring, walls = ring[first:] + ring[:first], walls[first:] + walls[:first]
    gaps = [sorted(ring[gap.start() : gap.end()]) for gap in re.finditer(b"\0+", walls)]
    # The padding after a short row is no way in.
    gaps = [gap for gap in gaps if {near for tile in gap for near in maze.exits(tile)} - set(gap)]
    return sorted(gaps, key=lambda gap: (0 not in maze.position(gap[0]), gap[0]))
