"""Putting the ends where the user says, and asking for those that nobody gave."""

from game.formats.reading import Hints, Unclear
from game.i18n import _
from game.maze.grid import SQUARE, WALL, Maze


def place_ends(maze: Maze, hints: Hints, doubt: str = "", inferred: bool = False) -> None:
    """`doubt` says why an end may be missing; `inferred`, that the walls could be misjudged."""
    faults = []
    for end, place in (("start", hints.start), ("goal", hints.goal)):
        if place is None:
            continue
        setattr(maze, end, 0)
        is_floor = maze.contains(*place) and maze.tiles[maze.tile(*place)] != WALL
        if maze.shape != SQUARE and not is_floor:
            message = _(
                "--{end} {place} is not a cell of this maze. Give its row and column, from 0; "
                "in a round maze, its ring and place."
            )
        elif not maze.contains(*place):
            message = _("--{end} {place} is outside the maze, whose last tile is {last}.")
        elif not is_floor:
            message = _("--{end} {place} is inside a wall. Choose a floor tile, counting from 0.")
            if inferred:
                message += " " + _("If the walls were misjudged, name them with --wall.")
        else:
            setattr(maze, end, maze.tile(*place))
            continue
        last = f"{maze.height - 1},{maze.width - 1}"
        faults.append(message.format(end=end, place="{},{}".format(*place), last=last))
    if faults:
        raise Unclear(faults[0], maze)
    if not (maze.start and maze.goal):
        doubt = doubt or _("The file does not mark both ends.")
        raise Unclear(f"{doubt} {ask_for_ends(maze)}", maze)


def ask_for_ends(maze: Maze) -> str:
    flags = [] if maze.start else ["--start R,C"]
    flags += [] if maze.goal else ["--goal R,C"]
    message = _("Give {flags} (row and column, from 0,0 to {last}).")
    return message.format(flags=" ".join(flags), last=f"{maze.height - 1},{maze.width - 1}")
