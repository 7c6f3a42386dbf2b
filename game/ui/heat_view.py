"""The numbers of a search, laid over the floor as colours and, where they fit, as digits."""

import pygame

from game import theme
from game.playback.heat import SHADES, Heat
from game.ui.canvas import Canvas
from game.ui.chunks import Layer

_NUMBERS_FROM = 22  # pixels a tile
_COLOURS = tuple(theme.heat(shade / SHADES) for shade in range(SHADES + 1))


def heat_layer(heat: Heat) -> Layer:
    return Layer(heat.shades, heat.tape.maze.stride)


def paint_heat(
    canvas: Canvas,
    heat: Heat,
    surface: pygame.Surface,
    origin: tuple[int, int],
    tiles: pygame.Rect,
    size: float,
) -> None:
    heat_layer(heat).paint_flat(surface, origin, tiles, size, _COLOURS, see_through=True)
    if size < _NUMBERS_FROM:
        return
    text_size, maze = min(size * 0.42 / canvas.unit, 22), heat.tape.maze
    for row in range(tiles.top, tiles.bottom):
        for column in range(tiles.left, tiles.right):
            tile = maze.tile(row, column)
            if heat.shades[tile] and heat.numbers[tile] < 10_000:
                ink = theme.GROUND if heat.shades[tile] > SHADES * 0.6 else theme.WHITE
                digits = canvas.lettering(str(heat.numbers[tile]), text_size, ink)
                at = (
                    origin[0] + round((column + 0.5) * size),
                    origin[1] + round((row + 0.5) * size),
                )
                surface.blit(digits, digits.get_rect(center=at))
