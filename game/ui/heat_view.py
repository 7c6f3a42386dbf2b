"""The numbers of a search, laid over the floor as colours and, where they fit, as digits."""

import pygame

from game import theme
from game.maze.grid import Maze
from game.playback.heat import SHADES, Heat
from game.ui.canvas import Canvas
from game.ui.chunks import Layer

_NUMBERS_FROM = 22  # pixels a tile
COLOURS = tuple(theme.heat(shade / SHADES) for shade in range(SHADES + 1))


def digits_of(canvas: Canvas, heat: Heat, tile: int, size: float) -> pygame.Surface | None:
    """The number on a tile of `size` pixels, if it has one that fits."""
    if size < _NUMBERS_FROM or not heat.shades[tile] or heat.numbers[tile] >= 10_000:
        return None
    ink = (0, 0, 0) if heat.shades[tile] > SHADES * 0.6 else (255, 255, 255)
    return canvas.lettering(
        str(heat.numbers[tile]), min(size * 0.42 / canvas.unit, 22) / canvas.text_scale, ink
    )


def paint_heat(
    canvas: Canvas,
    maze: Maze,
    heat: Heat,
    surface: pygame.Surface,
    origin: tuple[int, int],
    tiles: pygame.Rect,
    size: float,
) -> None:
    Layer(heat.shades, maze.stride).paint_flat(surface, origin, tiles, size, COLOURS, True)
    if size < _NUMBERS_FROM:
        return
    for row in range(tiles.top, tiles.bottom):
        for column in range(tiles.left, tiles.right):
            if digits := digits_of(canvas, heat, maze.tile(row, column), size):
                at = (
                    origin[0] + round((column + 0.5) * size),
                    origin[1] + round((row + 0.5) * size),
                )
                surface.blit(digits, digits.get_rect(center=at))
