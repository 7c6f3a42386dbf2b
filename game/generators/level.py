"""A level is the recipe for a maze, and its code is that recipe in one word."""

import re
from typing import NamedTuple

from game.errors import LabirintoError
from game.generators.table import GENERATORS, find_generator
from game.i18n import _
from game.maze.chance import fresh_seed
from game.maze.grid import MAX_SIZE, MIN_SIZE

DEFAULT_GENERATOR = "growing-tree"
MAX_SEED = 2**64 - 1

_SIZE = r"([0-9]{1,30})\s*[x×]\s*([0-9]{1,30})"
_CODE = rf"([a-z-]+)-{_SIZE}-([0-9]{{1,30}})((?:-loops[0-9]{{1,9}}|-mud[0-9]{{1,9}}|-raw)*)"


class Level(NamedTuple):
    generator: str
    width: int
    height: int
    seed: int
    loops: int = 0  # percent of dead ends opened
    mud: int = 0  # percent of floor
    raw: bool = False  # keep a board that has no path

    @property
    def code(self) -> str:
        loops = f"-loops{self.loops}" if self.loops else ""
        mud = f"-mud{self.mud}" if self.mud else ""
        raw = "-raw" if self.raw else ""
        return f"{self.generator}-{self.width}x{self.height}-{self.seed}{loops}{mud}{raw}"

    def following(self, count: int) -> "Level":
        """The same recipe, `count` seeds on. After the last seed comes 0."""
        return self._replace(seed=(self.seed + count) % (MAX_SEED + 1))


def make_level(
    generator: str,
    size: tuple[int, int] | None = None,
    seed: int | None = None,
    loops: int = 0,
    mud: int = 0,
    raw: bool = False,
) -> Level:
    """A valid level. No size means the generator's own, and no seed means a new one."""
    found = find_generator(generator)
    width, height = _checked_size(*(found.default_size if size is None else size))
    seed = fresh_seed() if seed is None else seed
    if not 0 <= seed <= MAX_SEED:
        message = _("The seed must be from 0 to {high}, not {seed}.")
        raise LabirintoError(message.format(high=MAX_SEED, seed=seed))
    for name, percent in (("loops", loops), ("mud", mud)):
        if not 0 <= percent <= 100:
            message = _("“{name}” is a percentage from 0 to 100, not {percent}.")
            raise LabirintoError(message.format(name=name, percent=percent))
    return Level(found.name, width, height, seed, loops, mud, raw)


def parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(_SIZE, text.strip().lower())
    if not match:
        message = _("“{text}” is not a size. Write the width, x and the height, such as 41x27.")
        raise LabirintoError(message.format(text=text))
    return _checked_size(int(match[1]), int(match[2]))


def _checked_size(width: int, height: int) -> tuple[int, int]:
    if not (MIN_SIZE <= width <= MAX_SIZE and MIN_SIZE <= height <= MAX_SIZE):
        message = _(
            "A maze cannot be {width}x{height}. Sizes go from {low}x{low} to {high}x{high}."
        )
        raise LabirintoError(
            message.format(width=width, height=height, low=MIN_SIZE, high=MAX_SIZE)
        )
    return width, height


def parse_code(text: str) -> Level:
    match = re.fullmatch(_CODE, text.strip().lower())
    given = re.findall(r"([a-z]+)([0-9]*)", match[5]) if match else []
    options = dict(given)
    if not match or len(options) < len(given):
        message = _(
            "“{text}” is not a level code. Write GENERATOR-WxH-SEED, such as classic-12x12-7; "
            "-loops30, -mud10 or -raw may follow."
        )
        raise LabirintoError(message.format(text=text))
    loops, mud = int(options.get("loops", 0)), int(options.get("mud", 0))
    size = int(match[2]), int(match[3])
    return make_level(match[1], size, int(match[4]), loops, mud, "raw" in options)


def looks_like_code(text: str) -> bool:
    """Whether `text` was meant as a level code, even a mistyped one, and not as a file."""
    word = text.strip().lower()
    if len(word) > 200 or re.search(r"[./\\\s]", word):
        return False
    named = any(word == name or word.startswith(f"{name}-") for name in GENERATORS)
    return named or re.search(r"-[0-9]+[x×][0-9]|[0-9][x×][0-9]+-", word) is not None
