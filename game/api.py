"""The public Python API. It speaks of (row, column) positions, never of internal tile numbers."""

import os
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, cast

from game.errors import LabirintoError, unknown_name
from game.files import PathLike
from game.formats import writing
from game.formats.export.shapes import USUAL_WALLS, WALL_WIDTHS
from game.formats.masks import find_mask
from game.formats.reading import MARGINS, Hints
from game.formats.source import open_maze
from game.formats.text import board_text
from game.generators import build
from game.generators.level import DEFAULT_GENERATOR, make_level
from game.i18n import _
from game.maze.grid import LESSON_ORDER, SQUARE, Maze, Position
from game.maze.steps import DEAD, FRONTIER, VISIT, WAIT
from game.solvers import solution
from game.solvers.table import DEFAULT_SOLVER, Solver
from game.students.lookup import find_solver

Terrain = Literal["floor", "wall", "mud"]
Outcome = Literal["found", "no-path", "gave-up"]
StepKind = Literal["visit", "dead", "frontier"]

_MOST_DIGITS = 100  # Python refuses to write a very long number, even into a message
_TERRAINS: tuple[Terrain, ...] = ("floor", "wall", "mud")
_KINDS: dict[int, StepKind] = {VISIT: "visit", DEAD: "dead", FRONTIER: "frontier"}


class Board:
    """A maze that cannot be changed. Get one from `generate` or `load`."""

    __slots__ = ("_maze",)
    __iter__ = None  # or Python would try board[0], board[1] and so on

    def __init__(self, maze: Maze) -> None:
        if not isinstance(maze, Maze):
            raise LabirintoError(_("Get a board from game.generate() or game.load()."))
        self._maze = maze

    @property
    def name(self) -> str:
        """Its level code or file name."""
        return self._maze.name

    @property
    def shape(self) -> str:
        """Unless it is "square", walls are thin, and positions, width and height count cells."""
        return self._maze.shape

    @property
    def width(self) -> int:
        return self._maze.width

    @property
    def height(self) -> int:
        return self._maze.height

    @property
    def start(self) -> Position:
        return self._maze.position(self._maze.start)

    @property
    def goal(self) -> Position:
        return self._maze.position(self._maze.goal)

    def __getitem__(self, position: Position) -> Terrain:
        """`board[row, column]`. Outside the rectangle is wall."""
        row, column = _pair("position", position)
        if not self._maze.contains(row, column):
            return "wall"
        return _TERRAINS[self._maze.tiles[self._maze.tile(row, column)]]

    def neighbours(self, position: Position) -> list[Position]:
        """The positions one move away that no wall bars: up, down, left, right."""
        maze, (row, column) = self._maze, _pair("position", position)
        if maze.shape != SQUARE:
            exits = maze.exits(maze.tile(row, column)) if maze.contains(row, column) else []
            return [maze.position(tile) for tile in exits]
        around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        return [near for near in around if self[near] != "wall"]

    def __eq__(self, other: object) -> bool:
        """Boards are equal when their tiles and ends are."""
        return isinstance(other, Board) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        maze = self._maze
        return maze.shape, maze.width, self.start, self.goal, bytes(maze.tiles), *maze.passages

    def __str__(self) -> str:
        if self.shape != SQUARE:
            return f"{self!r} {writing.no_text_for(self.shape)}"
        return board_text(self._maze).removesuffix("\n")

    def __repr__(self) -> str:
        return f"<Board {self.name!r}, {self.width}x{self.height}>"


@dataclass(frozen=True, kw_only=True)
class Result:
    """What a search came to. With no path, `path`, `moves` and `cost` are None."""

    outcome: Outcome
    path: tuple[Position, ...] | None
    moves: int | None
    cost: int | None
    explored: int


class Step(NamedTuple):
    kind: StepKind
    position: Position


def generate(
    generator: str = DEFAULT_GENERATOR,
    *,
    size: tuple[int, int] | None = None,
    seed: int | None = None,
    loops: int = 0,
    mud: int = 0,
    allow_unsolvable: bool = False,
    shape: str = SQUARE,
    mask: PathLike | None = None,
) -> Board:
    """A new maze. `size` is (width, height); `loops` and `mud` are percentages.

    `mask` is the name of a silhouette, or the path of a picture of one.
    """
    _expect("generator", generator, str)
    _expect("seed", 0 if seed is None else seed, int)
    _expect("loops", loops, int)
    _expect("mud", mud, int)
    _expect("allow_unsolvable", allow_unsolvable, bool)
    size = None if size is None else _bounded_pair("size", size)
    _expect("shape", shape, str)
    found = "" if mask is None else find_mask(_path("mask", mask))
    level = make_level(generator, size, seed, loops, mud, allow_unsolvable, shape, found)
    return Board(build.generate(level))


