"""The pictures of marks: the same symbols as on tiles, and lines that follow the passages."""

from functools import partial

from game import theme
from game.maze.shapes.drawing import track
from game.maze.shapes.shaped import ShapedMaze
from game.playback import marks
from game.theme import mix
from game.ui.cells.lines import Coat, Pixel, Placed, line_picture, points_of
from game.ui.shapes import painted
from game.ui.tileset import paint_mark

_MOST_PIXELS = 6_000_000  # kept in pictures of lines


class Stamps:
    """Good for one size. Places are in pixels from the corner of the maze's whole picture."""

    def __init__(
        self, maze: ShapedMaze, size: float, tile_size: float, tree: bool, light: bool
    ) -> None:
        self.maze, self.size, self.tree, self.light = maze, size, tree, light
        self.tile_size = max(4, round(tile_size * 1.2))
        self._weight = max(1, min(2.2, 17 / self.tile_size))
        self._symbols: dict[int, Placed] = {}
        self._lines: dict[tuple[int, tuple[tuple[Pixel, ...], ...]], Placed] = {}

    def of(self, cell: int, mark: int) -> list[Placed]:
        x, y = (round(length * self.size) for length in self.maze.centre(cell))
        state, way = mark & marks.STATE, marks.parent_offset(self.maze, cell, mark)
        pictures = [] if state == marks.THREAD else [self._symbol(state)]
        if way and (coats := self._coats(state)):
            strokes = (points_of(part, self.size) for part in track(self.maze, cell, cell + way))
            lines = tuple(tuple((round(a) - x, round(b) - y) for a, b in line) for line in strokes)
            if (state, lines) not in self._lines:
                if len(self._lines) * self.size**2 > _MOST_PIXELS:
                    self._lines.clear()
                if self.light:
                    coats = tuple(
                        (theme.on_light(ink), alpha, width) for ink, alpha, width in coats
                    )
                self._lines[state, lines] = line_picture(lines, *coats)
            pictures.insert(0, self._lines[state, lines])
        return [(picture, (x + left, y + top)) for picture, (left, top) in pictures]

    def _coats(self, state: int) -> tuple[Coat, ...]:
        stroke = self.tile_size * 0.11 * self._weight
        if state in (marks.PATH, marks.THREAD):
            return ((theme.GOLD, 255, max(1.5, stroke * (1.2 if state == marks.THREAD else 1))),)
        if self.tree and state != marks.FOOTPRINT:
            return ((mix(theme.SEEN, theme.WHITE, 0.45), 255, stroke * 0.8),)
        return ()

    def _symbol(self, state: int) -> Placed:
        if state not in self._symbols:
            side = 3 * self.tile_size // 2 * 2
            paint = partial(paint_mark, mark=state, tree=False, weight=self._weight)
            whole = painted(side, paint, self.light)
            part = whole.get_bounding_rect()
            corner = (part.left - side // 2, part.top - side // 2)
            self._symbols[state] = whole.subsurface(part).copy(), corner
        return self._symbols[state]
