"""What the symbols of a run's first board mean, and how sure that is."""

from collections import Counter
from typing import NamedTuple

from game.errors import LabirintoError
from game.formats.reading import Hints
from game.i18n import _
from game.maze.grid import FLOOR, MUD, WALL, Maze
from game.students.runs.ends import GOALS, STARTS, Ends, no_ends, place_ends
from game.students.runs.rows import FRAME, SOLID, WALL_LIKE, border_symbol

FLOORS = " .·0⬜░_-1Oo"  # the first of these that a board holds, and that is not its wall
MARKS = frozenset(".xXoO*+•·°●○×^v<>2")
_ON_PATH = "•"  # stands for the ones of a path matrix, once they are drawn on their maze


class Legend(NamedTuple):
    maze: Maze
    walls: frozenset[str]
    floor: str
    blank: list[str]  # the board as it would be with no marks
    ends: Ends
    knows_walls: bool  # if not, they are a guess, and no ground for blame


def read_legend(
    board: list[str],
    hints: Hints,
    announced: Hints,
    maze: Maze | None,
    later: list[str] | None = None,
) -> Legend:
    """`announced` holds the ends that the program printed, which count for less than `hints`.

    A `later` printing of the board shows what the program walks on, and where it begins.
    """
    text = "".join(board)
    counts = Counter(text)
    changed = [at for at, new in enumerate("".join(later or ())) if new != text[at]]
    changed = [at for at in changed if counts[text[at]] > 1]  # not a marker that moves on
    trodden = Counter(text[at] for at in changed)
    if maze is not None:
        _compare_size(board, maze)
        walls, knows_walls = _walls_of_maze(board, maze, hints), True
    elif hints.wall:
        walls, knows_walls = frozenset(hints.wall), True
    else:
        walls, knows_walls = _walls(
            board, counts, max(trodden, key=trodden.__getitem__, default="")
        )
    floor = _floor(counts, walls)
    repeated = {symbol for symbol in counts if counts[symbol] > 1} - walls - {floor, "~"}
    marks = (MARKS | (repeated - set(STARTS + GOALS) - FRAME) | (repeated & set("PC-"))) - walls
    # One of two marks may be a second wall, and a line of ones may be a path and no maze.
    if len(repeated - {"x"}) > 1 or _may_be_a_path(board):
        knows_walls = maze is not None or bool(hints.wall)
    if maze is None:
        terrain = {
            ord(symbol): WALL if symbol in walls else MUD if symbol == "~" else FLOOR
            for symbol in counts
        }
        maze = Maze.from_rows(row.translate(terrain).encode() for row in board)
        singles = {
            symbol: text.index(symbol)
            for symbol, count in counts.items()
            if count == 1 and symbol not in walls and symbol not in (floor, "~")
        }
        if repeated & marks:
            changed = [at for at, symbol in enumerate(text) if symbol in repeated]
            singles.pop("x", None)
        ends = place_ends(maze, singles, changed, hints, announced)
        row, column = maze.position(maze.start)
        if (row, column) == (0, 0) and len(walls) > 1 and not hints.wall:
            knows_walls = False  # a start in the corner suggests that the “border” is floor
        if repeated & marks and not ends.knows_start and board[row][column] == floor:
            raise no_ends()  # the trail begins somewhere else
    else:
        _compare_tiles(board, maze, walls, floor, hints)
        ends = Ends(may_turn=False, knows_start=True, knows_goal=True)
    for symbol in (symbol for symbol in counts if counts[symbol] == 1 and symbol not in walls):
        tile = maze.tile(*divmod(text.index(symbol), maze.width))
        if tile in (maze.start, maze.goal) or symbol in (floor, "~"):
            continue
        if maze.distance(tile, maze.start) == 1 or repeated & marks:
            marks |= {symbol}  # the first step, or the tip of the trail
        else:
            ends = ends._replace(knows_start=bool(hints.start), knows_goal=bool(hints.goal))
    erase = {ord(symbol): floor for symbol in marks}
    blank = [row.translate(erase) for row in board]
    for tile in (maze.start, maze.goal):  # a mark at the start is where the run begins, not a step
        row, column = maze.position(tile)
        if tile == maze.start or counts[board[row][column]] == 1:
            blank[row] = blank[row][:column] + board[row][column] + blank[row][column + 1 :]
    return Legend(maze, walls, floor, blank, ends, knows_walls)


