"""Running the game on a real terminal and reading its screen: a pty, or a console on Windows."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

MAIN = Path(__file__).parents[1] / "main.py"
PATIENCE = 60  # seconds


def screen_of(*arguments, until="$^"):
    """The screen when the game ends, or as soon as it matches `until`."""
    command = [sys.executable, str(MAIN), *map(str, arguments)]
    if sys.platform != "win32":
        return _on_a_pty(command, until)
    # This file again, in a console of its own that has no window.
    again = [sys.executable, __file__, until, *command]
    flags = subprocess.CREATE_NO_WINDOW
    return subprocess.check_output(again, stdin=subprocess.DEVNULL, creationflags=flags).decode()


def _watch(command, terminal, read_screen, until):
    deadline = time.monotonic() + PATIENCE
    streams = {"stdin": subprocess.DEVNULL, "stdout": terminal, "stderr": terminal}
    with subprocess.Popen(command, **streams) as game:
        while True:
            has_ended = game.poll() is not None or time.monotonic() > deadline
            screen = "\n".join(row.rstrip() for row in read_screen()).strip()
            if has_ended or (screen and re.search(until, screen)):
                game.kill()
                return screen
            time.sleep(0.05)


def _on_a_pty(command, until):
    import select

    ours, theirs = os.openpty()
    received = bytearray()

    def read_screen():
        while select.select([ours], [], [], 0)[0]:
            received.extend(os.read(ours, 1 << 16))
        for line in received.decode(errors="replace").split("\n"):
            row = ""
            for part in line.split("\r"):
                row = part + row[len(part) :]
            yield row

    try:
        return _watch(command, theirs, read_screen, until)
    finally:
        os.close(ours)
        os.close(theirs)


def _in_this_console(command, until):
    import ctypes
    import msvcrt

    console = os.open("CONOUT$", os.O_RDWR)
    handle = ctypes.c_void_p(msvcrt.get_osfhandle(console))
    columns, rows = os.get_terminal_size(_as_standard_error(console))

    def read_screen():
        text, count = ctypes.create_unicode_buffer(columns * rows + 1), ctypes.c_ulong()
        read = ctypes.windll.kernel32.ReadConsoleOutputCharacterW
        assert read(handle, text, columns * rows, 0, ctypes.byref(count))
        return [text.value[row * columns :][:columns] for row in range(rows)]

    return _watch(command, console, read_screen, until)


def _as_standard_error(console):
    """Windows tells the size of a standard stream only."""
    os.dup2(console, 2)
    return 2


if __name__ == "__main__":
    sys.stdout.buffer.write(_in_this_console(sys.argv[2:], sys.argv[1]).encode())
