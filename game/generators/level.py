"""A level is the recipe for a maze, and its code is that recipe in one word."""

import re
from typing import NamedTuple

from game.errors import LabirintoError, unknown_name
from game.generators.silhouettes import MASKS, Bitmap
from game.generators.table import GENERATORS, find_generator, generators_for
from game.i18n import _, number
from game.maze.chance import fresh_seed
from game.maze.grid import MAX_SIZE, MIN_SIZE, SHAPES, SQUARE
from game.maze.shapes.table import MAX_CELLS

DEFAULT_GENERATOR = "growing-tree"
MAX_SEED = 2**64 - 1
MASKED_SIZE = (61, 61)  # a silhouette needs more cells than a rectangle to be recognised

_SIZE = r"([0-9]{1,30})\s*[x×]\s*([0-9]{1,30})"
_OPTION = "|".join(["loops[0-9]{1,9}", "mud[0-9]{1,9}", "raw", *SHAPES, *MASKS])
_CODE = rf"([a-z-]+)-{_SIZE}-([0-9]{{1,30}})((?:-(?:{_OPTION}))*)"


class Picture(NamedTuple):
    """A mask of the user's own."""

    name: str
    bitmap: Bitmap


class Level(NamedTuple):
    generator: str
    width: int
    height: int
    seed: int
    loops: int = 0  # percent of dead ends opened
    mud: int = 0  # percent of floor
    raw: bool = False  # keep a board that has no path
    shape: str = SQUARE
    mask: str | Picture = ""  # a name in MASKS, the user's picture, or none

    @property
    def code(self) -> str:
        """With a picture for a mask this is only a name: no code can hold the picture."""
        shape = "" if self.shape == SQUARE else f"-{self.shape}"
        mask = (
            f"-({self.mask.name})"
            if isinstance(self.mask, Picture)
            else self.mask and f"-{self.mask}"
        )
        loops = f"-loops{self.loops}" if self.loops else ""
        mud = f"-mud{self.mud}" if self.mud else ""
        raw = "-raw" if self.raw else ""
        options = f"{shape}{mask}{loops}{mud}{raw}"
        return f"{self.generator}-{self.width}x{self.height}-{self.seed}{options}"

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
    shape: str = SQUARE,
    mask: str | Picture = "",
) -> Level:
    """A valid level. No size means the generator's own, and no seed means a new one."""
    found = find_generator(generator)
    shape, mask = shape.lower(), mask.lower() if isinstance(mask, str) else mask
    usual_size = MASKED_SIZE if mask else found.default_size
    width, height = _checked_size(*(usual_size if size is None else size))
    if shape != SQUARE or mask:
        _check_shape(found.name, (width // 2) * (height // 2), shape, mask)
    seed = fresh_seed() if seed is None else seed
    if not 0 <= seed <= MAX_SEED:
        message = _("The seed must be from 0 to {high}, not {seed}.")
        raise LabirintoError(message.format(high=MAX_SEED, seed=seed))
    for name, percent in (("loops", loops), ("mud", mud)):
        if not 0 <= percent <= 100:
            message = _("“{name}” is a percentage from 0 to 100, not {percent}.")
            raise LabirintoError(message.format(name=name, percent=percent))
    return Level(found.name, width, height, seed, loops, mud, raw, shape, mask)


def _check_shape(generator: str, cells: int, shape: str, mask: str | Picture) -> None:
    if shape not in SHAPES:
        raise unknown_name(_("There is no shape “{name}”.").format(name=shape), shape, SHAPES)
    if mask and isinstance(mask, str) and mask not in MASKS:
        raise unknown_name(_("There is no mask “{name}”.").format(name=mask), mask, MASKS)
    suited = [each.name for each in generators_for(shape, masked=bool(mask))]
    if generator not in suited:
        message = _("“{name}” makes only square mazes with no mask. These make any: {names}.")
        raise LabirintoError(message.format(name=generator, names=", ".join(suited)))
    if cells > MAX_CELLS:
        message = _(
            "That size has {cells} cells, and the limit with a shape or a mask is {limit}. "
            "Choose a smaller one, such as 1001x1001."
        )
        raise LabirintoError(message.format(cells=number(cells), limit=number(MAX_CELLS)))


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
    shapes, masks = ([name for name in options if name in names] for names in (SHAPES, MASKS))
    if not match or len(options) < len(given) or len(shapes) > 1 or len(masks) > 1:
        message = _(
            "“{text}” is not a level code. Write GENERATOR-WxH-SEED, such as classic-12x12-7; "
            "a shape such as -hex, a mask such as -heart, -loops30, -mud10 or -raw may follow."
        )
        raise LabirintoError(message.format(text=text))
    loops, mud = int(options.get("loops", 0)), int(options.get("mud", 0))
    size = int(match[2]), int(match[3])
    shape, mask = shapes[0] if shapes else SQUARE, masks[0] if masks else ""
    return make_level(match[1], size, int(match[4]), loops, mud, "raw" in options, shape, mask)


def looks_like_code(text: str) -> bool:
    """Whether `text` was meant as a level code, even a mistyped one, and not as a file."""
    word = text.strip().lower()
    if len(word) > 200 or re.search(r"[./\\\s]", word):
        return False
    named = any(word == name or word.startswith(f"{name}-") for name in GENERATORS)
    return named or re.search(r"-[0-9]+[x×][0-9]|[0-9][x×][0-9]+-", word) is not None
