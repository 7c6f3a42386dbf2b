"""The editor's unsaved work, kept so that it comes back after a crash.

Each running copy of the game writes a draft of its own and holds that draft's lock. A draft whose
lock is free was left by a copy that is gone, and only such a draft is offered to another.
"""

import contextlib
import os
from typing import TYPE_CHECKING

from game.errors import LabirintoError
from game.files import patiently
from game.formats.level_json import VERSION, from_json, to_json
from game.maze.grid import Maze
from game.storage import disk
from game.storage.notices import TROUBLE, Notices

if TYPE_CHECKING:
    from filelock import BaseFileLock


def is_too_new(level: disk.Json | None) -> bool:
    return level is not None and disk.is_integer(level.get("version"), lowest=VERSION + 1)


class Drafts:
    def __init__(self, folder: str, notices: Notices) -> None:
        self._folder, self._notices = folder, notices
        self._path = ""
        self._lock: BaseFileLock | None = None

    def save(self, maze: Maze) -> None:
        try:
            if self._lock is None:
                self._claim(os.path.join(self._folder, f"{os.urandom(8).hex()}.json"))
            disk.write_json(self._path, to_json(maze))
        except TROUBLE as error:
            self._notices.cannot_save(error)

    def load(self) -> Maze | None:
        """This copy's draft, or else the newest abandoned one, which becomes this copy's."""
        path = self._folder
        try:
            if self._lock is not None and (maze := self._read()):
                return maze
            for _, path in disk.newest_first(self._folder):
                self._let_go()
                with contextlib.suppress(TimeoutError):  # its owner is still running
                    self._claim(path)
                    if maze := self._read():
                        return maze
        except OSError as error:
            self._notices.cannot_read(path, error)
        self._let_go()
        return None

    def discard(self) -> None:
        if self._lock is not None:
            try:
                with contextlib.suppress(FileNotFoundError):
                    patiently(os.remove, self._path)
            except OSError as error:
                self._notices.cannot_save(error)
            self._let_go()

    def _read(self) -> Maze | None:
        raw = disk.read_file(self._path)
        if raw is None:
            return None
        level = disk.parse(raw)
        if is_too_new(level):
            self._notices.too_new(self._path)
            return None
        try:
            return from_json(level)
        except LabirintoError:
            kept = disk.damaged_path(self._path)
            patiently(os.rename, self._path, kept)
            self._notices.set_aside(self._path, kept)
            return None

    def _claim(self, path: str) -> None:
        self._lock, self._path = disk.take_lock(f"{path}.lock", patience=0), path

    def _let_go(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None
            if not os.path.exists(self._path):  # its name is never used again
                with contextlib.suppress(OSError):
                    os.remove(f"{self._path}.lock")
