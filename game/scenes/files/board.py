"""A level as it stands, with a cursor: what the editor and the file scenes all show."""

import math

import pygame

from game.editing.check import Verdict
from game.engine.events import STEP_OF, Event, Press
from game.maze.grid import Maze, Position
from game.ui import theme
from game.ui.actors import draw_cursor, draw_goal, draw_start
from game.ui.arcade.sprites import draw_item
from game.ui.canvas import Canvas
from game.ui.maze_view import MazeView
from game.ui.theme import Colour

_LEAP = 10  # tiles that the cursor moves with Shift
_SHORTEST_MOVE = 3  # pixels; from afar, a key moves the cursor by several tiles
_MOST_ALERTS = 200


class Board(MazeView):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.cursor = maze.position(maze.start or maze.tile(maze.height // 2, maze.width // 2))

    def point_at(self, point: tuple[int, int]) -> None:
        """Put the cursor on the tile under `point`, or on the nearest one."""
        self.cursor = self._inside(*map(math.floor, self.camera.to_maze(point)))

    def steer(self, event: Event, drag_buttons: tuple[int, ...]) -> bool:
        """Zoom, pan, and the arrows that move the cursor. True if the event was one of those."""
        if isinstance(event, Press) and event.action in STEP_OF:
            (row, column), (down, right) = self.cursor, STEP_OF[event.action]
            tiles = math.ceil(_SHORTEST_MOVE / self.tile_size) * (_LEAP if event.shift else 1)
            self.cursor = self._inside(row + down * tiles, column + right * tiles)
        elif not self.handle(event, drag_buttons):
            return False
        if isinstance(event, Press):
            self.camera.keep_in_sight(*self.cursor)
        return True

    def _inside(self, row: int, column: int) -> Position:
        return min(max(row, 0), self.maze.height - 1), min(max(column, 0), self.maze.width - 1)

    def draw_things(self, canvas: Canvas, alerts: tuple[int, ...] = ()) -> None:
        """The ends and the items, over what `draw` drew, with a ring round each of `alerts`."""
        maze, size, shown = self.maze, self.tile_size, self.camera.visible()
        (left, top), outer_clip = self.camera.origin(), canvas.surface.get_clip()
        canvas.surface.set_clip(self.camera.area)
        if maze.items and size >= 2:
            for tile, name in maze.items.items():
                row, column = maze.position(tile)
                if shown.collidepoint(column, row):
                    at = (left + (column + 0.5) * size, top + (row + 0.5) * size)
                    draw_item(canvas, name, at, size)
        if maze.start:
            draw_start(canvas, self.centre_of(maze.start), size)
        if maze.goal:
            draw_goal(canvas, self.centre_of(maze.goal), size * 0.85)
        for tile in alerts[:_MOST_ALERTS]:
            canvas.icon("ring", self.centre_of(tile), max(size * 1.3, canvas.px(18)), theme.BAD)
        canvas.surface.set_clip(outer_clip)

    def draw_cursor(self, canvas: Canvas, colour: Colour = theme.WHITE) -> None:
        canvas.surface.set_clip(self.camera.area)
        draw_cursor(canvas, self.camera.to_screen(*self.cursor), self.tile_size, colour)
        ends = ((self.maze.start, theme.GOOD), (self.maze.goal, theme.GOAL))
        self.draw_minimap(canvas, [end for end in ends if end[0]])
        canvas.surface.set_clip(None)


def draw_verdict(canvas: Canvas, verdict: Verdict, area: pygame.Rect) -> None:
    icon, colour = {
        True: ("tick", theme.GOOD),
        False: ("cross", theme.BAD),
        None: ("ring", theme.MUTED),
    }[verdict.solvable]
    room = area.width - canvas.px(36)
    at = (area.centerx + canvas.px(11), area.centery)
    words = canvas.text(verdict.text, at, 15, colour, "center", "bold", room)
    canvas.icon(icon, (words.left - canvas.px(14), area.centery), canvas.px(14), colour)
