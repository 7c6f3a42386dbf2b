"""Changing the maze under a search: draw or erase walls, and carry the ends."""

from itertools import islice

from game.editing.shapes import line
from game.engine.events import STEP_OF, Event, Pointer, Press
from game.maze.grid import FLOOR, WALL, Maze
from game.ui.maze_view import MazeView


class WallBrush:
    def __init__(self, maze: Maze, view: MazeView) -> None:
        self.maze, self.view = maze, view
        self.cursor = maze.start
        self.carried = ""  # "start" or "goal" while one is being moved
        self._painting: int | None = None

    def handle(self, event: Event) -> bool:
        """True if the maze has changed."""
        if isinstance(event, Pointer):
            return self._point(event)
        if isinstance(event, Press) and event.action in STEP_OF:
            (row, column), (down, right) = self.maze.position(self.cursor), STEP_OF[event.action]
            if self.maze.contains(row + down, column + right):
                self.view.camera.keep_in_sight(row + down, column + right)
                return self._move_to(self.maze.tile(row + down, column + right))
        if isinstance(event, Press) and event.action == "select":
            if self.carried:
                self.carried = ""
                return False
            changed = self._begin()
            self._painting = None
            return changed
        return False

    def _point(self, pointer: Pointer) -> bool:
        tile = self.view.tile_at(pointer.position)
        if pointer.kind == "up":
            self.carried, self._painting = "", None
        elif tile and pointer.kind == "down" and pointer.button == 1:
            self.cursor = tile
            return self._begin()
        elif tile and pointer.kind == "move":
            return self._move_to(tile)
        return False

    def _begin(self) -> bool:
        """The first tile decides: an end is picked up, a wall starts erasing, floor drawing."""
        self.carried = {self.maze.start: "start", self.maze.goal: "goal"}.get(self.cursor, "")
        if not self.carried:
            self._painting = FLOOR if self.maze.tiles[self.cursor] == WALL else WALL
        return self._apply(self.cursor)

    def _move_to(self, tile: int) -> bool:
        # A quick hand skips tiles.
        spans = line(self.maze, self.maze.position(self.cursor), self.maze.position(tile))
        self.cursor, changed = tile, False
        for passed, _after in islice(spans, 1, None):
            changed |= self._apply(passed)
        return changed

    def _apply(self, tile: int) -> bool:
        maze = self.maze
        if tile in (maze.start, maze.goal):
            return False
        if self.carried and maze.tiles[tile] != WALL:
            setattr(maze, self.carried, tile)
            return True
        if self._painting is None or (maze.tiles[tile] == WALL) == (self._painting == WALL):
            return False
        maze.tiles[tile] = self._painting
        maze.items.pop(tile, None)
        return True
