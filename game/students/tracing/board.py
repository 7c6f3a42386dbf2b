"""Which cells of a maze are walls: what the program refuses to enter, checked against custom."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.maze import grid
from game.maze.grid import Maze, Position
from game.students.tracing.geometry import around, touches
from game.students.tracing.grids import NOTHING, Rows, cell_at
from game.students.tracing.search import Search
from game.students.tracing.walk import GUESS, LEAVE, MARK, OVERWRITE, Walk


def cells_of(letters: str) -> frozenset[str]:
    return frozenset(f"c{ord(letter)}" for letter in letters)


SOLID = cells_of("#█▓▒■⬛") | {"wWALL", "wPAREDE", "wWall", "wParede", "wwall"}
WALL_LIKE = SOLID | cells_of("@Xx*|-+=_%W1")
BLANK = cells_of(" .·")
MUD = cells_of("~")


def shown(cell: str) -> str:
    """As the student wrote it."""
    if cell[:1] == "c":
        letter = chr(int(cell[1:]))
        return f"'{letter}'" if letter.isprintable() else cell[1:]
    return cell.removeprefix("w")


@dataclass
class Board:
    rows: Rows
    floors: set[str]
    symbols: set[str]  # such as those of the start and the goal
    is_sure: bool  # that what the program entered and we call a wall is one
    refuses: bool  # the program keeps out of something
    is_widened: bool = False  # its walls lay between the cells, and were made tiles

    def is_wall(self, at: Position) -> bool:
        value = cell_at(self.rows, at)
        return value not in self.floors and value not in self.symbols

    def is_symbol(self, at: Position) -> bool:
        return cell_at(self.rows, at) in self.symbols

    def tiles(self) -> Iterator[tuple[Position, str]]:
        return (((r, c), x) for r, row in enumerate(self.rows) for c, x in enumerate(row) if x)

    def is_on_border(self, at: Position) -> bool:
        return any(not cell_at(self.rows, near) for near in around(at))

    @property
    def walls(self) -> list[str]:
        counts = Counter(value for at, value in self.tiles() if self.is_wall(at))
        return [value for value, _count in counts.most_common()]


def read_board(search: Search, walk: Walk, wall_letters: str | None) -> Board:
    board = Board(search.rows, set(), set(), True, False)
    counts = Counter(value for _at, value in board.tiles())
    board.symbols = symbols_among(counts)
    bulk = counts.keys() - board.symbols
    if wall_letters:
        walls = cells_of(wall_letters) | set(wall_letters) | _truths(wall_letters)
        board.floors, board.symbols, board.refuses = bulk - walls, board.symbols - walls, True
        return board
    entered_tiles = _entered(walk) - set(walk.sources[:1])
    spared = {move.at for move in walk.moves if move.kind not in (LEAVE, GUESS)}
    spared -= walk.unconfirmed()
    entered = Counter(cell_at(board.rows, at) for at in entered_tiles)
    refused = Counter(cell_at(board.rows, at) for at in search.looked.keys() - spared)
    start = cell_at(board.rows, walk.sources[0])
    board.floors = bulk & entered.keys()
    if len(board.floors) > 1:
        _sort_out(board, entered, refused, start)
    elif not board.floors:
        board.floors = _floor_by_custom(bulk, counts, walk, board)
    elif board.floors <= SOLID and bulk & BLANK and not _is_drawn_path(board, start, refused):
        board.floors, board.is_sure = bulk & BLANK, not refused.keys() & BLANK
    if not board.floors & SOLID:
        board.floors |= bulk & MUD if board.floors & BLANK else set()
    board.refuses = any(value not in board.floors for value in bulk & refused.keys())
    return board


def _is_drawn_path(board: Board, start: str, refused: Counter[str]) -> bool:
    """Some courses draw the way with "#", in open space."""
    rim = [value in SOLID for at, value in board.tiles() if board.is_on_border(at)]
    return start not in BLANK and bool(refused.keys() & BLANK) and sum(rim) < len(rim) / 3


def _truths(letters: str) -> set[str]:
    return {word for digit, word in (("0", "false"), ("1", "true")) if digit in letters}


def symbols_among(counts: Counter[str]) -> set[str]:
    commonest = {value for value, _count in counts.most_common(2)}
    plain = WALL_LIKE | BLANK | MUD | cells_of("0") | {"0", "1", "true", "false"}
    return {
        value
        for value, count in counts.items()
        if (count == 1 and value not in plain)
        or (count <= 4 and value not in plain and value not in commonest)
        or (count == 1 and len(counts) > 2 and value not in {*commonest, *SOLID, *BLANK, "0"})
        or (count == 1 and value == "c46" and value not in commonest)  # a first mark, or a goal
        or (count == 1 and value in SOLID and counts.total() > 20 and commonest & WALL_LIKE - SOLID)
    }


def _entered(walk: Walk) -> set[Position]:
    """A tile that is only marked in another array counts once the search leads on from it."""
    entered: set[Position] = set()
    earlier = set(walk.sources[:1])
    unconfirmed, suspects = walk.unconfirmed(), set[Position]()
    for kind, at, _moment, _value in walk.moves:
        if kind in (LEAVE, GUESS):
            continue
        if at in unconfirmed:
            suspects.add(at)
            continue
        if kind != MARK:
            entered.add(at)
        if at not in earlier and not walk.calls:
            ways = [*earlier.intersection(around(at))] or [*suspects.intersection(around(at))]
            entered.update(ways if len(ways) == 1 else ())
        earlier.add(at)
    return entered


def _floor_by_custom(bulk: set[str], counts: Counter[str], walk: Walk, board: Board) -> set[str]:
    """For a search that never got going, or that leaves no mark that we can see."""
    start = cell_at(board.rows, walk.sources[0])
    if walk.is_reconstructed:
        board.is_sure = False
    if bulk & BLANK:
        return bulk & (cells_of(" ") if "c32" in bulk else BLANK)
    has_begun = any(move.kind != LEAVE for move in walk.moves)
    stood_on = {start} if has_begun else set()
    if len(bulk) == 2 and (frame := border_wall(board)) in bulk - stood_on:
        return bulk - {frame or ""}
    if start in bulk:
        return {start} if has_begun or len(bulk) == 1 else bulk - {start}
    marked = Counter(cell_at(board.rows, move.at) for move in walk.moves if move.kind != LEAVE)
    if likely := [value for value, _count in marked.most_common() if value in bulk]:
        return {likely[0]}
    border = border_wall(board)
    board.is_sure = False
    return bulk - WALL_LIKE - {border or "1"} or {counts.most_common(1)[0][0]}


def border_wall(board: Board) -> str | None:
    border = Counter(value for at, value in board.tiles() if board.is_on_border(at))
    value, count = border.most_common(1)[0]
    return value if count >= max(0.85 * border.total(), 12) else None


def _sort_out(board: Board, entered: Counter[str], refused: Counter[str], start: str) -> None:
    """It entered several kinds of cell. Is one a wall, or are they mud, coins and old marks?"""
    kinds = set(board.floors)
    inner = {value for at, value in board.tiles() if not board.is_on_border(at)} - board.symbols
    kept_out = (inner & (refused.keys() | SOLID)) - kinds
    by_refusal = sorted(kinds, key=lambda x: (refused[x] / entered[x], -entered[x]))
    frame = border_wall(board)
    if frame == start and not refused[start] and refused.total() > entered.total() - entered[start]:
        frame = None  # a maze with no wall around it has a border of floor
    if kinds & BLANK:
        floor = "c32" if "c32" in kinds else min(kinds & BLANK)
    elif len(kinds) == 2 and kinds & SOLID:
        floor = min(kinds - SOLID, default=by_refusal[0])
    elif len(kinds) == 2 and frame in kinds:
        floor = min(kinds - {frame})
        board.is_sure = start != frame or entered[frame] <= entered[floor] or not refused[floor]
    elif start in kinds:
        floor = start
        board.is_sure = refused[start] / entered[start] <= min(
            refused[value] / entered[value] for value in kinds - {start}
        ) or any(refused[value] > 2 * refused[start] for value in kinds - {start})
    else:
        floor = by_refusal[0]
        board.is_sure = refused[by_refusal[-1]] > 2 * refused[floor]
        ways = [value for value in kinds if _joins_the_symbols(board, value)]
        if not board.is_sure and not kept_out and kinds <= _BITS and len(ways) == 1:
            floor, board.is_sure = ways[0], not refused[ways[0]] or len(refused.keys() & kinds) > 1
    is_binary = len((inner | kinds) - MUD) == 2
    for value in kinds - {floor} - MUD - BLANK - {NOTHING}:
        is_mostly_refused = refused[value] >= max(3, entered[value])
        is_rim = value not in inner and value in WALL_LIKE and not kept_out & SOLID
        is_frame = value == frame or is_rim
        is_only_wall = not kept_out and (
            value in SOLID
            or (is_binary and (value in WALL_LIKE or {value, floor} <= _BITS or refused[value] > 0))
            or (value in WALL_LIKE and refused[value] > 0)
        )
        if is_frame or is_only_wall or (is_mostly_refused and (value in SOLID or not kept_out)):
            board.floors.discard(value)


def _joins_the_symbols(board: Board, floor: str) -> bool:
    """Whether cells of this kind lead from the start's symbol to the goal's."""
    ends = [at for at, value in board.tiles() if value in board.symbols]
    reached, waiting = set(ends[:1]), ends[:1]
    for at in waiting:
        fresh = {x for x in around(at) if cell_at(board.rows, x) == floor} - reached
        waiting += fresh
        reached |= fresh
    return len(ends) == 2 and touches(ends[1], reached)


_BITS = frozenset({"0", "1", "true", "false", "c48", "c49", "c0", "c1"})


def carves(search: Search, walk: Walk, board: Board) -> bool:
    """Whether it makes the maze, by turning walls into floor, rather than searching it."""
    firsts: dict[Position, str] = {}
    for move in walk.moves:
        if move.kind == OVERWRITE:
            firsts.setdefault(move.at, move.value)
    opened = sum(board.is_wall(at) and value in board.floors for at, value in firsts.items())
    if opened > 1 and opened >= len(firsts) / 3:
        return True
    counts = Counter(value for _at, value in board.tiles())
    commonest, count = counts.most_common(1)[0]
    is_solid = commonest in WALL_LIKE - cells_of("-_1") and count > 0.9 * counts.total()
    return is_solid and 2 * sum(cell_at(board.rows, at) == commonest for at in firsts) > len(firsts)


def maze_of(board: Board, start: Position, goal: Position | None) -> Maze:
    maze = Maze.from_rows(
        bytes(
            grid.WALL if board.is_wall((r, c)) else grid.MUD if cell in MUD else grid.FLOOR
            for c, cell in enumerate(row)
        )
        for r, row in enumerate(board.rows)
    )
    maze.start = maze.tile(*start) if maze.contains(*start) else 0
    maze.goal = maze.tile(*goal) if goal and maze.contains(*goal) else 0
    return maze
