"""Where a printed board's start and goal are, and how sure that is."""

from typing import NamedTuple

from game.errors import LabirintoError
from game.formats.reading import Hints
from game.i18n import _, pgettext
from game.maze.grid import WALL, Maze, Position

STARTS, GOALS = "IAPMR🐭🐁SEis", "DGFBTQC$🧀🏁ESdfge"
FEW_OPENINGS = 4  # with more, the board has no border


class Ends(NamedTuple):
    may_turn: bool  # the ends are known, but not which is the start: the first move tells
    knows_start: bool  # if not, it is a guess, and no ground for blame
    knows_goal: bool


def place_ends(
    maze: Maze, singles: dict[str, int], marks: list[int], hints: Hints, announced: Hints
) -> Ends:
    """Set the start and the goal.

    `singles` are the symbols that stand once, and `marks` the first that the program made. Both
    give places in reading order.
    """
    start, goal = _open_tile(maze, hints.start), _open_tile(maze, hints.goal)
    for position, tile in ((hints.start, start), (hints.goal, goal)):
        if position and not tile:
            message = _("({row}, {column}) is not a floor tile of the printed board.")
            raise LabirintoError(message.format(row=position[0], column=position[1]))
    tiles = {symbol: maze.tile(*divmod(at, maze.width)) for symbol, at in singles.items()}
    letters = {symbol: tile for symbol, tile in tiles.items() if tile not in (start, goal)}
    others = [tile for symbol, tile in letters.items() if symbol not in STARTS + GOALS]
    marked = [tile for at in marks if (tile := _open_tile(maze, divmod(at, maze.width)))]
    is_known_way = bool(start or goal)
    names = [symbol for symbol in STARTS if symbol in letters]
    if "S" in names and "E" in names and "I" not in names:
        names = [pgettext("of S and E, the letter of a maze's start", "S")]
    begins_elsewhere = len(letters) == 1 == len(marked) and (
        maze.distance(marked[0], *letters.values()) > 1
    )
    may_be_exit = begins_elsewhere or (others and len(letters) == 2 and len(names) == 1)
    if not start and names and not (may_be_exit and names[0] in "SE"):
        start, is_known_way = letters.pop(names[0]), is_known_way or names[0] not in "SE"
        if names[0] in "SE" and (other := letters.get("S" if names[0] == "E" else "E")):
            goal = goal or other
    goal = goal or next((letters[symbol] for symbol in GOALS if symbol in letters), 0)
    if not (start or goal):
        is_known_way = bool(_open_tile(maze, announced.start))
    start = start or _open_tile(maze, announced.start)
    goal = goal or _open_tile(maze, announced.goal)
    # Two symbols that stand once, in the two corners, such as 8 and 9.
    are_in_corners = len(others) == 2 and others == _corners(maze)
    knows_start, knows_goal = bool(start) or are_in_corners, bool(goal) or are_in_corners

    openings = [tile for tile in rim_of(maze) if tile not in (start, goal)]
    has_border = len(openings) <= FEW_OPENINGS
    are_only_ways = len(openings) == (not start) + (not goal)
    others = [tile for tile in others if tile not in (start, goal)]
    if not has_border:
        openings = [tile for tile in _corners(maze) if tile not in (start, goal)]
    if len(marked) == 1 and not start and len(others) < 2:
        is_beside = others and maze.distance(others[0], marked[0]) <= 1
        others = others if is_beside else [*marked, *others]
    elif marked and len(others) == 1 and not start and set(openings) & set(marked) and not goal:
        goal, are_only_ways = others.pop(), False  # the trail has covered the start
    if not start and others:
        first = others.pop(0)
        beside = [tile for tile in openings if maze.distance(tile, first) == 1]
        has_spare = has_border and len(openings) > (not goal) and first not in openings
        start, is_known_way = beside[0] if beside and has_spare else first, not others
        are_only_ways = len(set(openings) - {start}) == (not goal)
    if not goal and others:
        goal, are_only_ways = others[-1], False
    if len(set(openings) & set(marked)) > (not start):
        openings = [tile for tile in openings if tile in marked or not has_border]
    start = start or next(iter(openings), 0)
    goal = goal or max(openings, key=lambda tile: maze.distance(tile, start), default=0)
    is_too_near = not knows_goal and not has_border and maze.distance(start, goal) <= 1
    if not start or not goal or start == goal or is_too_near:
        raise no_ends()
    maze.start, maze.goal = start, goal
    is_plain = has_border and are_only_ways
    return Ends(not is_known_way, knows_start or is_plain, knows_goal or is_plain)


def no_ends() -> LabirintoError:
    message = _("I cannot tell where the board's ends are; give --start R,C and --goal R,C.")
    return LabirintoError(message)


def rim_of(maze: Maze) -> list[int]:
    """The open tiles of the border, from left to right."""
    rim = {(row, column) for row in range(maze.height) for column in (0, maze.width - 1)}
    rim |= {(row, column) for row in (0, maze.height - 1) for column in range(maze.width)}
    in_order = sorted(rim, key=lambda position: position[::-1])
    return [tile for position in in_order if (tile := _open_tile(maze, position))]


def _corners(maze: Maze) -> list[int]:
    """With no border, the custom is from the top left to the bottom right."""
    corners = ((0, 0), (maze.height - 1, maze.width - 1))
    return [tile for position in corners if (tile := _open_tile(maze, position))]


def _open_tile(maze: Maze, position: Position | None) -> int:
    if position and maze.contains(*position) and maze.tiles[maze.tile(*position)] != WALL:
        return maze.tile(*position)
    return 0
