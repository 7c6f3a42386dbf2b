"""A PNG with a square of flat colour for each tile, which reads back as the same maze."""

import io

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from game.formats.export.shapes import MUD_GREY
from game.formats.picture import palette
from game.maze.grid import MUD, Maze
from game.solvers.solution import Solution

_SIDE = 1000  # pixels, unless that is less than one a tile
_LARGEST_TILE = 32


def png_bytes(maze: Maze, solution: Solution | None = None) -> bytes:
    tiles = maze.tiles.copy()
    for tile in (solution and solution.path) or ():
        tiles[tile] = palette.PATH_ON_MUD if maze.tiles[tile] == MUD else palette.PATH
    tiles[maze.goal], tiles[maze.start] = palette.GOAL, palette.START
    scale = max(1, min(_LARGEST_TILE, _SIDE // max(maze.width, maze.height)))
    image = tile_image(maze, tiles, "P")
    image.putpalette([part for colour in palette.COLOURS for part in colour])
    image = image.resize((maze.width * scale, maze.height * scale), Image.Resampling.NEAREST)
    notes, file = PngInfo(), io.BytesIO()
    notes.add_text(palette.SCALE_KEY, str(scale))
    image.save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def tile_image(maze: Maze, values: bytes | bytearray, mode: str = "L") -> Image.Image:
    """One pixel a tile, from an array shaped like `maze.tiles`."""
    image = Image.frombytes(mode, (maze.stride, maze.height + 2), bytes(values))
    return image.crop((1, 1, maze.width + 1, maze.height + 1))


def grey_png(maze: Maze) -> bytes:
    """The terrain alone at one pixel a tile, for a maze too large to be drawn in lines."""
    image, file = tile_image(maze, maze.tiles, "P"), io.BytesIO()
    image.putpalette([grey for grey in (255, 0, round(255 * MUD_GREY)) for _part in "RGB"])
    image.save(file, "PNG")
    return file.getvalue()
