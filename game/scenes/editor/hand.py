"""Turns the mouse, the keys and the pad into strokes of the chosen tool and brush."""

from game.editing.sketch import Sketch
from game.editing.stroke import DRAW, FILL, Stroke
from game.engine.events import DIRECTIONS, Event, FocusLost, Pointer, Press, Release
from game.errors import LabirintoError
from game.scenes.files.cursor_view import CursorView
from game.scenes.shell import Shell

PAN = "pan"  # a tool that paints nothing, for a mouse with no middle button
_ERASERS = ("delete", "backspace")


class Hand:
    def __init__(self, app: Shell, sketch: Sketch) -> None:
        self.app, self.sketch = app, sketch
        self.tool, self.brush = DRAW, "wall"
        self.stroke: Stroke | None = None
        self._board = CursorView(sketch.maze)
        self._by_mouse = False

    @property
    def board(self) -> CursorView:
        if self._board.maze is not self.sketch.maze:  # it was resized
            self._board = CursorView(self.sketch.maze)
        return self._board

    @property
    def filling(self) -> bool:
        return self.stroke is not None and self.stroke.tool == FILL

    def handle(self, event: Event) -> bool:
        """True if the event was for the hand."""
        if self.board.steer(event, drag_buttons=(1, 2, 3) if self.tool == PAN else (2,)):
            if self.stroke:
                self.stroke.move_to(self.board.cursor)
        elif isinstance(event, Pointer):
            self._point(event)
        elif isinstance(event, Press) and event.action in ("select", *_ERASERS):
            if self.stroke and not event.repeat:
                self._lift()
            elif not self.stroke:
                self._begin(erasing=event.action in _ERASERS, by_mouse=False)
        elif isinstance(event, Release):
            self._release(event.action)
        elif isinstance(event, FocusLost):
            self._lift()
        else:
            return False
        return True

    def update(self) -> None:
        if self.stroke:
            self.stroke.work()
            if self.filling and not self.stroke.busy:
                self.finish()

    def finish(self) -> None:
        if self.stroke:
            self.stroke.finish()
            self.stroke = None

    def cancel(self) -> None:
        if self.stroke:
            self.stroke.cancel()
            self.stroke = None

    def _point(self, pointer: Pointer) -> None:
        inside = self.board.tile_at(pointer.position) is not None
        if self.stroke and not self._by_mouse:
            if pointer.kind != "move":
                self._lift()
            return
        if inside or (self.stroke and not self.filling):
            self.board.point_at(pointer.position)
        if self.stroke:
            self.stroke.move_to(self.board.cursor)
            if pointer.kind == "up":
                self._lift()
        elif inside and pointer.kind == "down":
            self._begin(erasing=pointer.button == 3, by_mouse=True)

    def _release(self, action: str) -> None:
        stroke = self.stroke
        if not stroke or self._by_mouse or action in DIRECTIONS or "shift" in action:
            return
        # A tap pins one end of a shape; the next tap sets the other.
        if not (stroke.stretches and stroke.tip == stroke.anchor):
            self._lift()

    def _begin(self, erasing: bool, by_mouse: bool) -> None:
        tool, brush = DRAW if self.tool == PAN else self.tool, "floor" if erasing else self.brush
        try:
            self.stroke = Stroke(self.sketch, tool, brush, self.board.cursor)
        except LabirintoError as error:
            self.app.notify(str(error), bad=True)
            return
        self._by_mouse = by_mouse
        self.app.audio.play("draw")
        self.update()

    def _lift(self) -> None:
        if not self.filling:  # a fill goes on by itself until it is done
            self.finish()
