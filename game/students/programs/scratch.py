"""A temporary folder for a student's program, and what the program saves there."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from game.students.programs.finding import files_in

PATIENCE = 5.0  # seconds
MOST_FILES, MOST_SAVED, LARGEST_SAVED = 5000, 5, 400_000


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Windows keeps hold of a folder for a moment after the program that ran in it has ended."""
    temporary = tempfile.TemporaryDirectory(prefix="labirinto-", ignore_cleanup_errors=True)
    folder = Path(temporary.name).resolve()
    try:
        yield folder
    finally:
        deadline = time.monotonic() + PATIENCE
        temporary.cleanup()
        while os.path.exists(folder) and time.monotonic() < deadline:
            time.sleep(0.05)
            temporary.cleanup()


def stamps_in(folder: str) -> dict[str, tuple[int, int]]:
    stamps = {}
    for file in islice(files_in(folder), MOST_FILES):
        with suppress(OSError):
            stamps[file] = (facts := os.stat(file)).st_mtime_ns, facts.st_size
    return stamps


def saved_since(before: dict[str, tuple[int, int]], folder: str) -> bytes:
    """The text files that are new or changed, one after another."""
    changed = (file for file, stamp in stamps_in(folder).items() if before.get(file) != stamp)
    texts = []
    for file in islice(changed, 10 * MOST_SAVED):
        with suppress(OSError), open(file, "rb") as saved:
            texts.append(saved.read(LARGEST_SAVED))
    return b"\n".join([text for text in texts if text and b"\0" not in text][:MOST_SAVED])
