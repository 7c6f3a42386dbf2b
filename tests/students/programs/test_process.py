import sys

import psutil
import pytest

from game.students.programs.process import Limits, run_bounded


def run(tmp_path, code, **limits):
    return run_bounded([sys.executable, "-c", code], str(tmp_path), b"given", Limits(**limits))


def test_input_output_and_status(tmp_path):
    outcome = run(tmp_path, "import sys; print(input(), end=''); sys.exit('bad')")
    assert outcome[:3] == ("exit", 1, b"given")
    assert outcome.errors.strip() == b"bad"


@pytest.mark.parametrize(
    ("code", "limits", "ending"),
    [
        ("while True: pass", {"seconds": 0.2}, "time"),
        ("import time; time.sleep(600)", {"clock_seconds": 0.3}, "stalled"),
        ("a = b'x' * 90_000_000\nwhile True: pass", {"memory": 60 << 20}, "memory"),
        ("while True: print('x' * 999)", {"output": 5000}, "output"),
        ("print('x' * 9999)", {"output": 5000}, "output"),
    ],
)
def test_limits(tmp_path, code, limits, ending):
    outcome = run(tmp_path, code, **limits)
    assert outcome.ending == ending
    assert len(outcome.output) <= 5000


@pytest.mark.parametrize("then", ["", "while True: pass"])
def test_what_it_started_ends_with_it(tmp_path, then):
    code = "import subprocess, sys\n"
    code += "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'])\n"
    outcome = run(tmp_path, f"{code}print(child.pid, flush=True)\n{then}", seconds=2)
    try:
        child = psutil.Process(int(outcome.output))
        assert child.status() == psutil.STATUS_ZOMBIE or not psutil.wait_procs([child], 5)[1]
    except psutil.NoSuchProcess:
        pass
