"""The board at the moment of a mistake, as text."""

from game.maze.grid import FLOOR, MUD, WALL
from game.maze.steps import DEAD, FRONTIER, VISIT
from game.students.judging.judge import Judge

MOST_ROWS, MOST_COLUMNS = 41, 71


def picture(judge: Judge) -> str:
    """The faulty tile is a "!" with arrows to it. A large maze is cut to the part around it."""
    maze, marks, problem = judge.maze, judge.reach.marks, judge.problem
    symbols = {FLOOR: " ", WALL: "#", MUD: "~", VISIT: ".", DEAD: "x", FRONTIER: "o"}
    faulty = problem.tile if problem else None
    special = {maze.start: "I", maze.goal: "D", faulty: "!"}
    at_row, at_column = (problem and problem.at) or maze.position(judge.reach.here)
    rows = _around(at_row, maze.height, MOST_ROWS)
    columns = _around(at_column, maze.width, MOST_COLUMNS)
    margin = len(str(rows[-1]))
    lines = []
    for row in rows:
        tiles = (maze.tile(row, column) for column in columns)
        drawn = "".join(special.get(at) or symbols[marks[at] or maze.tiles[at]] for at in tiles)
        lines.append(f"{row:>{margin}} {drawn}" + (" <" if faulty and row == at_row else ""))
    if faulty:
        lines.append(" " * (margin + 1 + at_column - columns[0]) + f"^ {at_column}")
    return "\n".join(lines)


def _around(centre: int, size: int, most: int) -> range:
    first = max(0, min(centre - most // 2, size - most))
    return range(first, min(size, first + most))
