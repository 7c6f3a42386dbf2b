"""A path that is printed as its moves, such as "DDRR" or "baixo, baixo, direita"."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from game.errors import LabirintoError
from game.i18n import _
from game.maze.grid import WALL, Maze, Position

MOST_MOVES = 500_000
_NO_ACCIDENT = 4  # moves; fewer may be a word, such as "NO" or "DE"

_WAYS = ((-1, 0), (1, 0), (0, -1), (0, 1))
# Up, down, left and right. D is "down" or "direita", so only the maze can tell them apart.
_SPELLINGS = (
    "U D L R",
    "C B E D",
    "N S W E",
    "N S O L",
    "↑ ↓ ← →",
    "UP DOWN LEFT RIGHT",
    "CIMA BAIXO ESQUERDA DIREITA",
    "NORTH SOUTH WEST EAST",
    "NORTE SUL OESTE LESTE",
)
_WORD = "|".join(word for spelling in _SPELLINGS for word in spelling.split() if len(word) > 1)
_LETTER = "[UDLRCBENSWO↑↓←→]"
_BETWEEN = r"[ ,;'\"]{1,4}| ?-?> ?| ?- ?"
_PATH = re.compile(
    rf"(?<!\w)(?:{_LETTER}{{2,}}|{_LETTER}(?:(?:{_BETWEEN}){_LETTER}(?!\w))+"
    rf"|(?i:(?:{_WORD})(?:(?:{_BETWEEN})(?:{_WORD})(?!\w))+))(?!\w)"
)
_MOVE = re.compile(rf"{_WORD}|{_LETTER}")


class HeadingLog:
    """Gathers what may be moves. They are believed only if they lead from one end to the other."""

    def __init__(self) -> None:
        self._paths: list[list[str]] = []
        self._moves = 0

    def feed(self, line: str) -> None:
        for found in _PATH.findall(line) if self._moves < MOST_MOVES else ():
            moves = _MOVE.findall(found.upper())
            is_key = len(moves) == len(set(moves)) == len(_WAYS)  # "Order: up, down, left, right"
            if not is_key and any(set(moves) <= set(spelling.split()) for spelling in _SPELLINGS):
                self._paths.append(moves)
                self._moves += len(moves)

    def forget(self, symbols: set[str]) -> None:
        """A board's row, such as "W W W W", is no path."""
        self._paths = [moves for moves in self._paths if symbols.isdisjoint(moves)]

    def has_path(self) -> bool:
        return any(len(moves) >= _NO_ACCIDENT for moves in self._paths)

    def walks_from(self, start: Position, most: int) -> list[list[Position]]:
        """The last paths, by every reading."""
        return [walk for moves in self._paths[-most:] for walk in _walks(moves, start)]

    def walk(self, maze: Maze, may_turn: bool) -> list[Position]:
        """Every path in turn, by its kindest reading. With `may_turn`, the ends may be swapped."""
        walks = [_best_walk(moves, maze, may_turn) for moves in self._paths]
        is_astray = (
            len(moves) >= _NO_ACCIDENT and not walk
            for moves, walk in zip(self._paths, walks, strict=True)
        )
        if any(walks) and any(is_astray):
            raise astray()
        return [at for walk in walks for at in walk]


def astray() -> LabirintoError:
    message = _(
        "Read as moves, the output does not lead from the start to the goal. "
        "If the ends are elsewhere, give --start R,C and --goal R,C."
    )
    return LabirintoError(message)


def _best_walk(moves: Sequence[str], maze: Maze, may_turn: bool) -> list[Position]:
    def walls(walk: list[Position]) -> int:
        return sum(not maze.contains(*at) or maze.tiles[maze.tile(*at)] == WALL for at in walk)

    start, goal = maze.position(maze.start), maze.position(maze.goal)
    walks = [walk for walk in _walks(moves, start) if walk[-1] == goal]
    if may_turn:
        walks += [walk[::-1] for walk in _walks(moves, goal) if walk[-1] == start]
    best = min(walks, key=walls, default=[])
    return [] if walls(best) and len(moves) < _NO_ACCIDENT else best


def _walks(moves: Sequence[str], start: Position) -> Iterator[list[Position]]:
    for spelling in _SPELLINGS:
        ways = dict(zip(spelling.split(), _WAYS, strict=True))
        if set(moves) <= set(ways):
            for order in (moves, moves[::-1]):  # they may be printed as the calls return
                yield list(accumulate(map(ways.__getitem__, order), _moved, initial=start))


def _moved(at: Position, way: Position) -> Position:
    return at[0] + way[0], at[1] + way[1]
