"""The student says where a search goes next. A miss stays on screen until they have read why."""

import pygame

from game.engine.events import DIRECTIONS, Event, Pointer, Press
from game.i18n import _, number
from game.playback.explain import place, verdict
from game.playback.memory import heap_entry
from game.playback.prediction import Prediction
from game.scenes.learn.activity import Activity
from game.scenes.learn.feedback import Feedback, draw_badge
from game.scenes.shell import Shell
from game.ui import theme
from game.ui.bars import Command


class Guessing(Activity):
    def __init__(
        self, app: Shell, prediction: Prediction, praise: str = "", count: int | None = None
    ) -> None:
        task = _("Where does it go next? Press that arrow, or click the tile.")
        if prediction.tape.spreads:
            task = _("Which tile with a ring is expanded next? Click it, or use the arrows.")
        super().__init__(app, prediction.tape, task, praise)
        self.prediction, self.count, self._task = prediction, count, self.feedback
        self.shows_stack = prediction.solver.memory == "stack"
        self.asked = self.right = self.streak = 0
        self.missed = 0  # the wrong tile, while its explanation is shown
        self.choice = 0  # a place in the frontier
        self._rows: dict[int, pygame.Rect] = {}
        self._finish_if_over()

    @property
    def focus(self) -> int:
        frontier = self.prediction.frontier
        return frontier[self.choice] if frontier and not self.done else self.tape.current

    def commands(self) -> list[Command]:
        if self.missed:
            return [Command("select", _("Go on"))]
        if self.tape.spreads:
            return [Command("up down", _("Choose")), Command("select", _("This tile"))]
        return [Command("left up down right", _("It goes this way"))]

    def figures(self) -> list[tuple[str, str]]:
        return [(_("Right answers"), f"{number(self.right)}/{number(self.asked)}")]

    def handle(self, event: Event) -> None:
        if self.done:
            return
        if isinstance(event, Pointer):
            self._point(event)
        elif not isinstance(event, Press):
            return
        elif event.action in ("select", "confirm") and (self.missed or self.tape.spreads):
            self._guess(self.prediction.answer if self.missed else self.focus)
        elif event.action in DIRECTIONS and self.tape.spreads:
            step = 1 if event.action in ("down", "right") else -1
            self.choice = (self.choice + step) % len(self.prediction.joined)
        elif event.action in DIRECTIONS and not event.repeat:
            self._guess(self.tape.current + self.board.offset_of(event.action))

    def _point(self, pointer: Pointer) -> None:
        listed = (tile for tile, row in self._rows.items() if row.collidepoint(pointer.position))
        tile = next(listed, None) or self.board.tile_at(pointer.position)
        if tile and tile in self.prediction.joined:
            self.choice = self.prediction.frontier.index(tile)
        if tile and pointer.kind == "down" and pointer.button == 1:
            self._guess(tile)

    def _guess(self, tile: int) -> None:
        if self.missed:
            if tile == self.prediction.answer:
                self.missed, self.feedback = 0, self._task
                self._advance()
            return
        right, explanation = self.prediction.judge(tile)
        self.asked += 1
        self.right += right
        self.streak = self.streak + 1 if right else 0
        if right:
            self.app.audio.play("right")
            self.feedback = Feedback(explanation, "right")
            self._advance()
        else:
            self.missed = tile
            heading = _("It is {tile}. Pick that one to go on.")
            self.object_to(
                explanation, heading.format(tile=place(self.maze, self.prediction.answer))
            )

    def _advance(self) -> None:
        self.prediction.advance()
        self.choice, self._rows = 0, {}
        self._finish_if_over()

    def _finish_if_over(self) -> None:
        if not self.prediction.answer or self.asked == self.count:
            self.done = True
            score = _("You got {right} of {asked}.").format(right=self.right, asked=self.asked)
            words = self.praise or verdict(self.tape)
            self.feedback = Feedback(words, "right", score if self.asked else "")

    def draw_marks(self) -> None:
        prediction, board, canvas = self.prediction, self.board, self.canvas
        if self.done:
            return
        if prediction.solver.name == "wall-follower":
            self._draw_between(prediction.heading, board.direction_of(prediction.heading), 0.62)
        if prediction.solver.name == "tremaux":
            for offset in self.maze.offsets:
                if frozenset((self.tape.current, self.tape.current + offset)) in prediction.chalk:
                    self._draw_between(offset, "dot", 0.55)
        if self.missed:
            for tile in (self.missed, prediction.answer):
                draw_badge(canvas, board.centre_of(tile), board.tile_size, tile != self.missed)
        elif self.tape.spreads:
            board.draw_cursor(self.focus)

    def _draw_between(self, offset: int, icon: str, share: float) -> None:
        """A sign on the way from the current tile to a neighbour."""
        here = pygame.Vector2(self.board.centre_of(self.tape.current))
        x, y = here.lerp(self.board.centre_of(self.tape.current + offset), share)
        self.canvas.icon(icon, (x, y), self.board.tile_size * 0.36, theme.WHITE)

    def draw_card(self, area: pygame.Rect) -> None:
        if not self.tape.spreads:
            super().draw_card(area)
            return
        frontier, is_queue = self.prediction.frontier, self.tape.solver.memory == "queue"
        name = _("In the queue, by position") if is_queue else _("In the heap, by position")
        rows = self.draw_list_heading(area, name, len(frontier))
        page = self.choice // max(1, len(rows)) * len(rows)
        self._rows = dict(zip(frontier[page:], rows, strict=False))
        for tile, row in self._rows.items():
            lit = tile == self.focus and not self.done
            self.draw_row(row, place(self.maze, tile), self._clue(tile), lit)

    def _clue(self, tile: int) -> str:
        if self.tape.solver.memory == "queue":
            return _("joined at step {step}").format(step=number(self.prediction.joined[tile]))
        entry = heap_entry(self.tape, tile)
        return f"g = {entry.g}    h = {entry.h}"
