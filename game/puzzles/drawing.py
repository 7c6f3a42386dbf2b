"""Rooms as text: the text format of mazes, with a letter for each item."""

from collections.abc import Mapping
from types import MappingProxyType

from game.maze.grid import FLOOR, MUD, WALL, Maze
from game.maze.items import DOOR, KEY, PLATE
from game.puzzles.hunters import ASTAR, BACKTRACKER, BFS, GREEDY, WALL_FOLLOWER
from game.puzzles.rules import Room, State

LETTERS: Mapping[str, str] = MappingProxyType({
    GREEDY: "g", WALL_FOLLOWER: "w", BFS: "b", BACKTRACKER: "t", ASTAR: "a",
    KEY: "k", PLATE: "o", DOOR: "+",
})  # fmt: skip
_TERRAIN: Mapping[int, str] = MappingProxyType({FLOOR: " ", WALL: "#", MUD: "~"})


def read_drawing(drawing: str) -> Maze:
    """The maze of a drawing, however it is indented. No row may begin or end with floor."""
    rows = [line.strip() for line in drawing.strip().splitlines()]
    terrain = {symbol: kind for kind, symbol in _TERRAIN.items()}
    items = {letter: item for item, letter in LETTERS.items()}
    maze = Maze.from_rows(bytes(terrain.get(symbol, FLOOR) for symbol in row) for row in rows)
    maze.is_puzzle = True
    for row, symbols in enumerate(rows):
        for tile, symbol in enumerate(symbols, start=maze.tile(row, 0)):
            if symbol == "I":
                maze.start = tile
            elif symbol == "D":
                maze.goal = tile
            elif symbol not in terrain:
                maze.items[tile] = items[symbol]
    return maze


def draw(room: Room, state: State) -> str:
    """The room as it is in `state`. A hunter hides what it stands on, the hero included."""
    maze = room.maze
    symbols = [_TERRAIN[terrain] for terrain in maze.tiles]
    for tile in state.locks + (room.doors if state.locks else ()):
        symbols[tile] = LETTERS[maze.items[tile]]
    symbols[maze.goal] = "D"
    symbols[state.hero] = "I"
    for hunter in state.hunters:
        symbols[hunter.tile] = LETTERS[hunter.kind]
    return "\n".join("".join(symbols[maze.row_slice(row)]) for row in range(maze.height))
