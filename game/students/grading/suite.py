"""The test mazes, each there to expose a usual bug. They are the same for everybody, every time."""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from game.formats.text import board_text
from game.generators.build import generate
from game.generators.level import Level
from game.i18n import N_
from game.maze.chance import Chance
from game.students.assignments.rows import (
    Rows,
    as_maze,
    best_path,
    ends,
    places,
    transposed,
    with_symbol,
)
from game.students.assignments.table import Assignment

MOST_WALKS = 10_000

DIRECTIONS = N_("Every direction")
DEAD_ENDS = N_("Dead ends")
LOOPS = N_("Loops and rooms")
NO_PATH = N_("Mazes with no path")
OPEN_BORDER = N_("An open border")
SIDE_BY_SIDE = N_("Ends side by side")
LARGE = N_("Large mazes and long corridors")
CHOICES = N_("A short way and a long one")
MUD = N_("Mud")


class Case(NamedTuple):
    topic: str
    rows: Rows


def _drawn(topic: str, drawing: str) -> list[Case]:
    """Mazes that stand side by side, with a dot for floor."""
    lines = [line.split() for line in drawing.strip().splitlines()]
    mazes = ([line[n] for line in lines if n < len(line)] for n in range(len(lines[0])))
    return [Case(topic, tuple(row.replace(".", " ") for row in maze)) for maze in mazes]


_FOR_ALL = (
    *_drawn(
        DIRECTIONS,
        """
        #######  #####  #####  ###  ###  #####  #####
        #.....#  #I..#  #D#I#  #I#  #D#  #I.D#  #D.I#
        #.###.#  ###.#  #.#.#  #.#  #.#  #####  #####
        #.#D#.#  #D..#  #...#  #D#  #I#
        #.#...#  #####  #####  ###  ###
        #I#####
        #######
        """,
    ),
    # Whatever the order of directions, one of these begins with a dead end.
    *_drawn(
        DEAD_ENDS,
        """
        #######  #######  #######
        #..#.##  ###.#.#  #.....#
        ##...##  #..I..#  #.#.#.#
        #..I#D#  ###.###  #.#I###
        ###.#.#  #.#...#  ###...#
        #.....#  #...#D#  #D..#.#
        #######  #######  #######
        """,
    ),
    *_drawn(
        LOOPS,
        """
        #######  #######  #######  ######
        #.....#  #.....#  #..#..#  #I...#
        #.#.#.#  #.###.#  #..I..#  #....#
        #.#D#.#  #.#I..#  ###.###  #...D#
        #.###.#  #.###.#  #D#...#  ######
        #..I..#  #..D..#  #.....#
        #######  #######  #######
        """,
    ),
    *_drawn(
        NO_PATH,
        """
        #######  ######  #####  #####
        #...#.#  #I.#.#  #I#.#  #I#D#
        #.#.#D#  #..#.#  ##.D#  #####
        #I..#.#  ###.D#  #####
        #######  ######
        """,
    ),
    # Some paths run along an edge. Where there is none, stepping outside or wrapping round
    # would make one.
    *_drawn(
        OPEN_BORDER,
        """
        I....  I#..D  ##D##  .#I#.  I.#.D  I#.
        ####.  .#.#.  #..##  .#.#.  ..#..  ###
        D###.  .#.#.  #.###  .#.#.  ..#..  D#.
        .#...  .#...  #..I.  .###.
        ...#.  ...#.  #####  ..D..
        """,
    ),
    *_drawn(
        OPEN_BORDER,
        """
        D#...  D.#.I  D#.
        .#.#.  ..#..  ###
        ...#I  ..#..  I#.
        """,
    ),
    *_drawn(
        SIDE_BY_SIDE,
        """
        #####  ####
        #.D.#  #ID#
        #.I.#  ####
        #####
        """,
    ),
)
# Each lures a search that goes deep first, or that heads straight for the destination. The last
# catches A* that keeps the first way to a tile, or overestimates, however it breaks ties.
_CHOICES = _drawn(
    CHOICES,
    """
    #######  #######  #######  #######  .....I.
    ##..#.#  #.....#  #D....#  #..I..#  #.#.##.
    #.....#  #.###.#  #.###.#  #.###.#  .##....
    #I#.#.#  #..I#.#  #.#...#  #.#...#  #..##.#
    #...#D#  #.#.#.#  #...#.#  #...#.#  #...#.#
    #.#.#.#  #D....#  #....I#  ####D.#  #D#....
    #######  #######  #######  #######  .#....#
    """,
)
# The first is wrong if mud costs more than 3, and the fifth if it costs less. The third and
# fourth need a tile's cost to be lowered, and the frontier to be kept in order.
_MUD = _drawn(
    MUD,
    """
    #######  #######  #######  #######  #######  #####
    #I~~~D#  #~~~D##  #.#...#  #.D##~#  #I~~~D#  #I~D#
    #.###.#  #~~~~~#  #D#~.I#  #~..~##  #.###.#  #####
    #.###.#  #I..#~#  #..~~.#  #~.~~~#  #.....#
    #.###.#  ##~.###  #.....#  #~##~.#  #######
    #.....#  #~~.~.#  #...~##  #I.~..#
    #######  #######  #######  #######
    """,
)


