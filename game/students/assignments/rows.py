"""A maze as a student's program meets it: rows of text."""

from collections.abc import Iterable, Sequence

from game.maze.grid import COST, FLOOR, MUD, WALL, Maze, Position
from game.solvers.solution import solve
from game.solvers.table import SOLVERS
from game.students.assignments.table import Assignment, Measure

Rows = tuple[str, ...]

_TERRAIN = {"#": WALL, "~": MUD}


def as_input(rows: Rows) -> str:
    return "".join(f"{line}\n" for line in (f"{len(rows)} {len(rows[0])}", *rows))


def places(rows: Rows, symbols: str) -> list[Position]:
    """Where any of those symbols stands."""
    return [
        (row, column)
        for row, line in enumerate(rows)
        for column, symbol in enumerate(line)
        if symbol in symbols
    ]


def ends(rows: Rows) -> tuple[Position, Position]:
    return places(rows, "I")[0], places(rows, "D")[0]


def beside(position: Position) -> list[Position]:
    row, column = position
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


def with_symbol(rows: Rows, positions: Iterable[Position], symbol: str) -> Rows:
    lines = [list(line) for line in rows]
    for row, column in positions:
        lines[row][column] = symbol
    return tuple(map("".join, lines))


def transposed(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows, strict=True)))


def is_walled_in(rows: Rows) -> bool:
    return set(rows[0] + rows[-1] + "".join(line[0] + line[-1] for line in rows)) == {"#"}


def as_maze(rows: Rows) -> Maze:
    maze = Maze.from_rows(bytes(_TERRAIN.get(symbol, FLOOR) for symbol in line) for line in rows)
    maze.start, maze.goal = (maze.tile(*end) for end in ends(rows))
    return maze


def best_path(rows: Rows, least: Measure | None = None) -> list[Position] | None:
    maze = as_maze(rows)
    path = solve(maze, SOLVERS["dijkstra" if least == "cost" else "bfs"]).path
    return [maze.position(tile) for tile in path] if path else None


def length(rows: Rows, path: Sequence[Position], measure: Measure) -> int:
    if measure == "moves":
        return len(path) - 1
    return sum(COST[_TERRAIN.get(rows[row][column], FLOOR)] for row, column in path[1:])


def right_answer(rows: Rows, assignment: Assignment) -> Rows | None:
    """The maze with a right path as dots, or None if there is no path."""
    path = best_path(rows, assignment.least)
    return with_symbol(rows, path[1:-1], ".") if path else None
