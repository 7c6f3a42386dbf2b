"""Taking what another program sends without ever waiting long for it."""

import threading
from collections import deque
from collections.abc import Generator
from contextlib import closing
from typing import Generic, TypeVar

from game.jobs import Job

T = TypeVar("T")
CAPACITY = 8
MOMENT = 0.001  # seconds


class Relay(Generic[T]):
    """Runs a generator as a job, at most a few items ahead of whoever takes them."""

    def __init__(self, source: Generator[T, None, None]) -> None:
        self._items: deque[T] = deque()
        self._changed = threading.Condition()
        self._has_ended = False
        self._error: Exception | None = None
        Job(lambda: self._pump(source))

    def take(self, patience: float = MOMENT) -> T | None:
        """The next item, or None if none comes in time. Raises what the generator raised."""
        with self._changed:
            if not self._items and not self._has_ended:
                self._changed.wait(patience)
            if self._items:
                self._changed.notify_all()
                return self._items.popleft()
            error, self._error = self._error, None
        if error:
            raise error
        return None

    def has_items(self) -> bool:
        return bool(self._items)

    def is_done(self) -> bool:
        return self._has_ended and not self._items and not self._error

    def close(self) -> None:
        with self._changed:
            self._has_ended = True
            self._items.clear()
            self._changed.notify_all()

    def _pump(self, source: Generator[T, None, None]) -> None:
        try:
            with closing(source):
                for item in source:
                    with self._changed:
                        self._changed.wait_for(lambda: len(self._items) < CAPACITY)
                        if self._has_ended:
                            return
                        self._items.append(item)
                        self._changed.notify_all()
        except Exception as error:
            self._error = error
        finally:
            with self._changed:
                self._has_ended = True
                self._changed.notify_all()
