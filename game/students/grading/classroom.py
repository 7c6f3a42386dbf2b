"""Marking many submissions side by side."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import psutil

from game.jobs import Job
from game.students.assignments.table import Assignment
from game.students.grading.marking import Mark, mark
from game.students.grading.running import LIMITS, Stopped
from game.students.grading.submissions import Submission
from game.students.grading.suite import suite

MOST_AT_ONCE = 8


def mark_all(
    submissions: Sequence[Submission],
    assignment: Assignment,
    on_progress: Callable[[float, int], object] = lambda _fraction, _marked: None,
) -> list[Mark]:
    """`on_progress` is called ten times a second, in the caller's thread."""
    cases, waiting, stop = suite(assignment), deque(enumerate(submissions)), threading.Event()
    marks: dict[int, Mark] = {}
    done = [0.0] * len(submissions)

    def work() -> None:
        with suppress(Stopped):
            while not stop.is_set():
                try:
                    place, submission = waiting.popleft()
                except IndexError:
                    return
                reach = partial(done.__setitem__, place)
                marks[place] = mark(submission, assignment, cases, stop.is_set, reach)
                reach(1.0)

    room = psutil.virtual_memory().available // LIMITS.memory
    at_once = max(1, min(psutil.cpu_count() or 1, room, MOST_AT_ONCE))
    jobs = [Job(work, must_finish=True) for _worker in range(at_once)]
    try:
        for job in jobs:
            while not job.wait(0.1):
                on_progress(sum(done) / len(done), len(marks))
            job.result()
    finally:
        stop.set()  # after Ctrl+C, no program and no temporary folder is left behind
        for job in jobs:
            job.wait()
    return [marks[place] for place in range(len(submissions))]
