"""`labirinto edit`."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from game.cli.options import add_level, add_maze, has_level_options, hints_from
from game.cli.window import open_window
from game.cli.window_maze import open_window_on_maze
from game.errors import LabirintoError
from game.formats.reading import NO_HINTS
from game.i18n import _

if TYPE_CHECKING:
    from game.engine.scene import Transition
    from game.play.maze_in_hand import MazeInHand
    from game.scenes.shell import Shell


def configure(parser: ArgumentParser) -> None:
    add_maze(parser, required=False)
    add_level(parser)


def run(args: Namespace) -> int:
    if args.maze is not None or has_level_options(args):
        return open_window_on_maze(args, _edit)
    if hints_from(args) != NO_HINTS:
        raise LabirintoError(
            _("--start, --goal and --wall need a maze. Name one, or leave them out.")
        )
    return open_window(_edit)


def _edit(app: "Shell", in_hand: "MazeInHand | None" = None) -> "Transition":
    from game.scenes.editor.scene import open_editor

    return open_editor(app, in_hand.maze, in_hand.path) if in_hand else open_editor(app)
