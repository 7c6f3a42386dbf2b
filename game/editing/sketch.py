"""The maze being edited. Every change goes through here, so that it can be undone."""

from collections import deque

from game.editing.history import Edit, History
from game.editing.shapes import Span
from game.maze.grid import FLOOR, MUD, WALL, Maze
from game.maze.items import PLATE

# A brush is one of these, or the name of an item.
TERRAINS = {"wall": WALL, "floor": FLOOR, "mud": MUD}
ENDS = ("start", "goal")
_ONE_TILE = {brush: bytes([terrain]) for brush, terrain in TERRAINS.items()}


class Sketch:
    """Call `begin`, paint any number of times, then `commit`: that is one step to undo.

    Whatever is painted, no end or item is left in a wall, and no two of them share a tile.
    """

    def __init__(self, maze: Maze, history: History | None = None) -> None:
        self.maze, self.history = maze, history or History()
        self.revision = 0  # goes up with every change, undoing included
        self.state = object()  # stands for what the maze holds, so undoing brings it back
        self._edit = Edit(maze, self.state)

    def begin(self) -> None:
        self._edit = Edit(self.maze, self.state)

    def paint(self, span: Span, brush: str) -> None:
        maze, (first, after) = self.maze, span
        self._edit.remember(first, after)
        self.revision += 1
        if brush in TERRAINS:
            tiles, start, goal = maze.tiles, maze.start, maze.goal
            under_ends = tiles[start], tiles[goal]
            tiles[first:after] = _ONE_TILE[brush] * (after - first)
            if brush == "wall":
                tiles[start], tiles[goal] = under_ends
            if maze.items and brush != "mud":
                for tile in maze.items.keys() & range(first, after):
                    del maze.items[tile]
            return
        for tile in range(first, after):
            if tile not in (maze.start, maze.goal):
                self._put(tile, brush)

    def _put(self, tile: int, brush: str) -> None:
        if self.maze.tiles[tile] == WALL:
            self.maze.tiles[tile] = FLOOR
        if brush in ENDS:
            self.maze.items.pop(tile, None)
            setattr(self.maze, brush, tile)
        else:
            self.maze.items[tile] = brush

    def rewind(self) -> None:
        """Take back all that was painted since `begin`."""
        self._edit.swap()
        self.revision += 1
        self.begin()

    def commit(self) -> None:
        if self.maze is not self._edit.maze or self._edit.changed_anything():
            self.history.add(self._edit, self.maze)
            self.state = object()
        self.begin()

    def replace(self, maze: Maze) -> None:
        """Go on with another maze, as one step to undo."""
        self.begin()
        self.maze = maze
        self.revision += 1
        self.commit()

    def set_puzzle(self, is_puzzle: bool) -> None:
        """One step to undo. Only a puzzle can hold plates, so they go with it."""
        self.begin()
        maze = self.maze
        maze.is_puzzle = is_puzzle
        maze.items = {tile: item for tile, item in maze.items.items() if is_puzzle or item != PLATE}
        self.revision += 1
        self.commit()

    def undo(self) -> bool:
        return self._travel(self.history.done, self.history.undone)

    def redo(self) -> bool:
        return self._travel(self.history.undone, self.history.done)

    def _travel(self, source: deque[Edit], target: deque[Edit]) -> bool:
        if not source:
            return False
        edit, name = source.pop(), self.maze.name
        if edit.maze is self.maze:
            edit.swap()
        self.maze, edit.maze = edit.maze, self.maze
        self.state, edit.state = edit.state, self.state
        self.maze.name = name
        self.revision += 1
        target.append(edit)
        return True
