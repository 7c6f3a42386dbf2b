"""The numbers of the rows and columns, along the top and the left of a maze."""

from itertools import count

import pygame

from game import theme
from game.maze.grid import Position
from game.ui.camera import Camera
from game.ui.canvas import Canvas

_SIZE = 13
_GRID_FROM = 16  # units a tile
_ROWS, _COLUMNS = 0, 1


class Rulers:
    """Where tiles are too small for a number each, every 2nd, 5th, 10th, 20th... has one."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self._kept: dict[int, tuple[object, pygame.Surface]] = {}

    def _thickness(self, canvas: Canvas) -> tuple[int, int]:
        widest = "0" * len(str(self.camera.height - 1))
        return canvas.width_of(widest, _SIZE, "bold") + canvas.px(10), canvas.text_px(_SIZE + 5)

    def inside(self, canvas: Canvas, area: pygame.Rect) -> pygame.Rect:
        """The part of `area` that they leave for the maze."""
        left, top = self._thickness(canvas)
        return pygame.Rect(area.left + left, area.top + top, area.width - left, area.height - top)

    def draw(self, canvas: Canvas, lit: Position) -> None:
        """The row and the column of `lit` stand out."""
        camera, (wide, high) = self.camera, self._thickness(canvas)
        size = camera.tile_size
        maze = pygame.Rect(camera.origin(), (camera.width * size, camera.height * size))
        maze = maze.clip(camera.area)
        if not maze:
            return
        strips = (
            pygame.Rect(maze.left - wide, maze.top - high // 2, wide, maze.height + high),
            pygame.Rect(maze.left - wide, maze.top - high, maze.width + wide + canvas.px(6), high),
        )
        for axis, strip in enumerate(strips):
            shows = (strip, camera.origin(), size, canvas.look)
            if axis not in self._kept or self._kept[axis][0] != shows:
                self._kept[axis] = (shows, self._picture(canvas, axis, strip))
            canvas.place(self._kept[axis][1], strip.topleft, "topleft")
        for axis, strip in enumerate(strips):
            if at := self._place(axis, lit[axis], strip):
                self._draw_lit(canvas, axis, lit[axis], at, strip)

    def _draw_lit(
        self, canvas: Canvas, axis: int, value: int, at: tuple[int, int], strip: pygame.Rect
    ) -> None:
        label = _box(canvas, value, at).inflate(canvas.px(7), canvas.px(3))
        stride = self.numbered(canvas, axis).step
        for near in (value - value % stride, value - value % stride + stride):
            beside = self._place(axis, near, strip)
            if beside and (box := _box(canvas, near, beside)).colliderect(label):
                canvas.fill(canvas.ground, box.clip(strip))  # half a number would mislead
        canvas.panel(label, theme.HIGHLIGHT, None, 4)
        canvas.text(str(value), at, _SIZE, theme.ON_HIGHLIGHT, "center", "bold")

    def draw_grid(self, canvas: Canvas) -> None:
        """Walls are drawn joined up, so without this it is hard to count tiles."""
        camera, size = self.camera, self.camera.tile_size
        if size < canvas.px(_GRID_FROM):
            return
        shown, (x, y) = camera.visible(), camera.origin()
        frame = pygame.Rect(x, y, camera.width * size, camera.height * size).clip(camera.area)
        thin = max(1, canvas.px(0.8))
        rows, columns = range(shown.top + 1, shown.bottom), range(shown.left + 1, shown.right)
        lines = [(frame.left, round(y + row * size), frame.width, thin) for row in rows]
        lines += [(round(x + column * size), frame.top, thin, frame.height) for column in columns]
        canvas.damage.draw_over(frame.inflate(2 * thin, 2 * thin))
        for line in lines:
            canvas.grid_line(line)

    def numbered(self, canvas: Canvas, axis: int) -> range:
        """The rows (axis 0) or columns (axis 1) that are in sight and have a number."""
        shown = self.camera.visible()
        first, end = (shown.left, shown.right) if axis == _COLUMNS else (shown.top, shown.bottom)
        digits = canvas.width_of("0" * len(str(end - 1)), _SIZE) + canvas.px(7)
        room = digits if axis == _COLUMNS else canvas.text_px(_SIZE)
        strides = (unit * 10**power for power in count() for unit in (1, 2, 5))
        stride = next(stride for stride in strides if stride * self.camera.tile_size >= room)
        return range(first + -first % stride, end, stride)

    def _place(self, axis: int, value: int, strip: pygame.Rect) -> tuple[int, int] | None:
        (x, y), area = map(round, self.camera.to_screen(value, value)), self.camera.area
        if axis == _ROWS:
            return (strip.centerx, y) if area.top <= y < area.bottom else None
        return (x, strip.centery) if area.left <= x < area.right else None

    def _picture(self, canvas: Canvas, axis: int, strip: pygame.Rect) -> pygame.Surface:
        picture = pygame.Surface(strip.size)
        picture.fill(canvas.ground)
        picture.set_colorkey(canvas.ground, pygame.RLEACCEL)
        for value in self.numbered(canvas, axis):
            at = self._place(axis, value, strip)
            if at and strip.contains(_box(canvas, value, at)):
                digits = canvas.lettering(str(value), _SIZE, theme.MUTED)
                picture.blit(digits, digits.get_rect(center=(at[0] - strip.x, at[1] - strip.y)))
        return picture


def _box(canvas: Canvas, value: int, at: tuple[int, int]) -> pygame.Rect:
    box = pygame.Rect(0, 0, canvas.width_of(str(value), _SIZE, "bold"), canvas.text_px(_SIZE))
    box.center = at
    return box
