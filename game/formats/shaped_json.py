"""The part of the level format that holds thin walls: the cells, and which of them are joined."""

from typing import Any

from game.formats.limits import damaged_level, too_many_cells
from game.maze.grid import FLOOR, MUD, WALL
from game.maze.shapes.drawing import is_bridge
from game.maze.shapes.shaped import ShapedMaze
from game.maze.shapes.table import MAX_CELLS, THIN_SHAPES

_TERRAINS, _SYMBOLS = bytes([FLOOR, WALL, MUD]), b" #~"
_MOST_PLACES = 2 * MAX_CELLS  # a tiling may hold a little more than it was asked for


def shaped_fields(maze: ShapedMaze) -> dict[str, Any]:
    table, rows = bytes.maketrans(_TERRAINS, _SYMBOLS), maze.tiling.cell_rows()
    return {
        "rows": [maze.tiles[row.start : row.stop].translate(table).decode() for row in rows],
        "shape": maze.shape,
        "passages": [
            [*maze.position(cell), *maze.position(other)]
            for cell in maze.cells()
            for other in sorted(maze.exits(cell))
            if other > cell
        ],
    }


def shaped_maze(data: dict[str, Any]) -> ShapedMaze:
    """With no ends yet."""
    shape, passages = data.get("shape"), data.get("passages")
    if not isinstance(shape, str) or shape not in THIN_SHAPES:
        raise damaged_level("shape")
    maze = _cells(shape, data.get("rows"))
    if not isinstance(passages, list):
        raise damaged_level("passages")
    pairs = [_pair(maze, passage) for passage in passages]
    for one, other in pairs:
        _open(maze, one, other)
    for cell in maze.cells():
        maze.connect(cell)
    for bridge in maze.bridges:
        beside = [bridge + way for way in maze.tiling.around(bridge)]
        if not is_bridge(maze, bridge) or any(cell in maze.bridges for cell in beside):
            raise damaged_level("passages")
    if not all(other - one in maze.passages[one] for one, other in pairs):
        raise damaged_level("passages")  # one turns off under a bridge
    return maze


def _cells(shape: str, rows: object) -> ShapedMaze:
    if not (isinstance(rows, list) and rows and all(isinstance(row, str) for row in rows)):
        raise damaged_level("rows")
    if len(rows) * len(rows[-1]) > _MOST_PLACES:
        raise too_many_cells()
    if not rows[-1]:
        raise damaged_level("rows")
    tiling = THIN_SHAPES[shape].tiling(len(rows[-1]), len(rows))
    lines = [row.encode("ascii", "replace") for row in rows]
    for number, line in enumerate(lines):
        if len(line) != tiling.row_length(number) or line.translate(None, _SYMBOLS):
            raise damaged_level("rows")
    if tiling.has_hub and len(rows) < 2:
        raise damaged_level("rows")
    maze = ShapedMaze(shape, tiling)
    for cells, line in zip(tiling.cell_rows(), lines, strict=True):
        place = slice(cells.start, cells.stop)
        maze.tiles[place] = line.translate(bytes.maketrans(_SYMBOLS, _TERRAINS))
        maze.inside[place] = line.translate(bytes.maketrans(_SYMBOLS, b"\1\0\1"))
    return maze


def _pair(maze: ShapedMaze, passage: object) -> tuple[int, int]:
    if not (isinstance(passage, list) and list(map(type, passage)) == [int] * 4):
        raise damaged_level("passages")
    ends = passage[:2], passage[2:]
    if not all(maze.contains(*end) and maze.inside[maze.tile(*end)] for end in ends):
        raise damaged_level("passages")
    return maze.tile(*ends[0]), maze.tile(*ends[1])


def _open(maze: ShapedMaze, one: int, other: int) -> None:
    ways, middle = maze.tiling.around(one), (one + other) // 2
    if other - one in ways:
        maze.tiles[maze.door(one, other)] = FLOOR
    elif maze.has_bridges and (other - one) / 2 in ways and maze.inside[middle]:
        maze.bridges[middle] = abs(middle - one)
        maze.tiles[maze.door(one, middle)] = maze.tiles[maze.door(middle, other)] = FLOOR
    else:
        raise damaged_level("passages")
