"""The versioned level format: the only one that holds a name, arcade items or a puzzle.

A puzzle keeps its items in a field of its own. So a release that knows no puzzles opens the bare
room, and neither takes it for an arcade level nor calls a plate damage.
"""

import json
import re
from typing import Any

from game.errors import LabirintoError
from game.formats.limits import MAX_VALUES, check_size, damaged_level, too_deep, too_many_values
from game.formats.reading import Reading
from game.formats.shaped_json import shaped_fields, shaped_maze
from game.i18n import _
from game.maze.grid import FLOOR, MUD, WALL, Maze
from game.maze.items import ITEMS, PLATE
from game.maze.shapes.shaped import ShapedMaze

FORMAT, VERSION = "labirinto-level", 2
SQUARE_VERSION = 1  # a square maze needs nothing newer, so the first release still opens it

_TERRAINS, _SYMBOLS = bytes([FLOOR, WALL, MUD]), b" #~"


def to_json(maze: Maze) -> dict[str, Any]:
    table = bytes.maketrans(_TERRAINS, _SYMBOLS)
    items = [
        {"kind": kind, "at": list(maze.position(tile))} for tile, kind in sorted(maze.items.items())
    ]
    is_puzzle = maze.is_puzzle or PLATE in maze.items.values()
    if isinstance(maze, ShapedMaze):
        version, terrain = VERSION, shaped_fields(maze)
    else:
        version = SQUARE_VERSION
        terrain = {"rows": [row.translate(table).decode() for row in maze.rows()]}
    return {
        "format": FORMAT,
        "version": version,
        "name": maze.name,
        "size": [maze.width, maze.height],
        "start": list(maze.position(maze.start)) if maze.start else None,
        "goal": list(maze.position(maze.goal)) if maze.goal else None,
        **terrain,
        **({"masked": True} if maze.is_masked else {}),
        **({"items": [], "puzzle": {"items": items}} if is_puzzle else {"items": items}),
    }


def from_json(data: object) -> Maze:
    """The maze of a parsed level. An end that is null stays unplaced, as in an editor's draft."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise LabirintoError(_("This JSON is not a Labirinto level."))
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise damaged_level("version")
    if version > VERSION:
        raise LabirintoError(_("This level is from a newer Labirinto. Update to open it."))
    maze = _terrain(data.get("rows")) if version == SQUARE_VERSION else shaped_maze(data)
    maze.is_masked = data.get("masked") is True
    if data.get("size", [maze.width, maze.height]) != [maze.width, maze.height]:
        raise damaged_level("size")
    name, items = data.get("name", ""), data.get("items", [])
    if not isinstance(name, str):
        raise damaged_level("name")
    maze.name = "".join(letter for letter in name if letter.isprintable())
    if data.get("start") is not None:
        maze.start = _floor_tile(maze, data["start"], "start")
    if data.get("goal") is not None:
        maze.goal = _floor_tile(maze, data["goal"], "goal")
    puzzle = data.get("puzzle")
    if not isinstance(puzzle, dict):
        _place_items(maze, items, ITEMS, "items")
    elif items != []:
        raise damaged_level("items")
    else:
        maze.is_puzzle = True
        # A draft may still hold arcade items. It is the rules that refuse them.
        _place_items(maze, puzzle.get("items"), (*ITEMS, PLATE), "puzzle")
    return maze


def _place_items(maze: Maze, items: object, kinds: tuple[str, ...], field: str) -> None:
    if not isinstance(items, list):
        raise damaged_level(field)
    for item in items:
        if not isinstance(item, dict) or item.get("kind") not in kinds:
            raise damaged_level(field)
        maze.items[_floor_tile(maze, item.get("at"), field)] = item["kind"]
    if len(maze.items) != len(items):
        raise damaged_level(field)


def read_level(text: str) -> Reading:
    """The level in a file; of several, one a line, the first."""
    text = text.strip()
    if _count_values(text) > MAX_VALUES:
        text = re.sub(r'"path": \[\[[][0-9, ]*\]\]', '"path": null', text)  # it is never read
        if _count_values(text) > MAX_VALUES:
            raise too_many_values()
    try:
        data, end = json.JSONDecoder().raw_decode(text)
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        message = _("The level's JSON is damaged on line {line}. Mend it, or save the level again.")
        raise LabirintoError(message.format(line=getattr(error, "lineno", 1))) from None
    others = text.count(f'"{FORMAT}"', end)
    note = _("Read the first of {count} levels in the file.").format(count=others + 1)
    return Reading(from_json(data), note if others else "")


def _count_values(text: str) -> int:
    """About how many the first level holds, without parsing it."""
    second = text.find("\n{")
    return sum(text.count(mark, 0, len(text) if second < 0 else second) for mark in ",[{")


def _terrain(rows: object) -> Maze:
    if not (isinstance(rows, list) and rows and all(isinstance(row, str) for row in rows)):
        raise damaged_level("rows")
    check_size(len(rows[0]), len(rows))
    lines = [row.encode("ascii", "replace") for row in rows]
    if any(not row or len(row) != len(lines[0]) or row.translate(None, _SYMBOLS) for row in lines):
        raise damaged_level("rows")
    table = bytes.maketrans(_SYMBOLS, _TERRAINS)
    return Maze.from_rows(line.translate(table) for line in lines)


def _floor_tile(maze: Maze, place: object, field: str) -> int:
    pair = isinstance(place, list) and [type(number) for number in place] == [int, int]
    if not (pair and isinstance(place, list) and maze.contains(*place)):
        raise damaged_level(field)
    if maze.tiles[maze.tile(*place)] == WALL:
        raise damaged_level(field)
    return maze.tile(*place)
