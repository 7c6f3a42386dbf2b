"""From keys pressed and held to steps of a walk."""

from game.maze.grid import COST
from game.play.walk import Walk

TILES_A_SECOND = 8
HOLD_DELAY = 0.19  # seconds; a key that is let go sooner is a tap, and moves exactly one tile
EARLY_TURN = 0.2  # seconds for which a turn into a wall is remembered


class Steering:
    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self.held: list[int] = []  # offsets, the newest last
        self.facing = walk.maze.right
        self.cruising = False  # moving because a key is held, not by taps
        self.bumps = 0  # presses that led nowhere
        self._until_step = 0.0
        self._early_turn, self._early_turn_age = 0, 0.0

    @property
    def pushing(self) -> bool:
        return bool(self.held)

    def press(self, offset: int, run: bool = False) -> bool:
        """False if it only bumped into a wall."""
        went = self._press(offset, run)
        self.bumps += not went
        return went

    def _press(self, offset: int, run: bool) -> bool:
        self._early_turn = 0
        if run:
            moved = self.walk.run(offset)
            self.facing = self.walk.tile - self.walk.route[-2] if moved else offset
            return moved
        moving = bool(self.held)
        self.held.append(offset)
        if self._step(offset):
            self._until_step = self._step_time() if self.cruising and moving else HOLD_DELAY
            return True
        if moving:
            self._early_turn, self._early_turn_age = offset, 0.0
        else:
            self.facing = offset
        return moving

    def release(self, offset: int) -> None:
        if offset in self.held:
            self.held.remove(offset)

    def stop(self) -> None:
        self.held, self._early_turn, self.cruising = [], 0, False

    def update(self, seconds: float) -> None:
        self._until_step -= seconds
        self._early_turn_age += seconds
        if self._early_turn_age > EARLY_TURN + seconds:
            self._early_turn = 0
        if not self.held and not (self._early_turn and self.cruising):
            self.stop()
        elif self._until_step <= 0:
            self.cruising = any(map(self._step, self._wishes()))
            self._until_step = max(self._until_step, -seconds) + self._step_time() * self.cruising

    def _wishes(self) -> list[int]:
        """The moves to try, best first."""
        wishes = [self._early_turn] if self._early_turn else []
        # While the newest key faces a wall an older one carries on, but never the opposite way.
        wishes += [way for way in reversed(self.held) if way != -self.held[-1]]
        if self._early_turn and self.cruising and self._turn_opens_ahead():
            wishes.append(self.facing)  # fingers often leave one key as they reach the next
        return wishes

    def _turn_opens_ahead(self) -> bool:
        ahead = self.walk.tile + self.facing
        return self.walk.can_step(self.facing) and (
            ahead + self._early_turn in self.walk.maze.exits(ahead)
        )

    def _step(self, offset: int) -> bool:
        if not self.walk.step(offset):
            return False
        self.facing = offset
        if self._early_turn and self._early_turn != offset and self.walk.can_step(self._early_turn):
            self._early_turn_age = -self._step_time()  # it came in time: keep it for the next step
        elif self._early_turn == offset:
            self._early_turn = 0
        return True

    def _step_time(self) -> float:
        return COST[self.walk.maze.tiles[self.walk.tile]] / TILES_A_SECOND
