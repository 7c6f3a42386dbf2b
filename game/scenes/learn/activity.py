"""What a student does on a page. A subclass takes the input, and says when the page is done."""

import pygame

from game import theme
from game.engine.events import Event, Pointer
from game.i18n import _, number
from game.playback.memory import stack_top
from game.playback.search_tape import SearchTape
from game.scenes.learn.numbered_view import NumberedView
from game.scenes.learn.pages import Page
from game.scenes.shell import Shell
from game.solvers.table import SOLVERS
from game.teaching.words import place
from game.ui.bars import Command
from game.ui.feedback import Feedback
from game.ui.search_view import SearchView

_ROW_HEIGHT = 22


def tape_for(page: Page) -> SearchTape:
    tape = SearchTape(page.maze(), SOLVERS[page.solver])
    tape.forward(page.step)
    return tape


class Activity:
    has_legend = True

    def __init__(self, app: Shell, tape: SearchTape, task: str, praise: str = "") -> None:
        self.app, self.canvas, self.maze, self.tape = app, app.canvas, tape.maze, tape
        self.board = NumberedView(app.canvas, tape.maze)
        self.search = SearchView(tape, self.board)
        self.feedback, self.praise = Feedback(task), praise
        self.done = False
        self.shows_stack = False

    @property
    def focus(self) -> int:
        """The tile to keep in sight."""
        return self.tape.current

    @property
    def shows_frontier(self) -> bool:
        return self.tape.spreads

    @property
    def has_list(self) -> bool:
        """Whether the card must leave room for a stack, a queue or a heap."""
        return self.shows_stack or self.tape.spreads

    def commands(self) -> list[Command]:
        return []

    def figures(self) -> list[tuple[str, str]]:
        return []

    def handle(self, event: Event) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Move whatever moves by itself."""

    def animating(self) -> bool:
        return not self.search.settled

    def succeed(self) -> None:
        if not self.done:
            self.app.audio.play("right")
        self.done, self.feedback = True, Feedback(self.praise, "right")

    def object_to(self, reason: str, heading: str = "") -> None:
        self.app.audio.play("wrong")
        self.feedback = Feedback(reason, "wrong", heading)

    def clicked(self, event: Event) -> int | None:
        if isinstance(event, Pointer) and event.kind == "down" and event.button == 1:
            return self.board.tile_at(event.position)
        return None

    def draw_board(self, area: pygame.Rect) -> None:
        self.search.draw(self.canvas, area)

    def draw_marks(self) -> None:
        """Whatever lies on top of the board."""

    def draw_card(self, area: pygame.Rect) -> None:
        """The part of the side card that is below the page's text."""
        if not self.shows_stack:
            return
        rows = self.draw_list_heading(area, _("Call stack"), self.tape.size)
        for index, tile in enumerate(stack_top(self.tape, len(rows))):
            call = _("search{tile}").format(tile=place(self.maze, tile))
            self.draw_row(rows[index], call, _("waiting") if index else _("running"), not index)

    def draw_list_heading(self, area: pygame.Rect, name: str, size: int) -> list[pygame.Rect]:
        """Returns the rows that fit under it."""
        canvas, pitch = self.canvas, self.canvas.text_px(_ROW_HEIGHT)
        y = area.top + pitch // 2
        canvas.text(name, (area.left, y), 14, theme.ACCENT, "midleft", "bold", area.width * 7 // 8)
        canvas.text(number(size), (area.right, y), 14, theme.ACCENT, "midright", "bold")
        tops = range(area.top + pitch, area.bottom - pitch + 1, pitch)
        if size > len(tops) > 1:
            tops, at = tops[:-1], (area.left + canvas.px(8), tops[-1] + pitch // 2)
            more = _("… and {count} more").format(count=number(size - len(tops)))
            canvas.text(more, at, 13, theme.MUTED)
        return [pygame.Rect(area.left, top, area.width, pitch - canvas.px(2)) for top in tops]

    def draw_row(self, row: pygame.Rect, name: str, note: str, lit: bool) -> None:
        canvas, margin = self.canvas, self.canvas.px(8)
        canvas.panel(row, theme.RAISED, theme.GOLD if lit else None, 4)
        colour = theme.GOLD if lit else theme.TEXT
        canvas.text(name, (row.left + margin, row.centery), 13, colour, face="code")
        canvas.text(note, (row.right - margin, row.centery), 13, theme.MUTED, "midright")
