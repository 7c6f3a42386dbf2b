"""Predict the next step: where a search goes next, and why any other tile is wrong.

The answer always comes from the real solver. Each family of solvers has a subclass, which knows
its rule, what a student must see to apply it, and what to say about a miss.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.i18n import _
from game.maze.grid import WALL, Maze
from game.playback.search_tape import QUEUE, SearchTape
from game.solvers.table import Solver
from game.teaching.words import direction_name, place

# Where the answer lies: beside the current tile, in the frontier, or anywhere on the board.
Choice = Literal["move", "frontier", "board"]


class Judgement(NamedTuple):
    right: bool
    explanation: str


class Prediction:
    """`tape` stands just before the step in question; `answer` is 0 once the search is over."""

    def __init__(
        self, maze: Maze, solver: Solver, rule: str, explain: Callable[[SearchTape], str]
    ) -> None:
        self.maze, self.solver, self._rule, self._explain = maze, solver, rule, explain
        self.tape = SearchTape(maze, solver)
        self._ahead = SearchTape(maze, solver)  # one step on, and never shown
        self.answer = 0
        self.news = ""  # on the steps that were played since the last question
        self.joined: dict[int, int] = {}  # the frontier, and the step at which each tile joined it
        self.came_from = 0
        self._begin()
        self._look_ahead()
        self._skip_what_no_rule_decides()

    @property
    def rule(self) -> str:
        order = ", ".join(direction_name(self.maze, offset) for offset in self.maze.offsets)
        return _(self._rule).format(order=order)

    @property
    def choice(self) -> Choice:
        return "move"

    @property
    def frontier(self) -> list[int]:
        """In reading order, which does not give the answer away."""
        return sorted(self.joined)

    def facts(self) -> list[tuple[str, str]]:
        """What the solver holds in its head, by name."""
        return []

    def numbers(self) -> dict[int, int]:
        """What the solver has written on the tiles."""
        return {}

    def signs(self) -> list[tuple[int, Literal["arrow", "chalk"]]]:
        """What to draw beside the current tile, by offset."""
        return []

    def clue(self, tile: int) -> str:
        """What is known of a tile in the frontier."""
        return ""

    def advance(self) -> None:
        """Take the step in question, and those after it that make no question."""
        self.news = ""
        self._take_step()
        self._skip_what_no_rule_decides()

    def judge(self, tile: int) -> Judgement:
        if tile == self.answer:
            return Judgement(True, self._why())
        if tie := self._tie(tile):
            return Judgement(True, self._filled(tie, tile))
        reason = _("{tile} is a wall.") if self.maze.tiles[tile] == WALL else self._why_not(tile)
        return Judgement(False, f"{self._filled(reason, tile)} {self._why()}")

    def _begin(self) -> None:
        """Set up what a subclass remembers."""

    def _note_step(self) -> None:
        """The tape has just taken the step to `answer`."""

    def _note_queued(self, tile: int) -> None:
        self.joined[tile] = self.tape.position

    def _can_be_worked_out(self) -> bool:
        return True

    def _tie(self, tile: int) -> str:
        """Why `tile` is as good as the answer, if it is."""
        return ""

    def _why(self) -> str:
        if self._ahead.at_end:
            sentence = _("The first way open to it leads onto the goal, {tile}.")
            return self._filled(sentence, self.answer)
        return self._explain(self._ahead)

    def _why_not(self, tile: int) -> str:
        if tile - self.tape.current not in self.maze.offsets:
            return _("{tile} is not one move away: it goes one tile up, down, left or right.")
        return self._why_not_moved(tile)

    def _why_not_moved(self, tile: int) -> str:
        """`tile` is open, and beside the current one."""
        raise NotImplementedError

    def _filled(self, sentence: str, tile: int, **figures: object) -> str:
        tiles = {"tile": place(self.maze, tile), "answer": place(self.maze, self.answer)}
        return sentence.format(**tiles, **figures)

    def _skip_what_no_rule_decides(self) -> None:
        while self.answer and not self._can_be_worked_out():
            self._take_step()

    def _take_step(self) -> None:
        self.came_from = self.tape.current
        self.joined.pop(self.answer, None)
        _step(self.tape)
        self._note_step()
        self._look_ahead()

    def _look_ahead(self) -> None:
        ahead = self._ahead
        while not self.tape.finished and _step(ahead):
            event, tile = ahead.entry(ahead.position)
            if event != QUEUE:
                self.answer = ahead.current
                return
            _step(self.tape)
            self._note_queued(tile)
        # Those that walk yield no step for their last move, onto the goal.
        if ahead.run.path and not self.tape.spreads and not self.tape.finished:
            self.answer = self.maze.goal
        else:
            self.answer = 0
            _step(self.tape)


def _step(tape: SearchTape) -> bool:
    """One step on, however long the solver thinks; false if it has ended."""
    while not tape.finished:
        if tape.forward(1):
            return True
    return False
