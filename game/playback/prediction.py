"""Predict the next step: where a search goes next, and why any other tile is wrong."""

from typing import NamedTuple

from game.i18n import N_, _
from game.maze.grid import WALL, Maze
from game.playback.explain import direction_name, explain, place
from game.playback.marks import DEAD_END, STATE
from game.playback.memory import heap_entry
from game.playback.search_tape import QUEUE, REVISIT, SearchTape
from game.solvers.table import SOLVERS, Solver

# The solvers whose next step can be worked out from what is on screen, and how.
_RULES = {
    "backtracking": N_(
        "Try {order}, in that order, and take the first free tile. If none is free, go back."
    ),
    "wall-follower": N_(
        "Look where it faces. Turn to its right if you can, else go straight, else left, else back."
    ),
    "tremaux": N_(
        "Try {order}, and take the first passage with no chalk. If there is none, or you have "
        "just closed a loop, go back."
    ),
    "bfs": N_("The tile that has waited longest in the queue is expanded next."),
    "dijkstra": N_("The tile with the lowest f = g is next. g is the cost so far; mud costs 3."),
    "astar": N_(
        "The tile with the lowest f = g + h is next. g is the cost so far, and h the distance "
        "to the goal if there were no walls."
    ),
    "greedy": N_(
        "The tile with the lowest f = h is next. h is the distance to the goal if there were "
        "no walls."
    ),
}
PREDICTABLE = tuple(SOLVERS[name] for name in _RULES)


def can_predict(solver: Solver) -> bool:
    return solver in PREDICTABLE


class Judgement(NamedTuple):
    right: bool
    explanation: str


class Prediction:
    """`tape` stands just before the step in question; `answer` is 0 once the search is over."""

    def __init__(self, maze: Maze, solver: Solver) -> None:
        self.maze, self.solver = maze, solver
        self.tape = SearchTape(maze, solver)
        self._ahead = SearchTape(maze, solver)  # one step on, and never shown
        self.answer = 0
        self.joined: dict[int, int] = {}  # the frontier, and the step at which each tile joined it
        self.chalk: set[frozenset[int]] = set()  # the passages walked
        self._came_from = 0
        self._closed_a_loop = False
        self._look_ahead()
        while self.answer and not self._can_be_worked_out():
            self.advance()

    @property
    def rule(self) -> str:
        order = ", ".join(direction_name(self.maze, offset) for offset in self.maze.offsets)
        return _(_RULES[self.solver.name]).format(order=order)

    @property
    def heading(self) -> int:
        """The offset of the last move."""
        return self.tape.current - self._came_from

    @property
    def frontier(self) -> list[int]:
        """In reading order, which does not give the answer away."""
        return sorted(self.joined)

    def advance(self) -> None:
        """Take the step in question, and any after it that only queue a tile."""
        self._came_from = self.tape.current
        self.chalk.add(frozenset((self._came_from, self.answer)))
        self.joined.pop(self.answer, None)
        self.tape.forward(1)
        revisited = self.tape.entry(self.tape.position)[0] == REVISIT
        self._closed_a_loop = revisited and not self._closed_a_loop
        self._look_ahead()

    def judge(self, tile: int) -> Judgement:
        if tile == self.answer:
            return Judgement(True, self._why())
        if self._ties(tile):
            tie = _("{tile} ties for the lowest f, so it counts. This solver takes {answer} first.")
            return Judgement(True, self._filled(tie, tile))
        return Judgement(False, f"{self._filled(self._why_not(tile), tile)} {self._why()}")

    def _look_ahead(self) -> None:
        ahead = self._ahead
        while not self.tape.finished and ahead.forward(1):
            event, tile = ahead.entry(ahead.position)
            if event != QUEUE:
                self.answer = ahead.current
                return
            self.tape.forward(1)
            self.joined[tile] = ahead.position
        # Those that walk yield no step for their last move, onto the goal.
        if ahead.run.path and not self.tape.spreads and not self.tape.finished:
            self.answer = self.maze.goal
        else:
            self.answer = 0
            self.tape.forward(1)

    def _can_be_worked_out(self) -> bool:
        """The start is always expanded first, and a wall follower has to find a wall first."""
        if self.solver.name == "wall-follower":
            return bool(self._came_from) and len(self.maze.exits(self._came_from)) < 4
        return bool(self.joined) or not self.tape.spreads

    def _ties(self, tile: int) -> bool:
        if self.solver.memory != "heap" or tile not in self.joined:
            return False
        return heap_entry(self.tape, tile).f == heap_entry(self.tape, self.answer).f

    def _filled(self, sentence: str, tile: int) -> str:
        return sentence.format(tile=place(self.maze, tile), answer=place(self.maze, self.answer))

    def _why(self) -> str:
        if self._ahead.at_end:
            return self._filled(
                _("The first way open to it leads onto the goal, {tile}."), self.answer
            )
        return explain(self._ahead)

    def _why_not(self, tile: int) -> str:
        if self.maze.tiles[tile] == WALL:
            return _("{tile} is a wall.")
        if self.tape.spreads:
            return self._why_not_expanded(tile)
        if tile - self.tape.current not in self.maze.offsets:
            return _("{tile} is not one move away: it goes one tile up, down, left or right.")
        if self.solver.name == "wall-follower":
            return self._why_not_turned(tile - self.tape.current)
        return self._why_not_tried(tile)

    def _why_not_expanded(self, tile: int) -> str:
        if tile not in self.joined and self.tape.layer[tile]:
            return _("{tile} has been expanded already.")
        if tile not in self.joined:
            return _("{tile} has not been found yet. Only a tile with a ring can be next.")
        if self.solver.memory == "queue":
            sentence = _("{tile} joined the queue at step {late}, and {answer} at step {early}.")
            figures = {"late": self.joined[tile], "early": self.joined[self.answer]}
        else:
            sentence = _("{tile} has f = {f}, which is not the lowest.")
            figures = {"f": heap_entry(self.tape, tile).f}
        return sentence.format(tile="{tile}", answer="{answer}", **figures)

    def _why_not_turned(self, offset: int) -> str:
        clockwise = self.maze.clockwise
        turn = (clockwise.index(offset) - clockwise.index(self.heading)) % 4
        if turn == 0:
            return _("{tile} is straight ahead, and its own right comes before that.")
        if turn == 2:
            return _("{tile} is behind it, and it turns round only in a dead end.")
        return _("{tile} is on its left, which comes after its right and straight ahead.")

    def _why_not_tried(self, tile: int) -> str:
        tape, here = self.tape, self.tape.current
        has_chalk = self.solver.name == "tremaux"
        if has_chalk and self._closed_a_loop:
            return _("It has just closed a loop, so it cannot go on to {tile}.")
        if tile == tape.parent(here):
            return _("It goes back to {tile} only when nothing is left to try.")
        if has_chalk and frozenset((here, tile)) in self.chalk:
            return _("The passage to {tile} has chalk already.")
        if not has_chalk and tape.layer[tile] & STATE == DEAD_END:
            return _("{tile} is crossed out: it was tried and led nowhere.")
        if not has_chalk and tape.layer[tile]:
            return _("{tile} is marked: it is on the path already.")
        return _("{tile} is open, but another direction comes earlier in the order.")
