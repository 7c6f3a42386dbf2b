"""A level as it stands, with a cursor: what the editor and the file scenes all show."""

import math

import pygame

from game import theme
from game.editing.check import Verdict
from game.engine.events import STEP_OF, Event, Press
from game.maze.grid import Maze, Position
from game.theme import Colour
from game.ui.actors import draw_cursor, draw_goal, draw_start
from game.ui.canvas import Canvas
from game.ui.maze_view import MazeView
from game.ui.puzzles.pieces import draw_piece

_LEAP = 10  # tiles that the cursor moves with Shift
_SHORTEST_MOVE = 3  # pixels; from afar, a key moves the cursor by several tiles
_MOST_ALERTS, _MOST_GLOWING = 200, 100


class CursorView(MazeView):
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
        maze, size, outer_clip = self.maze, self.tile_size, canvas.surface.get_clip()
        canvas.surface.set_clip(self.camera.area)
        if maze.items and size >= 2:
            self._draw_items(canvas)
        if maze.start:
            draw_start(canvas, self.centre_of(maze.start), size)
        if maze.goal:
            draw_goal(canvas, self.centre_of(maze.goal), size * 0.85)
        for tile in alerts[:_MOST_ALERTS]:
            canvas.icon("ring", self.centre_of(tile), max(size * 1.3, canvas.px(18)), theme.BAD)
        canvas.surface.set_clip(outer_clip)

    def _draw_items(self, canvas: Canvas) -> None:
        (left, top), size, shown = self.camera.origin(), self.tile_size, self.camera.visible()
        items = [
            (name, left + column * size, top + row * size)
            for tile, name in self.maze.items.items()
            for row, column in [self.maze.position(tile)]
            if shown.collidepoint(column, row)
        ]
        if len(items) <= _MOST_GLOWING:
            for name, x, y in items:
                draw_piece(canvas, name, (x + size / 2, y + size / 2), size)
            return
        stamps = {name: _stamp(canvas, name, math.ceil(size)) for name in {i[0] for i in items}}
        canvas.surface.blits([(stamps[name], (x, y)) for name, x, y in items], False)

    def draw_cursor(self, canvas: Canvas, colour: Colour = theme.WHITE) -> None:
        canvas.surface.set_clip(self.camera.area)
        draw_cursor(canvas, self.camera.to_screen(*self.cursor), self.tile_size, colour)
        ends = ((self.maze.start, theme.GOOD), (self.maze.goal, theme.GOAL))
        self.draw_minimap(canvas, [end for end in ends if end[0]])
        canvas.surface.set_clip(None)


def _stamp(canvas: Canvas, name: str, size: int) -> pygame.Surface:
    """An item cut to its own tile, which is far quicker to draw than one with its glow."""

    def make() -> pygame.Surface:
        stamp = pygame.Surface((size, size), pygame.SRCALPHA)
        screen, canvas.surface = canvas.surface, stamp
        draw_piece(canvas, name, (size / 2, size / 2), size * 0.9)
        canvas.surface = screen
        return stamp

    return canvas.cached(("stamp", name, size), make)


def draw_verdict(canvas: Canvas, verdict: Verdict, area: pygame.Rect) -> None:
    if not verdict.text:
        return
    icon, colour = {
        True: ("tick", theme.GOOD),
        False: ("cross", theme.BAD),
        None: ("ring", theme.MUTED),
    }[verdict.solvable]
    room = area.width - canvas.px(36)
    at = (area.centerx + canvas.px(11), area.centery)
    words = canvas.text(verdict.text, at, 15, colour, "center", "bold", room)
    canvas.icon(icon, (words.left - canvas.px(14), area.centery), canvas.px(14), colour)
