"""A figure in pixels. Pillow's lines are jagged, so all is drawn larger and then shrunk."""

from collections.abc import Iterable

from PIL import Image, ImageDraw

from game.formats.export.figure import Figure
from game.maze.shapes.strokes import Point, Stroke

_MOST_PIXELS = 24_000_000  # while it is larger


class Raster:
    """Makes masks, through which a colour is then pasted. `scale` is pixels to a unit."""

    def __init__(self, figure: Figure, scale: float) -> None:
        self.figure, self.scale = figure, scale
        width, height = (round((side + 2 * figure.margin) * scale) for side in figure.maze.extent)
        self.size = width, height
        self._zoom = max(1, min(4, int((_MOST_PIXELS / (width * height)) ** 0.5)))

    def pixel(self, point: Point, zoom: int = 1) -> Point:
        margin, scale = self.figure.margin, self.scale * zoom
        return (point[0] + margin) * scale, (point[1] + margin) * scale

    def strokes(self, strokes: Iterable[Stroke], width: float) -> Image.Image:
        mask, draw = self._blank()
        pen = max(1, round(width * self.scale * self._zoom))
        reach = (pen - 1) / 2
        for stroke in strokes:
            points = [self.pixel(point, self._zoom) for point in stroke.points()]
            draw.line(points, 255, pen)
            for x, y in points if pen > 2 else ():  # round joints
                draw.ellipse((x - reach, y - reach, x + reach, y + reach), 255)
        return mask.reduce(self._zoom)

    def polygons(self, polygons: Iterable[list[Point]]) -> Image.Image:
        mask, draw = self._blank()
        for corners in polygons:
            draw.polygon([self.pixel(corner, self._zoom) for corner in corners], 255)
        return mask.reduce(self._zoom)

    def end_mark(self, tile: int) -> Image.Image:
        """A ring for the start and a target for the goal."""
        mask, draw = self._blank()
        x, y = self.pixel(self.figure.maze.centre(tile), self._zoom)
        radius = max(4, self.figure.end_radius * self.scale) * self._zoom
        discs = [(0.92, 255), (0.66, 0)] + [(0.42, 255)] * (tile == self.figure.maze.goal)
        for share, ink in discs:
            reach = share * radius
            draw.ellipse((x - reach, y - reach, x + reach, y + reach), ink)
        return mask.reduce(self._zoom)

    def _blank(self) -> tuple[Image.Image, ImageDraw.ImageDraw]:
        mask = Image.new("L", (self.size[0] * self._zoom, self.size[1] * self._zoom))
        return mask, ImageDraw.Draw(mask)
