"""Gathering the source in what a student handed in. No name or size in an archive is trusted."""

import lzma
import os
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import IO

from game.errors import LabirintoError
from game.files import cannot_read, open_to_read
from game.i18n import _
from game.students.programs.finding import LARGEST_SOURCE, NoProgram, files_in, is_junk
from game.students.programs.source import language_of

ARCHIVE = re.compile(r"\.(zip|jar|tar|tgz|tar\.gz|tar\.xz|tar\.bz2)$", re.IGNORECASE)
MOST_BYTES = 100 << 20  # unpacked, for one student
MOST_FILES = 20_000
DEEPEST = 3  # archives within archives

Opener = Callable[[], IO[bytes] | None]

_DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError, ValueError)
_RESERVED = re.compile(r"^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))", re.IGNORECASE)


def safe_name(name: str) -> str:
    """One part of a path, which every system takes for a plain file or folder."""
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]', "_", name).rstrip(". ")
    while len(name.encode()) > 200:
        name = name[:60] + name[61:] if len(name) > 80 else name[1:]
    return _RESERVED.sub("_", name) or "_"


class Unpacker:
    """Copies source files into a folder, and only notes the names of all others."""

    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self.others: list[str] = []
        self._bytes_left, self._files_left = most_bytes, MOST_FILES

    def gather(self, path: str, target: Path) -> None:
        """`path` is a file, which becomes `target`, or a folder."""
        files = islice(files_in(path), MOST_FILES) if os.path.isdir(path) else [path]
        for file in files:
            inner = [] if file == path else os.path.relpath(file, path).split(os.sep)
            try:
                self._take(partial(open_to_read, file), target.joinpath(*inner), DEEPEST)
            except OSError as error:
                raise cannot_read(os.path.basename(file), error) from error

    def unpack_class(self, path: str, target: Path) -> None:
        """Archives within it stay as they are. A file that is no source is there, but empty."""
        try:
            with open_to_read(path) as archive:
                for parts, opener in self._members(archive, os.path.basename(path)):
                    most = MOST_BYTES if ARCHIVE.search(parts[-1]) else LARGEST_SOURCE
                    is_wanted = language_of(parts[-1]) or ARCHIVE.search(parts[-1])
                    _write(target.joinpath(*parts), self._read(opener, most) if is_wanted else b"")
        except OSError as error:
            raise cannot_read(path, error) from error
        except (*_DAMAGE, RuntimeError) as error:
            raise _cannot_open(os.path.basename(path)) from error

    def _take(self, opener: Opener, target: Path, depth: int) -> None:
        if language_of(target.name):
            _write(target, self._read(opener, LARGEST_SOURCE))
        elif ARCHIVE.search(target.name) and depth:
            archive = BytesIO(self._read(opener, MOST_BYTES))
            try:
                for parts, inner in self._members(archive, target.name):
                    if not parts[-1].lower().endswith(".jar"):  # a library
                        self._take(inner, target.joinpath(*parts), depth - 1)
            except NotImplementedError as error:  # a kind of compression that Python lacks
                message = _("Unpack it into a folder, and mark again.")
                raise LabirintoError(f"{target.name}: {message}") from error
            except (*_DAMAGE, RuntimeError) as error:  # the last is for a password
                raise _cannot_open(target.name) from error
        else:
            self.others.append(target.name)

    def _members(self, archive: IO[bytes], name: str) -> Iterator[tuple[list[str], Opener]]:
        for member, opener in self._listing(archive, name):
            self._spend(files=1)
            parts = [part for part in re.split(r"[/\\]", member) if part.strip(". ")]
            if parts and not any(map(is_junk, parts)):
                yield [safe_name(part[-300:]) for part in parts[-12:]], opener

    def _listing(self, archive: IO[bytes], name: str) -> Iterator[tuple[str, Opener]]:
        if name.lower().endswith((".zip", ".jar")):
            with zipfile.ZipFile(archive) as zipped:
                for entry in zipped.infolist():
                    if not entry.filename.endswith(("/", "\\")):
                        yield _name_of(entry), partial(zipped.open, entry)
        else:
            with tarfile.open(fileobj=archive) as tarred:
                for member in tarred:
                    self._spend(member.size + 512)  # even skipping it means unpacking it
                    if member.isfile():
                        yield member.name, partial(tarred.extractfile, member)

    def _read(self, opener: Opener, most: int) -> bytes:
        """Of a longer file, just enough for it to be refused later, at its owner's cost alone."""
        with opener() or BytesIO() as file:
            data = file.read(most + 1)
        self._spend(len(data))
        return data

    def _spend(self, size: int = 0, files: int = 0) -> None:
        self._bytes_left, self._files_left = self._bytes_left - size, self._files_left - files
        if min(self._bytes_left, self._files_left) < 0:
            raise LabirintoError(_("It is too large to unpack. Take the source out of it by hand."))


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Without the flag for UTF-8, macOS writes UTF-8 anyway, and Windows its DOS code page."""
    if entry.flag_bits & 0x800:
        return entry.filename
    written = entry.filename.encode("cp437", "replace")
    with suppress(UnicodeDecodeError):
        return written.decode()
    return written.decode("cp850")


def _cannot_open(name: str) -> LabirintoError:
    return NoProgram(_("“{path}” is damaged, or needs a password.").format(path=name))


def _write(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(data)
