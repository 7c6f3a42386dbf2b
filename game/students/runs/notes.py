"""How a run was read, in words, so that the user can see a misreading and correct it."""

from game.i18n import _
from game.students.judging.sentences import place
from game.students.runs.legend import Legend
from game.students.runs.positions import Numbering


def on_board(legend: Legend) -> str:
    maze, message = legend.maze, _("Read as {size}, walls “{walls}”, start {start}, goal {goal}.")
    return message.format(
        size=f"{maze.width}x{maze.height}",
        walls="".join(sorted(filter(str.isprintable, legend.walls))),
        start=place(maze.position(maze.start)),
        goal=place(maze.position(maze.goal)),
    )


def on_positions(numbering: Numbering) -> str:
    if numbering.column_first:
        message = _("Positions read as (column, row), from {base}.")
    else:
        message = _("Positions read as (row, column), from {base}.")
    return message.format(base=numbering.base)


def on_order() -> str:
    return _("Order reconstructed: the output does not show which mark came first.")


def on_walls() -> str:
    return _("Walls not checked: a mark may hide one. Give --maze, or print the clean board first.")


def on_calls_on_walls() -> str:
    return _("Walls not checked: some positions are walls, taken for calls that return at once.")
