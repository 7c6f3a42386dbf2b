"""The autopilot: plays a copy of the game ahead of time, and takes back whatever ends badly.

It has no power that a player lacks. All that comes of its thinking is a list of commands.
"""

from bisect import bisect_left
from itertools import count

from game.arcade.driving import commands_for, must_choose, open_ways
from game.arcade.game import Game
from game.arcade.replay import Replay
from game.arcade.setup import Setup
from game.arcade.units import SECOND
from game.arcade.versions import new_game
from game.maze.chance import Chance

SLICE = 8  # ticks of play in one call of `think`
MOST_TICKS = 200_000  # of play, taken back or not, in the search for one winning replay
CHECKPOINT_EVERY = 15
HEAD_START, FAR_ENOUGH = 3 * SECOND, 20 * SECOND
PATIENCE, LAST_LIFE_PATIENCE = 30, 120  # failures with no progress, before it gives up a life


class Autopilot:
    """Takes over `game` from where it stands. Make a new one if anyone else has played since."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        self.game = game
        self.ahead = game.copy()  # the future, as far as it has been thought out
        self._checkpoints = [game.copy()]
        self._chance = Chance(seed)
        self._driver = game.rules.driver(None)
        self._whims = 3 if seed else 0  # how many of the next choices to make at random
        self._trouble_at, self._retries = 0, 0  # the tick at which it keeps failing, and how often
        self._least_work, self._failures = game.work_left, 0

    @property
    def ready(self) -> bool:
        """Whether it is far enough ahead to be safe. Pause the game until it first is."""
        return self.ahead.over or self.ahead.tick - self.game.tick >= HEAD_START

    def think(self) -> None:
        """Look a little further ahead: about half a millisecond of work."""
        while len(self._checkpoints) > 1 and self._checkpoints[0].tick < self.game.tick:
            del self._checkpoints[0]
        if self.ahead.tick - self.game.tick < FAR_ENOUGH:
            self.look_further()

    def commands(self) -> list[str]:
        """What to give to the game's next `step`."""
        tick = self.game.tick
        while self.ahead.tick <= tick and not self.ahead.over:
            self._play_tick(earliest=tick + 1)
        inputs = self.ahead.inputs
        first, last = bisect_left(inputs, (tick,)), bisect_left(inputs, (tick + 1,))
        return [given for _, given in inputs[first:last]]

    def look_further(self) -> None:
        for _ in range(SLICE):
            if not self.ahead.over:
                self._play_tick(earliest=self.game.tick)

    def _play_tick(self, earliest: int) -> None:
        game, deaths = self.ahead, self.ahead.deaths
        game.step(self._steer(game))
        if game.deaths > deaths or (game.over and not game.won):
            self._take_back(earliest)
        elif game.tick % CHECKPOINT_EVERY == 0:
            self._checkpoints.append(game.copy())

    def _steer(self, game: Game) -> list[str]:
        commands = []
        for hero in game.heroes:
            if not must_choose(game, hero):
                continue
            ways = open_ways(game, hero)
            if self._whims and ways and (len(ways) > 2 or self._chance.percent(25)):
                self._whims -= 1
                commands += commands_for(hero, self._chance.choice(ways))
            else:
                commands += self._driver.commands(game, hero)
        return commands

    def _take_back(self, earliest: int) -> None:
        """Go back, the further the more often this spot has failed, and play it another way."""
        now, chance, checkpoints = self.ahead.tick, self._chance, self._checkpoints
        if self.ahead.work_left < self._least_work:
            self._least_work, self._failures = self.ahead.work_left, 0
        if not self._trouble_at - 5 * SECOND < now <= self._trouble_at + SECOND:
            self._trouble_at, self._retries = now, 0
        self._retries += 1
        self._failures += 1
        patience = PATIENCE if self.ahead.lives else LAST_LIFE_PATIENCE
        if self._failures > patience or checkpoints[-1].tick < earliest:
            # Let it happen. A death at least sends the hunters home.
            self._checkpoints, self._trouble_at, self._failures = [self.ahead.copy()], 0, 0
            return
        out_of_time = checkpoints[-1].clock <= CHECKPOINT_EVERY
        back = chance.between(SECOND // 2, now if out_of_time else SECOND + self._retries * 25)
        while len(checkpoints) > 1 and checkpoints[-1].tick > now - back:
            if checkpoints[-2].tick < earliest:
                break
            checkpoints.pop()
        self.ahead = checkpoints[-1].copy()
        self._driver = self.game.rules.driver(chance)
        self._whims = chance.below(3)


def winning_replay(setup: Setup) -> Replay | None:
    """A replay that wins, or None if `MOST_TICKS` of trying finds none.

    Work is counted and not timed, so a setup gets the same answer on any computer.
    """
    game, slices_left = new_game(setup), MOST_TICKS // SLICE
    for attempt in count():
        pilot = Autopilot(game, seed=attempt)
        # When one attempt drags on, a fresh one with another opening is usually quicker.
        for _ in range(game.clock * (2 if attempt else 4) // SLICE):
            slices_left -= 1
            if slices_left < 0:
                return None
            pilot.look_further()
            if pilot.ahead.over:
                break
        if pilot.ahead.won:
            break
    return Replay.of(pilot.ahead)
