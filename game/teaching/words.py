"""Words that suit every search."""

from game.i18n import _, ngettext, number
from game.maze.grid import MUD, Maze
from game.maze.steps import FOUND, NO_PATH
from game.playback.search_tape import SearchTape


def place(maze: Maze, tile: int) -> str:
    return "({}, {})".format(*maze.position(tile))


def direction_name(maze: Maze, offset: int) -> str:
    return {maze.up: _("up"), maze.down: _("down"), maze.left: _("left"), maze.right: _("right")}[
        offset
    ]


def verdict(tape: SearchTape) -> str:
    """How a finished search ended."""
    if tape.error:
        return tape.error
    if tape.run.outcome == NO_PATH:
        return _("There is no path. Every tile within reach has been ruled out.")
    if tape.run.outcome != FOUND or tape.run.path is None:
        return _("Gave up. This solver cannot tell whether there is a path.")
    moves = len(tape.run.path) - 1
    found = ngettext("Path found: {moves} move.", "Path found: {moves} moves.", moves)
    found = found.format(moves=number(moves))
    if MUD in tape.maze.tiles:
        return found + " " + _("It costs {cost}.").format(cost=number(tape.path_cost))
    return found


def filled_in(sentence: str, tape: SearchTape, **figures: object) -> str:
    """`{tile}` is the tile of the current step, and `{parent}` the one that the search is on."""
    tile = tape.entry(tape.position)[1]
    tiles = {"tile": place(tape.maze, tile), "parent": place(tape.maze, tape.current)}
    return sentence.format(**tiles, **figures)
