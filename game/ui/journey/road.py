"""The map's picture: a road that winds through the chapters, with a stop for each level."""

import math
from collections.abc import Mapping
from itertools import groupby

import pygame

from game import theme
from game.i18n import _
from game.play.journey.beyond import TITLE
from game.play.journey.stops import LAST, STOPS
from game.theme import Colour, mix
from game.ui.actors import draw_hero
from game.ui.canvas import Canvas
from game.ui.cells.lines import line_picture
from game.ui.journey.pictures import draw_beyond, draw_stop
from game.ui.shapes import Point
from game.ui.stars import draw_stars

BEYOND = LAST + 1  # the one stop that stands for all later levels
_CHAPTERS_A_ROW = 3
_CHAPTERS = [
    [number for number, _stop in stops]
    for _chapter, stops in groupby(enumerate(STOPS, 1), lambda numbered: numbered[1].chapter)
]
_WIDEST, _TALLEST = 1180, 620  # units


def _rows() -> tuple[tuple[int, ...], ...]:
    """Levels from left to right. Every other row runs backward, as the road winds."""
    firsts = [chapter[0] for chapter in _CHAPTERS[::_CHAPTERS_A_ROW]]
    rows = (range(first, end) for first, end in zip(firsts, [*firsts[1:], BEYOND + 1], strict=True))
    return tuple(tuple(row[:: -1 if number % 2 else 1]) for number, row in enumerate(rows))


_ROWS = _rows()


def _row_of(number: int) -> int:
    return next(row for row, numbers in enumerate(_ROWS) if number in numbers)


def _across(number: int) -> float:
    """From 0 at the left to 1 at the right."""
    row = _ROWS[_row_of(number)]
    return row.index(number) / (len(row) - 1)


def neighbour(number: int, down: int, right: int) -> int:
    """The stop that an arrow leads to. Off the end of a row, it follows the road on."""
    row = _row_of(number)
    if down:
        others = _ROWS[min(max(row + down, 0), len(_ROWS) - 1)]
        return min(others, key=lambda other: abs(_across(other) - _across(number)))
    ahead = number + (-right if row % 2 else right)
    return number if ahead < min(_ROWS[row]) else min(ahead, BEYOND)


class Road:
    def __init__(self, canvas: Canvas, area: pygame.Rect) -> None:
        self.canvas, self.area, px = canvas, area, canvas.px
        size = min(area.width - px(16), px(_WIDEST)), min(area.height - px(8), px(_TALLEST))
        self.frame = frame = pygame.Rect((0, 0), size)
        frame.center = area.center
        self._pitch = frame.height / len(_ROWS)
        self.size = min(self._pitch - px(56), frame.width / 13.5)  # of a stop's picture
        inset = self.size * 0.62 + px(24)
        self.places: dict[int, Point] = {
            number: (
                frame.left + inset + (frame.width - 2 * inset) * _across(number),
                frame.top + self._pitch * (_row_of(number) + 0.5),
            )
            for number in range(1, BEYOND + 1)
        }

    def point(self, along: float) -> Point:
        """A place on the road, where level 3 is at 3.0. It waves, and swings out between rows."""
        number, share = min(int(along), LAST), along - min(int(along), LAST)
        (x, y), (to_x, to_y) = self.places[number], self.places[number + 1]
        bend = math.sin(math.pi * share)
        if y == to_y:
            return x + (to_x - x) * share, y + bend * self.size * 0.16 * (-1) ** number
        out = (self.size * 0.62 + self.canvas.px(17)) * (-1) ** _row_of(number)
        return x + out * bend, y + (to_y - y) * (1 - math.cos(math.pi * share)) / 2

    def draw(self, stars: Mapping[int, int], furthest: int) -> None:
        canvas, px = self.canvas, self.canvas.px
        for numbers in _CHAPTERS:
            chapter = STOPS[numbers[0] - 1].chapter
            self._draw_land(numbers, _(chapter.title), chapter.palette.outline, furthest)
        self._draw_land([BEYOND], _(TITLE), theme.GOLD, furthest)
        for number in range(1, BEYOND):
            self._draw_stretch(number, number < furthest)
        for number, (x, y) in self.places.items():
            is_open, below = number <= furthest, y + self.size / 2 + px(13)
            if number == BEYOND:
                draw_beyond(canvas, (x, y), self.size, is_open)
                continue
            draw_stop(canvas, STOPS[number - 1], (x, y), self.size, is_open)
            if number in stars:
                draw_stars(canvas, (x, below), px(14), stars[number])
            self._draw_number(number, is_open)

    def draw_choice(self, number: int, hero_along: float) -> None:
        self.canvas.sprite(
            "chosen stop",
            self.places[number],
            self.size * 1.2,
            lambda pen: pen.ring(theme.WHITE, (0, 0), 1, 0.08),
        )
        draw_hero(self.canvas, self.point(hero_along), self.size * 0.4)
        if number != BEYOND:
            self._draw_number(number, True)  # again, over the ring

    def _draw_number(self, number: int, bright: bool) -> None:
        canvas, (x, y) = self.canvas, self.places[number]
        badge = pygame.Rect(0, 0, canvas.text_px(22), canvas.text_px(18))
        badge.center = round(x - self.size * 0.4), round(y + self.size * 0.34)
        canvas.panel(badge, theme.PANEL, theme.LINE, 8)
        colour = theme.TEXT if bright else theme.MUTED
        canvas.text(str(number), badge.center, 12, colour, "center", "bold")

    def _draw_land(self, numbers: list[int], title: str, colour: Colour, furthest: int) -> None:
        canvas, px, reached = self.canvas, self.canvas.px, numbers[0] <= furthest
        (left, y), *_others, (right, _y) = sorted(self.places[n] for n in 2 * numbers)
        half = self.size * 0.62 + px(2)
        top, height = y - self._pitch / 2 + px(4), self._pitch - px(8)
        land = pygame.Rect(left - half, top, right - left + 2 * half, height)
        fill = mix(theme.GROUND, colour, 0.13 if reached else 0.04)
        canvas.panel(land, fill, mix(theme.GROUND, colour, 0.42 if reached else 0.16), 16)
        at, ink = (land.centerx, land.top + px(12)), colour if reached else theme.MUTED
        canvas.text(title, at, 13, ink, "center", "bold", land.width - px(10))

    def _draw_stretch(self, number: int, walked: bool) -> None:
        """The hero's thread where it has been, and dots where it has not."""
        px = self.canvas.px
        dots = round(math.dist(self.point(number), self.point(number + 0.5)) * 2.2 / px(9))
        points = [self.point(number + dot / dots) for dot in range(dots + 1)]
        if walked:
            thread = (self.canvas.ink(theme.GOLD), 255, px(3))
            self.canvas.place(*line_picture([points], thread), "topleft")
        else:
            for point in points:
                self.canvas.icon("dot", point, px(6), theme.LINE)