def suite(assignment: Assignment) -> list[Case]:
    cases = [*_FOR_ALL, *(Case(LARGE, rows) for rows in _large(assignment))]
    cases += _CHOICES * bool(assignment.least) + _MUD * assignment.has_mud
    for topic, is_open in ((LOOPS, False), (OPEN_BORDER, True)):
        cases += [Case(topic, rows) for rows in islice(small_mazes(assignment, is_open), 2)]
    return cases


def is_fair(rows: Rows) -> bool:
    """Whether even a search that tries every path, unmarking as it goes back, ends at once.

    That is textbook backtracking, and an open room of 7x7 would take it hours.
    """
    if not all(line.strip() for line in rows):
        return False  # a blank row cannot be told from a blank line
    maze = as_maze(rows)
    path, untried = {maze.start: None}, [maze.exits(maze.start)]
    for _walk in range(MOST_WALKS):
        while untried and not untried[-1]:
            untried.pop()
            path.popitem()
        if not untried:
            return True
        tile = untried[-1].pop()
        path[tile] = None
        untried.append([ahead for ahead in maze.exits(tile) if ahead not in path])
    return False


def small_mazes(assignment: Assignment, is_open: bool) -> Iterator[Rows]:
    """Random ones of 7x7, for the bugs that nobody thought of."""
    chance = Chance(1)
    symbols = "##     " + "~~" * assignment.has_mud
    while True:
        side = 7 if is_open else 5
        rows = tuple("".join(chance.choice(symbols) for _ in range(side)) for _ in range(side))
        tiles = places(rows, symbols)
        chance.shuffle(tiles)
        rows = with_symbol(with_symbol(rows, tiles[:1], "I"), tiles[1:2], "D")
        if not is_open:
            rows = ("#" * 7, *(f"#{line}#" for line in rows), "#" * 7)
        if len(best_path(rows) or ()) > 5 and is_fair(rows):
            yield rows


def _large(assignment: Assignment) -> Iterator[Rows]:
    mud = 25 * assignment.has_mud
    yield _generated(Level("kruskal", 13, 11, 1, 60, mud))
    yield transposed(_generated(Level("prim", 45, 9, 1, 15, mud)))[::-1]
    wide = tuple(line[::-1] for line in _generated(Level("backtracker", 47, 13, 1, 25, mud)))
    yield wide
    row, column = ends(wide)[1]
    around = [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    yield with_symbol(with_symbol(wide, around, "#"), [(row, column)], "D")
    yield _corridor(29)


def _generated(level: Level) -> Rows:
    """From the first seed that is fair."""
    mazes = (tuple(board_text(generate(level.following(n))).splitlines()) for n in count())
    return next(filter(is_fair, mazes))


def _corridor(side: int) -> Rows:
    """It winds through the whole square."""
    bends = ("#" * (side - 2) + " #", "# " + "#" * (side - 2))
    inner = [bends[n // 2 % 2] if n % 2 else "#" + " " * (side - 2) + "#" for n in range(side - 2)]
    rows = ("#" * side, *inner, "#" * side)
    return with_symbol(with_symbol(rows, [(1, 1)], "I"), [(side - 2, 1)], "D")
