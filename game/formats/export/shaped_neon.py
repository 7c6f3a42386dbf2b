"""The frames of an animation on a maze with thin walls, in the look of `neon.py`."""

from PIL import Image, ImageFilter

from game import theme
from game.formats.export import neon
from game.formats.export.figure import Figure
from game.formats.export.raster import Raster
from game.maze.shapes.shaped import ShapedMaze


class ShapedStage:
    """Each frame is the last one, with the cells that changed painted again."""

    def __init__(self, maze: ShapedMaze, scale: float) -> None:
        self.maze, self._figure = maze, Figure(maze, doors=False)
        self._raster = raster = Raster(self._figure, scale)
        self.size = raster.size
        self._backdrop = Image.new("RGB", self.size, theme.GROUND)
        self._backdrop.paste(theme.MUD, mask=raster.polygons(self._figure.mud))
        walls = raster.strokes(self._figure.walls, 0.8 * self._figure.wall_width)
        if scale >= neon.SHAPES_FROM:
            glow = walls.filter(ImageFilter.GaussianBlur(0.1 * scale))
            self._backdrop.paste(theme.NEON.outline, mask=glow)
        self._backdrop.paste(theme.NEON.outline if scale >= 3 else neon.FLAT_WALL, mask=walls)
        self._side = side = max(1, round(0.7 * scale))
        solid = Image.new("L", (side, side), 255)
        self._sprites = [neon.sprite(mark, side) if side > 4 else solid for mark in neon.MARKS]
        self._ends = raster.end_mark(maze.start), raster.end_mark(maze.goal)
        self._image, self._shown = self._backdrop.copy(), bytes(maze.first_door)

    def paint(self, marks: bytearray, path: list[int] | None = None) -> Image.Image:
        side, shown = self._side, self._shown
        for cell in [cell for cell, old in enumerate(shown) if marks[cell] != old]:
            x, y = (round(at - side / 2) for at in self._raster.pixel(self.maze.centre(cell)))
            self._image.paste(self._backdrop.crop((x, y, x + side, y + side)), (x, y))
            self._image.paste(neon.INKS[marks[cell]], (x, y), self._sprites[marks[cell]])
        self._shown, image = bytes(marks[: len(shown)]), self._image.copy()
        if path:
            width = max(0.16, 1.2 / self._raster.scale)
            image.paste(theme.GOLD, mask=self._raster.strokes(self._figure.route(path), width))
        for colour, mask in zip((theme.TEXT, theme.GOAL), self._ends, strict=True):
            image.paste(colour, mask=mask)
        return image
