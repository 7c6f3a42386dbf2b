"""Backtracking over moves, for watching: try a move, and undo it when it leads nowhere.

It is the search of `game/solvers/backtracking.py`, with states for tiles. It tries first the move
that heads for the exit, as a person would.
"""

from collections.abc import Generator
from typing import Literal, NamedTuple

from game.puzzles.compass import Compass
from game.puzzles.rules import Room, State
from game.puzzles.solving import MOST_STATES, Answer


class Attempt(NamedTuple):
    """One step. "caught" and "won" are tries that end so; an "undo" follows each "caught"."""

    kind: Literal["try", "caught", "won", "undo"]
    move: str  # the one made, or taken back
    state: State  # what to show now
    stack: str  # the call stack: the moves that lead to `state`, one for each open call


def backtrack(
    room: Room, start: State, limit: int = MOST_STATES
) -> Generator[Attempt, None, Answer]:
    """Its answer is a way to win, but seldom the shortest. No state is tried twice."""
    if start.outcome == "won":
        return Answer("solved")
    compass, seen, moves = Compass(room), {start}, ""
    calls = [(start, iter(compass.best_first(start)))]  # each with the moves that it has yet to try
    while calls:
        if len(seen) > limit:
            return Answer("unknown")
        state, untried = calls[-1]
        for move in untried:
            after = room.step(state, move)
            if after is not None and after not in seen:
                seen.add(after)
                calls.append((after, iter(compass.best_first(after))))
                moves += move
                kind = "try" if after.outcome == "playing" else after.outcome
                yield Attempt(kind, move, after, moves)
                if after.outcome == "won":
                    return Answer("solved", moves)
                break
        else:
            calls.pop()
            if calls:
                moves, last = moves[:-1], moves[-1]
                yield Attempt("undo", last, calls[-1][0], moves)
    return Answer("impossible")
