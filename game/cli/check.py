"""`labirinto check`: judge what other programs printed."""

import glob
import os
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from game.cli.options import add_hints, add_order, hints_from, read_maze, tell
from game.cli.output import TableOutput, add_table_output
from game.cli.progress import ProgressLine
from game.cli.searching import watched_solver
from game.cli.tables import print_table
from game.errors import LabirintoError
from game.i18n import _, number
from game.jobs import Job
from game.maze.grid import Maze
from game.solvers.table import Solver
from game.students.judging.judge import Judge
from game.students.judging.picture import picture
from game.students.judging.sentences import place
from game.students.runs.lines import is_finite, open_chunks
from game.students.runs.reader import Move, RunReader

PASSED, FAILED, UNREADABLE = 0, 1, 2
BYTES_AFTER_MISTAKE = 1 << 22  # from a pipe, whose program may never stop
PATIENCE = 5.0  # seconds after which we say what we are waiting for


class CheckedFile(NamedTuple):
    file: str
    status: int
    sentence: str
    steps: int | None = None
    problem: str | None = None
    step: int | None = None
    at: tuple[int, int] | None = None
    board: str = ""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help=_("what a program printed, or - for standard input"),
    )
    parser.add_argument("--maze", metavar="MAZE", help=_("the maze, for a run of step lines"))
    parser.add_argument("--solver", metavar="S", help=_("also compare each step with this solver"))
    add_order(parser)
    add_hints(parser)
    add_table_output(parser, _("one JSON object for each file"), _("a table for a spreadsheet"))


def run(args: Namespace) -> int:
    files = [file for pattern in args.files for file in _expand(pattern)]
    if [*files, args.maze].count("-") > 1:
        raise LabirintoError(_("Standard input can be read only once; put the rest in files."))
    output = TableOutput(args, [*files, args.maze, args.solver])
    is_class, is_for_programs = len(files) > 1 or files != args.files, output.format is not None
    results = []
    with ProgressLine() as progress:
        maze = None if args.maze is None else read_maze(args, progress).maze
        reference = None if args.solver is None else watched_solver(args.solver, progress)
        progress.begin(_("Checking…"))
        for file in progress.each(files, len(files)):
            try:
                results.append(_check(file, maze, reference, args, is_for_programs, progress))
            except LabirintoError as error:
                if not is_class:
                    raise
                results.append(CheckedFile(file, UNREADABLE, str(error)))
                if is_for_programs:
                    tell(f"labirinto: {_printable(file)}: {error}")
    if output.format == "json":
        output.write_json(_as_json(result, is_class) for result in results)
    elif output.format == "csv":
        _write_csv(results, output)
    elif is_class:
        _print_class(results)
    else:
        print(*filter(None, (results[0].board, results[0].sentence)), sep="\n\n")
    return max(result.status for result in results)


def _expand(pattern: str) -> list[str]:
    """Windows leaves wildcards to the program."""
    return [pattern] if os.path.lexists(pattern) else sorted(glob.glob(pattern)) or [pattern]


def _check(
    file: str,
    maze: Maze | None,
    reference: Solver | None,
    args: Namespace,
    counts_all: bool,
    progress: ProgressLine,
) -> CheckedFile:
    """With `counts_all`, the steps after a mistake are read too."""
    if file == "-" and sys.stdin is not None and sys.stdin.isatty():
        tell(_("Reading a run from the keyboard. To check a program: ./prog | labirinto check -"))
    reader = RunReader(maze, hints_from(args), args.order)
    judge: Judge | None = None
    may_be_endless = not is_finite(file)
    progress.note = lambda: _("Steps: {count}.").format(count=number(judge.steps if judge else 0))
    has_ended = threading.Event()
    if may_be_endless:
        Job(lambda: _remind(has_ended))

    def moves() -> Iterator[Move]:
        patience = BYTES_AFTER_MISTAKE
        with closing(open_chunks(file)) as chunks:
            for chunk in chunks:
                yield from reader.feed(chunk)
                if judge and judge.problem and may_be_endless:
                    patience -= len(chunk)
                    if patience < 0 or not counts_all:
                        return
                if reader.is_over:
                    break
                if may_be_endless and reader.is_flooded:
                    tell(_("The program keeps printing but takes no step, so I stopped reading."))
                    break
        yield from reader.finish()

    try:
        for move in moves():
            judge = judge or reader.judge(reference)
            for _step in judge.follow(move):
                pass
        judge = judge or reader.judge(reference)
        judge.finish(reader.claim, reader.crash)
    except LabirintoError:
        if not (judge and judge.problem):  # what follows a mistake cannot undo it
            raise
    finally:
        has_ended.set()
        if judge:
            judge.close()
    if reader.is_over:
        message = _("{file}: another maze follows; only the first run was judged.")
        tell(message.format(file=_printable(file)))
    if judge.problem is None:
        return CheckedFile(file, PASSED, judge.verdict(), judge.steps)
    kind, step, _tile, _sentence, at = judge.problem
    return CheckedFile(file, FAILED, judge.verdict(), judge.steps, kind, step, at, picture(judge))


def _remind(has_ended: threading.Event) -> None:
    if not has_ended.wait(PATIENCE):
        message = _(
            "The program has not ended yet. It may be waiting for Enter, or be in an endless loop. "
            "Ctrl+C stops it."
        )
        tell(message)


def _printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def _as_json(result: CheckedFile, with_name: bool) -> dict[str, object]:
    fields: dict[str, object] = {"file": result.file} if with_name else {}
    fields |= {"ok": result.status == PASSED, "steps": result.steps, "problem": result.problem}
    fields |= {"step": result.step, "at": result.at}
    return fields | ({"error": "unreadable"} if result.status == UNREADABLE else {})


def _write_csv(results: list[CheckedFile], output: TableOutput) -> None:
    rows = []
    for result in results:
        problem = "unreadable" if result.status == UNREADABLE else result.problem
        ok = "true" if result.status == PASSED else "false"
        row, column = result.at or (None, None)
        rows.append([result.file, ok, result.steps, problem, result.step, row, column])
    output.write_csv(["file", "ok", "steps", "problem", "step", "row", "column"], rows)


def _print_class(results: list[CheckedFile]) -> None:
    words = {
        None: _("ok"),
        "wall": _("wall"),
        "jump": _("jump"),
        "verdict": _("verdict"),
        "differs": _("differs"),
    }
    rows = [
        [
            result.file,
            _("unreadable") if result.status == UNREADABLE else words[result.problem],
            result.steps,
            result.step,
            result.at and place(result.at),
        ]
        for result in results
    ]
    print_table([_("File"), _("Result"), _("Steps"), _("At step"), _("Tile")], rows)
    print()
    for result in results:
        if result.status != PASSED:
            print(_printable(f"{result.file}: {result.sentence}"))
    passed = number(sum(result.status == PASSED for result in results))
    print(_("Passed: {passed} of {total}.").format(passed=passed, total=number(len(results))))
