"""Who gives the commands: people, with keys, pads or the mouse; or the autopilot."""

from game.arcade.autopilot import Autopilot
from game.arcade.game import Game
from game.arcade.units import REPEAT_HELD, USE, command
from game.engine.events import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Event, Pointer, Press, Release
from game.maze.grid import WALL
from game.ui.camera import Camera

_AT_POINTER = 0.6  # tiles; nearer than this, the pointer asks for nothing


class Controls:
    """Gathers input between ticks. It counts in ticks, so the frame rate makes no difference."""

    def __init__(self, game: Game, camera: Camera) -> None:
        self.game, self.camera = game, camera
        self.let_go()

    def let_go(self) -> None:
        self._pressed: list[tuple[str, int]] = []  # since the last tick: action and hero
        self._held: list[tuple[str, int]] = []  # direction and whose keys, the newest last
        self._pointer: tuple[int, int] | None = None
        self._last = [("", 0)] * len(self.game.heroes)  # each one's last direction, and its tick

    def handle(self, event: Event) -> bool:
        """True if the event was a command."""
        if isinstance(event, Pointer):
            return self._point(event)
        if isinstance(event, Release):
            self._held = [held for held in self._held if held != tuple(event)]
        if not isinstance(event, Press) or event.repeat:
            return False
        if event.action in DIRECTIONS:
            self._held.append((event.action, event.player))
            self._pressed.append((event.action, self._hero(event.player)))
        elif event.action in ("select", "confirm"):
            # On a shared keyboard, Space is beside WASD and Enter is beside the arrows.
            player = int(event.action == "select") if event.key else event.player
            self._pressed.append((USE, self._hero(player)))
        else:
            return False
        return True

    def keep_last_turns(self) -> None:
        """Of all that was pressed during a countdown, only each player's last direction counts."""
        last = {hero: action for action, hero in self._pressed if action != USE}
        self._pressed = [(action, hero) for hero, action in last.items()]

    def commands(self) -> list[str]:
        given, self._pressed, tick = self._pressed, [], self.game.tick
        for action, hero in given:
            if action != USE:
                self._last[hero] = (action, tick)
        for hero, (last, when) in enumerate(self._last):
            held = [way for way, player in self._held if self._hero(player) == hero]
            pointed = "" if hero else self._towards_pointer()
            way = pointed or (held[-1] if held else "")
            if way and (tick - when >= REPEAT_HELD or pointed not in ("", last)):
                given.append((way, hero))
                self._last[hero] = (way, tick)
        return [command(action, hero) for action, hero in given]

    def _hero(self, player: int) -> int:
        return min(player, len(self.game.heroes) - 1)

    def _point(self, pointer: Pointer) -> bool:
        pressed = pointer.kind == "down"
        if pointer.button == 3 and pressed:
            self._pressed.append((USE, 0))
        elif pointer.button == 1 and (pressed or self._pointer):
            self._pointer = None if pointer.kind == "up" else pointer.position
            if pressed and (way := self._towards_pointer()):
                self._pressed.append((way, 0))
        return pressed

    def _towards_pointer(self) -> str:
        """The way that gains most on the pointer; if a wall is there, the next best."""
        if self._pointer is None:
            return ""
        hero, (row, column) = self.game.heroes[0], self.camera.to_maze(self._pointer)
        down, right = row - 0.5 - hero.position[0], column - 0.5 - hero.position[1]
        gains = {UP: -down, DOWN: down, LEFT: -right, RIGHT: right}
        ways = sorted((way for way in gains if gains[way] > _AT_POINTER), key=lambda w: -gains[w])
        for way in ways:
            # The maze, not the board: steering into a door is how it opens.
            if self.game.maze.tiles[hero.next_centre + hero.ways[DIRECTIONS.index(way)]] != WALL:
                return way
        return ways[0] if ways else ""


class Pilot:
    """The autopilot, thinking a little in each frame."""

    def __init__(self, game: Game) -> None:
        self._autopilot = Autopilot(game)
        self.commands = self._autopilot.commands
        self.started = False

    def think(self) -> bool:
        """One frame's thought. True from the first frame in which it can play."""
        for _ in range(2 if self._autopilot.ready else 3):
            self._autopilot.think()
        self.started = self.started or self._autopilot.ready
        return self.started
