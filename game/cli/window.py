"""Opening the window from the command line. pygame is imported only after the input is checked."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.cli.options import hints_from, level_from, refuse_maze_with_level, tell
from game.errors import LabirintoError
from game.formats.reading import NO_HINTS, Unclear
from game.formats.source import open_maze
from game.generators.level import looks_like_code, parse_code
from game.i18n import _

if TYPE_CHECKING:
    from game.engine.scene import Transition
    from game.scenes.puzzle import Puzzle
    from game.scenes.shell import Shell

CRASHED = 70
_READ_BEFORE_OPENING = 200_000  # bytes; a larger file is read in the window, with a progress bar


def open_window(first: "Callable[[Shell], Transition]" = lambda app: None) -> int:
    """Run the game. `first` gives what to open over the menu."""
    from game.engine.scene import Push
    from game.scenes.menus.main import MainMenu
    from game.scenes.shell import Shell
    from game.storage.profile import Profile

    # Otherwise SDL turns it into a request to quit, which an unsaved level would refuse.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    app = Shell(Profile())
    try:
        try:
            app.apply(Push(MainMenu(app)))
            app.apply(first(app))
            app.run()
        finally:
            app.shut_down()
    except LabirintoError:
        raise
    except Exception as error:
        _report_crash(error)
        return CRASHED
    return 0


def open_window_on_maze(args: Namespace, then: "Callable[[Shell, Puzzle], Transition]") -> int:
    """Run the game on the maze or the level that the arguments name."""
    refuse_maze_with_level(args)
    source, hints = args.maze, hints_from(args)
    is_code = source is None or (looks_like_code(source) and not os.path.exists(source))
    if is_code and hints == NO_HINTS:
        level = level_from(args) if source is None else parse_code(source)

        def generate(app: "Shell") -> "Transition":
            from game.scenes.loading import with_level

            return with_level(app, level, lambda puzzle: then(app, puzzle))

        return open_window(generate)
    source = source or level_from(args).code
    if os.path.isfile(source) and os.path.getsize(source) > _READ_BEFORE_OPENING:

        def read_in_window(app: "Shell") -> "Transition":
            from game.scenes.opening import open_file

            return open_file(app, source, lambda puzzle: then(app, puzzle), hints)

        return open_window(read_in_window)
    return _open_small(source, args, then)


def _open_small(source: str, args: Namespace, then: "Callable[[Shell, Puzzle], Transition]") -> int:
    def from_file(app: "Shell", puzzle: "Puzzle") -> "Transition":
        return then(app, puzzle._replace(path=source if os.path.isfile(source) else ""))

    try:
        reading = open_maze(source, hints_from(args))
    except Unclear as error:
        if error.draft is None:
            raise
        tell(str(error))
        unclear = error

        def settle(app: "Shell") -> "Transition":
            from game.scenes.opening import ask_or_tell

            return ask_or_tell(app, unclear, partial(from_file, app))

        return open_window(settle)
    if reading.note:
        tell(reading.note)

    def show(app: "Shell") -> "Transition":
        from game.scenes.opening import accept

        return accept(app, reading, partial(from_file, app))

    return open_window(show)


def _report_crash(error: Exception) -> None:
    from game.storage.crash import write_crash_log

    tell(_("Labirinto met an unexpected error and had to close. Your progress was saved."))
    log = write_crash_log(error)
    tell(_("The details are in {path}").format(path=log) if log else repr(error))
