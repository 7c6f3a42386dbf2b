"""Positions: their neighbours, and finding them in the values that a program handles."""

import re
from collections.abc import Collection

from game.maze.grid import Position

_NUMBER = re.compile(r"(?<![\w.'])-?\d+(?![\w.'])")


def numbers_in(text: str) -> list[int]:
    return list(map(int, _NUMBER.findall(text)))


def around(at: Position, is_diagonal: bool = False) -> list[Position]:
    row, column = at
    sides = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    if is_diagonal:
        sides += [(row + down, column + right) for down in (-1, 1) for right in (-1, 1)]
    return sides


def touches(at: Position, tiles: Collection[Position], is_diagonal: bool = False) -> bool:
    """Whether it is one of them, or beside one."""
    return at in tiles or any(near in tiles for near in around(at, is_diagonal))


def king_moves(one: Position, other: Position) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def rook_steps(one: Position, other: Position) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
