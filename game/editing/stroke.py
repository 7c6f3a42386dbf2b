"""One use of a tool, from pressing the button to letting it go."""

from collections.abc import Iterator

from game.arcade.setup import LARGEST_CUSTOM
from game.editing import shapes
from game.editing.sketch import ENDS, Sketch
from game.errors import LabirintoError
from game.i18n import _
from game.maze.grid import Position
from game.maze.items import ITEMS, PUZZLE_ITEMS
from game.playback.pace import work_on
from game.puzzles.rules import LARGEST_ROOM

DRAW, LINE, RECTANGLE, BLOCK, FILL = "draw", "line", "rectangle", "block", "fill"
_BUDGET = 0.012  # seconds of a frame


class Stroke:
    """The maze shows the stroke as it grows, so the live check judges it before it is final."""

    def __init__(self, sketch: Sketch, tool: str, brush: str, at: Position) -> None:
        longest = max(sketch.maze.width, sketch.maze.height)
        if sketch.maze.is_puzzle and brush in PUZZLE_ITEMS and longest > LARGEST_ROOM:
            message = _("A puzzle can be at most {size}x{size} tiles. Make the room smaller.")
            raise LabirintoError(message.format(size=LARGEST_ROOM))
        if brush in ITEMS and longest > LARGEST_CUSTOM:
            message = _("Arcade items need a level of at most {size}x{size}. Resize it first.")
            raise LabirintoError(message.format(size=LARGEST_CUSTOM))
        self.sketch, self.brush = sketch, brush
        self.tool = DRAW if brush in ENDS else tool
        self.anchor = self.tip = at
        self.busy = True  # some of it has yet to be painted
        sketch.begin()
        self._painting = self._paint(self._shape())

    @property
    def stretches(self) -> bool:
        return self.tool in (LINE, RECTANGLE, BLOCK)

    def move_to(self, tip: Position) -> None:
        if tip == self.tip or self.tool == FILL:
            return
        before, self.tip = self.tip, tip
        if self.stretches or self.brush in ENDS:
            self._painting, self.busy = self._paint(self._shape(), afresh=True), True
        else:
            for span in shapes.line(self.sketch.maze, before, tip):
                self.sketch.paint(span, self.brush)

    def work(self) -> None:
        """Paint for part of a frame."""
        self.busy = not work_on(self._painting, _BUDGET)

    def finish(self) -> None:
        for _span in self._painting:
            pass
        self.sketch.commit()

    def cancel(self) -> None:
        self.sketch.rewind()

    def _shape(self) -> Iterator[shapes.Span]:
        maze = self.sketch.maze
        if self.tool == FILL:
            return shapes.flood(maze, self.anchor)
        if self.tool in (RECTANGLE, BLOCK):
            return shapes.rectangle(maze, self.anchor, self.tip, solid=self.tool == BLOCK)
        return shapes.line(maze, self.anchor if self.tool == LINE else self.tip, self.tip)

    def _paint(self, spans: Iterator[shapes.Span], afresh: bool = False) -> Iterator[None]:
        if afresh:
            self.sketch.rewind()
        for span in spans:
            self.sketch.paint(span, self.brush)
            yield
