"""The process in which a student's Python program runs, without its sleeps and pauses."""

import builtins
import contextlib
import io
import opcode
import os
import re
import sys
import time
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import Any

from game.students.programs import stand_ins
from game.students.programs.locating import TOP, located, placed

CLEAR_SCREEN = "\x1b[2J\x1b[H"
PRESS_ENTER = r"(?i)\b(?:press(?:ione)?|hit|aperte|tecle)\b.{0,20}\b(?:enter|return|key|tecla)\b"
MOST_PAUSES = 100_000  # after which a loop that waits for the end of its input gets it
# Python has these before any script begins, so no file of a student's can stand in for them.
_FIRST_MODULES = ("__main__", "abc", "codecs", "io", "os", "site", "stat", "time", "sys")


def main(arguments: Sequence[str]) -> int:
    """A module whose `main` stands in for `run_script`, or "-"; the script; its arguments."""
    runner, script, *rest = arguments
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    _skip_waits()
    stand_ins.supply(os.environ.get(stand_ins.UNUSED, "").split())
    try:
        (run_script if runner == "-" else import_module(runner).main)(script, rest)
    except Exception as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename != script:
            trace = trace.tb_next
        trace = trace or error.__traceback__
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        return 1
    return 0


def run_script(script: str, arguments: Sequence[str]) -> None:
    """As `python script arguments` would. What it raises is raised here."""
    with open(script, encoding="utf-8") as file:
        code = compile(text := file.read(), script, "exec", dont_inherit=True)
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__, sys.argv = script, [script, *arguments]
    folder = os.path.dirname(script) or os.getcwd()
    sys.path[:0] = [folder, os.environ.get(TOP, folder), os.getcwd()]
    theirs = {name.removesuffix(".py") for name in os.listdir(folder) if name.endswith(".py")}
    theirs |= {"game"}.intersection(os.listdir(folder))
    for name in list(sys.modules):  # their queue.py or game/, and not what we had imported
        if name.partition(".")[0] in theirs.difference(_FIRST_MODULES):
            del sys.modules[name]
    if re.search(r"^from +\.", text, re.MULTILINE):  # as `python -m` would
        package = sys.modules["program"] = ModuleType("program")
        package.__path__, module.__package__ = [folder], "program"
    _allow_for(text)
    vars(builtins).setdefault("exit", sys.exit)  # a stand-alone build lacks these two
    vars(builtins).setdefault("quit", sys.exit)
    exec(code, vars(module))


def _allow_for(text: str) -> None:
    """For a script that sets up the console of Windows, or starts a thread for a larger stack."""
    if "windll" in text:
        vars(import_module("ctypes")).setdefault("windll", stand_ins.Blank())
    is_awaited = re.search(r"(\w+)\.start\(\)\s+\1\.join\(\)|\.start\(\)\s*\Z", text)
    if is_awaited and text.count(".start()") == text.count("Thread(") == 1:
        thread = import_module("threading").Thread
        thread.start, thread.join = lambda self: self.run(), lambda self, timeout=None: None
    if "subprocess" in text and re.search(r"""["'](?:cls|clear)["']""", text):
        for name in ("call", "run"):
            vars(import_module("subprocess"))[name] = lambda command, **_how: _system(command)


def _system(command: object) -> int:
    if re.search(r"(?i)\b(?:cls|clear)\b", str(command)):
        print(end=CLEAR_SCREEN)
    return 0


def _has_an_answer_next() -> bool:
    """Whether the next line of the input holds something, which a pause must leave there."""
    with contextlib.suppress(OSError, ValueError):
        at, line = sys.stdin.tell(), sys.stdin.readline()
        sys.stdin.seek(at)
        return bool(line.strip())
    return False


def _skip_waits() -> None:
    read_line, open_file, pauses = input, open, iter(range(1, MOST_PAUSES))

    def input_or_pause(prompt: object = "") -> str:
        caller = sys._getframe(1)
        following = caller.f_code.co_code[caller.f_lasti + 2 :: 2].lstrip(b"\0")  # less caches
        is_unwanted = following[0] == opcode.opmap["POP_TOP"]
        if is_unwanted and re.search(PRESS_ENTER, str(prompt)) and _has_an_answer_next():
            print(end=str(prompt))
            return ""
        try:
            return read_line(prompt)
        except EOFError:
            if is_unwanted and next(pauses, None):
                return ""  # nobody wanted the answer: it was "Press Enter"
            raise

    def open_located(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        return open_file(located(file) if "r" in mode else placed(file), mode, *rest, **options)

    vars(builtins)["open"] = vars(io)["open"] = open_located
    vars(os)["get_terminal_size"] = lambda *_stream: os.terminal_size((120, 40))
    vars(builtins)["input"] = input_or_pause
    vars(os)["system"] = _system
    vars(time)["sleep"] = lambda _seconds: None
