"""A versioned JSON file that several copies of the game may change at once.

A save is a change, not a snapshot: under the lock, it is applied to what is on disk at that moment,
so nothing that another copy saved is lost. A change that cannot be saved waits for the next try.
"""

import copy
import os
from collections.abc import Callable
from typing import NamedTuple

from game.files import patiently, write_atomically
from game.storage import disk
from game.storage.disk import Json
from game.storage.notices import TROUBLE, Notices

Change = Callable[[Json], None]


class Schema(NamedTuple):
    """One kind of file. To change its layout, append a migration: that raises its version."""

    salvage: Callable[[Json], Json]  # the same data without whatever is not valid in it
    migrations: tuple[Change, ...] = ()  # the first turns version 1 into 2, and so on
    version_key: str = "version"
    indent: int | None = 2

    @property
    def version(self) -> int:
        return len(self.migrations) + 1


class TooNew(Exception):
    """The file was written by a later version of the game."""


class Document:
    """`data` is the file as last seen, plus the changes that are not saved yet."""

    def __init__(self, path: str, schema: Schema, notices: Notices) -> None:
        self.path, self._schema, self._notices = path, schema, notices
        self.data: Json = {}
        self._unsaved: list[Change] = []
        self.reload()

    def reload(self) -> None:
        try:
            self.data, damaged = self._decode(disk.read_file(self.path))
        except TooNew:
            self._notices.too_new(self.path)
        except OSError as error:
            self._notices.cannot_read(self.path, error)
        else:
            for change in self._unsaved:
                change(self.data)
            if damaged:
                self._save()

    def change(self, change: Change) -> None:
        change(self.data)
        self._unsaved.append(change)
        self._save()

    def flush(self) -> None:
        """Try again whatever could not be saved."""
        if self._unsaved:
            self._save()

    def _save(self) -> None:
        try:
            with disk.locked(os.path.dirname(self.path)):
                raw = disk.read_file(self.path)
                saved, damaged = self._decode(raw)
                merged = copy.deepcopy(saved)
                for change in self._unsaved:
                    change(merged)
                if damaged and raw is not None:
                    self._set_aside(raw, anything_left=bool(merged))
                if merged and (damaged or merged != saved):
                    stamp = {self._schema.version_key: self._schema.version}
                    disk.write_json(self.path, stamp | merged, self._schema.indent)
                self.data, self._unsaved = merged, []
        except TooNew:
            self._notices.too_new(self.path)
        except TROUBLE as error:
            self._notices.cannot_save(error)

    def _set_aside(self, raw: bytes, anything_left: bool) -> None:
        kept = disk.damaged_path(self.path)
        if anything_left:
            # A copy, so that the valid part stays in place if we are killed before rewriting it.
            write_atomically(kept, raw)
        else:
            patiently(os.rename, self.path, kept)
        self._notices.set_aside(self.path, kept)

    def _decode(self, raw: bytes | None) -> tuple[Json, bool]:
        """The valid part of a file in today's layout, and whether it had any other part."""
        if raw is None:
            return {}, False
        data = disk.parse(raw)
        if data is None:
            return {}, True
        version = data.pop(self._schema.version_key, 1)
        if not disk.is_integer(version, lowest=1):
            return {}, True
        if version > self._schema.version:
            raise TooNew
        try:
            for migrate in self._schema.migrations[version - 1 :]:
                migrate(data)
        except (LookupError, TypeError, ValueError, AttributeError):
            return {}, True
        valid = self._schema.salvage(data)
        return valid, valid != data
