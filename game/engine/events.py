"""What a scene is told. Keys, mouse and gamepad all arrive as one of these."""

from typing import Literal, NamedTuple

UP, DOWN, LEFT, RIGHT = "up", "down", "left", "right"
DIRECTIONS = (UP, DOWN, LEFT, RIGHT)
STEP_OF = {UP: (-1, 0), DOWN: (1, 0), LEFT: (0, -1), RIGHT: (0, 1)}  # rows, columns


class Press(NamedTuple):
    """`action` is a name from keymap.py or, for any other key, its own: "p", "ctrl+z"."""

    action: str
    player: int = 0  # 1 for WASD and for the second gamepad
    shift: bool = False
    repeat: bool = False  # the key is still down; sent only for keys that it makes sense to hold
    key: str = ""  # the key's own name, for rebinding


class Release(NamedTuple):
    action: str
    player: int = 0


class Pointer(NamedTuple):
    kind: Literal["move", "down", "up", "wheel"]
    position: tuple[int, int]
    button: int = 0  # 1 left, 2 middle, 3 right; while moving, the one that is held
    amount: int = 0  # wheel notches, positive away from the user


class Typed(NamedTuple):
    text: str


class Dropped(NamedTuple):
    path: str


class FocusLost(NamedTuple):
    """The player has gone to another window, or their gamepad was unplugged."""


class TakeOver(NamedTuple):
    """From a search that has just closed: the player goes on from the tile that it had reached."""

    tile: int
    route: tuple[int, ...] = ()  # the way there that the search showed


Event = Press | Release | Pointer | Typed | Dropped | FocusLost | TakeOver
