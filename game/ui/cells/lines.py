"""Smooth thick lines at any angle, which pygame lacks: draw them large, then shrink."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame

from game.maze.shapes.strokes import Arc, Stroke
from game.theme import Colour
from game.ui.shapes import Point

Pixel = tuple[int, int]
Polyline = Sequence[Point]
Placed = tuple[pygame.Surface, Pixel]
Coat = tuple[Colour, int, float]  # a colour, its opacity and a width in pixels

_STRAIGHT_ENOUGH = 0.15  # pixels by which a piece may stray from its arc
_THIN = 5  # pixels; below this nobody sees that a line's ends are not round


def points_of(stroke: Stroke, size: float) -> list[Point]:
    """In pixels, at `size` to a cell. An arc gets as many as it needs to look round."""
    if not isinstance(stroke, Arc):
        (x, y), (end_x, end_y) = stroke
        return [(x * size, y * size), (end_x * size, end_y * size)]
    angle = abs(stroke.last - stroke.first) * math.tau
    pieces = 1 + int(angle * math.sqrt(stroke.radius * size / 8 / _STRAIGHT_ENOUGH))
    points = map(stroke.at, [piece / pieces for piece in range(pieces + 1)])
    return [(x * size, y * size) for x, y in points]


def draw_lines(
    surface: pygame.Surface,
    colour: Sequence[int],
    lines: Iterable[Polyline],
    width: float,
    corner: Pixel = (0, 0),
    zoom: int = 1,
) -> None:
    """With hard edges and round ends, on a surface that shows from `corner` on, enlarged."""
    left, top, width = corner[0] * zoom, corner[1] * zoom, width * zoom
    line, polygon, circle = pygame.draw.line, pygame.draw.polygon, pygame.draw.circle
    half = (width - 1) / 2  # a polygon takes in the pixels of its edge
    for points in lines:
        pixels = [(round(x * zoom) - left, round(y * zoom) - top) for x, y in points]
        for (x, y), (end_x, end_y) in pairwise(pixels):
            across, down = end_x - x, end_y - y
            if not (length := math.hypot(across, down)):
                continue
            if width < _THIN:  # pygame measures the width along an axis
                slanted = width * length / max(abs(across), abs(down))
                line(surface, colour, (x, y), (end_x, end_y), max(1, round(slanted)))
            else:
                a, b = round(-down * half / length), round(across * half / length)
                ends = (end_x + a, end_y + b), (end_x - a, end_y - b)
                polygon(surface, colour, ((x + a, y + b), *ends, (x - a, y - b)))
        if width >= _THIN:
            for pixel in pixels:
                circle(surface, colour, pixel, round(half) + 0.5)


def smooth_lines(area: pygame.Rect, lines: Sequence[Polyline], *coats: Coat) -> pygame.Surface:
    """What lies in `area` of the lines, painted with each coat in turn. The rest is clear."""
    zoom = 3 if coats[-1][2] < 2 and coats[0][2] < 4 else 2
    large = pygame.Surface((area.width * zoom, area.height * zoom), pygame.SRCALPHA)
    large.fill((*coats[0][0], 0))  # or shrinking would darken the edges
    for colour, opacity, width in coats:
        draw_lines(large, (*colour, opacity), lines, width, area.topleft, zoom)
    return pygame.transform.smoothscale(large, area.size)


def line_picture(lines: Sequence[Polyline], *coats: Coat) -> Placed:
    """A picture that just holds the lines, and where its corner goes."""
    xs, ys = zip(*(point for points in lines for point in points), strict=True)
    reach = coats[0][2] / 2 + 1
    left, top = math.floor(min(xs) - reach), math.floor(min(ys) - reach)
    area = pygame.Rect(left, top, max(xs) + reach + 1 - left, max(ys) + reach + 1 - top)
    return smooth_lines(area, lines, *coats), (left, top)


def blurred(picture: pygame.Surface, grain: int, colour: Colour) -> pygame.Surface:
    """A glow in the shape of `picture`, whose sides are multiples of `grain`.

    It is right only from three grains inside the edge, and there it matches its neighbours'.
    """
    width, height = picture.get_width() // grain, picture.get_height() // grain
    small = pygame.transform.smoothscale(picture, (width, height))
    for across, down in ((1, 0), (0, 1)):
        small.fill((255, 255, 255, 100), None, pygame.BLEND_RGBA_MULT)
        part = small.copy()
        for side in (1, -1):
            small.blit(part, (side * across, side * down), None, pygame.BLEND_RGBA_ADD)
    small.fill((0, 0, 0, 255), None, pygame.BLEND_RGBA_MULT)
    small.fill((*colour, 0), None, pygame.BLEND_RGBA_ADD)
    # Enlarging spreads the first to the last pixel over the whole, so it is exact at this size.
    return pygame.transform.smoothscale(small, ((width - 1) * grain, (height - 1) * grain))
