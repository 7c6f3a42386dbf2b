"""Saving to My levels, and what every kind of save shares."""

import os
from collections.abc import Callable

from game.engine.scene import Pop, PopThen, Push, Transition
from game.errors import LabirintoError
from game.i18n import _
from game.maze.grid import Maze
from game.scenes.loading import Background
from game.scenes.menus.dialog import Dialog
from game.scenes.menus.prompt import Prompt
from game.scenes.shell import Shell
from game.ui.menu import Item

LONGEST_NAME = 60
Kept = Callable[[str], Transition]  # is told the level's name


def ask_name(app: Shell, maze: Maze, then: Kept) -> Transition:
    def accept(name: str) -> Transition:
        if not name:
            raise LabirintoError(_("Give the level a name."))
        if not app.profile.levels.exists(name):
            return keep_level(app, maze, name, then)
        text = _("My levels already has “{name}”.").format(name=name)
        return confirm(
            app, _("Replace it?"), text, _("Replace"), lambda: keep_level(app, maze, name, then)
        )

    hint = _("The name under which it is listed in My levels.")
    return Push(Prompt(app, _("Level name"), hint, accept, _free_name(app, maze), LONGEST_NAME))


def keep_level(app: Shell, maze: Maze, name: str, then: Kept) -> Transition:
    def done(_path: str) -> Transition:
        app.notify(_("Saved “{name}” to My levels.").format(name=name))
        return then(name)

    copy, levels = maze.copy(), app.profile.levels
    return Background(
        app, _("Saving…"), name, lambda _progress: levels.save(name, copy), done, complaint(app)
    ).soon()


def complaint(app: Shell) -> Callable[[LabirintoError], Transition]:
    return lambda error: app.notify(str(error), bad=True)


def confirm(
    app: Shell, title: str, text: str, label: str, then: Callable[[], Transition]
) -> Transition:
    """Ask before something is lost. Cancel comes first, so that a second Enter does no harm."""
    items = [Item(_("Cancel"), Pop), Item(label, lambda: PopThen(then))]
    return Push(Dialog(app, title, text, items))


def stem_of(name: str) -> str:
    """A maze's name without the extension of the file that it came from."""
    stem, extension = os.path.splitext(name)
    return (stem if extension[1:].isalpha() and len(extension) <= 5 else name)[:LONGEST_NAME]


def _free_name(app: Shell, maze: Maze) -> str:
    taken = {entry.name for entry in app.profile.levels.entries()}
    stem = stem_of(maze.name) or _("My level")
    names = (stem, *(f"{stem} {count}" for count in range(2, len(taken) + 2)))
    return next(name for name in names if name not in taken)
