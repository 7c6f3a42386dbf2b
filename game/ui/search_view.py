"""A search on screen: its marks, its ends, the current tile and, at last, its path."""

from collections.abc import Callable
from functools import partial

import pygame

from game import theme
from game.i18n import _
from game.play.bearings import bearing
from game.playback import marks
from game.playback.heat import Heat
from game.playback.search_tape import SearchTape
from game.ui.actors import draw_cursor, draw_goal, draw_hero, draw_start, facing_of
from game.ui.canvas import Canvas
from game.ui.maze_view import MazeView
from game.ui.shapes import Point
from game.ui.tileset import paint_legend
from game.ui.views import view_of

_REVEAL_FRAMES, _MOST_REVEALED_A_FRAME = 30, 8000
_FEW_STEPS = 100


class SearchView:
    def __init__(self, tape: SearchTape, view: MazeView | None = None) -> None:
        self.tape, self.view = tape, view or view_of(tape.maze)
        self.tree = False
        self.draw_goal: Callable[[Canvas, Point, float, float], None] = draw_goal
        self.heat: Heat | None = None
        self._with_path: bytearray | None = None
        self._revealed = 0
        self._followed = 0
        self._revision = object()  # the view may have shown other walls until now
        self._drawn = (tape.position, 0)

    @property
    def current(self) -> int:
        tape = self.tape
        return tape.maze.goal if tape.at_end and tape.run.path else tape.current

    @property
    def settled(self) -> bool:
        revealing = self.tape.at_end and self._revealed < len(self.tape.run.path or ())
        return self.view.settled and not revealing and (self.heat is None or self.heat.settled)

    def draw(
        self, canvas: Canvas, area: pygame.Rect, time: float = 0, ground: pygame.Rect | None = None
    ) -> None:
        """With `ground`, all of that rectangle is painted, even where the maze does not reach."""
        tape, view, maze = self.tape, self.view, self.tape.maze
        current = self.current
        view.camera.area = area
        if current != self._followed and not tape.spreads:
            view.camera.keep_in_sight(*view.place_of(current))
        self._followed = current
        shown = self._marks()
        self._tell_changes()
        if self.heat:
            self.heat.update()
        view.draw(canvas, area, shown, self._revision, self.tree, self.heat)
        if ground:
            view.clear_around(canvas, ground)
        canvas.surface.set_clip(area)
        if maze.start:  # a student's program may not show where it sets out, or is heading
            draw_start(canvas, view.centre_of(maze.start), view.tile_size)
        if maze.goal:
            self.draw_goal(canvas, view.centre_of(maze.goal), view.tile_size, time)
        if current and not tape.spreads:
            view.draw_backing(canvas, view.centre_of(current), view.tile_size)
            draw_hero(canvas, view.centre_of(current), view.tile_size * 0.8, self._facing(current))
        if current and not tape.at_end:
            draw_cursor(canvas, view.centre_of(current), view.tile_size, view.on_floor(theme.WHITE))
        view.draw_minimap(canvas, [(maze.goal, theme.GOAL), (current, theme.WHITE)])
        canvas.surface.set_clip(None)

    def _tell_changes(self) -> None:
        tape, (position, revealed) = self.tape, self._drawn
        low, high = sorted((position, tape.position))
        if high - low > _FEW_STEPS or low < tape.first or revealed != self._revealed:
            self.view.marks_changed()
        else:
            self.view.marks_changed([tape.unpack(entry)[1] for entry in tape.changes(low, high)])
        self._drawn = (tape.position, self._revealed)

    def _facing(self, current: int) -> tuple[float, float]:
        maze, before = self.tape.maze, self.tape.current_at(self.tape.position - 1)
        if current - before not in maze.ways(before):
            return 0, 0
        return facing_of(bearing(maze, before, current - before))

    def _marks(self) -> bytearray:
        """The tape's marks; at the end, a copy on which the path is drawn in."""
        path = self.tape.run.path
        if not (self.tape.at_end and path):
            self._with_path, self._revealed = None, 0
            self.view.show_path(())
            return self.tape.layer
        count = min(len(path) // _REVEAL_FRAMES + 1, _MOST_REVEALED_A_FRAME)
        piece = path[self._revealed : self._revealed + count + 1]
        self._revealed = min(self._revealed + count, len(path))
        if self.view.show_path(path):
            return self.tape.layer
        if self._with_path is None:
            self._with_path = self.tape.layer.copy()
        marks.mark_path(self.tape.maze, self._with_path, piece)
        return self._with_path


def draw_legend(canvas: Canvas, left: int, middle: int, spreads: bool, mixed: bool = False) -> int:
    """What the marks mean. Returns the x where it ends."""
    names = {marks.PATH: _("path")}
    if spreads:
        names[marks.QUEUED] = _("frontier")
    if mixed or not spreads:
        names[marks.DEAD_END] = _("dead end")
    if mixed or spreads:
        names[marks.SEEN] = _("explored")
    for state, name in names.items():
        at = (left + canvas.px(6), middle)
        canvas.sprite(("legend", state), at, canvas.px(12), partial(paint_legend, state=state))
        left = canvas.text(name, (left + canvas.px(16), middle), 12, theme.MUTED).right + canvas.px(
            12
        )
    return left
