"""The maze in hand and where it came from, which decides what "a new level" means."""

from typing import NamedTuple

from game.generators.level import DEFAULT_GENERATOR, Level, make_level
from game.generators.table import GENERATORS
from game.maze.chance import fresh_seed
from game.maze.grid import MAX_SIZE, Maze
from game.storage.settings import Settings

_EXERCISES = {"scatter": "lesson", "classic": "deitel"}
_SOLVER_OF_EXERCISE = {"lesson": "backtracking", "deitel": "wall-follower"}


class MazeInHand(NamedTuple):
    maze: Maze
    level: Level | None = None
    number: int = 1  # how many levels in a row this is
    style: str = "text"  # the format of its file
    path: str = ""  # its file, which saving must never overwrite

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

    def another(self, settings: Settings) -> Level:
        return (self.level or chosen_level(settings))._replace(seed=fresh_seed())

    def harder(self, settings: Settings) -> Level:
        level = self.another(settings)
        width, height = min(level.width + 4, MAX_SIZE), min(level.height + 2, MAX_SIZE)
        return level._replace(width=width, height=height, raw=False) if self.level else level


def chosen_level(settings: Settings) -> Level:
    """A new level as the player's options describe it."""
    generator = settings.generator or DEFAULT_GENERATOR
    options = (settings.loops, settings.mud, settings.allow_unsolvable)
    return make_level(generator, settings.size, None, *options)
