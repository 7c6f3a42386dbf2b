"""Which key means which action, the player's own choices included."""

import pygame

from game.engine.events import DIRECTIONS, DOWN, LEFT, RIGHT, UP

# Keys that the player may change. The arrows, Enter and Esc always work, so menus stay usable.
DEFAULT_KEYS = {
    UP: "w",
    DOWN: "s",
    LEFT: "a",
    RIGHT: "d",
    "select": "space",
    "new": "n",
    "restart": "r",
    "hint": "h",
    "mute": "m",
}
FIXED_KEYS = {
    "up": UP,
    "down": DOWN,
    "left": LEFT,
    "right": RIGHT,
    "return": "confirm",
    "enter": "confirm",
    "escape": "back",
    "tab": "next",
    "home": "first",
    "end": "last",
    "f1": "help",
    "f11": "fullscreen",
    "+": "zoom-in",
    "=": "zoom-in",
    "[+]": "zoom-in",
    "-": "zoom-out",
    "[-]": "zoom-out",
    "0": "zoom-fit",
    "[0]": "zoom-fit",
}
# WASD goes by place, not by letter, so that it is a cluster on AZERTY too.
_BY_PLACE = {
    pygame.KSCAN_W: UP,
    pygame.KSCAN_S: DOWN,
    pygame.KSCAN_A: LEFT,
    pygame.KSCAN_D: RIGHT,
}


class Keymap:
    def __init__(self, chosen: dict[str, str]) -> None:
        self.chosen = chosen  # the saved setting itself: action to key name

    def key_for(self, action: str) -> str:
        if action in DEFAULT_KEYS:
            return self.chosen.get(action, DEFAULT_KEYS[action])
        key = next((key for key, fixed in FIXED_KEYS.items() if fixed == action), action)
        return _followed(key, {now: usual for usual, now in self._moves().items()})

    def action_for(self, key: str, scancode: int) -> tuple[str, int]:
        """The action of a key, and the player whose key it is."""
        if key in FIXED_KEYS:
            return FIXED_KEYS[key], 0
        placed = _BY_PLACE.get(scancode)
        if placed and placed not in self.chosen and key not in self.chosen.values():
            return placed, 1
        for action in DEFAULT_KEYS:
            by_place = scancode and action in DIRECTIONS and action not in self.chosen
            if self.key_for(action) == key and not by_place:
                return action, int(action in DIRECTIONS)
        return _followed(key, self._moves()), 0

    def _moves(self) -> dict[str, str]:
        """From each usual key to the one that took its place.

        The two trade jobs: with Up on E, the lab's "e" is on W, so no command is left keyless.
        """
        return {
            usual: self.chosen[name] for name, usual in DEFAULT_KEYS.items() if name in self.chosen
        }

    def rebind(self, action: str, key: str) -> bool:
        """Give `key` to `action`. An action that had it gets the other's old key in exchange."""
        if key in FIXED_KEYS or not key:
            return False
        for other in DEFAULT_KEYS:
            if self.key_for(other) == key:
                self.chosen[other] = self.key_for(action)
        self.chosen[action] = key
        for name, default in DEFAULT_KEYS.items():
            if self.chosen.get(name) == default:
                del self.chosen[name]
        return True


def _followed(key: str, moves: dict[str, str]) -> str:
    """The end of the chain of `moves` that begins at `key`."""
    while key in moves:
        key = moves.pop(key)
    return key
