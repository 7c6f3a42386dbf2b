"""Keeping the system's drivers from talking over our own message."""

import contextlib
import os
import sys
from collections.abc import Iterator


@contextlib.contextmanager
def drivers_hushed() -> Iterator[None]:
    """With no sound card or no display, ALSA and Wayland complain straight to standard error."""
    with contextlib.ExitStack() as undo:
        if sys.platform == "linux":
            with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
                original = os.dup(2)
                undo.callback(os.close, original)
                undo.callback(os.dup2, original, 2)
                os.dup2(nowhere.fileno(), 2)
        yield
