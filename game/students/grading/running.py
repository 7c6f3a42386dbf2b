"""Running one program on maze after maze, without waiting longer than is needed."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from game.assets import asset_path
from game.students.assignments.rows import Rows, as_input
from game.students.assignments.table import Assignment
from game.students.grading.suite import is_fair
from game.students.grading.verdicts import Verdict, judge_answer, judge_run
from game.students.programs.building import Built, CannotRewrite, build
from game.students.programs.compilers import Changes
from game.students.programs.finding import Program
from game.students.programs.process import Limits, Outcome
from game.students.programs.source import decode

LIMITS = Limits(seconds=3, clock_seconds=30, memory=768 << 20, output=16 << 20)
MARGIN = 0.3  # seconds over twice its slowest right answer, for one that has run out of time
BATCH = 50  # mazes for one JVM
AGREEMENTS = 2
_END = b"\0\4"  # of one maze's output, as Batch.java writes it


class Stopped(Exception):
    """The user gave up waiting."""


@contextmanager
def ready_to_run(
    program: Program, assignment: Assignment, should_stop: Callable[[], bool]
) -> Iterator["Runner"]:
    changes = None
    if program.language == "java":
        batch = Path(asset_path("programs", "Batch.java"))
        changes = Changes(support={batch.name: batch.read_text("utf-8")})
    with ExitStack() as stack:
        try:
            built = stack.enter_context(build(program, changes))
        except CannotRewrite:
            built, changes = stack.enter_context(build(program)), None
        yield Runner(built, assignment, should_stop, can_batch=changes is not None)


class Runner:
    """Starting Java is most of the cost, so one JVM tries many mazes first. Its wrong answers are
    believed only once the program has printed the same in processes of its own.

    Once a program has run out of time, it gets little more than its right answers took.
    """

    def __init__(
        self, built: Built, assignment: Assignment, should_stop: Callable[[], bool], can_batch: bool
    ) -> None:
        self._built, self.assignment, self._should_stop = built, assignment, should_stop
        self.runs, self.seconds = 0, 0.0
        self.has_stalled = self._has_looped = False
        self._slowest: float | None = None  # of its right answers
        self._can_batch, self._agreements = can_batch, 0
        self._expected: list[Rows] = []
        self._batched: dict[Rows, bytes] = {}

    def expect(self, mazes: Iterable[Rows]) -> None:
        """These are likely to be run next."""
        self._expected = list(mazes)

    def run(self, rows: Rows, is_patient: bool = False) -> Verdict:
        self.runs += 1
        if self._can_batch and not is_patient and rows not in self._batched:
            self._run_batch(rows)
        needs_timing = self._has_looped and self._slowest is None
        if (printed := self._batched.get(rows)) and not (is_patient or needs_timing):
            verdict = judge_answer(decode(printed), rows, self.assignment)
            if verdict.is_right or self._agreements >= AGREEMENTS:
                return verdict
        limits = LIMITS
        if self._has_looped and not is_patient:
            enough = LIMITS.seconds / 2 if self._slowest is None else MARGIN + 2 * self._slowest
            limits = limits._replace(seconds=min(limits.seconds, enough))
        outcome = self._start(self._built, as_input(rows), limits)
        verdict = judge_run(outcome, rows, self.assignment, self._built.names)
        if printed:
            self._agreements += 1 if printed == outcome.output else -BATCH
        self.has_stalled |= outcome.ending == "stalled"
        if verdict.is_right:
            self._slowest = max(self._slowest or 0, outcome.seconds)
        elif verdict.problem == "endless" or outcome.seconds > LIMITS.seconds / 3:
            self._has_looped = True
        return verdict

    def _run_batch(self, first: Rows) -> None:
        ahead = [rows for rows in self._expected if rows not in self._batched and rows != first]
        mazes = [first, *filter(is_fair, ahead[:BATCH])]
        *java, main = self._built.command
        batch = replace(self._built, command=[*java, "labirinto_support.Batch", main])
        outcome = self._start(batch, "\0".join(map(as_input, mazes)), LIMITS)
        answers = outcome.output.split(_END)[:-1]
        self._batched.update(zip(mazes, answers, strict=False))
        self._can_batch = len(answers) == len(mazes)  # or it loops, or calls System.exit

    def _start(self, built: Built, given: str, limits: Limits) -> Outcome:
        outcome = built.run(given.encode(), limits, None, self._should_stop)
        if self._should_stop():
            raise Stopped
        self.seconds += outcome.seconds
        return outcome
