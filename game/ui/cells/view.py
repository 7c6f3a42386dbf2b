"""A maze with thin walls on screen, at any zoom."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame

from game import theme
from game.maze.grid import Maze
from game.maze.shapes.drawing import INSET, track
from game.maze.shapes.shaped import ShapedMaze
from game.playback.heat import Heat
from game.theme import Palette
from game.ui.actors import draw_pointer
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.cells.mosaic import FINENESS, Mosaic
from game.ui.cells.patch import Sheets
from game.ui.cells.quilt import Quilt, Snapshot
from game.ui.cells.scenery import Scenery
from game.ui.cells.stamps import Stamps
from game.ui.maze_view import MazeView

_BORDER = 0.35  # cells of room round the maze, for the glow of its outer wall
_SMALLEST_CELL, _MOST_IN_SIGHT = 2.5, 60_000  # beyond either, in pixels and cells, it is a mosaic
_MOST_TO_MEASURE = 30_000  # cells
_BUDGET = 0.009  # seconds a frame, for a view that fills the window


class CellView(MazeView):
    """It notices every change by itself, so it needs no `revision` and no `marks_changed`."""

    maze: ShapedMaze
    cramped_below, close_up = 14, 36

    def __init__(self, maze: ShapedMaze, palette: Palette = theme.NEON) -> None:
        super().__init__(maze, palette)
        left, top, width, height = self._frame = _frame_of(maze)
        self.camera = Camera(width, height, (left, top))
        self.camera.sprites_from = math.inf  # a cell need not be a whole number of pixels
        self._quilt: Quilt | None = None
        self._sheets = Sheets(None, None)
        self._mosaic: tuple[Mosaic, MazeView] | None = None
        self._mosaic_in_use = False
        self._cells = maze.inside.count(1)

    @property
    def tile_size(self) -> float:
        """How large a tile would be that has as much room as a cell has inside its walls."""
        return self.camera.tile_size * (0.56 if self.maze.has_bridges else 0.68)

    @property
    def shows_lines(self) -> bool:
        size, area = self.camera.tile_size, self.camera.area
        in_sight = min(self._cells, area.width * area.height / size**2)
        return size >= _SMALLEST_CELL and in_sight <= _MOST_IN_SIGHT

    @property
    def settled(self) -> bool:
        if self._mosaic and self._mosaic_in_use and not all(it.settled for it in self._mosaic):
            return False
        return self._quilt is None or self._quilt.settled

    def place_of(self, tile: int) -> tuple[float, float]:
        maze = self.maze
        if tile >= maze.first_door:  # a generator digs doors too
            (x, y), (other_x, other_y) = map(maze.centre, maze.beside_door(tile))
            return (y + other_y - 1) / 2, (x + other_x - 1) / 2
        return super().place_of(tile)

    def draw(
        self,
        canvas: Canvas,
        area: pygame.Rect,
        marks: bytearray | None = None,
        revision: object = None,
        tree: bool = False,
        heat: Heat | None = None,
    ) -> None:
        self.camera.area, self._sheets, self._mosaic_in_use = area, Sheets(marks, heat), False
        share = area.width * area.height / (canvas.rect.width * canvas.rect.height)
        self._budget = _BUDGET * max(share, 0.2)
        outer_clip = canvas.surface.get_clip()
        canvas.surface.set_clip(self._outline().clip(area).clip(outer_clip))
        if self.shows_lines:
            quilt = self._quilt_for(canvas, tree)
            quilt.draw(canvas, area, self._corner(), self._sheets, self._budget)
        else:
            self._draw_mosaic(canvas)
        canvas.surface.set_clip(outer_clip)

    def draw_hint(self, canvas: Canvas, path: Sequence[int]) -> None:
        for cell, after in pairwise(path[1:]):
            first = track(self.maze, cell, after)[0]
            (x, y), (on_x, on_y) = first.start, first.at(0.5)
            size = max(self.tile_size * 0.7, canvas.px(6))
            draw_pointer(canvas, self.centre_of(cell), size, (on_x - x, on_y - y), theme.GOOD)

    def draw_bridge(self, canvas: Canvas, cell: int) -> None:
        if self._quilt:
            size, (x, y) = self.camera.tile_size, self.maze.centre(cell)
            narrow = (1 - 2 * INSET) * size + self._quilt.scenery.wall_width
            sides = (narrow, size) if self.maze.bridges[cell] == self.maze.right else (size, narrow)
            deck = pygame.Rect(0, 0, *map(round, sides))
            deck.center = round(x * size), round(y * size)
            picture = self._quilt.part(deck)
            picture.set_alpha(215)  # a glimmer shows where the hero is
            canvas.place(picture, deck.move(self._corner()).topleft, "topleft")

    def _corner(self) -> tuple[int, int]:
        """Where the corner of the maze's whole picture falls on screen."""
        (x, y), size = self.camera.origin(), self.camera.tile_size
        return x - round(self._frame[0] * size), y - round(self._frame[1] * size)

    def _outline(self) -> pygame.Rect:
        size = self.camera.tile_size
        return pygame.Rect(self.camera.origin(), [int(side * size) for side in self._frame[2:]])

    def _quilt_for(self, canvas: Canvas, tree: bool) -> Quilt:
        size, (marks, heat), older = self.camera.tile_size, self._sheets, self._quilt
        colours = self.colours_on(canvas)
        window = (self.camera.area.size, canvas.unit, colours, canvas.ground)
        style = (window, size, marks is None, tree, heat is None)
        if older and style == self._style:
            return older
        far_picture = self._mosaic_snapshot(canvas) if self._mosaic and not older else None
        scenery = Scenery(self.maze, size, colours, canvas.ground)
        bounds = self._outline().move([-length for length in self._corner()])
        stamps = Stamps(self.maze, size, self.tile_size, tree, colours.light)
        self._quilt = Quilt(scenery, stamps, bounds)
        if older and isinstance(self._style, tuple) and self._style[0] == window:
            self._quilt.begin_from(older.snapshot)
        elif far_picture:
            self._quilt.begin_from(far_picture)
        self._style = style
        return self._quilt

    def _mosaic_view(self, canvas: Canvas) -> tuple[Mosaic, MazeView]:
        """Brought up to date, as far as one frame allows."""
        if self._mosaic is None:
            mosaic = Mosaic(self.maze, self._frame)
            self._mosaic = mosaic, _FarView(mosaic.maze)
        mosaic, view = self._mosaic
        view.palette = self.palette._replace(floor=canvas.ground)
        if not self._mosaic_in_use:
            view.marks_changed(mosaic.refresh(self._sheets, self._budget * 0.6))
        self._mosaic_in_use = True
        return mosaic, view

    def _draw_mosaic(self, canvas: Canvas) -> None:
        mosaic, view = self._mosaic_view(canvas)
        if self._quilt:  # which has painted over whatever the mosaic's view last left there
            self._quilt = None
            canvas.damage.change(self.camera.area)
        assert isinstance(view.camera, _Follower)
        view.camera.leader = self.camera
        marks = mosaic.marks if self._sheets.marks else None
        view.draw(canvas, self.camera.area, marks, mosaic.revision, heat=mosaic.heat)

    def _mosaic_snapshot(self, canvas: Canvas) -> Snapshot:
        self._draw_mosaic(canvas)
        area, (x, y) = self.camera.area.clip(canvas.rect), self._corner()
        self._mosaic_in_use = False
        picture = canvas.surface.subsurface(area).copy()
        return Snapshot(picture, area.move(-x, -y), self.camera.tile_size)

    def minimap_picture(self, canvas: Canvas, scale: float) -> pygame.Surface:
        was_drawn, (mosaic, view) = self._mosaic_in_use, self._mosaic_view(canvas)
        if not was_drawn:
            view.prepare(canvas, self.camera.area, mosaic.marks, mosaic.revision)
        return view.minimap_picture(canvas, scale / FINENESS)


class _Follower(Camera):
    """Shows of a mosaic what its leader shows of the maze."""

    leader: Camera

    @property
    def tile_size(self) -> float:
        return self.leader.tile_size / FINENESS

    def origin(self) -> tuple[int, int]:
        return self.leader.origin()


class _FarView(MazeView):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.camera = _Follower(maze.width, maze.height)
        self.camera.sprites_from = math.inf


def _frame_of(maze: ShapedMaze) -> tuple[float, float, float, float]:
    """The left, top, width and height of what there is to see."""
    left, top, (right, bottom) = 0.0, 0.0, maze.extent
    if maze.is_masked and maze.inside.count(1) <= _MOST_TO_MEASURE:
        xs, ys = zip(*map(maze.centre, maze.cells()), strict=True)
        left, top = max(left, min(xs) - 1), max(top, min(ys) - 1)
        right, bottom = min(right, max(xs) + 1), min(bottom, max(ys) + 1)
    return left - _BORDER, top - _BORDER, right - left + 2 * _BORDER, bottom - top + 2 * _BORDER
