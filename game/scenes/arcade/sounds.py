"""What the events of a tick sound like."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from game.arcade.events import Event, Happened
from game.arcade.game import Game
from game.arcade.units import SECOND
from game.engine.audio import Audio
from game.maze.grid import MUD
from game.maze.items import CHARGE, FREEZE, KEY

_QUIET_TICKS = 3 * SECOND  # between two cries of one kind of hunter
_CRIES = (Happened.HUNTER_WOKE, Happened.HUNTER_NEAR, Happened.HUNTER_RUSHES)
_SOUNDS: Mapping[Happened, str] = MappingProxyType(
    {
        Happened.GEM: "gem",
        Happened.EXIT_OPENED: "exit-open",
        Happened.DOOR_OPENED: "door",
        Happened.DOOR_LOCKED: "bump",
        Happened.WALL_BROKEN: "pickaxe",
        Happened.NOTHING_TO_BREAK: "bump",
        Happened.PORTAL_IN: "portal",
        Happened.WALLS_WARNING: "warning",
        Happened.WALL_CLOSED: "shift",
        Happened.HUNTER_CAUGHT: "catch",
        Happened.POWER_ENDING: "charge-ending",
        Happened.HURRY: "hurry",
        Happened.DIED: "death",
        Happened.EXTRA_LIFE: "extra-life",
        Happened.RIVAL_GAVE_UP: "no-path",
        Happened.WON: "win",
    }
)


class Sounds:
    def __init__(self, game: Game, audio: Audio) -> None:
        self.game, self.audio = game, audio
        self._quiet_until: dict[str, int] = {}
        self._tiles = [hero.tile for hero in game.heroes]

    def start_music(self) -> None:
        self.audio.music(None if self.game.over else f"world-{self.game.stage.world + 1}")

    def play(self, events: Iterable[Event]) -> None:
        game = self.game
        for event in events:
            if event.kind in _SOUNDS:
                self.audio.play(_SOUNDS[event.kind])
            elif event.kind is Happened.PICKUP:
                self.audio.play(event.name if event.name in (KEY, FREEZE, CHARGE) else "pickup")
            elif event.kind in _CRIES:
                self._cry(event)
        if game.over:
            self.audio.music(None)
        before, self._tiles = self._tiles, [hero.tile for hero in game.heroes]
        if any(game.maze.tiles[tile] == MUD and tile not in before for tile in self._tiles):
            self.audio.play("mud", 0.6)

    def _cry(self, event: Event) -> None:
        urgent = event.kind is Happened.HUNTER_RUSHES or bool(self.game.light)
        if urgent or self.game.tick >= self._quiet_until.get(event.name, 0):
            self._quiet_until[event.name] = self.game.tick + _QUIET_TICKS
            self.audio.play(f"hunter-{event.name}", 1 if urgent else 0.6)
