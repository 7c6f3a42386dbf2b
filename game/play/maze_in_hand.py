"""The maze in hand and where it came from, which decides what "a new level" means."""

from typing import NamedTuple, Protocol

from game.generators.level import DEFAULT_GENERATOR, Level, make_level
from game.generators.table import GENERATORS, generators_for
from game.maze.chance import fresh_seed
from game.maze.grid import MAX_SIZE, SQUARE, Maze
from game.maze.shapes.table import MAX_CELLS
from game.play.stars import USUAL_LIMITS, Limits

_SMALLEST_MASKED = 41  # tiles a side; in less, a silhouette may fall to pieces
_EXERCISES = {"scatter": "lesson", "classic": "deitel"}
_SOLVER_OF_EXERCISE = {"lesson": "backtracking", "deitel": "wall-follower"}


class LevelChoices(Protocol):
    """The settings that say what new levels are like."""

    generator: str | None
    size: tuple[int, int] | None
    shape: str
    mask: str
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
        larger = min(level.width + 4, MAX_SIZE), min(level.height + 2, MAX_SIZE)
        width, height = suited_size(larger, level.shape, bool(level.mask))
        return level._replace(width=width, height=height, raw=False) if self.level else level


def chosen_level(choices: LevelChoices) -> Level:
    """A new level as the player's options describe it. What does not suit the shape gives way."""
    shape, mask = choices.shape, choices.mask
    suited = [generator.name for generator in generators_for(shape, bool(mask))]
    generator = choices.generator if choices.generator in suited else DEFAULT_GENERATOR
    size = choices.size and suited_size(choices.size, shape, bool(mask))
    options = (choices.loops, choices.mud, choices.allow_unsolvable)
    return make_level(generator, size, None, *options, shape, mask)


def suited_size(size: tuple[int, int], shape: str, masked: bool) -> tuple[int, int]:
    """The nearest size that such a maze can have."""
    width, height = (max(side, _SMALLEST_MASKED) if masked else side for side in size)
    if (masked or shape != SQUARE) and (cells := (width // 2) * (height // 2)) > MAX_CELLS:
        share = (MAX_CELLS / cells) ** 0.5
        width, height = (int(side // 2 * share) * 2 + 1 for side in (width, height))
    return width, height
