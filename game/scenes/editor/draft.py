"""Keeping unsaved work on disk as it grows, without ever making a frame wait."""

from functools import partial

from game.editing.sketch import Sketch
from game.jobs import Job
from game.storage.levels import Levels

_TILES_A_SECOND = 2_000_000  # a huge draft is slow to write, so it is written less often


class Draft:
    def __init__(self, levels: Levels, sketch: Sketch, on_disk: bool) -> None:
        self.levels, self.sketch = levels, sketch
        self._kept: object = sketch.state if on_disk else None  # the state that the file holds
        self._writer: Job[None] | None = None
        self._next_write = 0.0

    def up_to_date(self, unsaved: bool) -> bool:
        return self._kept is (self.sketch.state if unsaved else None)

    def update(self, unsaved: bool, now: float) -> None:
        if self._writer and self._writer.done:
            self.wait()
        if now >= self._next_write and not self._writer:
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
            self._writer = Job(partial(self.levels.save_draft, maze), must_finish=True)
        else:
            self.levels.discard_draft()

    def wait(self) -> None:
        if self._writer is None:
            return
        self._writer.wait()
        writer, self._writer = self._writer, None
        try:
            writer.result()
        except Exception:
            self._kept = object()  # no state, so that closing the editor tries once more
            raise
