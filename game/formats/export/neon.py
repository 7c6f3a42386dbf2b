"""The frames of an animation, in the game's own look: neon walls on a near-black ground."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game import theme
from game.formats.export import shapes
from game.formats.export.png import tile_image
from game.maze.grid import MUD, WALL, Maze
from game.theme import DEAD_END, FRONTIER, GOAL, GOLD, GROUND, NEON, SEEN, TEXT, Colour

FLAT_WALL = (22, 46, 112)  # where tiles are too small for an outline

# What a tile can show. Each differs from the others in shape as well as colour.
EMPTY, VISITED, ON_PATH, GIVEN_UP, WAITING, CURRENT = MARKS = range(6)
INKS = (GROUND, SEEN, GOLD, DEAD_END, FRONTIER, TEXT)

SHAPES_FROM = 7  # pixels a tile; below that, a tile is a flat colour
_SMOOTH = 4  # shapes are drawn this much larger, then shrunk


class Stage:
    """Paints a maze with a mark on any of its tiles, `tile` pixels each."""

    def __init__(self, maze: Maze, tile: float) -> None:
        self.maze, self.tile = maze, tile
        self.size = max(1, round(maze.width * tile)), max(1, round(maze.height * tile))
        self.backdrop = self._neon_walls() if tile >= SHAPES_FROM else self._flat_walls()
        self._sprites = [self._tiled(mark) for mark in range(len(INKS)) if tile >= SHAPES_FROM]

    def _terrain(self, terrain: int) -> Image.Image:
        return tile_image(self.maze, self.maze.tiles).point(
            [255 * (v == terrain) for v in range(256)]
        )

    def _flat_walls(self) -> Image.Image:
        image = Image.new("RGB", self.size, GROUND)
        for terrain, colour in ((MUD, theme.MUD), (WALL, FLAT_WALL)):
            mask = self._terrain(terrain).resize(self.size, Image.Resampling.BOX)
            image.paste(colour, mask=mask)
        return image

    def _neon_walls(self) -> Image.Image:
        tile, large = self.tile * 2, (self.size[0] * 2, self.size[1] * 2)
        border = round(tile)  # room outside the maze, so that the outer wall has an outline too

        def rounded(terrain: int, *levels: int) -> list[Image.Image]:
            mask = Image.new("L", (large[0] + 2 * border, large[1] + 2 * border))
            mask.paste(
                self._terrain(terrain).resize(large, Image.Resampling.NEAREST), (border, border)
            )
            soft = mask.filter(ImageFilter.GaussianBlur(0.24 * tile))
            soft = soft.crop((border, border, border + large[0], border + large[1]))
            return [soft.point([255 * (v > at) for v in range(256)]).reduce(2) for at in levels]

        image = Image.new("RGB", self.size, GROUND)
        image.paste(theme.MUD, mask=rounded(MUD, 140)[0])
        outer, inner = rounded(WALL, 178, 208)
        outline = ImageChops.subtract(outer, inner)
        image.paste(NEON.wall, mask=outer)
        glow = outline.filter(ImageFilter.GaussianBlur(0.14 * self.tile))
        image.paste(NEON.outline, mask=glow.point(lambda value: value * 0.8))
        image.paste(NEON.outline, mask=outline)
        return image

    def _tiled(self, mark: int) -> Image.Image:
        """The shape of `mark` on every tile, to be let through where a tile has that mark."""
        side = round(self.tile)
        pixels = sprite(mark, side).tobytes()
        rows = (pixels[top : top + side] * self.maze.width for top in range(0, len(pixels), side))
        return Image.frombytes("L", self.size, b"".join(rows) * self.maze.height)

    def paint(self, marks: bytearray, path: list[int] | None = None) -> Image.Image:
        image, tiles = self.backdrop.copy(), tile_image(self.maze, marks)
        for mark in (VISITED, GIVEN_UP, WAITING, ON_PATH, CURRENT):
            if mark not in marks:
                continue
            where = tiles.point([255 * (value == mark) for value in range(256)])
            if self._sprites:
                where = where.resize(self.size, Image.Resampling.NEAREST)
                where = ImageChops.darker(where, self._sprites[mark])
            else:
                # Shrinking must not wash out a line that is one tile wide.
                gain = 1 if mark in (VISITED, GIVEN_UP) else max(1, 1 / self.tile)
                where = where.resize(self.size, Image.Resampling.BOX)
                where = where.point([min(255, round(value * gain)) for value in range(256)])
            image.paste(INKS[mark], mask=where)
        draw = ImageDraw.Draw(image)
        if path:
            corners = [self._pixel(point) for point in shapes.path_corners(self.maze, path)]
            draw.line(corners, GOLD, max(1, round(self.tile * 0.11) * 2 + 1))
        for end, colour in ((self.maze.start, TEXT), (self.maze.goal, GOAL)):
            self._end(image, end, colour)
        return image

    def _pixel(self, point: shapes.Point) -> tuple[int, int]:
        return int(point[0] * self.tile - 0.5), int(point[1] * self.tile - 0.5)

    def _end(self, image: Image.Image, tile: int, colour: Colour) -> None:
        side = max(10, round(self.tile))
        large = side * _SMOOTH
        mask = Image.new("L", (large, large))
        draw = ImageDraw.Draw(mask)
        draw.ellipse((2, 2, large - 3, large - 3), None, 255, round(large * 0.13))
        if tile == self.maze.goal:
            draw.ellipse((large * 0.3, large * 0.3, large * 0.7 - 1, large * 0.7 - 1), 255)
        x, y = (round(part * self.tile - side / 2) for part in self.maze.centre(tile))
        image.paste(colour, (x, y), mask.reduce(_SMOOTH))


def sprite(mark: int, side: int) -> Image.Image:
    large = side * _SMOOTH
    mask = Image.new("L", (large, large))
    draw, pen = ImageDraw.Draw(mask), max(_SMOOTH, round(large * 0.11))
    radius = large * (0, 0.15, 0.24, 0.2, 0.3, 0.42)[mark]
    low, high = large / 2 - radius, large / 2 + radius - 1
    if mark == GIVEN_UP:
        draw.line((low, low, high, high), 255, pen)
        draw.line((low, high, high, low), 255, pen)
    elif mark == VISITED:
        draw.rectangle((low, low, high, high), 255)
    elif mark != EMPTY:
        draw.ellipse((low, low, high, high), None if mark == WAITING else 255, 255, pen)
    return mask.reduce(_SMOOTH)


def gif_palette() -> Image.Image:
    """Every colour fading into the ground. One palette for all frames keeps the file small."""
    fades = [(GROUND, ink, 6) for ink in (*INKS[1:], GOAL, theme.MUD)]
    fades += [
        (GROUND, NEON.outline, 14),
        (NEON.wall, NEON.outline, 8),
        (GROUND, NEON.wall, 2),
        (GROUND, FLAT_WALL, 4),
    ]
    fades += [(theme.MUD, ink, 2) for ink in INKS[1:]]
    colours = dict.fromkeys(
        tuple(a + (b - a) * step // steps for a, b in zip(one, other, strict=True))
        for one, other, steps in fades
        for step in range(steps + 1)
    )
    image = Image.new("P", (1, 1))
    image.putpalette([part for colour in colours for part in colour])
    return image
