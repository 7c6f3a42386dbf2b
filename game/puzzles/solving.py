"""The shortest way to win: par, and the hint. It is breadth-first search over states.

Each search is a coroutine that yields after every state, so a window can give it a share of each
frame. `finish` runs one to its end.
"""

from collections import deque
from collections.abc import Generator, Sequence
from time import perf_counter
from typing import Generic, Literal, NamedTuple, TypeVar

from game.puzzles.rules import MOVES, Room, State

T = TypeVar("T")
Work = Generator[None, None, T]

MOST_STATES = 50_000  # past this we cannot tell; only rooms from the editor come near it


class Answer(NamedTuple):
    verdict: Literal["solved", "impossible", "unknown"]
    moves: str = ""  # a shortest way to win; from the start, its length is par
    undo: int = 0  # in a hint: how many moves to take back before making those


class Pending(Generic[T]):
    """Work that is done a little at a time. `result` is None until it has ended."""

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.result: T | None = None

    def work(self, seconds: float) -> T | None:
        deadline = perf_counter() + seconds
        try:
            while self.result is None and perf_counter() < deadline:
                next(self._work)
        except StopIteration as end:
            self.result = end.value
        return self.result


def finish(work: Generator[object, None, T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def shortest(room: Room, state: State, limit: int = MOST_STATES) -> Work[Answer]:
    return hint(room, [state], limit)


def hint(room: Room, history: Sequence[State], limit: int = MOST_STATES) -> Work[Answer]:
    """The shortest way on from the latest state of `history` from which there is one."""
    # The searches share this: all that a failed one reached is lost, and needs no second look.
    came_by: dict[State, tuple[State, str] | None] = {}
    for undo, origin in enumerate(reversed(tuple(history))):
        if origin.outcome == "won":
            return Answer("solved", "", undo)
        if origin in came_by:
            continue
        came_by[origin] = None
        queue = deque([origin])
        while queue:
            state = queue.popleft()
            for move in MOVES:
                after = room.step(state, move)
                if after is None or after.outcome == "caught" or after in came_by:
                    continue
                came_by[after] = state, move
                if after.outcome == "won":
                    return Answer("solved", _moves_to(after, came_by), undo)
                queue.append(after)
            if len(came_by) > limit:
                return Answer("unknown")
            yield
    return Answer("impossible")


def _moves_to(state: State, came_by: dict[State, tuple[State, str] | None]) -> str:
    moves = ""
    while link := came_by[state]:
        state, move = link
        moves = move + moves
    return moves
