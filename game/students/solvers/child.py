"""The child process that runs a student's solver. `process.py` describes what the two say."""

import contextlib
import io
import json
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Sequence
from types import GeneratorType, ModuleType
from typing import TYPE_CHECKING, Any, BinaryIO

from game.errors import LabirintoError
from game.i18n import _, use_language
from game.jobs import Job
from game.maze.grid import Maze
from game.students.solvers.maze import StudentMaze
from game.students.solvers.referee import BrokenRule, Referee
from game.students.solvers.source import at_line, compile_solver

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

DEEPEST_RECURSION = 50_000
STACK_BYTES = 128 << 20  # room for that depth
SPARE_DEPTH = 1000


def main(arguments: Sequence[str]) -> int:
    """`arguments` are the solver's file and the language."""
    path, language = arguments[-2:]
    use_language(language)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl+C, and ends us
    orders, answers = _take_standard_streams()
    if orders.peek(1):
        maze: Maze = pickle.load(orders)  # from our own parent; nothing pickled goes the other way
        sys.setrecursionlimit(min(maze.width * maze.height, DEEPEST_RECURSION) + SPARE_DEPTH)
        with contextlib.suppress(ValueError, RuntimeError):
            threading.stack_size(STACK_BYTES)
        Job(lambda: _answer(path, maze, answers))
        orders.read()  # which ends when the parent does
    os._exit(0)  # a normal exit would wait for any thread that the solver started


def _take_standard_streams() -> tuple[io.BufferedReader, BinaryIO]:
    """Keep the pipes for ourselves, so that nothing that the solver writes is taken for a step."""
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere if sys.stderr is None else 2, 1)
    sys.stdout = sys.stderr = io.TextIOWrapper(
        _Printed(answers), "utf-8", "backslashreplace", newline="\n", write_through=True
    )
    return orders, answers


class _Printed(io.FileIO):
    """Hands what the solver prints to the parent, which knows where and how to show text."""

    def __init__(self, answers: BinaryIO) -> None:
        super().__init__(1, "wb", closefd=False)
        self._answers = answers

    def write(self, data: "ReadableBuffer") -> int:
        text = bytes(data)
        self._answers.write(b"print %s\n" % text.hex().encode())
        self._answers.flush()
        return len(text)


def _answer(path: str, maze: Maze, answers: BinaryIO) -> None:
    try:
        outcome, tiles = _run(path, maze, answers)
        last_line = " ".join([outcome, *map(str, tiles)])
    except LabirintoError as error:
        last_line = f"error {json.dumps(str(error))}"
    except BaseException as error:
        last_line = f"error {json.dumps(str(_explain(path, error)))}"
    with contextlib.suppress(OSError, ValueError, AttributeError):
        sys.stdout.flush()
    with contextlib.suppress(OSError):
        answers.write(last_line.encode() + b"\n")
        answers.flush()
    os._exit(0)


def _run(path: str, maze: Maze, answers: BinaryIO) -> tuple[str, list[int]]:
    solve, referee = _load(path), Referee(maze)
    search = returned = solve(StudentMaze(maze))
    while isinstance(search, GeneratorType):
        try:
            step = referee.step(next(search))
        except StopIteration as end:
            returned = end.value
            break
        except BrokenRule as foul:
            while isinstance(search.gi_yieldfrom, GeneratorType):
                search = search.gi_yieldfrom
            assert search.gi_frame
            raise at_line(search.gi_code.co_filename, search.gi_frame.f_lineno, str(foul)) from None
        answers.write(b"%d %d\n" % step)
        answers.flush()  # the next thing that it does may be an endless loop
    try:
        return referee.ending(returned)
    except BrokenRule as foul:
        line = getattr(getattr(solve, "__code__", None), "co_firstlineno", None)
        raise at_line(path, line, str(foul)) from None


def _load(path: str) -> Any:
    code = compile_solver(path)
    module = sys.modules["student_solver"] = ModuleType("student_solver")
    module.__file__, sys.argv = path, [path]
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    exec(code, vars(module))
    if not callable(getattr(module, "solve", None)):
        raise at_line(path, None, _("There is no function to run. Write one: def solve(maze):"))
    return module.solve


def _explain(path: str, error: BaseException) -> LabirintoError:
    """The exception, at the last line of the student's file that was running."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [number for frame, number in frames if frame.f_code.co_filename == path]
    complaint = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, RecursionError):
        complaint = _(
            "The recursion went too deep. Mark a tile as seen before you search on from it; "
            "on a very large maze, keep your own stack in a list."
        )
    elif isinstance(error, EOFError):
        complaint = _("A solver cannot read the keyboard; take input() out.")
    elif isinstance(error, SystemExit):
        complaint = _("A solver ends with return, not with exit().")
    return at_line(path, lines[-1] if lines else None, complaint)
