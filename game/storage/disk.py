"""Locks, safe file names and JSON: what every kind of save is made of."""

import contextlib
import itertools
import json
import os
import re
import time
import unicodedata
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeGuard

from game.files import make_folder, open_to_read, write_atomically

if TYPE_CHECKING:
    from filelock import BaseFileLock

Json = dict[str, Any]

LOCK_PATIENCE = 1.0  # seconds; a save holds the lock for milliseconds
SCRATCH_LIFE = 24 * 3600  # seconds after which a half-written file can belong to no running save


def take_lock(path: str, patience: float) -> "BaseFileLock":
    """Hold `path`, or raise TimeoutError. The system frees the lock when its holder dies."""
    from filelock import FileLock  # slow to import, and the first frame does not need it

    make_folder(os.path.dirname(path))
    lock = FileLock(path, thread_local=False)
    lock.acquire(timeout=patience, poll_interval=0.002)
    return lock


@contextlib.contextmanager
def locked(folder: str) -> Iterator[None]:
    """Keep other copies of the game from saving in `folder`."""
    lock = take_lock(os.path.join(folder, ".lock"), LOCK_PATIENCE)
    try:
        _sweep(folder)
        yield
    finally:
        lock.release()


def _sweep(folder: str) -> None:
    """Remove the scratch files that killed saves left behind."""
    for name in os.listdir(folder):
        if name.startswith(".labirinto-") and name.endswith(".tmp"):
            path = os.path.join(folder, name)
            with contextlib.suppress(OSError):
                if time.time() - os.path.getmtime(path) > SCRATCH_LIFE:
                    os.remove(path)


def newest_first(folder: str) -> list[tuple[float, str]]:
    """When each JSON file in `folder` was written, and its path."""
    found = []
    with contextlib.suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as entries:
        for entry in entries:
            with contextlib.suppress(FileNotFoundError):
                if entry.name.endswith(".json") and entry.name[0] != "." and entry.is_file():
                    found.append((entry.stat().st_mtime, entry.path))
    return sorted(found, reverse=True)


def file_name(name: str) -> str:
    """A file name that every system accepts, and that no other `name` gets, whatever its case."""
    plain = re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name) and len(name) <= 80
    if plain and not re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name):  # devices, on Windows
        return f"{name}.json"
    from hashlib import sha256

    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    readable = "-".join(re.findall(r"[a-z0-9]+", letters))[:40]
    return f"{readable}_{sha256(name.encode(errors='surrogatepass')).hexdigest()[:16]}.json"


def unused_path(stem: str, extension: str) -> str:
    paths = (f"{stem}-{number}{extension}" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def damaged_path(path: str) -> str:
    """Where to set a damaged file aside, clear of any that was set aside before."""
    return unused_path(f"{path}.damaged", "")


def read_file(path: str) -> bytes | None:
    try:
        with open_to_read(path) as file:
            return file.read()
    except (FileNotFoundError, NotADirectoryError):
        return None


def parse(raw: bytes) -> Json | None:
    """The JSON object in `raw`, or None if it holds anything else."""
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None


def write_json(path: str, data: Json, indent: int | None = None) -> None:
    write_atomically(path, json.dumps(data, indent=indent).encode() + b"\n")


def is_integer(value: object, lowest: int = -(2**63), highest: int = 2**64) -> TypeGuard[int]:
    return type(value) is int and lowest <= value <= highest
