"""Telling a board's rows from other lines, and cutting them into tiles."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

SOLID = frozenset("#@█▓▒■▉⬛🧱🟥🟫🟦%")  # wall wherever they stand
FRAME = frozenset("-|=_+─│┌┐└┘═║╔╗╚╝")  # wall if the border is drawn with them
WALL_LIKE = SOLID | FRAME

_TOO_MANY_FOR_CHANCE = 12  # symbols that all stand in every other column
_LETTERS = re.compile(r"[^\W\d_]{4,}")
_LIST = re.compile(r" ?\[{1,2}([^\[\] ]* [^\[\]]*)\]{1,2},? *")
_BOXED = re.compile(r" *(?:\[ ?. ?\] ?){3,} *")  # "[#][ ][#]"
_NUMPY_TILE = re.compile(r"'(.)'|([^\s.]+)")
_ROW_NUMBER = re.compile(r"\s*\d+[:|]?\s+")


def has_words(line: str) -> bool:
    """Marks and ends can stand side by side, as in "xxIxD", but never with much variety."""
    return any(len(set(word.lower()) - {"x"}) > 3 for word in _LETTERS.findall(line))


def rows_in(line: str) -> list[str]:
    """A matrix printed whole, "[[#, #], [#, #]]", holds all of its rows in one line."""
    if line.startswith("[[") and line.rstrip().endswith("]]"):
        return [*line.rstrip()[1:-1].replace("], [", "]\n[").split("\n"), ""]
    return [line]


def unbracket(line: str) -> str:
    """A row printed as a list, "[#, #, #]", as if it had only spaces between its tiles."""
    if _BOXED.fullmatch(line):
        return " ".join(re.findall(r"\[ ?(.) ?\]", line))
    if not (listed := _LIST.fullmatch(line)):
        return line
    if ", " in listed[1]:
        return listed[1].replace("'", "").replace(", ", " ")
    return " ".join(quoted or bare for quoted, bare in _NUMPY_TILE.findall(listed[1]))


def border_symbol(row: str) -> str | None:
    """The symbol that makes up nearly all of a row, as in a top border with an opening."""
    bare = row.strip()
    if len(bare) < 3:
        return None
    if not bare[1::2].strip():
        bare = bare[::2]
    elif not (bare[1::3] + bare[2::3]).strip():
        bare = bare[::3]
    symbol, count = Counter(bare).most_common(1)[0]
    solid = count >= max(len(bare) - 2, 2) or count >= len(bare) * 0.8
    return symbol if solid and symbol not in " ." else None


class Layout(NamedTuple):
    """Where a board's tiles stand in its lines."""

    left: int
    pitch: int  # characters from one tile to the next
    width: int  # in tiles
    between: str = " ,"

    @property
    def span(self) -> int:
        return self.left + self.pitch * self.width + ("|" in self.between)

    def fits(self, line: str, model: str) -> bool:
        """Whether `line` has gaps between its tiles where `model` has them, as a rule does not."""
        gaps = [at for at, symbol in enumerate(model[: len(line)]) if symbol in self.between]
        return 2 * sum(line[at] in self.between for at in gaps) >= min(len(gaps), self.width - 1)

    def tiles(self, line: str) -> str:
        """One symbol for each tile."""
        length = self.pitch * self.width
        body = line[self.left : self.left + length].ljust(length)
        if self.pitch == 1:
            return body
        places = range(0, len(body), self.pitch)
        return "".join(body[at : at + self.pitch].strip(self.between)[:1] or " " for at in places)


def layout_of(lines: Sequence[str]) -> Layout:
    left = min(len(line) - len(line.lstrip()) for line in lines)
    if labels := _row_numbers(lines):
        left = labels
    bodies = [line[left:].rstrip() for line in lines]
    length = max(map(len, bodies))
    if barred := _barred(bodies, left):
        return barred
    for pitch in (4, 3, 2):
        gaps = (body[gap::pitch] for body in bodies for gap in range(1, pitch))
        if not any(gap.strip(" ,") for gap in gaps):
            return Layout(left, pitch, -(-length // pitch))
    if (shift := _shift_inside_frame(bodies)) is not None:
        return Layout(left + shift, 2, (length - shift + 1) // 2)
    if length >= 10 and length % 2 == 0 and all(map(_has_doubled_walls, bodies)):
        return Layout(left, 2, length // 2)
    return Layout(left, 1, length)


def _barred(bodies: list[str], left: int) -> Layout | None:
    """Tiles with a bar between them, as in "|#| |#|" or "# |   | #"."""
    bars = [at for at, symbol in enumerate(bodies[0]) if symbol == "|"]
    if len(bars) < 3 or (pitch := bars[1] - bars[0]) < 2:
        return None
    is_even = bars == list(range(bars[0], bars[-1] + 1, pitch)) and bars[0] < pitch
    if not is_even or any(body[at : at + 1] != "|" for body in bodies for at in bars):
        return None
    width = len(bars) - 1 + (bars[0] > 0) + (max(map(len, bodies)) > bars[-1] + 1)
    return Layout(left, pitch, width, " |")


def _shift_inside_frame(bodies: list[str]) -> int | None:
    """Where spaced tiles begin, if an unbroken frame is drawn round them."""
    inner = bodies[1:-1]
    is_framed = FRAME.issuperset(bodies[0] + bodies[-1] + "".join(body[:1] for body in inner))
    symbols = sum(len(body[1:-1].replace(" ", "")) for body in inner)
    if is_framed and symbols >= _TOO_MANY_FOR_CHANCE:
        for shift in (0, 1):
            if not any(body[shift + 1 :: 2].strip() for body in inner):
                return shift
    return None


def _has_doubled_walls(body: str) -> bool:
    pairs = zip(body[::2], body[1::2], strict=False)
    return bool(SOLID.intersection(body)) and all(
        one == other or not SOLID.intersection(one + other) for one, other in pairs
    )


def _row_numbers(lines: Sequence[str]) -> int:
    """How many characters the row numbers take, if the rows are numbered."""
    labels = [label for line in lines if (label := _ROW_NUMBER.match(line))]
    numbers = [label[0].strip(" :|") for label in labels]
    for first in (0, 1):
        if numbers == [str(first + row) for row in range(len(lines))]:
            return min(label.end() for label in labels)
    return 0


def could_be_row(line: str) -> bool:
    is_column_numbers = line.replace(" ", "").startswith(("0123", "12345"))
    is_position = "(" in line or "][" in line
    return len(line.strip()) >= 3 and not (is_column_numbers or is_position or has_words(line))
