"""Finding boards among a program's lines: the first by its looks, the rest by their likeness."""

from game.maze.grid import MAX_SIZE
from game.students.runs.rows import (
    FRAME,
    SOLID,
    WALL_LIKE,
    Layout,
    border_symbol,
    could_be_row,
    has_words,
)

FEWEST_ROWS = 3
MOST_CHARACTERS = 70_000_000  # two of the largest boards, spaced
_RULES = frozenset("-=_*~")


class BoardFinder:
    """Gathers lines of one width that hold no words."""

    def __init__(self) -> None:
        self._block: list[str] = []
        self._previous = ""
        self._has_offered = False
        self._is_airy = False  # an empty line follows every row
        self.took_last_line = False  # the line just fed is part of what `feed` returned

    @property
    def characters(self) -> int:
        """Of what may turn out to be a board."""
        block = self._block
        return len(block) * len(block[0]) if block and block[0] != block[len(block) // 2] else 0

    def feed(self, line: str) -> list[str] | None:
        """The lines that were gathered, once `line` shows that they hold a whole board.

        They may go on into a second board: `first_board` parts them.
        """
        previous, self._previous = self._previous, line
        self._has_offered = False
        # A board with no border can have rows that are all floor, or nearly.
        is_inside = bool(self._block) and len(line) == len(previous)
        is_sparse = len(line.strip()) < 3 < len(line) and (is_inside or line.strip() != "")
        is_row = is_sparse or could_be_row(line)
        follows_gap = not previous.strip() and self._block[-1:] != [previous]
        if (
            not is_row
            and not line.strip()
            and not follows_gap
            and (self._is_airy or len(self._block) == 1)
        ):
            self.took_last_line = False
            return None
        if is_row and self._block and self._continues(line):
            if self._is_airy and not follows_gap:
                del self._block[:-1]  # those were rules or titles, above a board with no gaps
            if len(self._block) == 1 and _is_rule_above(self._block[0], line):
                self._block.clear()
            self._is_airy = follows_gap and bool(self._block)
            self._block.append(line)
            rows = len(self._block)
            if rows > 2 * MAX_SIZE or rows * len(line) > MOST_CHARACTERS:
                self._block.clear()
            self.took_last_line = _period(self._block) < len(self._block)
            return self.flush() if self.took_last_line else None
        self.took_last_line = False
        found = self.flush()
        if is_row:
            self._block = [*_row_after_prompt(previous, line), line]
        return found

    def flush(self) -> list[str] | None:
        block, self._block, self._is_airy = self._block, [], False
        return block if len(block) >= FEWEST_ROWS and len(set(block)) > 1 else None

    def peek(self, is_overdue: bool) -> list[str] | None:
        """The lines so far, once, if they end in a bottom border that is like the top one.

        A board with an opening there, or with no border, is offered only when it `is_overdue`.
        """
        block = self._block
        if len(block) < FEWEST_ROWS or self._has_offered:
            return None
        top, bottom = border_symbol(block[0]), border_symbol(block[-1])
        is_closed = bool(top) and block[-1].rstrip() == block[0].rstrip()
        self._has_offered = is_closed or (is_overdue and bool(bottom or not top))
        return block.copy() if self._has_offered else None

    def _continues(self, line: str) -> bool:
        first = self._block[0]
        if len(line) == len(first) or len(line.rstrip()) == len(first.rstrip()):
            return True
        # A row that is open on the right may have lost its last spaces.
        is_shorter = len(line) < len(first) and " " in line.strip() and not border_symbol(line)
        return is_shorter and line[0] in WALL_LIKE and line[0] == self._block[-1][0]


def _is_rule_above(rule: str, row: str) -> bool:
    """Whether `rule` only parts boards, and `row` is the border."""
    symbols, border = set(rule.strip()), border_symbol(row)
    if len(symbols) != 1 or not symbols <= _RULES or not border or "|" in row:
        return False
    return border == row.strip()[0] and (border in FRAME or border not in symbols)


def _row_after_prompt(previous: str, row: str) -> list[str]:
    """The top border, if it was printed on the same line as a prompt."""
    for width in (len(row), len(row.rstrip())):
        prompt, top = previous[:-width], previous[-width:]
        symbol = border_symbol(top)
        is_aligned = top[:1].isspace() == row[:1].isspace()
        if prompt.strip() and symbol and symbol not in prompt[-2:] and is_aligned:
            return [] if has_words(top) or _is_rule_above(top, row) else [top]
    return []


def _ends_in_row(line: str, row: str) -> bool:
    """Whether a prompt is followed by nearly `row`. The end of a verdict must not pass for it."""
    cut = len(line) - len(row)
    changes = sum(map(str.__ne__, line[cut:], row))
    return changes <= min(2, len(row) // 3) and not line[cut - 1 : cut + 1].isalpha()


def first_board(block: list[str]) -> list[str]:
    lines = block[: _period(block)]
    has_rule_below = len(lines) > FEWEST_ROWS and _is_rule_above(lines[-1], lines[-2])
    return lines[:-1] if has_rule_below else lines


def _period(block: list[str]) -> int:
    """Half of the lines if they are the same board twice, else all of them."""
    half, odd = divmod(len(block), 2)
    if odd or half < FEWEST_ROWS:
        return len(block)
    has_bars = block[0].count("|") >= 3  # between tiles, where they are no walls
    border = None if has_bars else border_symbol(block[0])
    walls = (SOLID if has_bars else WALL_LIKE).intersection("".join(block[:FEWEST_ROWS]))
    walls = walls.union(border or "")
    is_framed = border and border_symbol(block[half - 1]) and border_symbol(block[half]) == border
    is_solid = border and not block[0].strip(border + " ")
    is_plain = is_framed and not (is_solid and block[half] != block[0])
    most_changes = 2 if is_plain or not walls else 0
    changes = 0
    for row in range(half):
        for old, new in zip(block[row], block[half + row], strict=False):
            changes += old != new and (not walls or old in walls or new in walls)
        if changes > most_changes:
            return len(block)
    return half


class BoardFollower:
    """Picks out the later printings of a board, each as soon as its last row comes."""

    def __init__(self, lines: list[str], layout: Layout, walls: frozenset[str], floor: str) -> None:
        self._layout, self.walls, self.floor = layout, walls, floor
        self._lines, self._board = lines, [layout.tiles(line) for line in lines]
        self._new_lines: list[str] = []
        self._new_board: list[str] = []
        self.has_lost_rows = False  # some lines looked like a board, but not like this one

    @property
    def rows_so_far(self) -> int:
        return len(self._new_board)

    def feed(self, line: str) -> tuple[str, list[str] | None]:
        """What is left of `line` as a message, and the board if this was its last row."""
        message = ""
        top = self._lines[0]
        follows_prompt = not self.rows_so_far and line != top and line.endswith(top)
        tiles = None if follows_prompt else self._as_row(line, self.rows_so_far)
        if tiles is None:
            self.has_lost_rows |= self._looks_like_inner_row(line)
            for text, width in ((line, len(top)), (line.rstrip(), len(top.rstrip()))):
                is_like_top = len(text) <= width or _ends_in_row(text, top[:width])
                if is_like_top and (tiles := self._as_row(text[-width:], 0)) is not None:
                    message, line = text[:-width], text[-width:]
                    break
            if tiles is None or (self.rows_so_far > 1 and message):
                return message + line, None
            self.has_lost_rows |= self.rows_so_far > 1
            self._new_lines, self._new_board = [], []
        self._new_lines.append(line)
        self._new_board.append(tiles)
        if self.rows_so_far < len(self._board):
            return message, None
        self._lines, self._board = self._new_lines, self._new_board
        self._new_lines, self._new_board = [], []
        return message, self._board

    def _looks_like_inner_row(self, line: str) -> bool:
        if not could_be_row(line) or abs(len(line) - len(self._lines[0])) > self._layout.pitch:
            return False
        return bool(self.walls.intersection(line)) and len(set(self._layout.tiles(line))) > 1

    def _as_row(self, line: str, row: int) -> str | None:
        if line == self._lines[row]:
            return self._board[row]
        is_blank = not line.strip() and len(line) != len(self._lines[row])
        if is_blank or len(line.rstrip()) > self._layout.span or has_words(line):
            return None
        if "(" in line or "][" in line:
            return None
        if self._layout.pitch > 1 and not self._layout.fits(line, self._lines[row]):
            return None
        tiles, walls = self._layout.tiles(line), self.walls
        if tiles == self._board[row] and line.rstrip() != self._lines[row].rstrip():
            self.has_lost_rows = True  # a mark stands in what was taken for a gap
        moved = marked = 0  # walls that came or went, and walls that were written over
        for old, new in zip(self._board[row], tiles, strict=True):
            if old != new and old in walls:
                moved += new in (self.floor, " ") or new in walls
                marked += 1
            elif old != new:
                moved += old == self.floor and new in walls
        kept = sum(map(walls.__contains__, self._board[row])) - marked
        return tiles if moved <= 1 and (marked <= 1 or kept >= 2) else None
