"""Building a student's program so that it reports, running it, and recording the run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.assets import asset_path
from game.errors import LabirintoError
from game.formats.reading import Hints
from game.i18n import _, number
from game.maze.steps import FOUND
from game.solvers.table import Solver
from game.students.judging.sentences import place
from game.students.programs.building import CannotRewrite, build
from game.students.programs.compilers import Changes
from game.students.programs.finding import Program, find_program
from game.students.programs.process import Limits, Outcome
from game.students.programs.source import decode
from game.students.tracing import records, sentences
from game.students.tracing.board import shown
from game.students.tracing.ending import Ending, Finding
from game.students.tracing.failures import Failure, crash_name, failure_of
from game.students.tracing.false_start import false_start
from game.students.tracing.judge import Rules, find_searches, judge, maze_of, shown_steps
from game.students.tracing.recording import Recording
from game.students.tracing.rewriting import python
from game.students.tracing.rewriting.places import Places
from game.students.tracing.trace import Trace, read_trace

LIMITS = Limits(seconds=10, clock_seconds=90, output=48 << 20)


@dataclass(frozen=True)
class Request:
    paths: Sequence[str]
    given: bytes = b""  # its standard input
    arguments: Sequence[str] = ()
    solver: Solver | None = None
    order: str | None = None
    is_diagonal: bool = False
    hints: Hints = field(default_factory=Hints)


def watch(
    request: Request,
    should_stop: Callable[[], bool] = bool,
    report: Callable[[str, float], None] = lambda stage, share: None,
) -> Recording:
    """Raises LabirintoError if there is nothing to show."""
    program = find_program(request.paths)
    try:
        places, outcome = _run(program, request, should_stop, is_plain=False)
    except CannotRewrite:
        places, outcome = _run(program, request, should_stop, is_plain=True)
    if outcome.ending == "stopped":
        raise LabirintoError(_("The program was stopped."))

    def crashes_unwatched() -> bool:
        with build(program, None, request.arguments) as built:
            return bool(crash_name(built.run(request.given, Limits(seconds=3), None, should_stop)))

    report(_("Reading what it did…"), 0.6)
    trace = read_trace(outcome.output, places)
    rules = Rules(request.solver, request.order, request.is_diagonal, request.hints)
    report(_("Judging its search…"), 0.8)
    findings = find_searches(trace, rules)
    failure = failure_of(trace, outcome, program.language, findings, crashes_unwatched)
    if not findings and (finding := false_start(trace, failure, rules)):
        findings = [finding]
    if not findings:
        raise LabirintoError(_why_nothing(trace, outcome, failure))
    return _recording(program, trace, findings, *judge(trace, findings, failure, rules))


def _run(
    program: Program, request: Request, should_stop: Callable[[], bool], is_plain: bool
) -> tuple[Places, Outcome]:
    places = Places()
    try:
        changes = _changes(program, places, is_plain)
    except (RecursionError, LookupError):  # the compiler may have more to say than that
        with build(program, None, request.arguments):
            message = _("The program builds, but I could not prepare it to be watched: {why}")
            raise LabirintoError(message.format(why=program.main.name)) from None
    with build(program, changes, request.arguments) as built:
        return places, built.run(request.given, LIMITS, None, should_stop)


def _changes(program: Program, places: Places, is_plain: bool) -> Changes:
    def support(*names: str) -> dict[str, str]:
        return {name: Path(asset_path("tracing", name)).read_text("utf-8") for name in names}

    bounds = {"records": records.MOST_RECORDS, "calls": records.MOST_CALLS}
    bounds["cells"] = records.MOST_CELLS
    if program.language == "python":
        texts = {source: python.rewrite(source, places) for source in program.sources}
        return Changes(texts.__getitem__, python_runner="game.students.tracing.probe")
    if program.language == "java":
        from game.students.tracing.rewriting.java import JavaRewriter

        java = JavaRewriter(program.sources, places, is_plain)
        texts = {source: java.rewrite(source) for source in program.sources}
        options = ["-Xss64m", *(f"-Dlabirinto.{name}={most}" for name, most in bounds.items())]
        return Changes(texts.__getitem__, support("Probe.java"), java_options=options)
    from game.students.tracing.rewriting.c import CRewriter

    c = CRewriter(program.sources, places, is_plain, program.language == "cpp")
    texts = {source: c.rewrite(source) for source in program.sources}
    options = [f"-DLABIRINTO_MOST_{name.upper()}={most}" for name, most in bounds.items()]
    options += ["-include", "labirinto_probe.h"]
    return Changes(texts.__getitem__, support("labirinto_probe.h", "labirinto_probe.c"), options)


def _why_nothing(trace: Trace, outcome: Outcome, failure: Failure | None) -> str:
    if trace.ran_dry is not None:
        reason = sentences.on_no_input()
    elif failure and failure.mistake and len(trace.moments):
        line = sentences.where(trace.moments.lines[failure.moment])
        reason = f"{line}: {failure.mistake.sentence}"
    else:
        reason = (failure and failure.doubt) or ""
    if reason:
        return _("The program stopped before it searched a maze.") + " " + reason
    lines = (trace.moments.output or decode(outcome.errors)).strip().splitlines()
    if not 0 < len(lines) <= 3:
        return sentences.on_no_search()
    last = "".join(filter(str.isprintable, lines[-1]))[:120]
    return sentences.on_no_search() + " " + _("It last printed: {text}").format(text=last)


def _recording(
    program: Program, trace: Trace, findings: Sequence[Finding], finding: Finding, ending: Ending
) -> Recording:
    maze, mistake = maze_of(finding, ending.goal), ending.mistake
    taken = [step for step in shown_steps(finding, ending) if maze.contains(*step[1])]
    kept = [step for step in taken if not mistake or step[2] <= mistake.moment]
    recording = Recording(
        program.language,
        {source.name: source.text for source in program.sources},
        trace.moments,
        trace.depth,
        maze,
        [(kind, maze.tile(*at)) for kind, at, _moment in kept],
        [moment for _kind, _at, moment in kept],
        len(taken),
        mistake,
        notes=_notes(trace, findings, finding, ending),
    )
    if not mistake:
        recording.doubt, recording.outcome = ending.doubt, ending.outcome
    if recording.outcome == FOUND and ending.goal:
        path = finding.steps.path_to(ending.goal)
        recording.path = [maze.tile(*at) for at in path if maze.contains(*at)]
    return recording


def _notes(
    trace: Trace, findings: Sequence[Finding], finding: Finding, ending: Ending
) -> list[str]:
    board, episode = finding.board, finding.search.episode
    message = _("The search begins in {where}, on a maze of {rows} rows and {columns} columns.")
    notes = [
        message.format(
            where=sentences.where(trace.moments.lines[episode.began]),
            rows=number(len(board.rows)),
            columns=number(len(board.rows[0])),
        )
    ]
    message = _("Read as wall: {walls}. Start: {start}. Goal: {goal}.")
    walls = " ".join(map(shown, board.walls[:8])) or "-"
    goal = place(ending.goal) if ending.goal else "?"
    reading = message.format(walls=walls, start=place(finding.walk.sources[0]), goal=goal)
    notes.append(reading + " " + _("If that is wrong, give --wall, --start or --goal."))
    if len(findings) > 1:
        message = _("The program made {count} searches. All were judged, and one is shown.")
        notes.append(message.format(count=number(len(findings))))
    if finding.walk.is_reconstructed:
        notes.append(_("I saw no marks, so the steps are reconstructed from the cells it read."))
    return notes
