"""Finding the answer in what a program printed, among prompts, colours and earlier boards."""

import re
from typing import NamedTuple

from game.students.assignments.rows import Rows

MOST_LINES = 3000  # from the end

_NOISE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1bc|[\0\r\f\ufeff]")
_NO_PATH = (
    r"\bno[ _-](?:path|solution|route|way out)\b|\bsem[ _-](?:caminho|solu\S+|sa\S+da)\b"
    r"|\bn\S{1,2}o (?:tem|h\S{1,2}|existe) (?:um )?(?:caminho|solu|sa\S+da)|\bnenhum caminho"
    r"|\b(?:path|solution) not found|\bcaminho n\S{1,2}o encontrado"
)
_OTHER_NOTATION = re.compile(
    r"(?:\d+ *, *\d+\D{1,9}){2}|(?:^\d+ \d+\n){2}|^[UDLRNSEW ,]{2,}$"  # positions or moves
    r"|(?:^[^\w\n#]*[\d█▓■@][^a-z\n#]{2,}\n){3}|(?:^(?=.*#).*[\d,|\t].*\n){3}",  # another board
    re.MULTILINE,
)


class Answer(NamedTuple):
    board: Rows | None  # the last one that is the maze, in the maze's own size
    says_no_path: bool
    mentions_no_path: bool  # perhaps only in a heading
    has_other_notation: bool
    text: str


def read_answer(printed: str, rows: Rows) -> Answer:
    lines = [_NOISE.sub("", line[-500:]).rstrip() for line in printed.rsplit("\n", MOST_LINES)]
    lines = [line for line in lines if line]
    board, first = _last_board(lines, rows)
    text = "".join(f"{line}\n" for line in lines)
    after = "\n".join(lines[first + len(rows) :]) if board else text
    says = re.search(_NO_PATH, after, re.I) or re.search(
        rf"^\W*(?:{_NO_PATH})\W*$", text, re.I | re.M
    )
    mentions = re.search(_NO_PATH, text, re.I)
    other = _OTHER_NOTATION.search((after + "\n")[-5000:])
    return Answer(board, bool(says), bool(mentions), bool(other), text)


def _last_board(lines: list[str], rows: Rows) -> tuple[Rows | None, int]:
    layouts = [(indent, step) for step in (1, 2) for indent in range(5)]
    for first in range(len(lines) - len(rows), -1, -1):
        for indent, step in layouts:
            if board := _board_at(lines[first : first + len(rows)], rows, indent, step):
                return board, first
    return None, 0


def _board_at(lines: list[str], rows: Rows, indent: int, step: int) -> Rows | None:
    board = []
    for line, row in zip(lines[1:], rows[1:], strict=True):
        if line[:indent].strip() or (tiles := _tiles(line[indent:], row, step)) is None:
            return None
        board.append(tiles)
    # A prompt that did not end its line stands before the first row.
    top = lines[0]
    for start in (indent, *range(max(1, len(top) - step * len(rows[0])), len(top))):
        is_after_prompt = not top[:start].strip() or re.search(r"[^#.~x ]", top[:start])
        if is_after_prompt and (tiles := _tiles(top[start:], rows[0], step)) is not None:
            return (tiles, *board)
    return None


def _tiles(line: str, row: str, step: int) -> str | None:
    """The line's tiles, if it is that row with nothing but marks on it."""
    tiles = line[::step].ljust(len(row))
    if len(tiles) > len(row) or (step == 2 and line[1::2].strip()):
        return None
    for tile, given in zip(tiles, row, strict=True):
        marks = ".xX" if given == "#" else " .xXoO*+@·•vV^<>-" + "ID" * (given in "ID")
        if tile != given and tile not in marks:
            return None
    return tiles
