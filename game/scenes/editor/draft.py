"""Keeping unsaved work on disk as it grows, without ever making a frame wait."""

import threading

from game.editing.sketch import Sketch
from game.storage.levels import Levels

_TILES_A_SECOND = 2_000_000  # a huge draft is slow to write, so it is written less often


class Draft:
    def __init__(self, levels: Levels, sketch: Sketch, on_disk: bool) -> None:
        self.levels, self.sketch = levels, sketch
        self._kept = sketch.state if on_disk else None  # the state that the file holds
        self._writer: threading.Thread | None = None
        self._next_write = 0.0

    def up_to_date(self, unsaved: bool) -> bool:
        return self._kept is (self.sketch.state if unsaved else None)

    def update(self, unsaved: bool, now: float) -> None:
        if now >= self._next_write and not (self._writer and self._writer.is_alive()):
            self.write(unsaved, now)

    def write(self, unsaved: bool, now: float = 0) -> None:
        """Start writing the draft, or remove it if nothing is unsaved."""
        if self.up_to_date(unsaved):
            return
        self.wait()
        self._kept = self.sketch.state if unsaved else None
        if unsaved:
            maze = self.sketch.maze.copy()
            self._next_write = now + len(maze.tiles) / _TILES_A_SECOND
            self._writer = threading.Thread(target=self.levels.save_draft, args=(maze,))
            self._writer.start()
        else:
            self.levels.discard_draft()

    def wait(self) -> None:
        if self._writer:
            self._writer.join()