def load(
    source: PathLike,
    *,
    start: Position | None = None,
    goal: Position | None = None,
    wall: str | None = None,
    margin: str | None = None,
) -> Board:
    """The maze in a file, or of a level code. The rest settles what a file leaves open."""
    _expect("wall", "" if wall is None else wall, str)
    _expect("margin", "" if margin is None else margin, str)
    if margin not in (None, *MARGINS):
        complaint = _("There is no margin “{name}”.").format(name=margin)
        raise unknown_name(complaint, str(margin), MARGINS)
    start = None if start is None else _bounded_pair("start", start)
    goal = None if goal is None else _bounded_pair("goal", goal)
    return Board(open_maze(_path("source", source), Hints(start, goal, wall, margin)).maze)


def save(
    board: Board,
    path: PathLike,
    *,
    format: str | None = None,
    solver: PathLike | None = None,
    walls: str = USUAL_WALLS,
) -> None:
    """Write a file, in the format of its extension. With `solver`, its solution is drawn."""
    _expect("format", "" if format is None else format, str)
    _expect("walls", walls, str)
    if walls not in WALL_WIDTHS:
        raise unknown_name(_("There are no walls “{name}”.").format(name=walls), walls, WALL_WIDTHS)
    target = _path("path", path)
    format = writing.format_for(target) if format is None else writing.known_format(format)
    maze, found = _search(board, DEFAULT_SOLVER if solver is None else solver, LESSON_ORDER)
    solved = None if solver is None or format == "gif" else solution.solve(maze, found)
    for warning in writing.save(maze, target, format, solution=solved, solver=found, walls=walls):
        warnings.warn(warning, stacklevel=2)


def solve(board: Board, solver: PathLike = DEFAULT_SOLVER, *, order: str = LESSON_ORDER) -> Result:
    """Run a solver, given by name or as a .py file, to its end."""
    maze, found = _search(board, solver, order)
    solved = solution.solve(maze, found)
    path = solved.path
    return Result(
        outcome=cast(Outcome, solved.outcome),
        path=tuple(map(maze.position, path)) if path else None,
        moves=len(path) - 1 if path else None,
        cost=maze.cost(path) if path else None,
        explored=solved.explored,
    )


def steps(
    board: Board, solver: PathLike = DEFAULT_SOLVER, *, order: str = LESSON_ORDER
) -> Iterator[Step]:
    """The steps of a search. Each is worked out only when it is asked for."""
    run = solution.SolverRun(*_search(board, solver, order))
    return (Step(_KINDS[kind], run.maze.position(tile)) for kind, tile in run.steps if kind != WAIT)


def _search(board: Board, solver: PathLike, order: str) -> tuple[Maze, Solver]:
    _expect("board", board, Board)
    _expect("order", order, str)
    if sorted(order.upper()) != sorted(LESSON_ORDER):
        message = _("“{text}” is not an order; give U, D, L and R once each, such as RDLU")
        raise LabirintoError(message.format(text=order) + ".")
    return board._maze.variant(order=order.upper()), find_solver(_path("solver", solver))


def _expect(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        message = _("“{name}” must be of type {kind}, not {given}.")
        given = type(value).__name__
        raise LabirintoError(message.format(name=name, kind=kind.__name__, given=given))
    if isinstance(value, int) and abs(value) >= 10**_MOST_DIGITS:
        message = _("“{name}” is far too large: it has over {count} digits.")
        raise LabirintoError(message.format(name=name, count=_MOST_DIGITS))


def _bounded_pair(name: str, value: object) -> tuple[int, int]:
    first, second = _pair(name, value)
    _expect(name, max(abs(first), abs(second)), int)
    return first, second


def _pair(name: str, value: object) -> tuple[int, int]:
    match value:
        case (int(first), int(second)):
            return first, second
    message = _("“{name}” must be a pair of whole numbers, not {given}.")
    try:
        given = repr(value)[:40]
    except (ValueError, RecursionError):  # a number too long to write, or lists too deep
        given = type(value).__name__
    raise LabirintoError(message.format(name=name, given=given))


def _path(name: str, value: PathLike) -> str:
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    _expect(name, text, str)
    try:
        is_valid = bool(text) and b"\0" not in os.fsencode(text)
    except UnicodeEncodeError:
        is_valid = False
    if not is_valid:
        raise LabirintoError(_("“{name}” is empty or not a valid name.").format(name=name))
    return text
