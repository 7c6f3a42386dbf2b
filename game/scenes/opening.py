"""Opening a maze that comes from outside: a file, a level code, or pasted text."""

import os
from collections.abc import Callable

from game.engine.scene import Home, Push, Transition
from game.errors import LabirintoError
from game.formats.reading import NO_HINTS, Hints, Reading, Unclear
from game.formats.source import open_maze, read_text
from game.generators.level import looks_like_code, parse_code
from game.i18n import _
from game.scenes.loading import Background, Progress, with_level
from game.scenes.play.scene import play_scene
from game.scenes.puzzle import Puzzle
from game.scenes.shell import Shell

Reader = Callable[[Hints, Progress | None], Reading]
Then = Callable[[Puzzle], Transition]


def play_instead(app: Shell) -> Then:
    """Close what is open, asking about unsaved work, and play."""

    def play(puzzle: Puzzle) -> Transition:
        try:
            return app.guarded(Home((play_scene(app, puzzle),)))
        except LabirintoError as error:  # a level that the arcade cannot run
            app.notify(str(error), bad=True)
            return None

    return play


def open_file(
    app: Shell, path: str, then: Then | None = None, hints: Hints = NO_HINTS
) -> Transition:
    def read(hints: Hints, progress: Progress | None) -> Reading:
        return open_maze(os.path.abspath(path), hints, progress)

    def from_this_file(puzzle: Puzzle) -> Transition:
        return (then or play_instead(app))(puzzle._replace(path=os.path.abspath(path)))

    return open_with(app, os.path.basename(path), read, from_this_file, hints)


def open_pasted(app: Shell, text: str) -> Transition:
    line = text.strip()
    if not line:
        app.notify(_("The clipboard holds no text. Copy a maze or a level code first."), bad=True)
        return None
    if looks_like_code(line):
        try:
            return with_level(app, parse_code(line), play_instead(app))
        except LabirintoError as error:
            app.notify(str(error), bad=True)
            return None
    if "\n" not in line and os.path.isfile(line.strip('"')):
        return open_file(app, line.strip('"'))
    name = _("pasted maze")
    return open_with(app, name, lambda *rest: read_text(text, name, *rest), play_instead(app))


def open_with(
    app: Shell, name: str, read: Reader, then: Then, hints: Hints = NO_HINTS
) -> Transition:
    """Read in the background. If the file leaves something open, the player settles it."""
    return Background(
        app,
        _("Reading the maze…"),
        name,
        lambda progress: read(hints, progress),
        lambda reading: accept(app, reading, then),
        lambda error: ask_or_tell(app, error, then),
    ).soon()


def accept(app: Shell, reading: Reading, then: Then) -> Transition:
    if reading.note:
        app.notify(reading.note)
    return then(Puzzle(reading.maze, style=reading.style))


def ask_or_tell(app: Shell, error: LabirintoError, then: Then) -> Transition:
    if isinstance(error, Unclear) and error.draft is not None:
        from game.scenes.files.settle import Settle

        return Push(Settle(app, error, then))
    app.notify(str(error), bad=True)
    return None
