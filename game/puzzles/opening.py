"""From what a user typed to a puzzle: a room's number, a code or a level file."""

import os
import re

from game.errors import LabirintoError
from game.formats.limits import require_tiles
from game.formats.source import open_maze
from game.generators.level import looks_like_code as looks_like_level_code
from game.i18n import _
from game.puzzles.codes import Code, looks_like_code, parse_code
from game.puzzles.rooms import ROOMS, Entry
from game.puzzles.rules import Room


def names_puzzle(text: str) -> bool:
    """Whether it is a room's number or a puzzle's code, and no file has that name."""
    is_room = text in [str(entry.number) for entry in ROOMS]
    return (is_room or looks_like_code(text)) and not os.path.exists(text)


def find_puzzle(text: str) -> Entry | Code | Room:
    """A code is left for the caller to generate. A number is always a room."""
    if re.fullmatch(r"[-+]?[0-9]+", text):
        if len(text) > 9 or not 1 <= int(text) <= len(ROOMS):
            message = _("There is no room {number}. Choose one from 1 to {last}.")
            raise LabirintoError(message.format(number=text, last=len(ROOMS)))
        return ROOMS[int(text) - 1]
    if not os.path.exists(text) and (looks_like_code(text) or looks_like_level_code(text)):
        return parse_code(text)
    maze = open_maze(text).maze
    require_tiles(maze)
    if not maze.is_puzzle:
        message = _("“{name}” is not a puzzle. Open it in the editor, and save it as one.")
        raise LabirintoError(message.format(name=maze.name or text))
    return Room(maze)
