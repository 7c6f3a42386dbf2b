"""One submission's mark: building it, running it on the test mazes, and shrinking a failure."""

import re
import sys
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from game.errors import LabirintoError
from game.files import reason
from game.i18n import _
from game.maze.distances import distances
from game.students.assignments.rows import Rows, as_maze, best_path, is_walled_in
from game.students.assignments.table import Assignment
from game.students.grading.running import Runner, ready_to_run
from game.students.grading.shrinking import shrink, size
from game.students.grading.submissions import Submission, programs_in
from game.students.grading.suite import Case, small_mazes
from game.students.grading.verdicts import Verdict
from game.students.programs import outline
from game.students.programs.compilers import BuildError
from game.students.programs.finding import NoProgram, Program

HOPELESS = 8  # mazes on which it never ends, with none right, after which we stop
MOST_PROGRAMS = 4  # mains tried in one submission
SHRINKING_RUNS, SHRINKING_SECONDS = 120, 8.0
SMALL_TRIES = 40
TRIES = 3

# A library or a file that is not here, or a newer language than this computer's.
_PERHAPS_OURS = re.compile(
    r"No such file|file not found|package \S+ does not exist|preview feature"
    r"|not supported in -sou|No space left|cannot execute|Permission denied|cannot find -l"
    + "|f-string"
    * (sys.version_info < (3, 12))
)


class Mark(NamedTuple):
    submission: Submission
    score: int | None  # None is "cannot tell": the limit is ours, or this computer's
    sentence: str = ""
    problem: str | None = None
    language: str | None = None
    results: Sequence[tuple[Case, Verdict]] = ()
    failing: Rows | None = None
    verdict: Verdict | None = None  # on `failing`, or else the one in doubt


def mark(
    submission: Submission,
    assignment: Assignment,
    cases: Sequence[Case],
    should_stop: Callable[[], bool] = bool,
    on_progress: Callable[[float], object] = bool,
) -> Mark:
    """A fault of this computer may pass, as when a virus scanner holds a file for a moment."""
    for _try in range(TRIES):
        try:
            return _best_mark(submission, assignment, cases, should_stop, on_progress)
        except OSError as error:
            message = _("This computer could not run it ({error}).").format(error=reason(error))
    return Mark(submission, None, message)


def _best_mark(
    submission: Submission,
    assignment: Assignment,
    cases: Sequence[Case],
    should_stop: Callable[[], bool],
    on_progress: Callable[[float], object],
) -> Mark:
    """Of several programs in one submission, the best counts."""
    marks: list[Mark] = []
    try:
        with programs_in(submission) as programs:
            for program in programs[:MOST_PROGRAMS]:
                try:
                    with ready_to_run(program, assignment, should_stop) as runner:
                        one = _examine(submission, runner, cases, on_progress)
                except BuildError as error:
                    one = _unbuilt(submission, program, error)
                marks.append(one._replace(language=program.language))
                if one.score == 100:
                    return marks[-1]
            if len(programs) > MOST_PROGRAMS:
                raise LabirintoError(_("It holds many programs, and I cannot tell which to mark."))
    except NoProgram as error:
        return Mark(submission, 0, str(error), "no-program")
    except LabirintoError as error:
        return Mark(submission, None, str(error))
    return max(marks, key=lambda one: 100 if one.score is None else one.score)


def _unbuilt(submission: Submission, program: Program, error: BuildError) -> Mark:
    has_no_class = program.language == "java" and not outline.java_types(program.main)
    if has_no_class or (
        _PERHAPS_OURS.search(error.complaint) and not _lacks_own_file(program, error)
    ):
        doubt = _("It may need a file, a library or a newer compiler that this computer lacks.")
        return Mark(submission, None, f"{doubt} {error}")
    return Mark(submission, 0, str(error), "build")


def _lacks_own_file(program: Program, error: BuildError) -> bool:
    """A header in quotes is the student's to hand in."""
    code = "".join(source.text for source in program.sources)
    headers = re.findall(r'#\s*include\s*"([^"\n]+)"', code)
    return any(
        re.search(rf"{re.escape(one)}(: No such|' file not)", error.complaint) for one in headers
    )