def drawn_on(board: list[str], matrix: list[str]) -> list[str] | None:
    """`board` with the path that `matrix` holds as ones among zeros, if it holds one."""
    text, flags = "".join(board), "".join(matrix)
    if len(board) != len(matrix) or len(text) != len(flags) or set(flags) != {"0", "1"}:
        return None
    width, ones = len(board[0]), {at for at, flag in enumerate(flags) if flag == "1"}
    under = Counter(text[at] for at in ones)
    common = under.most_common(1)[0][0]
    strays = len(ones) - under[common]  # on the ends, or through a wall
    if text == flags or common in SOLID or strays > max(3, len(ones) // 4):
        return None
    if not _is_a_line(ones, width):
        return None
    drawn = "".join(_ON_PATH if at in ones else symbol for at, symbol in enumerate(text))
    return [drawn[first : first + width] for first in range(0, len(drawn), width)]


def _may_be_a_path(board: list[str]) -> bool:
    text = "".join(board)
    ones = (at for at, flag in enumerate(text) if flag == "1")
    is_sparse = set(text) == {"0", "1"} and 3 * text.count("1") < 2 * len(text)
    return is_sparse and _is_a_line(set(ones), len(board[0]))


def _is_a_line(places: set[int], width: int) -> bool:
    """Whether they could be a path, with a gap at most: walls are in more pieces, or branch."""
    tips = 0
    for at in places:
        beside = [at - width, at + width]
        beside += [at + way for way in (-1, 1) if 0 <= at % width + way < width]
        tips += max(0, 2 - len(places.intersection(beside)))
    return 0 < tips <= 4 or (tips == 0 and len(places) < 3 * width)


def is_same_maze(board: list[str], later: list[str]) -> bool:
    """Whether `later` only adds marks to `board`."""
    text, after = "".join(board), "".join(later)
    if len(board) != len(later) or len(text) != len(after) or text == after:
        return False
    common = {symbol for symbol, _count in Counter(text).most_common(2)}
    changes = [(old, new) for old, new in zip(text, after, strict=True) if old != new]
    is_redrawn = any(symbol not in after for symbol in common & WALL_LIKE) or not common & set(
        after
    )
    return not is_redrawn and not any(new in common for _old, new in changes)


def only_adds_ends(board: list[str], later: list[str]) -> bool:
    """Whether `later` is `board` with letters for its start and goal put in."""
    text, after = "".join(board), "".join(later)
    added = [new for old, new in zip(text, after, strict=False) if old != new]
    counts = Counter(after)
    are_letters = all(
        new in STARTS + GOALS and new not in text and counts[new] == 1 for new in added
    )
    return are_letters and len(added) + list(Counter(text).values()).count(1) <= 2


def _sides(board: list[str]) -> list[str]:
    return [board[0], board[-1], *("".join(row[side] for row in board[1:-1]) for side in (0, -1))]


def _walls(board: list[str], counts: Counter[str], trodden: str) -> tuple[frozenset[str], bool]:
    inside, sides = Counter("".join(row[1:-1] for row in board[1:-1])), _sides(board)
    walls = {symbol for symbol in counts if symbol in SOLID}
    if any(inside[symbol] > 1 for symbol in walls):
        walls = {symbol for symbol in walls if counts[symbol] > 1}  # a lone "@" is the walker
    frame = {symbol for symbol in FRAME for side in sides if 2 * side.count(symbol) > len(side)}
    border = border_symbol(board[0])
    if border and walls and border not in walls and inside[border] > 1:
        border, frame = None, set()  # a row of floor, in a board with no border
    if any(counts[symbol] > 1 for symbol in walls):
        frame = {symbol for symbol in frame if not inside[symbol]}
    if border:
        frame |= {border} | {
            symbol for symbol in FRAME if counts[symbol] > 1 and not inside[symbol]
        }
        frame |= {row[side] for row in (board[0], board[-1]) for side in (0, -1)} & FRAME
    gaps = [sum(symbol not in frame | walls for symbol in side) for side in sides]
    is_closed = sum(gaps) <= max(3, sum(map(len, sides)) // 8)
    if border and inside[border] > 1 and border not in SOLID:  # it may be floor, round a few walls
        corners = [row[side] in frame for row in (board[0], board[-1]) for side in (0, -1)]
        is_closed = is_closed and sum(corners) >= 3
    if is_closed and trodden not in frame - WALL_LIKE:
        walls |= frame
    elif border in FRAME and border == border_symbol(board[-1]) and not inside[border]:
        walls |= frame & FRAME
    is_sure = bool(walls) and (is_closed or (walls <= SOLID and len(walls) == 1))
    if not walls.intersection(inside):
        known = len(walls)
        if counts["0"] and counts["1"]:
            walls.add(_wall_digit(board, trodden))
        elif trodden:
            others = [symbol for symbol, count in inside.most_common() if count > 1]
            walls.update([symbol for symbol in others if symbol not in (trodden, "~", " ")][:1])
        elif " " in inside and "." not in inside:
            walls.update([symbol for symbol in "X*O" if inside[symbol] > 2][:1])
        elif not walls:
            walls.update([symbol for symbol in "X*x1" if counts[symbol] > 2][:1])
        is_sure = is_sure if len(walls) == known else bool(trodden)
    if not walls:
        raise LabirintoError(_("I cannot tell which symbol is the wall; say so with --wall."))
    return frozenset(walls), is_sure


def _wall_digit(board: list[str], trodden: str) -> str:
    floor = trodden if trodden in ("0", "1") else board[0][0]
    return "0" if floor == "1" else "1"


def _walls_of_maze(board: list[str], maze: Maze, hints: Hints) -> frozenset[str]:
    """The symbols that stand mostly on its walls, and those that are wall anywhere."""
    if hints.wall:
        return frozenset(hints.wall)
    pairs = Counter(zip("".join(board), b"".join(maze.rows()), strict=True))
    walls = {
        symbol
        for (symbol, terrain), count in pairs.items()
        if terrain == WALL and count > pairs[symbol, FLOOR] + pairs[symbol, MUD]
    }
    most = max(walls, key=lambda symbol: pairs[symbol, WALL], default="#")
    return frozenset({most} | (walls & WALL_LIKE))


def _compare_size(board: list[str], maze: Maze) -> None:
    if (maze.width, maze.height) != (len(board[0]), len(board)):
        message = _("The printed board is {printed} but the maze is {size}; leave the maze out.")
        printed, size = f"{len(board[0])}x{len(board)}", f"{maze.width}x{maze.height}"
        raise LabirintoError(message.format(printed=printed, size=size))


def _compare_tiles(
    board: list[str], maze: Maze, walls: frozenset[str], floor: str, hints: Hints
) -> None:
    text = "".join(board)
    ends = {"I": (maze.start,), "D": (maze.goal,)} | dict.fromkeys("SE", (maze.start, maze.goal))
    if hints.start or hints.goal:
        ends = {}
    ends = {letter: tiles for letter, tiles in ends.items() if text.count(letter) == 1}
    for at, (symbol, terrain) in enumerate(zip(text, b"".join(maze.rows()), strict=True)):
        differs = symbol == floor if terrain == WALL else symbol in walls
        if differs or (symbol in ends and maze.tile(*divmod(at, maze.width)) not in ends[symbol]):
            message = _(
                "The run is on another maze: the printed board differs at ({row}, {column}). "
                "Give the maze that the program read, or leave the maze out."
            )
            raise LabirintoError(message.format(row=at // maze.width, column=at % maze.width))


def _floor(counts: Counter[str], walls: frozenset[str]) -> str:
    if "|" in walls and counts["x"] > 1:
        return " "  # the lesson's last board, which may have no empty tile left
    return next((symbol for symbol in FLOORS if counts[symbol] and symbol not in walls), " ")
