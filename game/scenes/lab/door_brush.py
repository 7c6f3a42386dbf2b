"""The wall brush where walls are thin: its cursor rests on a cell, or on the wall between two."""

from collections.abc import Callable
from math import ceil, dist

from game.engine.events import STEP_OF, Event, Pointer, Press
from game.i18n import _
from game.maze.grid import WALL
from game.maze.shapes.shaped import ShapedMaze
from game.play.bearings import angle_between
from game.ui.maze_view import MazeView
from game.ui.shapes import Point

_AROUND = 1.2  # cells; how far the next place for the cursor may be
_ON_A_WALL = 0.3  # cells; how near its middle a drag must pass


class DoorBrush:
    def __init__(self, maze: ShapedMaze, view: MazeView, refuse: Callable[[str], None]) -> None:
        self.maze, self.view, self._refuse = maze, view, refuse
        self.cursor = maze.start
        self.carried = ""  # "start" or "goal" while one is being moved
        self._building: bool | None = None  # while a drag builds walls, or opens them
        self._last: Point = (0, 0)

    def handle(self, event: Event) -> bool:
        """True if the maze has changed."""
        if isinstance(event, Pointer):
            return self._point(event)
        if isinstance(event, Press) and event.action in STEP_OF:
            self.cursor = self._next_place(STEP_OF[event.action][::-1])
            self.view.camera.keep_in_sight(*self.view.place_of(self.cursor))
            return self._apply()
        if isinstance(event, Press) and event.action == "select":
            if self.carried:
                self.carried = ""
                return False
            changed = self._begin()
            self._building = None
            return changed
        return False

    def _point(self, pointer: Pointer) -> bool:
        if pointer.kind == "up":
            self.carried, self._building = "", None
        if pointer.kind == "up" or not self.view.tile_at(pointer.position):
            return False
        y, x = self.view.camera.to_maze(pointer.position)
        (last_x, last_y), self._last = self._last, (x, y)
        if self._building is None:
            self.cursor = self._under((x, y))
            return (
                self._begin() if pointer.kind == "down" and pointer.button == 1 else self._apply()
            )
        pieces, changed = ceil(dist((x, y), (last_x, last_y)) / _ON_A_WALL), False
        for share in (piece / pieces for piece in range(1, pieces + 1)):  # a quick hand skips walls
            point = (last_x + (x - last_x) * share, last_y + (y - last_y) * share)
            self.cursor = self._under(point)
            changed |= dist(self._middle(self.cursor), point) < _ON_A_WALL and self._apply()
        return changed

    def _begin(self) -> bool:
        """An end is picked up, a wall starts erasing, and a gap starts building."""
        maze = self.maze
        self.carried = {maze.start: "start", maze.goal: "goal"}.get(self.cursor, "")
        if self.cursor >= maze.first_door:
            self._building = maze.tiles[self.cursor] != WALL
            if any(cell in maze.bridges for cell in maze.beside_door(self.cursor)):
                self._refuse(_("The sides of a bridge cannot be changed. Any other wall can."))
        elif not self.carried:
            self._refuse(_("Walls lie between cells. Move onto one, or onto a gap."))
        return self._apply()

    def _apply(self) -> bool:
        maze, place = self.maze, self.cursor
        if self.carried and place not in (maze.start, maze.goal):
            setattr(maze, self.carried, place)
            return True
        if self._building is None or place < maze.first_door:
            return False
        is_new = (maze.tiles[place] == WALL) != self._building
        return is_new and maze.set_wall(*maze.beside_door(place), self._building)

    def _under(self, point: Point) -> int:
        """The mouse has no use for a cell, unless it holds an end or is to get one."""
        maze = self.maze
        places = [
            place
            for place in self._places_near(point)
            if self.carried or place >= maze.first_door or place in (maze.start, maze.goal)
        ]
        return min(places, key=lambda each: dist(self._middle(each), point), default=self.cursor)

    def _next_place(self, arrow: Point) -> int:
        x, y = here = self._middle(self.cursor)
        detours = {}
        for place in self._places_near(here):
            there = self._middle(place)
            angle = angle_between(arrow, (there[0] - x, there[1] - y))
            if place != self.cursor and angle < 65:
                detours[place] = dist(here, there) * (1 + angle / 60)
        return min(detours, key=detours.__getitem__, default=self.cursor)

    def _places_near(self, point: Point) -> list[int]:
        maze, (x, y) = self.maze, point
        near = maze.tiling.near(x - _AROUND, y - _AROUND, x + _AROUND, y + _AROUND)
        cells = [cell for cell in near if maze.inside[cell]]
        if self.carried:
            return cells
        pairs = ((cell, cell + way) for cell in cells for way in maze.tiling.around(cell))
        return cells + [maze.door(*pair) for pair in pairs if maze.inside[pair[1]]]

    def _middle(self, place: int) -> Point:
        row, column = self.view.place_of(place)
        return column + 0.5, row + 0.5