def _examine(
    submission: Submission,
    runner: Runner,
    cases: Sequence[Case],
    on_progress: Callable[[float], object],
) -> Mark:
    results: list[tuple[Case, Verdict]] = []
    runner.expect(case.rows for case in cases)
    for case in cases:
        results.append((case, runner.run(case.rows)))
        if runner.has_stalled:
            return Mark(submission, None, results[-1][1].sentence)
        on_progress(0.8 * len(results) / len(cases))
        if [verdict.problem for _case, verdict in results] == ["endless"] * HOPELESS:
            break
    wrong = [(case.rows, verdict) for case, verdict in results if verdict.problem]
    doubts = [verdict for _case, verdict in results if verdict.is_in_doubt]
    # A few doubts beside a sure mistake leave a mark, from the mazes that could be judged.
    if doubts and (not wrong or 4 * len(doubts) > len(results)):
        return Mark(submission, None, doubts[0].sentence, results=results, verdict=doubts[0])
    if not wrong:
        return Mark(submission, 100, results=results)
    right = [case.rows for case, verdict in results if verdict.is_right]
    # Always saying "no path", or printing the maze back, is right now and then, and earns nothing.
    has_searched = any(len(best_path(rows) or ()) > 2 for rows in right)
    score = 100 * len(right) // (len(right) + len(wrong)) if has_searched else 0
    failing, verdict = _smallest_failure(runner, dict(wrong))
    sentence = " ".join(filter(None, (verdict.sentence, _on_direction(results) * has_searched)))
    return Mark(submission, score, sentence, verdict.problem, None, results, failing, verdict)


def _smallest_failure(runner: Runner, failures: dict[Rows, Verdict]) -> tuple[Rows, Verdict]:
    def fails(rows: Rows) -> bool:
        if (verdict := runner.run(rows)).problem:
            failures[rows] = verdict
        return bool(verdict.problem)

    def has_time() -> bool:
        is_spent = runner.runs > last_run or runner.seconds > last_second
        return not (is_spent or runner.has_stalled)

    def allow_more() -> tuple[int, float]:
        return runner.runs + SHRINKING_RUNS, runner.seconds + SHRINKING_SECONDS

    # With a wall all round, the student sees that the border is not the cause.
    first = min(failures, key=lambda rows: (size(rows)[0], not is_walled_in(rows), size(rows)))
    last_run, last_second = allow_more()
    smallest = shrink(first, fails, has_time, runner.expect)
    if size(smallest)[0] > 7:
        last_run, last_second = allow_more()
        mazes = [*islice(small_mazes(runner.assignment, not is_walled_in(first)), SMALL_TRIES)]
        runner.expect(mazes)
        if found := next((rows for rows in mazes if has_time() and fails(rows)), None):
            smallest = shrink(found, fails, has_time, runner.expect)
    # What the student is shown has been seen twice, the second time alone and with no hurry.
    if (verdict := runner.run(smallest, is_patient=True)).problem:
        return smallest, verdict
    return next(iter(failures.items()))


def _on_direction(results: Sequence[tuple[Case, Verdict]]) -> str:
    """A hint, if it fails on every maze that needs one direction, and on few others."""
    hints = {
        "DLR": _("It fails whenever the path must go up."),
        "ULR": _("It fails whenever the path must go down."),
        "UDR": _("It fails whenever the path must go left."),
        "UDL": _("It fails whenever the path must go right."),
    }
    mazes = [(as_maze(case.rows), verdict) for case, verdict in results if best_path(case.rows)]
    found = []
    for others, hint in hints.items():
        needing: list[bool] = []
        rest: list[bool] = []
        for maze, verdict in mazes:
            can_do_without = maze.goal in distances(maze.variant(order=others), maze.start)
            (rest if can_do_without else needing).append(verdict.is_right)
        if needing and not any(needing) and 2 * sum(rest) > len(rest):
            found.append(hint)
    return found[0] if len(found) == 1 else ""
