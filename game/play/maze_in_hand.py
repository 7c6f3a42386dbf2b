"""The maze in hand and where it came from, which decides what "a new level" means."""

from typing import NamedTuple, Protocol

from game.generators.level import DEFAULT_GENERATOR, Level, make_level
from game.generators.table import GENERATORS
from game.maze.chance import fresh_seed
from game.maze.grid import MAX_SIZE, Maze
from game.play.stars import USUAL_LIMITS, Limits

_EXERCISES = {"scatter": "lesson", "classic": "deitel"}
_SOLVER_OF_EXERCISE = {"lesson": "backtracking", "deitel": "wall-follower"}


class LevelChoices(Protocol):
    """The settings that say what new levels are like."""

    generator: str | None
    size: tuple[int, int] | None
    loops: int
    mud: int
    allow_unsolvable: bool


class MazeInHand(NamedTuple):
    maze: Maze
    level: Level | None = None
    number: int = 1  # how many levels in a row this is
    style: str = "text"  # the format of its file
    path: str = ""  # its file, which saving must never overwrite
    key: int = 0  # a tile to reach before the exit opens, or 0
    limits: Limits = USUAL_LIMITS  # for stars

    @property
    def code(self) -> str:
        """Empty for a file, and for a level whose walls have been edited."""
        return self.maze.name if self.level and self.level.code == self.maze.name else ""

    @property
    def exercise_solver(self) -> str | None:
        """If this is one of the two classic exercises, the solver that goes with it."""
        if self.level is None:
            return _SOLVER_OF_EXERCISE.get(self.style)
        generator, size = self.level.generator, (self.level.width, self.level.height)
        if generator in _EXERCISES and size == GENERATORS[generator].default_size:
            return _SOLVER_OF_EXERCISE[_EXERCISES[generator]]
        return None

    def another(self, choices: LevelChoices) -> Level:
        return (self.level or chosen_level(choices))._replace(seed=fresh_seed())

    def harder(self, choices: LevelChoices) -> Level:
        level = self.another(choices)
        width, height = min(level.width + 4, MAX_SIZE), min(level.height + 2, MAX_SIZE)
        return level._replace(width=width, height=height, raw=False) if self.level else level


def chosen_level(choices: LevelChoices) -> Level:
    """A new level as the player's options describe it."""
    generator = choices.generator or DEFAULT_GENERATOR
    options = (choices.loops, choices.mud, choices.allow_unsolvable)
    return make_level(generator, choices.size, None, *options)
