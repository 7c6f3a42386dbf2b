"""A route through a maze in a frame, and its length as a bar, for setting beside others."""

from itertools import pairwise

import pygame

from game import theme
from game.maze.grid import Maze
from game.play.wrong_turns import SortedWalk
from game.playback.marks import DEAD_END, STATE, THREAD, mark_path
from game.ui.actors import draw_goal, draw_key, draw_start
from game.ui.canvas import Canvas
from game.ui.shapes import Pen
from game.ui.views import view_of


class RoutePanel:
    def __init__(self, maze: Maze, marks: bytearray, key: int = 0) -> None:
        self.maze, self.marks, self.key = maze, marks, key
        self.view = view_of(maze)
        self.revision = 0
        self.retraced: set[int] = set()
        self._rejoinings: list[tuple[int, int]] = []

    def add(self, route: list[int], state: int) -> None:
        """A mark has one link, and a route by way of a key may meet itself: we draw that move."""
        self.revision += 1
        if not self.key:
            mark_path(self.maze, self.marks, route, state)
            return
        self.marks[route[0]], drawn = state, set()
        for before, tile in pairwise(route):
            if self.marks[tile] & STATE != state:
                mark_path(self.maze, self.marks, [before, tile], state)
            elif (tile, before) not in drawn and (before, tile) not in drawn:
                self._rejoinings.append((before, tile))
            drawn.add((before, tile))

    def show_walk(self, walk: SortedWalk) -> None:
        """A mark is a cross or the thread, so where a tile needs both we draw the cross."""
        if self.key:  # the thread wound up on the way back from it, but that was no error
            for tile in (*walk.kept, *walk.in_vain):
                self.marks[tile] = DEAD_END
            self.add(walk.kept, THREAD)
        self.retraced = walk.in_vain.intersection(walk.kept)

    def draw(self, canvas: Canvas, area: pygame.Rect, label: str) -> None:
        view, px = self.view, canvas.px
        canvas.panel(area, None)
        at = (area.centerx, area.top + px(16))
        canvas.text(label, at, 15, theme.ACCENT, "center", "bold", area.width - px(16))
        inner = area.inflate(-px(10), -px(34)).move(0, px(12))
        view.draw(canvas, inner, self.marks, self.revision)
        canvas.surface.set_clip(inner)
        for move in self._rejoinings:
            start, end = map(view.centre_of, move)
            width = round(view.tile_size / 9) or 1
            pygame.draw.line(canvas.surface, canvas.ink(theme.GOLD), start, end, width)
        for tile in self.retraced:
            canvas.sprite(
                "retraced", view.centre_of(tile), max(view.tile_size, px(6)), _paint_cross
            )
        draw_start(canvas, view.centre_of(self.maze.start), view.tile_size)
        draw_goal(canvas, view.centre_of(self.maze.goal), view.tile_size)
        if self.key:
            draw_key(canvas, view.centre_of(self.key), view.tile_size)
        canvas.surface.set_clip(None)


def _paint_cross(pen: Pen) -> None:
    pen.disc(theme.GROUND, (0, 0), 0.72)
    for side in (-0.42, 0.42):
        pen.line(theme.DEAD_END, (-0.42, side), (0.42, -side), 0.26)


def draw_length(
    canvas: Canvas, row: pygame.Rect, label: str, share: float, kept: float, amount: str
) -> None:
    """In the pictures' colours: the `kept` part as a route, and the rest as wrong turns."""
    px = canvas.px
    track = pygame.Rect(row.left + px(170), row.centery - px(5), row.width - px(340), px(10))
    canvas.text(label, (track.left - px(12), row.centery), 15, anchor="midright", width=px(190))
    canvas.panel(track, theme.PANEL, None, 5)

    def bar(part: float) -> pygame.Rect:
        return pygame.Rect(track.topleft, (max(track.height, track.width * part), track.height))

    if share > kept:
        canvas.panel(bar(share), theme.DEAD_END, None, 5)
    canvas.panel(bar(min(kept, share)), theme.GOLD, None, 5)
    canvas.text(amount, (track.right + px(12), row.centery), 15, face="bold", width=px(190))
