"""A turn in motion. It only follows the game, which has already moved on: no key has to wait."""

from typing import NamedTuple

from game.puzzles.rules import State, Turn

HERO = -1  # among the hunters' numbers
_HERO_SECONDS, _HUNTER_SECONDS = 0.09, 0.075  # for a tile
_LONGEST, _UNDO_SECONDS = 0.5, 0.13


class Stride(NamedTuple):
    who: int
    start: int
    end: int
    seconds: float
    locks: tuple[int, ...]  # as they are while it is made


class Pose(NamedTuple):
    """Where everyone is. One of them may be a `share` of the way along a stride."""

    state: State
    stride: Stride | None = None
    share: float = 0


class Motion:
    def __init__(self, before: State, turn: Turn, backwards: bool = False) -> None:
        self._before, self._backwards = before, backwards
        self._rest = before if backwards else turn.after
        self._strides = [Stride(HERO, before.hero, turn.moved.hero, _HERO_SECONDS, before.locks)]
        state = turn.moved
        for run in turn.runs:
            tile = state.hunters[run.hunter].tile
            for onto in run.path:
                self._strides.append(Stride(run.hunter, tile, onto, _HUNTER_SECONDS, state.locks))
                tile = onto
            state = run.after
        self._length = sum(stride.seconds for stride in self._strides)
        self._lasts = _UNDO_SECONDS if backwards else min(self._length, _LONGEST)
        self._elapsed = 0.0

    @property
    def done(self) -> bool:
        return self._elapsed >= self._lasts

    def update(self, seconds: float) -> None:
        self._elapsed += seconds

    def pose(self) -> Pose:
        if self.done:
            return Pose(self._rest)
        share = self._elapsed / self._lasts
        left = self._length * (1 - share if self._backwards else share)
        hero, hunters = self._before.hero, list(self._before.hunters)
        for stride in self._strides:
            if left < stride.seconds:
                state = State(hero, tuple(hunters), stride.locks)
                return Pose(state, stride, left / stride.seconds)
            left -= stride.seconds
            if stride.who == HERO:
                hero = stride.end
            else:
                hunters[stride.who] = hunters[stride.who]._replace(tile=stride.end, stuck=False)
        return Pose(State(hero, tuple(hunters), self._strides[-1].locks))
