"""Running a program within limits of time, memory and output, and ending all that it started.

The limits are against mistakes. They are no sandbox: the program has the user's rights.
"""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from typing import IO, Literal, NamedTuple

import psutil

from game.jobs import Job

# "time" is the processor's. "stalled" is the clock's: it waited, or the computer was busy.
Ending = Literal["exit", "time", "stalled", "memory", "output", "stopped"]

TICK = 0.05  # seconds between two looks at it
LARGEST_FILE = 256 << 20
KEPT_ERRORS = 1 << 16  # bytes from each end of standard error


class Limits(NamedTuple):
    seconds: float = 10.0  # of the processor, so that a busy computer changes nothing
    clock_seconds: float = 60.0
    memory: int = 1 << 30
    output: int = 8 << 20


class Outcome(NamedTuple):
    ending: Ending
    status: int  # 0 if all went well; on Linux and macOS, minus the signal that ended it
    output: bytes
    errors: bytes
    seconds: float  # of the processor, at the last look
    saved: bytes = b""  # the text of the files that it wrote, where the caller looks for them


def run_bounded(
    command: Sequence[str],
    folder: str,
    given: bytes = b"",
    limits: Limits | None = None,
    environment: Mapping[str, str] | None = None,
    should_stop: Callable[[], bool] = bool,
) -> Outcome:
    """`given` is its standard input. `should_stop` is asked twenty times a second."""
    limits = limits or Limits()
    with tempfile.TemporaryFile() as keyboard:
        keyboard.write(given)
        keyboard.seek(0)
        child = subprocess.Popen(
            _with_system_limits(command, limits),
            cwd=folder,
            env=_environment(environment or {}),
            stdin=keyboard,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    tree = _Tree(child)
    try:
        assert child.stdout and child.stderr
        output = _Collector(child.stdout, limits.output, 0)
        errors = _Collector(child.stderr, KEPT_ERRORS, KEPT_ERRORS)
        ending = _watch(tree, limits, output, should_stop)
    finally:
        tree.end()
    printed = output.result()
    if ending == "exit" and output.has_overflowed:
        ending = "output"
    return Outcome(ending, child.returncode, printed, errors.result(), tree.seconds)


def _watch(
    tree: "_Tree", limits: Limits, output: "_Collector", should_stop: Callable[[], bool]
) -> Ending:
    deadline, waiting = time.monotonic() + limits.clock_seconds, Job(tree.child.wait)
    while not waiting.wait(TICK):
        tree.measure()
        if should_stop():
            return "stopped"
        if output.has_overflowed:
            return "output"
        if tree.memory > limits.memory:
            return "memory"
        if tree.seconds > limits.seconds:
            return "time"
        if time.monotonic() > deadline:
            return "stalled"
    return "exit"


def _with_system_limits(command: Sequence[str], limits: Limits) -> list[str]:
    """These hold even if we are killed. The stack is the same everywhere, and no core is dumped."""
    if sys.platform == "win32":
        return list(command)
    bounds = {"c": 0, "s": 8192, "t": int(2 * limits.seconds) + 10, "f": LARGEST_FILE // 512}
    script = "".join(f"ulimit -{name} {most} 2>/dev/null; " for name, most in bounds.items())
    return ["/bin/sh", "-c", script + 'exec "$@"', "sh", *command]


def _environment(more: Mapping[str, str]) -> dict[str, str]:
    names = dict(os.environ)
    if getattr(sys, "frozen", False):  # PyInstaller points this at libraries of its own
        names["LD_LIBRARY_PATH"] = names.get("LD_LIBRARY_PATH_ORIG", "")
    # A window would wait for somebody to close it.
    return names | {"SDL_VIDEODRIVER": "dummy", "MPLBACKEND": "agg", **more}


class _Collector:
    """Reads a pipe to its end, and keeps so many bytes of its head and of its tail."""

    def __init__(self, pipe: IO[bytes], head: int, tail: int) -> None:
        self.has_overflowed = False
        self._kept = bytearray()
        self._job = Job(lambda: self._read(pipe, head, tail))

    def _read(self, pipe: IO[bytes], head: int, tail: int) -> None:
        with pipe:
            while chunk := pipe.read(1 << 16):
                self._kept += chunk
                if len(self._kept) > head + tail:
                    del self._kept[head : len(self._kept) - tail]
                    self.has_overflowed = True

    def result(self) -> bytes:
        self._job.wait(5)  # a process that got away may hold the pipe open
        return bytes(self._kept)


class _Tree:
    """A process and its descendants."""

    def __init__(self, child: "subprocess.Popen[bytes]") -> None:
        self.child, self.seconds, self.memory = child, 0.0, 0
        self._end_job: Callable[[], object] = bool
        if sys.platform == "win32":
            from game.students.programs.windows import confine

            self._end_job = confine(child.pid)
        self._processes: set[psutil.Process] = set()
        self._seconds_of: dict[tuple[int, int], float] = {}  # by process and thread
        self._looks = 0

    def measure(self) -> None:
        if self._looks % 10 == 0:
            with contextlib.suppress(psutil.Error, OSError):
                root = psutil.Process(self.child.pid)
                # Finding the others means listing every process there is, so a short run is spared
                # it. On Windows, though, the first may be only a launcher.
                looks_around = self._looks or sys.platform == "win32"
                for process in (root, *(root.children(recursive=True) if looks_around else ())):
                    self._processes.add(process)
        self._looks, self.memory = self._looks + 1, 0
        for process in self._processes:
            with contextlib.suppress(psutil.Error, OSError):
                if sys.platform == "win32":  # asked for a whole process's time, Wine gives ours
                    for thread, user, system in process.threads():
                        self._seconds_of[process.pid, thread] = user + system
                else:
                    self._seconds_of[process.pid, 0] = sum(process.cpu_times()[:2])
                self.memory += process.memory_info().rss
        self.seconds = sum(self._seconds_of.values())

    def end(self) -> None:
        self._end_job()
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(self.child.pid, signal.SIGKILL)
        for process in self._processes:  # some may have left the group
            with contextlib.suppress(psutil.Error, OSError):
                process.kill()
        with contextlib.suppress(PermissionError):  # Windows refuses one that is already ending
            self.child.kill()
        self.child.wait()
