"""Whether the editor's work is saved, and the questions that keep it from being lost."""

from collections.abc import Callable

from game.editing.sketch import Sketch
from game.engine.scene import Home, Pop, PopThen, Push, Quit, Replace, Transition
from game.generators.level import looks_like_code
from game.i18n import _
from game.puzzles import codes
from game.scenes.editor.draft import Draft
from game.scenes.files.keeping import ask_name, keep_level
from game.scenes.files.save import SaveMenu
from game.scenes.menus.dialog import Dialog
from game.scenes.shell import Shell
from game.ui.menu import Item

Next = Callable[[], Transition]


class Question(Dialog):
    """About unsaved work."""


class Document:
    def __init__(self, app: Shell, sketch: Sketch, source: str, recovered: bool) -> None:
        self.app, self.sketch, self.source = app, sketch, source
        levels = app.profile.levels
        self._draft = Draft(levels, sketch, on_disk=recovered)
        self._saved = None if recovered else sketch.state
        # Its name in My levels, once it is known to be this level and not another of that name.
        self._level_name = next((e.name for e in levels.entries() if e.path == source), "")
        sketch.maze.name = self._level_name or sketch.maze.name
        is_code = looks_like_code(sketch.maze.name) or codes.looks_like_code(sketch.maze.name)
        self._named_by_code = is_code and not (source or recovered)

    @property
    def unsaved(self) -> bool:
        return self.sketch.state is not self._saved

    @property
    def draft_is_up_to_date(self) -> bool:
        return self._draft.up_to_date(self.unsaved)

    def update(self) -> None:
        if self.unsaved and self._named_by_code:  # the code no longer gives this maze
            self._named_by_code, maze = False, self.sketch.maze
            maze.name = _("{name} (edited)").format(name=maze.name)
        self._draft.update(self.unsaved, self.app.time)

    def keep_draft(self) -> None:
        self._draft.write(self.unsaved, self.app.time)

    def close(self) -> None:
        self.keep_draft()
        self._draft.wait()

    def save(self, then: Next = lambda: None) -> Transition:
        """To My levels, asking for a name the first time."""

        def saved(level_name: str) -> Transition:
            self._was_saved(level_name)
            return then()

        if self._level_name:
            return keep_level(self.app, self.sketch.maze, self._level_name, saved)
        return ask_name(self.app, self.sketch.maze, saved)

    def save_as(self) -> Transition:
        return Push(SaveMenu(self.app, self.sketch.maze, None, self.source, self._was_saved))

    def _was_saved(self, level_name: str) -> None:
        self._saved = self.sketch.state
        if level_name:
            self._level_name = self.sketch.maze.name = level_name
            self._named_by_code = False
        self.keep_draft()

    def ask_before(self, transition: Transition) -> Transition:
        if not self.unsaved:
            return None
        items = [
            Item(_("Save to My levels"), self._answer(transition, save=True)),
            Item(_("Discard the changes"), self._answer(transition, save=False)),
            Item(_("Cancel"), Pop),
        ]
        text = _("The level in the editor has changes that are not saved.")
        question = Question(self.app, _("Unsaved work"), text, items)
        asked_again = self.app.open_kinds()[0] is Question and type(transition) in (Quit, Home)
        return Replace((question,)) if asked_again else Push(question)

    def offer(self, instead: Transition) -> Dialog:
        """What to ask over work that has come back. `instead` opens what was really asked for."""
        items = [
            Item(_("Go on with it"), Pop),
            Item(_("Put it in My levels for later"), self._answer(instead, save=True)),
            Item(_("Discard it"), self._answer(instead, save=False)),
        ]
        text = _("The game closed before this level was saved. Here it is, as you left it.")
        return Dialog(self.app, _("Work recovered"), text, items)

    def _answer(self, transition: Transition, save: bool) -> Next:
        def answer() -> Transition:
            if save:
                return self.save(lambda: self.app.guarded(transition))
            self._saved = self.sketch.state
            return self.app.guarded(transition)

        return lambda: PopThen(answer)
