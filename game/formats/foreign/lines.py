"""Questions about single lines of text. Each looks at a bounded part, however long the line."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from game.formats.foreign.words import end_named

T = TypeVar("T")

SEPARATORS = ' \t,;"'

_WORD = r"[^\W\d_]{3,}"
_LEFT_LABEL = r"\s{0,80}[^\W\d_]{2,20} ?:? {0,8}(?:[-=]{0,8}>|→)"
_RIGHT_LABEL = r"(?:(?:<[-=]*|←|//| #) *| )[^\W\d_]{3,}[\w ,.:()!]*$"


def sample(items: Sequence[T], most: int = 60) -> list[T]:
    """The first, some from the middle and the last of `items`."""
    if len(items) <= most:
        return list(items)
    third, middle = most // 3, len(items) // 2
    return [*items[:third], *items[middle - third // 2 : middle + third // 2], *items[-third:]]


def alphabet(lines: Iterable[str]) -> set[str]:
    return set().union(*(_both_ends(line) for line in lines))


def commonest(lines: Iterable[str]) -> str:
    """The symbol that occurs most, separators aside."""
    counts = Counter("".join(_both_ends(line) for line in lines))
    return next((symbol for symbol, _ in counts.most_common() if symbol not in SEPARATORS), " ")


def _both_ends(line: str) -> str:
    return line if len(line) <= 400 else f"{line[:200]} {line[-200:]}"


def is_prose(line: str) -> bool:
    """Whether a line holds words or a setting. Rows of letters repeat a few; words do not."""
    line = _both_ends(line)
    if re.search(r"^\W{0,3}[^\W\d_]\w? ?[:=] ?\(?\d|\d, ?\d+[)}]|\b(?i:level)\b", line):
        return True
    words = re.findall(_WORD, line)
    if len(words) >= 3 and len(set(words)) <= min(4, len(words) - 1):
        return False  # a table of words, such as TRUE and FALSE
    short = set(re.findall(r"\b[a-z]{2}\b", line))  # as in "by me"
    return len(set("".join(short))) > 3 or any(_is_word(word.lower()) for word in words)


def _is_word(letters: str) -> bool:
    different = len(set(letters))
    return different > 5 or (different > 2 and different > 0.6 * len(letters))


def is_ruler(line: str) -> bool:
    """Whether a line only counts columns: 0123456789, "1 2 3 4", "A,B,C" or "c1;c2;c3"."""
    cells = re.findall(r"[^\W_]+", line[:200])
    marks = [cell[-1] for cell in cells[:9]] if len(cells) > 2 else list("".join(cells)[:9])
    steps = [ord(after) - ord(before) for before, after in pairwise(marks)]
    return len(marks) > 2 and all(step in (1, -9) for step in steps)


def unlabel(line: str) -> tuple[str, list[tuple[str, str]]]:
    """A row without the words beside it, and the ends that they name, each with its side."""
    said = []
    if left := re.match(_LEFT_LABEL, line):
        line = " " * left.end() + line[left.end() :]
        said.append((end_named(left[0]), "left"))
    tail = max(0, len(line) - 80)
    right = re.search(_RIGHT_LABEL, line[tail:])
    if right and line[: tail + right.start()].strip():
        line = line[: tail + right.start()].rstrip()
        said.append((end_named(right[0]) if re.match("[<← ]", right[0]) else None, "right"))
    return line, [(role, side) for role, side in said if role]


def is_framed(rows: list[str]) -> bool:
    """Whether the rows make a solid outline, so that any blanks beyond it are margin."""
    rows = [row for row in rows if row.strip()] or [""]
    spans = Counter((len(row) - len(row.lstrip()), len(row.rstrip())) for row in rows)
    (left, right), count = spans.most_common(1)[0]
    if right - left < 3 or count < max(2, min(len(rows) - 2, 0.7 * len(rows))):
        return False
    # Spaces between symbols do not make a line less solid.
    solid = [
        len(re.sub(r"(?<=\S) {1,2}(?=\S)", "#", row).replace(" ", ""))
        for row in (rows[0], rows[-1])
    ]
    return min(solid) >= 0.6 * (right - left)
