"""A picture of the chosen file, beside a list. It is read in a thread, so the list never waits."""

import threading
from collections.abc import Callable

import pygame

from game import theme
from game.errors import LabirintoError
from game.formats.reading import Progress, Unclear
from game.i18n import _, ngettext
from game.maze.grid import Maze
from game.scenes.files.cursor_view import CursorView
from game.ui.canvas import Canvas

Load = Callable[[Progress], Maze]


class _Unwanted(Exception):
    """Another file has been chosen meanwhile."""


class Preview:
    def __init__(self) -> None:
        self.board: CursorView | None = None
        self.words = ""
        self.stale = True  # until the next `say` or `show`
        self._wanted: object = None
        self._shown: object = None
        self._reader: threading.Thread | None = None
        self._results: list[tuple[object, Maze | None, str]] = []

    @property
    def settled(self) -> bool:
        drawn = self.board is None or self.board.settled
        return drawn and not self.stale and self._shown == self._wanted

    def say(self, words: str) -> None:
        """Show words in place of a maze."""
        self._wanted = self._shown = None
        self.board, self.words, self.stale = None, words, False

    def show(self, key: object, load: Load) -> None:
        """Call every frame. `key` names what `load` gives."""
        self.stale = False
        if key != self._wanted:
            self.say(_("Reading the maze…"))
            self._wanted = key
        if self._shown == key:
            return
        if not (self._results or (self._reader and self._reader.is_alive())):
            self._reader = threading.Thread(target=self._read, args=(key, load), daemon=True)
            self._reader.start()
            self._reader.join(0.004)
        if self._results:
            read, maze, words = self._results.pop()
            if read == key:
                self._shown, self.words = key, words
                self.board = CursorView(maze) if maze else None

    def _read(self, key: object, load: Load) -> None:
        def progress(_share: float) -> None:
            if key != self._wanted:
                raise _Unwanted

        maze, words = None, _("This does not look like a maze.")
        try:
            maze = load(progress)
        except Unclear as error:
            maze = error.draft
        except LabirintoError:
            pass
        except _Unwanted:
            key = None
        finally:
            self._results.append((key, maze, _facts(maze) if maze else words))

    def draw(self, canvas: Canvas, area: pygame.Rect) -> None:
        px = canvas.px
        canvas.panel(area, theme.GROUND)
        inside = area.inflate(-px(20), -px(20))
        if self.board is None:
            inside.top, inside.height = area.centery - px(24), px(90)
            canvas.paragraph(self.words, inside, 15, theme.MUTED, centred=True)
            return
        inside.height -= px(24)
        self.board.draw(canvas, inside)
        self.board.draw_things(canvas)
        at = (area.centerx, area.bottom - px(19))
        canvas.text(self.words, at, 14, theme.MUTED, "center", width=inside.width)


def _facts(maze: Maze) -> str:
    size, count = f"{maze.width}x{maze.height}", len(maze.items)
    text = ngettext("{size}, with {count} arcade item", "{size}, with {count} arcade items", count)
    return text.format(size=size, count=count) if count else size
