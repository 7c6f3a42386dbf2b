"""A student's `.py` file as a solver. It runs in a child process, so it cannot freeze the game.

The child is sent the maze, and answers in lines: "KIND TILE" for each step and "print HEX" for
what the solver prints, then one of "found TILE...", "no-path", "gave-up" or "error MESSAGE".
"""

import contextlib
import json
import os
import pickle
import subprocess
import sys
import time
import weakref
from collections.abc import Generator
from functools import partial

import game
from game.errors import LabirintoError
from game.i18n import N_, _, language
from game.maze.grid import Maze
from game.maze.steps import FOUND, GAVE_UP, NO_PATH, WAITING, GaveUp, Search
from game.solvers.table import Memory, Solver
from game.students.relay import Relay
from game.students.solvers.source import compile_solver, words_in

SECONDS_BEFORE_NOTICE = 4.0
CHUNK = 1 << 14
_BOOTSTRAP = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from game.students.solvers.child import main; sys.exit(main(sys.argv[2:]))"
)


def student_solver(path: str) -> Solver:
    """Only compiles the file, so that a syntax error is told at once; `search` runs it."""
    words = words_in(compile_solver(path))
    memory: Memory = "stack" if "dead" in words else "walker"
    if "frontier" in words:
        memory = "heap" if "heapq" in words else "queue"
    name = os.path.basename(path)
    about = N_("Your own solver. Each of its steps is checked, and so is its path.")
    return Solver(name, partial(_search, path), memory, name, about)


def _search(path: str, maze: Maze) -> Search:
    child = subprocess.Popen(
        _command(path),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
        # On Windows it shares our console. If we have none, one must not pop up for it.
        creationflags=0 if os.isatty(2) else getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    end_child = weakref.finalize(child, _end, child)  # at exit too, if nobody closes us
    answers = Relay(_converse(child, maze))
    silent_since, has_warned = None, False
    try:
        while not answers.is_done():
            has_stepped = False
            for line in answers.take() or ():
                word, _space, rest = line.partition(b" ")
                if word.isdigit():
                    has_stepped = True
                    yield int(word), int(rest)
                elif word == b"print":
                    _show(bytes.fromhex(rest.decode()).decode(errors="replace"))
                else:
                    return _ending(word.decode(), rest)
            if has_stepped:
                silent_since = None
                continue
            silent_since = silent_since or time.monotonic()
            if time.monotonic() - silent_since > SECONDS_BEFORE_NOTICE and not has_warned:
                has_warned = True
                message = _("Still waiting for {file}. Is it in an endless loop? Ctrl+C stops it.")
                _show(message.format(file=path) + "\n")
            yield WAITING
    finally:
        answers.close()
        end_child()
    message = _("{file} stopped with no answer. Did it run out of memory, or end the process?")
    raise LabirintoError(message.format(file=path))


def _command(path: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--student-child", path, language()]
    # -P keeps a student's own "random.py" or "game.py" from standing in for ours.
    root = os.path.dirname(os.path.dirname(os.path.abspath(game.__file__)))
    return [sys.executable, "-P", "-B", "-c", _BOOTSTRAP, root, path, language()]


def _converse(child: "subprocess.Popen[bytes]", maze: Maze) -> Generator[list[bytes], None, None]:
    """The child's input stays open to the end: when it closes, the child knows that we are gone."""
    assert child.stdin and child.stdout
    unsent = memoryview(pickle.dumps(maze))
    unfinished = bytearray()
    with child.stdin, child.stdout:
        with contextlib.suppress(OSError, ValueError):  # it died early, which its silence will tell
            while unsent:
                unsent = unsent[child.stdin.write(unsent) :]
        while chunk := child.stdout.read(CHUNK):
            head, newline, tail = chunk.rpartition(b"\n")
            if newline:
                yield (bytes(unfinished) + head).split(b"\n")
                unfinished.clear()
            unfinished += tail


def _ending(word: str, rest: bytes) -> list[int] | None:
    if word == FOUND:
        return list(map(int, rest.split()))
    if word == NO_PATH:
        return None
    if word == GAVE_UP:
        raise GaveUp
    raise LabirintoError(json.loads(rest))


def _show(text: str) -> None:
    if sys.stderr is not None:
        with contextlib.suppress(OSError):  # the search still matters when nobody can be told
            sys.stderr.write(text)
            sys.stderr.flush()


def _end(child: "subprocess.Popen[bytes]") -> None:
    if child.stdin:
        child.stdin.close()  # which reaches it even if `child` is only its launcher
    child.kill()
    child.wait()
