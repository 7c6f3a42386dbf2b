"""The player's choices, and what each may hold."""

import copy
from dataclasses import dataclass, field, fields
from typing import Any

from game.i18n import LANGUAGES
from game.maze.grid import MAX_SIZE, MIN_SIZE, SHAPES, SQUARE
from game.storage.disk import Json, is_integer
from game.storage.document import Document, Schema
from game.storage.notices import Notices

LOUDEST = 10
LISTINGS = ("pseudocode", "java", "c", "python")
SMALLEST_WINDOW = (480, 360)  # one dragged smaller shows a shrunken picture, and is not remembered
LARGEST_WINDOW = 16384  # pixels a side, the most that SDL opens


@dataclass
class Settings:
    language: str | None = None  # None follows the system
    muted: bool = False
    effects_volume: int = 7
    music_volume: int = 5
    fullscreen: bool = False
    window_size: tuple[int, int] = (1280, 720)
    reduced_motion: bool = False
    high_contrast: bool = False
    game_speed: int = 100  # percent
    keys: dict[str, str] = field(default_factory=dict)  # action name to key name
    generator: str | None = None
    size: tuple[int, int] | None = None
    loops: int = 0
    mud: int = 0
    allow_unsolvable: bool = False
    solver: str = "backtracking"
    panel: bool = False
    initials: str = "AAA"
    slow_motion: bool = True
    light_theme: bool = False
    large_text: bool = False
    rulers: bool = True  # row and column numbers in the lab
    listing: str = "pseudocode"  # one of LISTINGS
    shape: str = SQUARE
    mask: str = ""  # a silhouette's name


def is_valid(name: str, value: object) -> bool:
    match name:
        case "language":
            return value is None or value in LANGUAGES
        case "effects_volume" | "music_volume":
            return is_integer(value, 0, LOUDEST)
        case "game_speed":
            return is_integer(value, 50, 100)
        case "loops" | "mud":
            return is_integer(value, 0, 100)
        case "window_size":
            return _is_size(value, SMALLEST_WINDOW, LARGEST_WINDOW)
        case "size":
            return value is None or _is_size(value, (MIN_SIZE, MIN_SIZE), MAX_SIZE)
        case "keys":
            return isinstance(value, dict) and all(map(is_label, [*value, *value.values()]))
        case "listing":
            return value in LISTINGS
        case "initials":
            return is_label(value, longest=3)
        case "generator":
            return value is None or _is_generator(value)
        case "shape":
            return value in SHAPES
        case "mask":
            from game.generators.silhouettes import MASKS

            return value in ("", *MASKS)
        case "solver":
            from game.solvers.table import SOLVERS

            return isinstance(value, str) and value in SOLVERS
        case _:
            return isinstance(value, bool)


def is_label(value: object, longest: int = 60) -> bool:
    """Whether `value` is short text that a font can draw."""
    return isinstance(value, str) and len(value) <= longest and value.isprintable()


def _is_generator(value: object) -> bool:
    from game.generators.table import GENERATORS

    return isinstance(value, str) and value in GENERATORS


def _is_size(value: object, smallest: tuple[int, int], largest: int) -> bool:
    if not isinstance(value, list | tuple) or len(value) != 2:
        return False
    return all(
        is_integer(side, least, largest) for side, least in zip(value, smallest, strict=True)
    )


NAMES = tuple(setting.name for setting in fields(Settings))


def _salvage(data: Json) -> Json:
    # An unknown name is kept: a later version may add a setting without changing the layout.
    return {
        name: value for name, value in data.items() if name not in NAMES or is_valid(name, value)
    }


SCHEMA = Schema(_salvage)


class SettingsFile:
    def __init__(self, path: str, notices: Notices) -> None:
        self._document = Document(path, SCHEMA, notices)
        stored: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else copy.copy(value)
            for name, value in self._document.data.items()
            if name in NAMES
        }
        self.settings = Settings(**stored)
        self._before = copy.deepcopy(self.settings)

    def save(self) -> None:
        """Write only what this copy changed, so that another copy's changes stand."""
        before, self._before = self._before, copy.deepcopy(self.settings)
        changed = {
            name: value
            for name, value in vars(self._before).items()
            if name in NAMES and value != getattr(before, name) and is_valid(name, value)
        }
        if not changed:
            self._document.flush()
            return
        keys = changed.pop("keys", before.keys)

        def merge(data: Json) -> None:
            data.update(changed)
            for action in sorted(before.keys.keys() - keys.keys()):
                data.get("keys", {}).pop(action, None)
            for action, key in sorted(keys.items() - before.keys.items()):
                data.setdefault("keys", {})[action] = key

        self._document.change(merge)
