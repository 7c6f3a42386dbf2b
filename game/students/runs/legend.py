"""What the symbols of a run's first board mean, and where its ends are."""

from collections import Counter
from typing import NamedTuple

from game.errors import LabirintoError
from game.formats.reading import Hints
from game.i18n import _
from game.maze.grid import FLOOR, MUD, WALL, Maze, Position
from game.students.runs.rows import FRAME, SOLID, border_symbol

FLOORS = " .·0⬜░_-1O"  # the first of these that a board holds, and that is not its wall
MARKS = frozenset(".xXoO*+•·°●○×^v<>2")
# "S" and "E" are start and exit, or saída and entrada: the first move tells which.
STARTS, GOALS = "ISAPMRE🐭🐁is", "DGFEBTQCS$🧀🏁dfge"


class Legend(NamedTuple):
    maze: Maze
    walls: frozenset[str]
    floor: str
    blank: list[str]  # the board as it would be with no marks
    may_turn: bool  # the ends are known, but not which is the start


def read_legend(board: list[str], hints: Hints, announced: Hints, maze: Maze | None) -> Legend:
    """`announced` holds the ends that the program printed, which count for less than `hints`."""
    counts = Counter("".join(board))
    walls = frozenset(hints.wall) if hints.wall else _walls(board, counts)
    if maze is not None and (maze.width, maze.height) != (len(board[0]), len(board)):
        message = _("The printed board is {printed} but the maze is {size}; leave the maze out.")
        printed, size = f"{len(board[0])}x{len(board)}", f"{maze.width}x{maze.height}"
        raise LabirintoError(message.format(printed=printed, size=size))
    floor = _floor(counts, walls)
    may_turn = False
    if maze is None:
        terrain = {
            ord(symbol): WALL if symbol in walls else MUD if symbol == "~" else FLOOR
            for symbol in counts
        }
        maze = Maze.from_rows(row.translate(terrain).encode() for row in board)
        singles = {
            symbol: maze.tile(*divmod("".join(board).index(symbol), maze.width))
            for symbol, count in counts.items()
            if count == 1 and symbol not in walls and symbol not in (floor, "~")
        }
        may_turn = _place_ends(maze, singles, hints, announced)
    erase = {ord(symbol): floor for symbol in MARKS - walls}
    blank = [row.translate(erase) for row in board]
    row, column = maze.position(maze.start)  # a mark there is where the run begins, not a step
    blank[row] = blank[row][:column] + board[row][column] + blank[row][column + 1 :]
    return Legend(maze, walls, floor, blank, may_turn)


def _walls(board: list[str], counts: Counter[str]) -> frozenset[str]:
    inside = Counter("".join(row[1:-1] for row in board[1:-1]))
    walls = {symbol for symbol in counts if symbol in SOLID}
    if any(inside[symbol] > 1 for symbol in walls):
        walls = {symbol for symbol in walls if counts[symbol] > 1}  # a lone "@" is the walker
    if border := border_symbol(board[0]):
        rim = counts - inside
        walls |= {border} | {symbol for symbol in FRAME if rim[symbol] > 1}
        walls |= {row[side] for row in (board[0], board[-1]) for side in (0, -1)} & FRAME
    if not walls.intersection(inside):
        if counts["0"] and counts["1"]:
            walls.add("0" if board[0][0] == "1" else "1")
        elif " " in inside and "." not in inside:
            walls.update([symbol for symbol in "X*O" if inside[symbol] > 2][:1])
        elif not walls and counts["X"] > 2:
            walls.add("X")
    if not walls:
        raise LabirintoError(_("I cannot tell which symbol is the wall; say so with --wall."))
    return frozenset(walls)


def _floor(counts: Counter[str], walls: frozenset[str]) -> str:
    if "|" in walls and counts["x"] > 1:
        return " "  # the lesson's last board, which may have no empty tile left
    return next((symbol for symbol in FLOORS if counts[symbol] and symbol not in walls), " ")


def _place_ends(maze: Maze, singles: dict[str, int], hints: Hints, announced: Hints) -> bool:
    """Set the start and the goal; true if they may be the other way round."""
    start, goal = _open_tile(maze, hints.start), _open_tile(maze, hints.goal)
    for position, tile in ((hints.start, start), (hints.goal, goal)):
        if position and not tile:
            message = _("({row}, {column}) is not a floor tile of the printed board.")
            raise LabirintoError(message.format(row=position[0], column=position[1]))
    letters = {symbol: tile for symbol, tile in singles.items() if tile not in (start, goal)}
    marks = [tile for symbol, tile in letters.items() if symbol not in STARTS + GOALS]
    names = [symbol for symbol in STARTS if symbol in letters]
    if not start and names and not (marks and len(letters) == 2 and names[0] in "SE"):
        start = letters.pop(names[0])
    goal = goal or next((letters[symbol] for symbol in GOALS if symbol in letters), 0)
    start = start or _open_tile(maze, announced.start)
    goal = goal or _open_tile(maze, announced.goal)
    is_sure = bool(hints.start or hints.goal or (start and names[:1] not in (["S"], ["E"])))
    openings = [tile for tile in _openings(maze) if tile not in (start, goal)]
    if not start and marks:
        beside = [tile for tile in openings if maze.distance(tile, marks[0]) == 1]
        has_spare = len(openings) > (not goal) and marks[0] not in openings
        start, is_sure = beside[0] if beside and has_spare else marks[0], True
    start = start or next(iter(openings), 0)
    others = [tile for tile in openings if tile != start]
    goal = goal or max(others, key=lambda tile: maze.distance(tile, start), default=0)
    if not start or not goal or start == goal:
        message = _("I cannot tell where the board's ends are; give --start R,C and --goal R,C.")
        raise LabirintoError(message)
    maze.start, maze.goal = start, goal
    return not is_sure


def _open_tile(maze: Maze, position: Position | None) -> int:
    if position and maze.contains(*position) and maze.tiles[maze.tile(*position)] != WALL:
        return maze.tile(*position)
    return 0


def _openings(maze: Maze) -> list[int]:
    """The open tiles of the border, from left to right."""
    rim = {(row, column) for row in range(maze.height) for column in (0, maze.width - 1)}
    rim |= {(row, column) for row in (0, maze.height - 1) for column in range(maze.width)}
    in_order = sorted(rim, key=lambda position: position[::-1])
    return [tile for position in in_order if (tile := _open_tile(maze, position))]
