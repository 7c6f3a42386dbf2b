"""Small smooth pictures. pygame draws with hard edges, so we draw large and shrink."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.theme import Colour, Twinned, mix

Point = tuple[float, float]
_FAINTEST = 5  # of 255


class Pen:
    """Draws on a square that runs from -1 to 1 each way, whatever its size in pixels."""

    def __init__(self, surface: pygame.Surface, light: bool = False) -> None:
        self.surface, self.light = surface, light
        self.half = surface.get_width() / 2

    def ink(self, colour: Sequence[int]) -> Sequence[int]:
        return colour.light if self.light and isinstance(colour, Twinned) else colour

    def _at(self, point: Point) -> Point:
        return (point[0] + 1) * self.half, (point[1] + 1) * self.half

    def disc(self, colour: Sequence[int], centre: Point, radius: float) -> None:
        pygame.draw.circle(self.surface, self.ink(colour), self._at(centre), radius * self.half)

    def ring(self, colour: Sequence[int], centre: Point, radius: float, width: float) -> None:
        pixels = max(1, round(width * self.half))
        pygame.draw.circle(
            self.surface, self.ink(colour), self._at(centre), radius * self.half, pixels
        )

    def polygon(self, colour: Sequence[int], points: Sequence[Point]) -> None:
        pygame.draw.polygon(self.surface, self.ink(colour), [self._at(point) for point in points])

    def line(self, colour: Sequence[int], start: Point, end: Point, width: float) -> None:
        """A line with round ends."""
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        x, y = -math.sin(angle) * width / 2, math.cos(angle) * width / 2
        corners = ((start, 1), (end, 1), (end, -1), (start, -1))
        self.polygon(colour, [(at[0] + x * side, at[1] + y * side) for at, side in corners])
        self.disc(colour, start, width / 2)
        self.disc(colour, end, width / 2)

    def box(self, colour: Sequence[int], corner: Point, opposite: Point, radius: float = 0) -> None:
        left, top, right, bottom = map(round, (*self._at(corner), *self._at(opposite)))
        area = pygame.Rect(left, top, right - left, bottom - top)
        pygame.draw.rect(
            self.surface, self.ink(colour), area, border_radius=round(radius * self.half)
        )


def painted(size: int, paint: Callable[[Pen], None], light: bool = False) -> pygame.Surface:
    """A transparent square of `size` pixels with whatever `paint` draws, for that theme."""
    size = max(1, size)
    large = pygame.Surface((size * (4 if size < 40 else 2),) * 2, pygame.SRCALPHA)
    if light:
        large.fill((255, 255, 255, 0))  # or shrinking would leave a dark fringe
    paint(Pen(large, light))
    return pygame.transform.smoothscale(large, (size, size))


def packed(picture: pygame.Surface) -> pygame.Surface:
    """The picture in runs, so that its gaps cost nothing. Only for plain blits onto the window."""
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def trimmed(light: pygame.Surface) -> pygame.Surface:
    """A round light without the rim that is too faint to see."""
    middle = light.get_height() // 2
    rim = next((x for x in range(middle) if max(light.get_at((x, middle))[:3]) >= _FAINTEST), 0)
    return light.subsurface(light.get_rect().inflate(-2 * rim, -2 * rim)).copy()


def glow(size: int, colour: Colour) -> pygame.Surface:
    """A soft light on black, to be blitted with BLEND_RGB_ADD."""
    small = pygame.Surface((64, 64))
    for radius in range(32, 0, -1):
        pygame.draw.circle(small, mix((0, 0, 0), colour, (1 - radius / 32) ** 2), (32, 32), radius)
    return pygame.transform.smoothscale(small, (max(1, size),) * 2)


def star_points(tips: int = 5, inner: float = 0.46, outer: float = 1.0) -> list[Point]:
    radii = [outer, inner * outer] * tips
    return [
        (math.sin(math.pi * n / tips) * radius, -math.cos(math.pi * n / tips) * radius)
        for n, radius in enumerate(radii)
    ]


def paint_icon(pen: Pen, name: str, colour: Colour) -> None:
    """The symbols that our fonts lack."""
    arrows = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
    if name in arrows:
        x, y = arrows[name]
        tail = [(-0.55 * x + 0.8 * y * side, -0.55 * y + 0.8 * x * side) for side in (1, -1)]
        pen.polygon(colour, [(0.75 * x, 0.75 * y), *tail])
    elif name == "star":
        pen.polygon(colour, [(x, y + 0.08) for x, y in star_points()])
    elif name == "heart":
        pen.disc(colour, (-0.44, -0.35), 0.5)
        pen.disc(colour, (0.44, -0.35), 0.5)
        pen.polygon(colour, [(-0.85, -0.06), (0, -0.3), (0.85, -0.06), (0, 0.88)])
    elif name == "tick":
        pen.line(colour, (-0.7, 0.05), (-0.2, 0.55), 0.34)
        pen.line(colour, (-0.2, 0.55), (0.7, -0.55), 0.34)
    elif name == "cross":
        pen.line(colour, (-0.6, -0.6), (0.6, 0.6), 0.34)
        pen.line(colour, (-0.6, 0.6), (0.6, -0.6), 0.34)
    elif name == "ring":
        pen.ring(colour, (0, 0), 0.9, 0.28)
    elif name == "dot":
        pen.disc(colour, (0, 0), 0.7)
    elif name == "pause":
        pen.box(colour, (-0.7, -0.75), (-0.15, 0.75), 0.1)
        pen.box(colour, (0.15, -0.75), (0.7, 0.75), 0.1)
    else:
        raise KeyError(name)
