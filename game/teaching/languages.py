"""The listings in Java, C and Python.

Each file in assets/listings/ holds one search in all three. A line that ends in `@6` is lit when
line 6 of the pseudocode is, and one that ends in `@won` or `@lost` when the search is over.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from game.assets import asset_path
from game.i18n import N_, _

PSEUDOCODE = "pseudocode"
_TITLES = {"java": "Java", "c": "C", "python": "Python"}
# The names in the listings, translated word for word. None may be one that a library uses.
NAMES = N_(
    "search maze tile row col start goal ahead behind seen wall queue head tail exits cost best "
    "distance is_goal is_free is_open is_worth is_better is_repeat is_dead_end all_tiles way_out "
    "chalk has_chalk add_chalk dive ring other grown wave own leap leaps way ways turn turns move "
    "flood downhill note_walls tiles directions step right left straight back patience deepest"
)


class Code(NamedTuple):
    lines: tuple[str, ...]
    line_of: dict[str, int]  # by mark


def language_name(language: str) -> str:
    return _TITLES.get(language) or _("Pseudocode")


def code_label(language: str) -> str:
    """For the key that changes it."""
    if language == PSEUDOCODE:
        return language_name(language)
    return _("Code in {language}").format(language=language_name(language))


def code_in(language: str, name: str, f: str = "", h: str = "") -> Code:
    """The listing called `name`, with names in the reader's tongue and the formulas filled in."""
    return _code(language, name, f, h, _(NAMES))


@lru_cache(maxsize=8)
def _code(language: str, name: str, f: str, h: str, names: str) -> Code:
    text = renamed(section(name, language).replace("$f", f).replace("$h", h), names)
    lines, line_of = [], {}
    for index, marked in enumerate(text.splitlines()):
        line, *marks = marked.split(" @")
        lines.append(line.rstrip())
        line_of.update(dict.fromkeys(marks, index))
    return Code(tuple(lines), line_of)


def section(name: str, language: str) -> str:
    with open(asset_path("listings", f"{name}.txt"), encoding="utf-8") as file:
        return file.read().split(f"== {language}\n")[1].split("\n== ")[0]


def renamed(code: str, names: str) -> str:
    """`code` with each of NAMES replaced by its place in `names`, however it is capitalised."""
    glossary = {}
    for english, local in zip(NAMES.split(), names.split(), strict=True):
        for spelt in (_camel_case, str.lower, str.capitalize, str.upper):
            glossary[spelt(english)] = spelt(local)
    return re.sub(r"\w+", lambda word: glossary.get(word[0], word[0]), code)


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.capitalize, rest))
