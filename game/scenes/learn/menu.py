"""The Learn menu: the lessons, with a tick on those that are finished, and predicting."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game import theme
from game.engine.audio import Audio
from game.engine.scene import Push, Transition
from game.i18n import _, number
from game.scenes.learn.lesson import LessonScene
from game.scenes.learn.lessons import LESSONS
from game.scenes.learn.pages import Lesson
from game.scenes.learn.predict import Predict, best_key, practice_maze
from game.scenes.menus.dialog import MenuScreen
from game.scenes.shell import Shell
from game.solvers.table import Solver
from game.teaching.table import PREDICTABLE
from game.ui.canvas import Canvas
from game.ui.menu import Item, Menu


class _Checklist(Menu):
    def __init__(
        self, items: Callable[[], Sequence[Item]], audio: Audio, ticks: Callable[[], list[bool]]
    ) -> None:
        super().__init__(items, audio)
        self.ticks = ticks

    def draw(self, canvas: Canvas, area: pygame.Rect, size: float = 19) -> None:
        super().draw(canvas, area, size)
        for index, ticked in enumerate(self.ticks()):
            if row := self._rows.get(index):
                icon, colour = ("tick", theme.GOOD) if ticked else ("ring", theme.LINE)
                canvas.icon(icon, (row.right - canvas.px(22), row.centery), canvas.px(17), colour)


class LearnMenu(MenuScreen):
    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.menu = _Checklist(self.items, app.audio, self.finished)
        self.menu.index = [*self.finished(), False].index(False)

    def finished(self) -> list[bool]:
        return [self.app.profile.progress.seen(lesson.key) for lesson in LESSONS]

    def title(self) -> str:
        return _("Learn")

    def items(self) -> list[Item]:
        lessons = [
            Item(f"{place}. {_(lesson.title)}", partial(self._begin, lesson), _(lesson.about))
            for place, lesson in enumerate(LESSONS, start=1)
        ]
        about = _("Play the part of the computer. How long can you keep a streak going?")
        return [
            *lessons,
            Item(_("Predict the next step"), lambda: Push(PredictMenu(self.app)), about),
        ]

    def _begin(self, lesson: Lesson) -> Transition:
        return Push(LessonScene(self.app, lesson))


class PredictMenu(MenuScreen):
    width = 560

    def title(self) -> str:
        return _("Predict the next step")

    def items(self) -> list[Item]:
        return [
            Item(_(solver.title), partial(self._begin, solver), _(solver.about), self._best(solver))
            for solver in PREDICTABLE
        ]

    def _best(self, solver: Solver) -> str:
        best = self.app.profile.progress.best(best_key(solver))
        return _("best streak: {count}").format(count=number(best)) if best else ""

    def _begin(self, solver: Solver) -> Transition:
        return Push(Predict(self.app, practice_maze(solver), solver))
