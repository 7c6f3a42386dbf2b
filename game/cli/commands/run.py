"""`labirinto run`: build a student's program, watch it from inside, and judge its search."""

import json
from argparse import ArgumentParser, Namespace

from game.cli.options import add_order, position
from game.cli.progress import ProgressLine
from game.cli.searching import watched_solver
from game.cli.streams import read_file_or_input, tell
from game.cli.window.opening import open_window
from game.errors import LabirintoError
from game.formats.reading import Hints
from game.i18n import _
from game.maze.grid import WALL
from game.students.programs.finding import find_program
from game.students.tracing import sentences
from game.students.tracing.recording import Recording
from game.students.tracing.report import report
from game.students.tracing.watching import Request, watch

PASSED, FAILED, NOT_JUDGED = 0, 1, 2
LARGEST_INPUT = 1 << 24


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _(
        "This runs the program with your rights: it can do all that you can.\n"
        "Run only code that you would run yourself.\n"
        "What follows -- is given to the program as its arguments."
    )
    parser.set_defaults(passed_on=[])
    parser.add_argument(
        "sources",
        nargs="+",
        metavar="SOURCE",
        help=_("a Java, C, C++ or Python program: its files, or its folder"),
    )
    parser.add_argument(
        "--input", metavar="FILE", help=_("what the program reads, or - for standard input")
    )
    parser.add_argument("--solver", metavar="S", help=_("also compare each step with this solver"))
    parser.add_argument("--diagonal", action="store_true", help=_("allow diagonal moves"))
    add_order(parser)
    parser.add_argument(
        "--start", type=position, metavar="R,C", help=_("the start's row and column, from 0")
    )
    parser.add_argument(
        "--goal", type=position, metavar="R,C", help=_("the goal's row and column, from 0")
    )
    parser.add_argument("--wall", metavar="CHARS", help=_("the symbols that are wall in the maze"))
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help=_("one JSON object, and no window"))
    forms.add_argument("--text", action="store_true", help=_("print the verdict, with no window"))


def run(args: Namespace) -> int:
    given = _read_input(args.input)
    with ProgressLine() as progress:
        solver = None if args.solver is None else watched_solver(args.solver, progress)
        hints = Hints(args.start, args.goal, args.wall)
        request = Request(
            args.sources, given, args.passed_on, solver, args.order, args.diagonal, hints
        )
        recording = None
        if args.json or args.text:
            progress.begin(_("Building and running the program…"))
            recording = watch(request)
    if recording is None:
        return _show(request)
    if recording.doubt:
        tell(f"labirinto: {sentences.verdict(recording)}")
    elif args.json:
        print(json.dumps(_as_json(recording)))
    if not args.json:
        print(report(recording))
    return NOT_JUDGED if recording.doubt else FAILED if recording.mistake else PASSED


def _show(request: Request) -> int:
    find_program(request.paths)  # so that a mistyped name is told here, and opens no window
    from game.engine.scene import Push
    from game.scenes import routes

    try:
        return open_window(lambda app: Push(routes.program_run(app, request)))
    except LabirintoError as error:  # there is no display
        advice = _("Add --text for a verdict with no window.")
        raise LabirintoError(f"{error} {advice}") from None


def _read_input(name: str | None) -> bytes:
    if name is None:
        return b""
    data = read_file_or_input(name, LARGEST_INPUT)
    if len(data) > LARGEST_INPUT:
        raise LabirintoError(_("{file} is too large to be a program's input.").format(file=name))
    # As if it were typed: Notepad's marks and line ends would confuse most programs.
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = data.decode("utf-16", "replace").encode()
    return data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")


def _as_json(recording: Recording) -> dict[str, object]:
    maze, mistake = recording.maze, recording.mistake
    line = mistake and recording.moments.lines[mistake.moment]
    return {
        "ok": mistake is None,
        "steps": recording.step_count,
        "problem": mistake and mistake.kind,
        "step": mistake and len(recording.steps),
        "at": mistake and mistake.at,
        "walls_checked": True,
        "walls": ["".join("#" if tile == WALL else " " for tile in row) for row in maze.rows()],
        "start": maze.position(maze.start) if maze.start else None,
        "goal": maze.position(maze.goal) if maze.goal else None,
        "outcome": recording.outcome,
        "search_checked": not recording.is_answer_only,
        "depth": recording.depth,
        "file": line and line.file,
        "line": line and line.number,
    }
