"""A hunter's search, spreading faintly over the floor in its own colour."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import pygame

from game.arcade.thinker import Thinker
from game.maze.steps import DEAD, FRONTIER, VISIT
from game.theme import Colour, mix
from game.ui.arcade.palettes import BLACK
from game.ui.canvas import Canvas
from game.ui.maze_view import MazeView
from game.ui.shapes import Pen, Point, glow, painted, star_points

_SHADES = 8


class Style(NamedTuple):
    visited: str  # the shape of a visited tile
    fade: int  # ticks in which a new mark dims
    rest: int  # the shade that it dims to; at 0 it goes, even if the search remembers it
    plan: float  # how bright the way that it has chosen is


STYLES: Mapping[str, Style] = MappingProxyType(
    {
        "wall-follower": Style("square", 70, 0, 0.34),
        "backtracking": Style("dot", 150, 4, 0),
        "greedy": Style("triangle", 110, 0, 0.3),
        "bfs": Style("haze", 34, 0, 0.36),
        "astar": Style("spark", 40, 0, 0.42),
    }
)
RIVAL_STYLE = Style("dot", 90, 5, 0)


class Thoughts:
    """Remembers when each tile was marked, so that the newest steps shine and the rest recede."""

    def __init__(self, thinker: Thinker, style: Style, colour: Colour, most: int) -> None:
        self.thinker, self.style, self.colour, self._most = thinker, style, colour, most
        self.shown: dict[int, tuple[int, int]] = {}  # tile to its mark and tick, oldest first
        self._search = thinker.marks
        self._before = bytes(len(thinker.marks))

    def follow(self, tick: int) -> None:
        marks, shown = self.thinker.marks, self.shown
        if marks is not self._search:
            self._search, self._before = marks, bytes(len(marks))
            if self.style.rest:
                shown.clear()
        if marks != self._before:
            changes = (int.from_bytes(marks) ^ int.from_bytes(self._before)).to_bytes(len(marks))
            for change in re.finditer(rb"[^\0]", changes):
                tile = change.start()
                shown.pop(tile, None)
                if marks[tile]:
                    shown[tile] = (marks[tile], tick)
            self._before = bytes(marks)
        for tile, (_, since) in list(shown.items()):
            if len(shown) <= self._most and (self.style.rest or tick - since < self.style.fade):
                break
            del shown[tile]

    def draw(self, canvas: Canvas, view: MazeView, tick: int) -> None:
        self.follow(tick)
        size, stride, (left, top) = round(view.tile_size), view.maze.stride, view.centre_of(0)
        fade, rest = self.style.fade, self.style.rest
        pictures: dict[tuple[int, int], pygame.Surface] = {}
        blits = []
        for tile, (mark, since) in self.shown.items():
            look = (mark, max(rest, _SHADES - (tick - since) * _SHADES // fade))
            if look not in pictures:
                pictures[look] = self._picture(canvas, size, *look)
            picture = pictures[look]
            half = picture.get_width() / 2
            place = (left + tile % stride * size - half, top + tile // stride * size - half)
            blits.append((picture, place, None, pygame.BLEND_RGB_ADD))
        canvas.surface.blits(blits, False)  # type: ignore[arg-type]

    def draw_plan(self, canvas: Canvas, view: MazeView, start: Point, urgent: bool) -> None:
        thinker = self.thinker
        if self.style.plan and thinker.plan:
            points = [start, *map(view.centre_of, (thinker.next_centre, *thinker.plan[:120]))]
            colour = mix(view.palette.floor, self.colour, 0.9 if urgent else self.style.plan)
            width = max(1, round(view.tile_size * (0.17 if urgent else 0.08)))
            pygame.draw.lines(canvas.surface, colour, False, points, width)

    def _picture(self, canvas: Canvas, size: int, mark: int, shade: int) -> pygame.Surface:
        shape = {VISIT: self.style.visited, DEAD: "cross", FRONTIER: "ring"}.get(mark, "dot")
        strength = 0.85 if canvas.high_contrast else 0.6
        colour = mix(BLACK, self.colour, strength * shade / _SHADES)

        def on_black() -> pygame.Surface:
            if shape == "haze":  # with no edge, so that it never looks like a wall
                return glow(round(size * 2.2), colour)
            picture = pygame.Surface((size, size))
            picture.blit(painted(size, lambda pen: _paint(pen, shape, colour)), (0, 0))
            return picture

        return canvas.cached(("thought", shape, size, colour), on_black)


def _paint(pen: Pen, shape: str, colour: Colour) -> None:
    if shape == "square":
        pen.box(colour, (-0.26, -0.26), (0.26, 0.26))
    elif shape == "triangle":
        pen.polygon(colour, [(0, -0.38), (0.38, 0.3), (-0.38, 0.3)])
    elif shape == "spark":
        pen.polygon(colour, star_points(4, 0.36, 0.48))
    elif shape == "ring":
        pen.ring(colour, (0, 0), 0.46, 0.16)
    elif shape == "cross":
        for side in (-0.26, 0.26):
            pen.line(colour, (-0.26, side), (0.26, -side), 0.16)
    else:
        pen.disc(colour, (0, 0), 0.24)
