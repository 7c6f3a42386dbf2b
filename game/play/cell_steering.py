"""From arrows, or a direction pointed at, to steps through a maze whose passages run any way.

An arrow takes the passage nearest to it. Held, it follows the corridor round its bends, short of a
hairpin, and chooses again at each junction. Two arrows together are a diagonal.
"""

from game.maze.grid import COST
from game.play.bearings import ARROWS, Vector, angle_between, bearing, nearest, sum_of
from game.play.steering import EARLY_TURN, HOLD_DELAY
from game.play.walk import Walk

CELLS_A_SECOND = 6
GRACE = 0.09  # seconds within which two keys count as pressed together
_SHARPEST_BEND = 100  # degrees away from the pointer, to which a corridor is followed
_AGAINST, _CORNER = 140, 50  # degrees


class CellSteering:
    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self.held: list[Vector] = []  # arrows, the newest last
        self.facing: Vector = (1, 0)
        self.cruising = False  # moving because a key is held, not by taps
        self.bumps = 0  # presses that led nowhere
        self.aim: Vector | None = None  # where the mouse or the stick points
        self._may_turn_back = False  # towards the aim
        self._chord: list[Vector] = []  # keys that have been pressed, and have not yet moved us
        self._runs = False
        self._early_turn: Vector | None = None  # pressed on the way, for the next junction
        self._since_press = self._since_held = GRACE + EARLY_TURN
        self._until_step = 0.0
        self._just_pressed = False
        # Where every passage runs along an arrow, no diagonal is waited for.
        self._has_diagonals = not getattr(walk.maze, "has_bridges", False)

    @property
    def pushing(self) -> bool:
        return bool(self.held or self.aim)

    def press(self, arrow: Vector, run: bool = False) -> None:
        crosses = [key for key in self.held[-1:] if angle_between(key, arrow) == 90]
        together = crosses and self._has_diagonals and self._since_press <= GRACE
        if self._chord and not together:
            self._take_chord()
        self.held = [*(key for key in self.held if key != arrow), arrow]
        self._since_press = self._since_press if together else 0.0
        self._just_pressed = not self.cruising
        if together and not self._chord and not self.cruising:
            self._since_press, self._until_step = (
                GRACE + EARLY_TURN,
                max(self._until_step, HOLD_DELAY),
            )
            return  # the first key has already taken the passage that both would
        leads_on = not crosses and nearest(self.walk.maze, self.walk.tile, arrow)
        if self.cruising and not run and not leads_on:
            self._early_turn = arrow
            return
        self._chord, self._runs, self.cruising = [*crosses, arrow], run, False
        if together or not self._could_change():
            self._take_chord(bool(together))

    def release(self, arrow: Vector) -> None:
        if arrow not in self.held:
            return
        if self._chord:
            *older, newest = self._chord
            self._chord = [*(key for key in older if key != arrow), newest]
            self._take_chord()
        self.held = [key for key in self.held if key != arrow]
        if self.held:  # two keys are never let go at the same instant
            self._until_step = max(self._until_step, GRACE)

    def point(self, aim: Vector | None, afresh: bool = False) -> None:
        """Only an aim that is taken `afresh` turns back, or walking past it would never end."""
        began, self.aim = aim and not self.aim, aim
        self._may_turn_back |= afresh
        if began and aim:
            self._begin(self._best(nearest(self.walk.maze, self.walk.tile, aim), aim), aim)

    def stop(self) -> None:
        self.held, self._chord, self.aim, self.cruising = [], [], None, False

    def update(self, seconds: float) -> None:
        if self._just_pressed:  # this frame's time went by before the key came, however long it was
            seconds, self._just_pressed = 0, False
        self._since_press += seconds
        self._since_held = 0.0 if self.pushing else self._since_held + seconds
        self._until_step -= seconds
        if self._chord:
            if self._since_press > GRACE:
                self._take_chord()
        elif not self.pushing:
            self.cruising &= self._since_held < EARLY_TURN  # fingers leave a key to reach the next
        elif self._until_step <= 0:
            self.cruising = self._step(self._onward())
            self._until_step = max(self._until_step, -seconds) + self._step_time() * self.cruising

    def _take_chord(self, together: bool = False) -> None:
        chord, self._chord, self._early_turn = self._chord, [], None
        self._begin(self._passage_for(chord, together), chord[-1], self._runs)
        if self._runs:
            self._until_step, self._runs = float("inf"), False

    def _begin(self, way: int, wish: Vector, run: bool = False) -> None:
        self._until_step = HOLD_DELAY
        if not self._step(way, run):
            self.bumps, self.facing = self.bumps + 1, wish
            self._until_step = float("inf") if self.held else 0  # held against a wall, it rests

    def _could_change(self) -> bool:
        """Whether a key that is yet to be pressed, or let go, would choose another passage."""
        *older, newest = self._chord
        if not self._has_diagonals:
            return False
        partners = [arrow for arrow in ARROWS if angle_between(arrow, newest) == 90]
        others = [[newest]] if older else [[partner, newest] for partner in partners]
        way = self._passage_for(self._chord)
        maze, cell = self.walk.maze, self.walk.tile
        ways = [nearest(maze, cell, sum_of(chord)) for chord in others]
        return any(each and each != [way] for each in ways)

    def _passage_for(self, chord: list[Vector], together: bool = False) -> int:
        maze, cell, newest = self.walk.maze, self.walk.tile, chord[-1]
        if not self._has_diagonals:
            chord = [newest]
        ways = nearest(maze, cell, sum_of(chord))
        if not together and not nearest(maze, cell, newest, ways):
            ways = nearest(maze, cell, newest)  # an older key has had its own move
        return self._best(ways, newest)

    def _best(self, ways: list[int], wish: Vector) -> int:
        """Of passages that are as near: not back, and then the one that turns the least."""
        maze, cell = self.walk.maze, self.walk.tile

        def doubt(way: int) -> tuple[bool, float]:
            return way == self._back(), angle_between(self.facing, bearing(maze, cell, way))

        return min(ways, key=doubt, default=0)

    def _onward(self) -> int:
        """Where a key or a pointer that is held leads next, or 0 where the player must choose."""
        maze, cell, back = self.walk.maze, self.walk.tile, self._back()
        ahead = [way for way in maze.ways(cell) if way != back]
        if self.aim:
            ways = nearest(maze, cell, self.aim)
            if ways == [back] and self._may_turn_back:
                return back
            if len(ahead) == 1:
                bend = angle_between(self.aim, bearing(maze, cell, ahead[0]))
                return ahead[0] if bend < _SHARPEST_BEND else 0
            return self._best(nearest(maze, cell, self.aim, ahead), self.aim)
        if len(ahead) == 1:
            return 0 if self._doubles_back(bearing(maze, cell, ahead[0])) else ahead[0]
        *older, newest = self.held[-2:]
        wishes = [newest]
        if older and angle_between(older[0], newest) == 90:
            both = sum_of((*older, newest))
            wishes = [both, newest] if self._has_diagonals else [newest, *older]
        if self._early_turn not in (None, *self.held) and self._since_press < 2 * EARLY_TURN:
            wishes.insert(0, self._early_turn or newest)
        self._early_turn = None
        for wish in wishes:
            ways = [way for way in nearest(maze, cell, wish) if way != back]
            if len(ways) == 1:
                return ways[0]
        return 0

    def _doubles_back(self, way: Vector) -> bool:
        """Whether a corner leads against the keys that are held. A ring's curve is no corner."""
        against = all(angle_between(key, way) > _AGAINST for key in self.held)
        return against and angle_between(self.facing, way) > _CORNER

    def _back(self) -> int:
        route = self.walk.route
        return route[-2] - route[-1] if len(route) > 1 else 0

    def _step(self, way: int, run: bool = False) -> bool:
        walk = self.walk
        if not (way and (walk.run(way) if run else walk.step(way))):
            return False
        self.facing = bearing(walk.maze, walk.route[-2], -self._back())
        self._may_turn_back = False
        return True

    def _step_time(self) -> float:
        return COST[self.walk.maze.tiles[self.walk.tile]] / CELLS_A_SECOND
