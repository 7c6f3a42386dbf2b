"""Where the program's goal is: what it compares its position with, a symbol, or a way out."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from game.maze.grid import Position
from game.students.tracing.board import Board, cells_of
from game.students.tracing.geometry import Axes, around, king_moves, numbers_in
from game.students.tracing.grids import cell_at
from game.students.tracing.search import Search
from game.students.tracing.trace import COMPARE, Trace
from game.students.tracing.walk import GUESS, STAND, Walk

Evidence = Literal["given", "compared", "symbol", "opening", "asked", "none"]
_GOAL_LETTERS = cells_of("DEFGSdefgs$")
# As in `if (row == 0)` and `if (here.x == width - 1)`.
_EDGE_TEST = re.compile(
    r"(?i)(?<![a-z])(?:[ijlrcxy]|\w*(?:row|col|lin|pos)\w*)(?:\(\))? *== *(?:0|[^&|]*- *1)\b"
)


@dataclass
class Goals:
    tiles: list[Position]  # any may be the one; the likeliest is first
    evidence: Evidence
    also: list[Position] = field(default_factory=list)  # less likely, but never a wrong place
    noticed: dict[Position, int] = field(default_factory=dict)  # when its test there came true
    may_leave: bool = False  # the edge of the maze may be its way out


def find_goals(search: Search, walk: Walk, board: Board, trace: Trace) -> Goals:
    goals = choose_goals(search, walk, board, *_compared(search, walk, trace, board))
    if goals.evidence == "none" and (watched := _watched(search, board, trace)):
        return Goals(watched, "compared")
    is_customary = any(cell_at(board.rows, at) in _GOAL_LETTERS for at in goals.tiles)
    is_guess = goals.evidence == "symbol" and not is_customary  # it may be a key or a coin
    if is_guess and any(map(_EDGE_TEST.search, search.code(trace))):
        return Goals(goals.tiles, "asked", goals.also, goals.noticed, may_leave=True)
    return goals


def _watched(search: Search, board: Board, trace: Trace) -> list[Position]:
    """As in `if (maze[6][5] == VISITED) return true;`"""
    tests = re.findall(r"\[(\d+)\] *\[(\d+)\] *[=!]=", " ".join(search.code(trace)))
    tiles = {(int(row), int(column)) for row, column in tests}
    return [at for at in tiles if len(tiles) == 1 and not board.is_wall(at)]


def choose_goals(
    search: Search, walk: Walk, board: Board, compared: list[Position], noticed: dict[Position, int]
) -> Goals:
    start = walk.sources[0]
    compared = [at for at in compared if at != start] or [
        at for at in noticed if len(search.looked) < 2
    ]
    symbols = _symbols(board, start, search)
    openings = _openings(board, start)
    if open_ones := [at for at in compared if not board.is_wall(at)]:
        return Goals(open_ones, "compared", symbols, noticed)
    if symbols:
        return Goals(symbols, "symbol", compared + openings, noticed)
    if openings and not any(at in noticed for at in compared):
        return Goals(openings, "opening", compared)
    if compared:
        return Goals(compared, "compared", [], noticed)
    asked = search.episode.looked_after  # as in print(distance[n - 1][m - 1])
    if asked and asked != start and not board.is_wall(asked) and walk.has_queue:
        return Goals([asked], "asked")
    corner = len(board.rows) - 1, len(board.rows[0]) - 1
    if start == (0, 0) and not board.is_wall(corner) and _stops_at(corner, walk):
        return Goals([corner], "asked")
    return Goals([], "none")


def _stops_at(at: Position, walk: Walk) -> bool:
    """It is called there and searches no further, whatever the form of its test."""
    is_through = any(move.at == at and move.kind in (STAND, GUESS) for move in walk.moves)
    return not is_through and any(tile == at for _call, tile in walk.calls)


def _compared(
    search: Search, walk: Walk, trace: Trace, board: Board
) -> tuple[list[Position], dict[Position, int]]:
    """One side of such a test follows the search about, and the other stays."""
    tests: dict[object, list[tuple[Position, Position, int, int]]] = defaultdict(list)
    touches: list[Position] = []
    for event in search.events:
        if event.grid:
            touches.append(event.at)
        elif event.kind == COMPARE:
            one, other = map(numbers_in, event.value.split("\t"))
            call = trace.moments.calls[event.moment]
            is_helper = call and call.function not in search.episode.cycle
            if len(one) > 1 and len(other) > 1:
                key = event.place, call and is_helper and call.called_from
                sides = (one[0], one[1]), (other[0], other[1])
                tests[key].append((*sides, len(touches), event.moment))
    goals, noticed = [], dict[Position, int]()
    cells = {walk.sources[0], *(at for at in touches if not board.is_wall(at))}
    most = 0  # of the places at which one such test was made
    for made in sorted(tests.values(), key=lambda made: -len({test[:2] for test in made})):
        ways = [
            (side, Axes(row, 1 - row, walk.shift) if walk.calls else _axes(made, side, row, cells))
            for side in (0, 1)
            for row in (0, 1)
        ]
        fits = {
            (side, axes): sum(
                any(
                    king_moves(axes.read(test[:2][side]), tile) <= 1
                    for tile in touches[max(0, test[2] - 1) : test[2] + 2]
                )
                for test in made[:300]
            )
            for side, axes in ways
            if len({test[1 - side] for test in made}) == 1
            if cell_at(board.rows, axes.read(made[0][:2][1 - side]))
        }
        is_passing = len({test[:2] for test in made}) == 1 and len(set(touches)) > 5
        is_last_word = made[0][0] == made[0][1] and made[-1][2] >= len(touches) - 1
        if is_passing and not is_last_word:
            continue
        if not fits or max(fits.values()) < 0.5 * len(made[:300]):
            continue
        most = max(most, places := len({test[:2] for test in made}))
        if 1 < places < most / 4:  # as when it looks through its items, once at the goal
            continue
        side, axes = max(fits, key=fits.__getitem__)
        goals.append(goal := axes.read(made[0][:2][1 - side]))
        if hits := [test[3] for test in made if test[0] == test[1]]:
            noticed.setdefault(goal, hits[0])
    return list(dict.fromkeys(goals)), noticed


def _axes(
    made: list[tuple[Position, Position, int, int]], side: int, row: int, cells: set[Position]
) -> Axes:
    """Its positions are shifted from its indices if only so they all are cells that it used."""
    places = {test[:2][side] for test in made[:300]}
    plain, *others = (Axes(row, 1 - row, shift) for shift in (0, 1, -1))
    if len(places) < 3 or sum(plain.read(at) in cells for at in places) > 0.8 * len(places):
        return plain
    spare = len(places) > 8  # the goal may be tested, and never used
    return next((x for x in others if len(set(map(x.read, places)) - cells) <= spare), plain)


def _symbols(board: Board, start: Position, search: Search) -> list[Position]:
    tiles = [at for at, value in board.tiles() if value in board.symbols and at != start]
    if cell_at(board.rows, start) not in board.symbols:  # it may set out from beside its symbol
        tiles = [at for at in tiles if at not in around(start)] or tiles
    tiles = [at for at in tiles if cell_at(board.rows, at) not in cells_of("I")] or tiles
    return sorted(tiles, key=lambda at: -search.looked.get(at, -1))


def _openings(board: Board, start: Position) -> list[Position]:
    border = [at for at, _value in board.tiles() if board.is_on_border(at)]
    gaps = [at for at in border if not board.is_wall(at)]
    if len(gaps) > len(border) / 4:
        return []
    entrance = {start}
    for _ in gaps:
        entrance |= {at for at in gaps if any(near in entrance for near in around(at))}
    return [at for at in gaps if at not in entrance]
