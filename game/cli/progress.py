"""Telling a person that long work goes on: a live line on a terminal, or else one plain line.

The work never looks at the clock. It leaves a title and a count here, and a job in the background
shows them once it has taken two seconds. That job does not use rich: beside a busy thread, an
import takes seconds.
"""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, redirect_stderr, redirect_stdout, suppress
from typing import Any, Self, TextIO, TypeVar

from game.cli.streams import spelled_out, tell
from game.i18n import _
from game.jobs import Job

T = TypeVar("T")

QUIET_SECONDS = 2.0
TICK = 0.25  # seconds between two looks at the work
_IDLE = 0.05  # of a tick: with less of the processor, we are waiting for a keyboard or a pipe
_BAR = 12  # characters


class ProgressLine:
    """Put a command's work inside `with ProgressLine(title) as progress:`; the rest is optional.

    The command may print as usual meanwhile.
    """

    def __init__(self, title: str = "") -> None:
        self.title = title
        self.fraction: float | None = None  # how much is done, if that is known
        self.note: Callable[[], str] = str  # asked for only when it is shown, by another thread
        self.is_waited_on = False  # set it again and again while another process does our work
        self._ended = threading.Event()
        self._terminal: _Terminal | None = None
        self._on_exit = ExitStack()

    def begin(self, title: str, note: Callable[[], str] = str) -> None:
        """Go on to the next part of the work."""
        self.title, self.note, self.fraction = title, note, None

    def reach(self, fraction: float) -> None:
        self.fraction = fraction

    def each(self, items: Iterable[T], total: int) -> Iterator[T]:
        for done, item in enumerate(items, 1):
            yield item
            self.fraction = done / total

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            terminal = self._terminal = _Terminal(sys.stderr)
            self._on_exit.enter_context(redirect_stderr(terminal.shared_with(sys.stderr)))
            if sys.stdout.isatty():
                self._on_exit.enter_context(redirect_stdout(terminal.shared_with(sys.stdout)))
            self._on_exit.callback(terminal.erase)
        self._on_exit.callback(Job(self._watch).wait)
        self._on_exit.callback(self._ended.set)
        return self

    def __exit__(self, *_error: object) -> None:
        self._on_exit.close()

    def _watch(self) -> None:
        worked, clock, processor = 0.0, time.monotonic(), time.process_time()
        while not self._ended.wait(TICK):
            passed, used = time.monotonic() - clock, time.process_time() - processor
            clock, processor = clock + passed, processor + used
            if used < _IDLE * passed and not self.is_waited_on:
                continue
            worked, self.is_waited_on = worked + passed, False
            if worked < QUIET_SECONDS:
                continue
            if self._terminal is None:
                tell(_joined(self.title, self._percent(), self.note(), _("Ctrl+C stops it.")))
                return
            seconds = f"{worked:.0f} s"
            self._terminal.draw(_joined(self.title, self._bar(), seconds, self.note()))

    def _percent(self) -> str:
        return f"{int(100 * self.fraction)}%." if self.fraction else ""

    def _bar(self) -> str:
        if (fraction := self.fraction) is None:
            return ""
        return f"{'█' * int(_BAR * fraction):░<{_BAR}} {int(100 * fraction)}% ·"


def _joined(*parts: str) -> str:
    return spelled_out(" ".join(filter(None, parts)))


class _Terminal:
    """The last line of a terminal. It needs no escape codes, which old Windows consoles lack."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._lock = threading.RLock()
        self._drawn = 0  # characters
        self._is_mid_line = False
        self._written_at = 0.0

    def draw(self, text: str) -> None:
        with self._lock:
            # Output that flows shows the progress by itself.
            if not self._is_mid_line and time.monotonic() - self._written_at > 2 * TICK:
                text = text[: self._columns() - 1]  # a line that wraps could not be erased
                self._put("\r" + text.ljust(self._drawn))
                self._drawn = len(text)

    def erase(self) -> None:
        with self._lock:
            if self._drawn:
                self._put("\r" + " " * self._drawn + "\r")
                self._drawn = 0

    def write(self, stream: TextIO, text: str) -> int:
        with self._lock:
            self.erase()
            if text:
                self._is_mid_line, self._written_at = not text.endswith("\n"), time.monotonic()
            return stream.write(text)

    def shared_with(self, stream: TextIO) -> Any:
        return _SharedStream(self, stream)

    def _columns(self) -> int:
        with suppress(OSError):
            return os.get_terminal_size(self._stream.fileno()).columns or 80
        return 80

    def _put(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)
            self._stream.flush()


class _SharedStream:
    """Stands in for a stream on that terminal, so that what is printed takes the line's place."""

    def __init__(self, terminal: _Terminal, stream: TextIO) -> None:
        self._terminal, self._stream = terminal, stream

    def write(self, text: str) -> int:
        return self._terminal.write(self._stream, text)

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)
