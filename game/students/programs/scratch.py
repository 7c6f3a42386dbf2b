"""A temporary folder for a student's program."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 5.0  # seconds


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
        while folder.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
            temporary.cleanup()
