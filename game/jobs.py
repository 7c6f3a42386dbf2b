"""The one way to work in the background: a function in a thread, with its result or its error.

Use it only for work that cannot be a coroutine, such as a call into a library or a read that
blocks. All else takes a share of each frame: see `playback/pace.py`.
"""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Job(Generic[T]):
    """Starts at once. Its owner calls `result` in the end, or an error in it would go unseen.

    The program can end in the middle of it, unless it `must_finish`, as writing a file may.
    """

    def __init__(self, work: Callable[[], T], must_finish: bool = False) -> None:
        self._value: T
        self._error: BaseException | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=not must_finish)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def wait(self, seconds: float | None = None) -> bool:
        """Wait that long at most, or to the end, and say whether it is done."""
        self._thread.join(seconds)
        return self.done

    def result(self) -> T:
        """Wait for what the work returns. What it raised is raised here, in the caller's thread."""
        self.wait()
        if self._error is not None:
            raise self._error
        return self._value

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._value = work()
        except BaseException as error:
            self._error = error
