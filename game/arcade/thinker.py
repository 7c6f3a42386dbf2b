"""An actor that goes where a solver tells it to: a hunter, or the rival in a race."""

from typing import TYPE_CHECKING, Self

from game.arcade.actor import Actor
from game.arcade.events import Happened
from game.arcade.shared_search import MOVE, SharedSearch, on_foot
from game.maze.grid import WALL, Maze
from game.maze.steps import Search
from game.solvers.table import Solver

if TYPE_CHECKING:
    from game.arcade.game import Game


class Thinker(Actor):
    def __init__(self, maze: Maze, tile: int) -> None:
        super().__init__(maze, tile)
        self.marks = bytearray(len(maze.tiles))  # its search so far: VISIT, DEAD, FRONTIER or 0
        self.plan: list[int] = []  # the tiles that it will walk after `next_centre`
        self.thought: SharedSearch | None = None
        self.steps_read = 0

    @property
    def plan_end(self) -> int:
        return self.plan[-1] if self.plan else self.next_centre

    def begin(self, search: Search) -> None:
        self.thought, self.steps_read = SharedSearch(search), 0
        self.marks = bytearray(len(self.marks))

    def forget(self) -> None:
        self.thought, self.plan, self.marks = None, [], bytearray(len(self.marks))

    def read(self, count: int) -> bool:
        """Take the search's next steps. False once it has ended."""
        assert self.thought is not None
        steps = self.thought.read(self.steps_read, count)
        self.steps_read += len(steps)
        for kind, tile in steps:
            if kind == MOVE:
                self.plan.append(tile)
            else:
                self.marks[tile] = kind
        return len(steps) == count

    def choose_way(self, game: "Game") -> bool:
        if self.plan and game.board.tiles[self.plan[0]] == WALL:
            self.forget()  # a wall has moved since it thought
        if not self.plan:
            return False
        self.heading = self.plan.pop(0) - self.tile
        return True

    def copy(self) -> Self:
        other = super().copy()
        other.marks, other.plan = self.marks.copy(), self.plan.copy()
        return other


# In percent of the hero's speed: enough for a typical walk to take under twice the shortest way.
# The solvers that are not listed walk 50 to 200 times that far, and no legs can make up for it.
_RIVAL_SPEEDS = (
    ("flood-fill", 120), ("wall-follower", 220), ("pledge", 220), ("greedy", 250),
    ("jump-point", 350), ("backtracking", 380), ("tremaux", 380), ("astar", 1000),
)  # fmt: skip
_FASTEST_RIVAL = 1500


class Rival(Thinker):
    """A solver in a race. It has to walk to every tile that it explores."""

    def __init__(self, maze: Maze, solver: Solver) -> None:
        super().__init__(maze, maze.start)
        self.solver = solver
        self.speed = dict(_RIVAL_SPEEDS).get(solver.name, _FASTEST_RIVAL)
        self.gave_up = self.finished = False
        self.begin(on_foot(maze, solver.search(maze), solver.memory))

    def choose_way(self, game: "Game") -> bool:
        while not self.plan and self.read(1):
            pass
        self.marks[0] = 0  # where WAIT steps land
        if not (self.plan or self.finished or self.gave_up):
            self.finished = self.tile == game.maze.goal
            self.gave_up = not self.finished
            if self.gave_up:
                game.tell(Happened.RIVAL_GAVE_UP, self.tile)
        return super().choose_way(game)
