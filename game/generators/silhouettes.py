"""Our own masks. They are drawn in whole numbers, as level codes depend on every pixel."""

from collections.abc import Callable, Mapping
from functools import cache
from math import isqrt
from types import MappingProxyType
from typing import NamedTuple

from game.i18n import N_

Bitmap = tuple[bytes, ...]  # rows, with 1 where the maze may be

_ZOOM = 6  # pixels to a unit; figures are drawn on 100 by 100 units


class _Sheet:
    def __init__(self) -> None:
        self.rows = [bytearray(100 * _ZOOM) for _ in range(100 * _ZOOM)]

    def oval(self, x: int, y: int, across: int, down: int, ink: int = 1) -> None:
        x, y, across, down = (_ZOOM * length for length in (x, y, across, down))
        for row in range(y - down, y + down):
            half = isqrt(4 * down * down - (2 * (row - y) + 1) ** 2) * across // (2 * down)
            self._fill(row, x - half, x + half, ink)

    def polygon(self, corners: str, ink: int = 1) -> None:
        points = [[_ZOOM * int(n) for n in corner.split(",")] for corner in corners.split()]
        edges = list(zip(points, [*points[1:], points[0]], strict=True))
        for row in range(len(self.rows)):
            crossings = sorted(
                x0 + (x1 - x0) * (2 * (row - y0) + 1) // (2 * (y1 - y0))
                for (x0, y0), (x1, y1) in edges
                if (y0 <= row) != (y1 <= row)
            )
            for left, right in zip(crossings[::2], crossings[1::2], strict=True):
                self._fill(row, left, right, ink)

    def _fill(self, row: int, left: int, right: int, ink: int) -> None:
        self.rows[row][left:right] = bytes([ink]) * (right - left)


def _heart(sheet: _Sheet) -> None:
    sheet.oval(27, 27, 27, 27)
    sheet.oval(73, 27, 27, 27)
    sheet.polygon("7,45 50,25 93,45 50,92")


def _star(sheet: _Sheet) -> None:
    sheet.polygon("50,0 66,30 100,36 76,61 81,95 50,80 19,95 24,61 0,36 34,30")


def _cat(sheet: _Sheet) -> None:
    sheet.oval(50, 58, 50, 38)
    sheet.polygon("4,46 8,0 44,24")
    sheet.polygon("96,46 92,0 56,24")
    sheet.oval(30, 52, 6, 9, ink=0)
    sheet.oval(70, 52, 6, 9, ink=0)
    sheet.polygon("41,68 59,68 50,79", ink=0)


def _ghost(sheet: _Sheet) -> None:
    sheet.oval(50, 42, 44, 42)
    sheet.polygon("6,42 94,42 94,100 72,83 50,100 28,83 6,100")
    sheet.oval(33, 40, 8, 11, ink=0)
    sheet.oval(67, 40, 8, 11, ink=0)


def _fish(sheet: _Sheet) -> None:
    sheet.oval(39, 50, 39, 27)
    sheet.polygon("62,50 100,20 92,50 100,80")
    sheet.polygon("26,28 56,10 60,32")
    sheet.polygon("32,72 54,88 56,70")
    sheet.oval(20, 44, 5, 5, ink=0)


def _butterfly(sheet: _Sheet) -> None:
    for side in (-1, 1):
        sheet.oval(50 + 29 * side, 27, 21, 23)
        sheet.oval(50 + 25 * side, 73, 19, 19)
    sheet.polygon("34,9 50,32 66,9 82,48 70,54 80,58 63,87 50,68 37,87 20,58 30,54 18,48")
    sheet.oval(20, 26, 6, 6, ink=0)
    sheet.oval(80, 26, 6, 6, ink=0)


def _rocket(sheet: _Sheet) -> None:
    sheet.polygon("50,0 62,10 70,23 74,40 73,58 90,76 90,100 68,84 60,84 50,100"
                  " 40,84 32,84 10,100 10,76 27,58 26,40 30,23 38,10")  # fmt: skip
    sheet.oval(50, 36, 8, 8, ink=0)


def _moon(sheet: _Sheet) -> None:
    sheet.oval(50, 50, 50, 50)
    sheet.oval(71, 35, 29, 29, ink=0)
    sheet.polygon("56,10 64,0 100,0 100,46 95,50", ink=0)


class Silhouette(NamedTuple):
    title: str  # translated when it is shown
    draw: Callable[[_Sheet], None]


MASKS: Mapping[str, Silhouette] = MappingProxyType(
    {
        "heart": Silhouette(N_("Heart"), _heart),
        "star": Silhouette(N_("Star"), _star),
        "cat": Silhouette(N_("Cat"), _cat),
        "ghost": Silhouette(N_("Ghost"), _ghost),
        "fish": Silhouette(N_("Fish"), _fish),
        "butterfly": Silhouette(N_("Butterfly"), _butterfly),
        "rocket": Silhouette(N_("Rocket"), _rocket),
        "moon": Silhouette(N_("Moon"), _moon),
    }
)


@cache
def bitmap_of(name: str) -> Bitmap:
    sheet = _Sheet()
    MASKS[name].draw(sheet)
    return tuple(map(bytes, sheet.rows))
