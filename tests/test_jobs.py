import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.jobs import Job


def test_it_works_in_the_background_and_keeps_its_result():
    gate = threading.Event()
    job = Job(lambda: gate.wait() and "answer")
    assert not job.wait(0.001) and not job.done
    gate.set()
    assert (job.result(), job.result(), job.done) == ("answer", "answer", True)


@pytest.mark.parametrize("kind", [ValueError, SystemExit])
def test_its_error_is_raised_in_the_caller(kind):
    def fail():
        raise kind

    job = Job(fail)
    assert job.wait()
    with pytest.raises(kind):
        job.result()


@pytest.mark.parametrize(("must_finish", "printed"), [(False, ""), (True, "whole")])
def test_the_program_waits_only_for_one_that_must_finish(must_finish, printed):
    program = f"""
import threading
from game.jobs import Job
def work():
    threading.main_thread().join()
    threading.Event().wait({0.1 if must_finish else None})
    print("whole")
Job(work, must_finish={must_finish})
"""
    root, command = Path(__file__).parents[1], [sys.executable, "-c", program]
    result = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout.strip()) == (0, printed)
