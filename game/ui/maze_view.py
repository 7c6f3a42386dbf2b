"""A maze on screen at any zoom, with the marks of a search or a walk on its floor."""

import math
from collections.abc import Sequence

import pygame

from game import theme
from game.engine.events import Event, Pointer, Press
from game.maze.grid import Maze
from game.playback.marks import STATE
from game.theme import Colour, Palette, mix
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.chunks import Chunks
from game.ui.overview import Overview, flat_colour
from game.ui.shapes import Point

_OVERVIEW_BUDGET = 0.003  # seconds a frame, for a view that fills the window


class MazeView:
    """Close up, changes show by themselves. From afar, they need `revision` or `marks_changed`."""

    def __init__(self, maze: Maze, palette: Palette = theme.NEON) -> None:
        self.maze, self.palette = maze, palette
        self.camera = Camera(maze.width, maze.height)
        self._colours = palette
        self._chunks: Chunks | None = None
        self._overviews: dict[str, Overview] = {}  # the main picture's, and the minimap's
        self._in_use: list[Overview] = []
        self._marks: bytearray | None = None
        self._revision: object = None
        self._budget = _OVERVIEW_BUDGET
        self._dragged_from: tuple[int, int] | None = None

    @property
    def tile_size(self) -> float:
        return self.camera.tile_size

    @property
    def settled(self) -> bool:
        """False while a huge maze is still being redrawn, a little each frame."""
        return all(overview.settled for overview in self._in_use)

    def centre_of(self, tile: int) -> Point:
        return self.camera.to_screen(*self.maze.position(tile))

    def tile_at(self, point: tuple[int, int]) -> int | None:
        row, column = map(math.floor, self.camera.to_maze(point))
        inside = self.camera.area.collidepoint(point) and self.maze.contains(row, column)
        return self.maze.tile(row, column) if inside else None

    def marks_changed(self, tiles: Sequence[int] | None = None, walls_too: bool = False) -> None:
        """Saying which `tiles` spares a look at all the others."""
        for overview in self._overviews.values():
            if tiles is None:
                overview.doubt(walls_too)
            else:
                overview.touch(tiles)

    def handle(self, event: Event, drag_buttons: tuple[int, ...] = (2, 3)) -> bool:
        """Zoom and pan. True if the event was one of those."""
        if isinstance(event, Press) and event.action == "zoom-fit":
            self.camera.chosen = None
        elif isinstance(event, Press) and event.action in ("zoom-in", "zoom-out"):
            self.camera.zoom(1 if event.action == "zoom-in" else -1)
        elif isinstance(event, Pointer) and event.kind == "wheel":
            self.camera.zoom(event.amount, event.position)
        elif isinstance(event, Pointer) and event.button in drag_buttons:
            if event.kind == "move" and self._dragged_from:
                (x, y), (old_x, old_y) = event.position, self._dragged_from
                self.camera.pan(x - old_x, y - old_y)
            self._dragged_from = None if event.kind == "up" else event.position
        else:
            return False
        return True

    def handle_among_others(self, event: Event) -> None:
        """Where views stand side by side, keys zoom them all, and the mouse the one it is on."""
        if not isinstance(event, Pointer) or self.camera.area.collidepoint(event.position):
            self.handle(event)

    def draw(
        self,
        canvas: Canvas,
        area: pygame.Rect,
        marks: bytearray | None = None,
        revision: object = None,
        tree: bool = False,
    ) -> None:
        """Draw into `area`. A new `revision` means that any tile or mark may have changed."""
        colours = theme.HIGH_CONTRAST if canvas.high_contrast else self.palette
        if colours != self._colours:
            self._colours, self._chunks, self._overviews = colours, None, {}
        if revision != self._revision:
            self.marks_changed(walls_too=True)
        self.camera.area, self._marks, self._revision, self._in_use = area, marks, revision, []
        share = area.width * area.height / (canvas.rect.width * canvas.rect.height)
        self._budget = _OVERVIEW_BUDGET * max(share, 0.1)
        outer_clip, size = canvas.surface.get_clip(), self.tile_size
        canvas.surface.set_clip(area.clip(outer_clip))
        if size >= self.camera.sprites_from:
            if self._chunks is None or self._chunks.tileset.size != size:
                self._chunks = Chunks(self.maze, int(size), colours)
            self._chunks.draw(canvas.surface, self.camera, marks, tree)
            self._draw_open_border(canvas)
        elif size >= 1:
            terrain = [colours.floor, mix(colours.floor, colours.outline, 0.45), theme.MUD]
            self.draw_layer(canvas, self.maze.tiles, terrain, see_through=False)
            if marks is not None:
                flat = [flat_colour(state, colours.floor) for state in range(STATE + 1)]
                self.draw_layer(canvas, marks, flat * (256 // len(flat)))
        else:
            self._draw_overview(canvas)
        canvas.surface.set_clip(outer_clip)

    def draw_layer(
        self, canvas: Canvas, layer: bytearray, colours: list[Colour], see_through: bool = True
    ) -> None:
        """One flat colour a tile, from an array shaped like the maze, with no loop over tiles."""
        shown = self.camera.visible()
        if shown.width and shown.height:
            whole = pygame.image.frombuffer(layer, (self.maze.stride, self.maze.height + 2), "P")
            whole.set_palette(colours)
            self._stretch(canvas, whole.subsurface(shown.move(1, 1)), shown, see_through)

    def draw_minimap(self, canvas: Canvas, dots: list[tuple[int, Colour]]) -> None:
        """The whole maze in a corner, when the view shows only a part."""
        if self.camera.shows_all:
            return
        maze, longest = self.maze, max(self.maze.width, self.maze.height)
        scale = canvas.px(128) / longest
        area = pygame.Rect(0, 0, max(2, maze.width * scale), max(2, maze.height * scale))
        area.bottomright = self.camera.area.move(-canvas.px(12), -canvas.px(12)).bottomright
        picture = self._overview("minimap", math.ceil(1 / scale)).picture
        canvas.panel(area.inflate(canvas.px(10), canvas.px(10)), theme.GROUND, radius=5)
        canvas.surface.blit(pygame.transform.scale(picture, area.size), area)
        x, y, width, height = (length * scale for length in self.camera.visible())
        frame = (area.left + x, area.top + y, max(3, width), max(3, height))
        pygame.draw.rect(canvas.surface, theme.WHITE, frame, 1)
        for tile, colour in dots:
            row, column = maze.position(tile)
            at = (area.left + (column + 0.5) * scale, area.top + (row + 0.5) * scale)
            canvas.icon("dot", at, canvas.px(10), colour)

    def _overview(self, use: str, block: int) -> Overview:
        if use not in self._overviews or self._overviews[use].block != block:
            self._overviews[use] = Overview(self.maze, block, self._colours)
        overview = self._overviews[use]
        overview.refresh(self._marks, self._budget)
        self._in_use.append(overview)
        return overview

    def _draw_overview(self, canvas: Canvas) -> None:
        block, shown = math.ceil(1 / self.tile_size), self.camera.visible()
        picture = self._overview("main", block).picture
        x, y, width, height = (length // block for length in shown)
        part = pygame.Rect(x, y, width + 2, height + 2).clip(picture.get_rect())
        tiles = pygame.Rect([length * block for length in part])
        self._stretch(canvas, picture.subsurface(part), tiles, see_through=False)

    def _stretch(
        self, canvas: Canvas, picture: pygame.Surface, tiles: pygame.Rect, see_through: bool
    ) -> None:
        (x, y), size = self.camera.origin(), self.tile_size
        left, top = round(tiles.left * size), round(tiles.top * size)
        pixels = (round(tiles.right * size) - left, round(tiles.bottom * size) - top)
        stretched = pygame.transform.scale(picture, (max(1, pixels[0]), max(1, pixels[1])))
        if see_through:
            stretched.set_colorkey(0)
        canvas.surface.blit(stretched, (x + left, y + top))

    def _draw_open_border(self, canvas: Canvas) -> None:
        """A faint frame where the corners are floor, since such a maze has no wall round it."""
        maze = self.maze
        corners = (maze.tile(0, 0), maze.tile(maze.height - 1, maze.width - 1))
        if not all(maze.tiles[corner] == maze.tiles[0] for corner in corners):
            size = (maze.width * self.tile_size, maze.height * self.tile_size)
            pygame.draw.rect(canvas.surface, theme.LINE, (self.camera.origin(), size), 1)
