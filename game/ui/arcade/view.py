"""Where an arcade game's tiles are on screen."""

from collections.abc import Iterable, Sequence
from itertools import repeat

import pygame

from game import theme
from game.maze.grid import Maze
from game.theme import Colour, Palette, mix
from game.ui.canvas import Canvas
from game.ui.maze_view import MazeView
from game.ui.shapes import Point

ADD = pygame.BLEND_RGB_ADD


class _Corners(dict[int, tuple[int, int]]):
    """Where a picture of one size goes to be centred on each tile, worked out when first asked."""

    def __init__(self, stride: int, size: int, left: int, top: int) -> None:
        self._stride, self._size, self._left, self._top = stride, size, left, top

    def __missing__(self, tile: int) -> tuple[int, int]:
        row, column = divmod(tile, self._stride)
        corner = self[tile] = (self._left + column * self._size, self._top + row * self._size)
        return corner


class ArcadeView(MazeView):
    """Asks the camera once a frame where tiles are, as hundreds of things stand on them."""

    def __init__(self, maze: Maze, palette: Palette) -> None:
        super().__init__(maze, palette)
        self.camera.sprites_from = 1
        self.size, self.origin = 0, (0, 0)  # of a tile, and of the maze's top left corner
        self.shake = (0, 0)  # is in every place that it gives, but not in `origin`
        self._corners: dict[tuple[int, int], _Corners] = {}
        self.look((0, 0))

    def look(self, shake: tuple[int, int]) -> None:
        now = max(1, int(self.camera.tile_size)), self.camera.origin(), shake
        if now != (self.size, self.origin, self.shake):
            self.size, self.origin, self.shake = now
            self._left = self.origin[0] + shake[0] + self.size / 2
            self._top = self.origin[1] + shake[1] + self.size / 2
            self._corners.clear()

    @property
    def tile_size(self) -> float:
        return self.size

    @property
    def bounds(self) -> pygame.Rect:
        """The whole maze, in pixels."""
        return pygame.Rect(self.origin, (self.maze.width * self.size, self.maze.height * self.size))

    def to_screen(self, row: float, column: float) -> Point:
        return self._left + column * self.size, self._top + row * self.size

    def centre_of(self, tile: int) -> Point:
        row, column = divmod(tile, self.maze.stride)
        return self._left + (column - 1) * self.size, self._top + (row - 1) * self.size

    def stamp(
        self, canvas: Canvas, picture: pygame.Surface, tiles: Iterable[int], blend: int = 0
    ) -> None:
        """The picture on each of the tiles, with no loop in Python, in the order of memory."""
        width, height = shape = picture.get_size()
        if (corners := self._corners.get(shape)) is None:
            x, y = self.centre_of(0)
            corners = _Corners(
                self.maze.stride, self.size, round(x - width / 2), round(y - height / 2)
            )
            self._corners[shape] = corners
        places = map(corners.__getitem__, sorted(tiles))
        canvas.blits(zip(repeat(picture), places, repeat(None), repeat(blend)))

    def draw_map(self, canvas: Canvas, dots: Sequence[tuple[int, Colour]], hero: Point) -> None:
        """The whole maze, in a lower corner that the hero is not in."""
        maze, room = self.maze, self.camera.area.inflate(-canvas.px(24), -canvas.px(24))
        scale = canvas.px(128) / max(maze.width, maze.height)
        area = pygame.Rect(0, 0, max(2, maze.width * scale), max(2, maze.height * scale))
        area.bottomright = room.bottomright
        if area.inflate(6 * self.size, 6 * self.size).collidepoint(hero):
            area.left = room.left
        whole = pygame.image.frombuffer(maze.tiles, (maze.stride, maze.height + 2), "P")
        whole.set_palette([theme.GROUND, mix(theme.GROUND, self.palette.outline, 0.6), theme.MUD])
        picture = pygame.transform.scale(whole.subsurface(1, 1, maze.width, maze.height), area.size)
        canvas.panel(area.inflate(canvas.px(10), canvas.px(10)), theme.GROUND, radius=5)
        canvas.surface.blit(picture, area)
        x, y, width, height = (length * scale for length in self.camera.visible())
        seen = (area.x + x, area.y + y, width, height)
        canvas.damage.draw_over(pygame.draw.rect(canvas.surface, theme.WHITE, seen, 1))
        for tile, colour in dots:
            row, column = maze.position(tile)
            at = (area.left + (column + 0.5) * scale, area.top + (row + 0.5) * scale)
            canvas.icon("dot", at, canvas.px(9), colour)
