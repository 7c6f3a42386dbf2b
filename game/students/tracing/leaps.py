"""Whether a move to a tile that touches nothing is a slip, or how the program is meant to move.

A slip shows against the program's own rule: its other moves go to a neighbour, and one direction
goes astray. A portal, a jumping rat and a second search look otherwise.
"""

from collections.abc import Collection, Sequence

from game.maze.grid import Position
from game.students.tracing.board import Board
from game.students.tracing.geometry import king_moves, rook_steps
from game.students.tracing.grids import NOTHING
from game.students.tracing.walk import Walk

FARTHEST = 3  # in a loop, a tile farther than this from all the others may begin another search


def origins_of(at: Position, reached: Collection[Position]) -> list[Position]:
    """The tiles from which a loop may have leapt."""
    span = range(-FARTHEST, FARTHEST + 1)
    near = ((at[0] + down, at[1] + right) for down in span for right in span)
    return [tile for tile in near if tile in reached]


def is_slip_of_a_call(at: Position, walk: Walk, board: Board) -> bool:
    positions = dict(walk.calls)
    moves = []
    for call, tile in walk.calls:
        caller = call.caller
        while caller and caller not in positions:
            caller = caller.caller
        if caller and positions[caller] != tile:
            moves.append((positions[caller], tile))
    origin = next((one for one, other in moves if other == at), None)
    if origin is None or (origin != walk.sources[0] and board.is_symbol(origin)):
        return False
    if king_moves(origin, at) == 1:
        return True
    ways = {_way(*move) for move in moves}
    strides = [way for way in ways if 0 in way and rook_steps(way, (0, 0)) > 1]
    is_mixed_up = any(0 not in way for way in ways)  # as when a row is passed for a column
    has_long_legs = len({way.index(0) for way in strides}) > 1 and not is_mixed_up
    down, right = _way(origin, at)
    is_stretched = (-down, -right) in strides and not any(
        way in ways for way in ([(1, 0), (-1, 0)] if down else [(0, 1), (0, -1)])
    )
    return any(rook_steps(*move) == 1 for move in moves) and not (has_long_legs or is_stretched)


def is_spaced_out(board: Board) -> bool:
    """With a gap after each cell, as in "# # #", a move to the side is two columns long."""
    columns = [set(column) - {NOTHING} for column in zip(*board.rows, strict=False)]
    return len(columns) > 4 and any(len(set().union(*columns[n::2])) == 1 for n in (0, 1))


def is_slip_of_a_loop(leaps: Sequence[tuple[Position, list[Position]]], steps: int) -> bool:
    """`leaps` holds each tile with its origins; `steps` counts the moves to a neighbour."""
    ways = [{_way(origin, at) for origin in origins} for at, origins in leaps]
    far = [one for one in ways if not any(king_moves(way, (0, 0)) == 1 for way in one)]
    if not steps and len(leaps) < 4:
        return False  # too little to show any rule
    return not far or (steps > 0 and bool(set.intersection(*far)))


def _way(origin: Position, at: Position) -> Position:
    return at[0] - origin[0], at[1] - origin[1]
