"""A row of stars."""

from game import theme
from game.ui.canvas import Canvas
from game.ui.shapes import Point


def draw_stars(canvas: Canvas, centre: Point, pixels: float, earned: int) -> None:
    """Three places. An empty one is small as well as dark."""
    for star in range(3):
        at = (centre[0] + (star - 1) * pixels * 1.1, centre[1])
        if star < earned:
            canvas.icon("star", at, pixels, theme.GOLD)
        else:
            canvas.icon("star", at, pixels * 0.7, theme.LINE)
