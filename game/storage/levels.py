"""“My levels”: what the player saved from the editor, a file each."""

import contextlib
import json
import os
import re
from typing import NamedTuple

from game.errors import LabirintoError
from game.files import make_folder, open_to_read, patiently, write_atomically
from game.formats.level_json import from_json, to_json
from game.i18n import _
from game.maze.grid import SQUARE, Maze
from game.storage import disk
from game.storage.drafts import Drafts, is_too_new
from game.storage.home import DRAFTS_FOLDER
from game.storage.notices import TROUBLE, Notices, cause

LEVELS_FOLDER, TRASH_FOLDER = "levels", "trash"
LONGEST_NAME = 200
HEAD = 4096  # bytes at the top of a file, enough to hold the longest name with every letter escaped


class SavedLevel(NamedTuple):
    name: str
    path: str
    modified: float  # seconds since 1970


class Levels:
    def __init__(self, home: str, notices: Notices) -> None:
        self.folder = os.path.join(home, LEVELS_FOLDER)
        self.trash = os.path.join(home, TRASH_FOLDER)
        self._notices = notices
        self._drafts = Drafts(os.path.join(home, DRAFTS_FOLDER), notices)

    def entries(self) -> list[SavedLevel]:
        """Newest first. Reads only the top of each file."""
        try:
            files = disk.newest_first(self.folder)
        except OSError as error:
            self._notices.cannot_read(self.folder, error)
            return []
        return [SavedLevel(_name_of(path), path, modified) for modified, path in files]

    def exists(self, name: str) -> bool:
        return os.path.isfile(self._path(name))

    def load(self, name: str) -> Maze:
        try:
            raw = disk.read_file(self._path(name))
        except OSError as error:
            message = _("Cannot read “{name}”: {reason}.")
            raise LabirintoError(message.format(name=name, reason=cause(error))) from error
        if raw is None:
            raise LabirintoError(_("There is no saved level “{name}”.").format(name=name))
        level = disk.parse(raw)
        if level is None:
            message = _("The level “{name}” is damaged. Mend its file, or delete it.")
            raise LabirintoError(message.format(name=name))
        maze = from_json(level)
        maze.name = "".join(filter(str.isprintable, name))
        return maze

    def save(self, name: str, maze: Maze) -> str:
        """Save under `name` and return the path. A level that it replaces goes to the trash."""
        if not name.strip():
            raise LabirintoError(_("Give the level a name."))
        if len(name) > LONGEST_NAME:
            message = _("That name is too long. Use up to {count} characters.")
            raise LabirintoError(message.format(count=LONGEST_NAME))
        level, path = to_json(maze) | {"name": name}, self._path(name)
        try:
            with disk.locked(self.folder):
                if (old := disk.read_file(path)) is not None:
                    self._keep_replaced(name, path, old)
                disk.write_json(path, level, indent=1 if maze.shape == SQUARE else None)
        except TROUBLE as error:
            if isinstance(error, LabirintoError) and error.__cause__ is None:
                raise
            message = _("Cannot save “{name}”: {reason}.")
            raise LabirintoError(message.format(name=name, reason=cause(error))) from error
        return path

    def delete(self, name: str) -> None:
        """Move a level to the trash folder, from which it can be opened like any other file."""
        path = self._path(name)
        try:
            with disk.locked(self.folder), contextlib.suppress(FileNotFoundError):
                kept = disk.unused_path(self._in_trash(path, ".deleted"), ".json")
                patiently(os.rename, path, kept)
        except OSError as error:
            message = _("Cannot delete “{name}”: {reason}.")
            self._notices.tell(message.format(name=name, reason=cause(error)))

    def save_draft(self, maze: Maze) -> None:
        self._drafts.save(maze)

    def load_draft(self) -> Maze | None:
        return self._drafts.load()

    def discard_draft(self) -> None:
        self._drafts.discard()

    def _path(self, name: str) -> str:
        usual = os.path.join(self.folder, disk.file_name(name))
        if os.path.isfile(usual):
            return usual
        return next((entry.path for entry in self.entries() if entry.name == name), usual)

    def _keep_replaced(self, name: str, path: str, old: bytes) -> None:
        level = disk.parse(old)
        if is_too_new(level):
            message = _("The level “{name}” is from a newer Labirinto. Choose another name.")
            raise LabirintoError(message.format(name=name))
        try:
            from_json(level)
        except LabirintoError:
            kept = disk.damaged_path(path)
            write_atomically(kept, old)
            self._notices.set_aside(path, kept)
        else:
            write_atomically(self._in_trash(path, ".previous.json"), old)

    def _in_trash(self, path: str, ending: str) -> str:
        make_folder(self.trash)
        return os.path.join(self.trash, os.path.basename(path).removesuffix(".json") + ending)


def _name_of(path: str) -> str:
    """The name that a level was saved under; for a file put there by hand, the file's own."""
    base = os.path.basename(path)
    with contextlib.suppress(OSError, ValueError), open_to_read(path) as file:
        if found := re.search(rb'"name":\s*("(?:[^"\\]|\\.)*")', file.read(HEAD)):
            name: str = json.loads(found[1])
            if disk.file_name(name) == base:
                return name
    return base.removesuffix(".json")
