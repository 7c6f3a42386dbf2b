"""Building a student's program so that it reports, and running it, watched or not."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.assets import asset_path
from game.errors import LabirintoError
from game.formats.reading import Hints
from game.i18n import _
from game.solvers.table import Solver
from game.students.programs.building import Built, CannotRewrite, build
from game.students.programs.compilers import Changes
from game.students.programs.copying import as_typed
from game.students.programs.finding import Program
from game.students.programs.layout import Desk
from game.students.programs.process import Limits, Outcome
from game.students.programs.source import decode
from game.students.tracing import records
from game.students.tracing.chatter import chatty_functions
from game.students.tracing.ending import Finding
from game.students.tracing.failures import Failure, dies, failure_of
from game.students.tracing.recording import Line
from game.students.tracing.rewriting import python
from game.students.tracing.rewriting.places import Places
from game.students.tracing.searches import Rules
from game.students.tracing.trace import Trace

LIMITS = Limits(seconds=10, clock_seconds=90, output=48 << 20)
_CHANCE = re.compile(r"(?i)random|shuffle")


@dataclass(frozen=True)
class Request:
    paths: Sequence[str]
    given: bytes = b""  # its standard input
    arguments: Sequence[str] = ()
    solver: Solver | None = None
    order: str | None = None
    is_diagonal: bool = False
    hints: Hints = field(default_factory=Hints)
    pardoned: Line | None = None  # where an index off the edge does not end a run of C


class Watcher:
    def __init__(self, program: Program, request: Request, should_stop: Callable[[], bool]) -> None:
        self.program, self.request, self._should_stop = program, request, should_stop
        self.rules = Rules(request.solver, request.order, request.is_diagonal, request.hints)
        self._glance: Outcome | None = None
        self._whole: Outcome | None = None

    def run(self, is_close: bool) -> tuple[Places, Outcome]:
        """Raises CannotRewrite. One that fills the trace is run again with less of it watched."""
        places, outcome = self._run_somehow(is_close, frozenset())
        is_cut_short = outcome.ending != "exit" or outcome.output.endswith(records.TOO_LONG)
        chatty = is_cut_short and chatty_functions(outcome.output, places)
        if chatty and self._ends_unwatched():
            return self._run_somehow(is_close, chatty)
        return places, outcome

    def _run_somehow(self, is_close: bool, unwatched: frozenset[str]) -> tuple[Places, Outcome]:
        """The last try is for C++ in a file that is named as C."""
        tries = [(self.program, False), (self.program, True)]
        if self.program.language == "c" and not is_close:
            tries.append((replace(self.program, language="cpp"), False))
        for program, is_plain in tries:
            places = Places(program.sources, is_close, unwatched)
            try:
                outcome = _run(program, self.request, self._should_stop, places, is_plain)
            except CannotRewrite as error:
                refusal = error
                continue
            if outcome.ending == "stopped":
                raise LabirintoError(_("The program was stopped."))
            self.program = program
            return places, outcome
        raise refusal

    def failure(self, trace: Trace, outcome: Outcome, findings: list[Finding]) -> Failure | None:
        _end_within_loop(trace, decode(outcome.errors))
        return failure_of(
            trace,
            outcome,
            self.program.language,
            findings,
            self._crashes_unwatched,
            self._ends_unwatched,
        )

    def _crashes_unwatched(self) -> bool:
        """Where chance has a say, a second run proves nothing. But C's memory we do disturb."""
        language = self.program.language
        is_random = any(_CHANCE.search(source.code) for source in self.program.sources)
        if is_random and language in ("java", "python"):
            return True
        return dies(self.glance_unwatched(), language)

    def _ends_unwatched(self) -> bool:
        outcome = self.glance_unwatched()
        return outcome.ending == "exit" and not dies(outcome, self.program.language)

    def glance_unwatched(self) -> Outcome:
        self._glance = self._glance or self._whole or self._run_unwatched(Limits(seconds=5))
        return self._glance

    def whole_unwatched(self) -> Outcome:
        self._whole = self._whole or self._run_unwatched(LIMITS)
        return self._whole

    def _run_unwatched(self, limits: Limits) -> Outcome:
        with _build(self.program, None, self.request) as built:
            return built.run(
                as_typed(self.program, self.request.given), limits, None, self._should_stop
            )


def _end_within_loop(trace: Trace, errors: str) -> None:
    """A plain loop reports no lines, but Java names the one in it on which it died."""
    if not len(trace.moments):
        return
    file, number = last = trace.moments.lines[-1]
    name = re.escape(file.rpartition("/")[2])
    named = re.search(rf'(?s)in thread "main".*?\({name}:(\d+)\)', errors)
    if named and int(named[1]) > number and re.match(r"\s*for\b", trace.places.code_at(last)):
        trace.moments.lines[-1] = Line(file, int(named[1]))


def _run(
    program: Program,
    request: Request,
    should_stop: Callable[[], bool],
    places: Places,
    is_plain: bool,
) -> Outcome:
    try:
        changes = _changes(program, places, is_plain)
    except (RecursionError, LookupError):  # the compiler may have more to say than that
        with _build(program, None, request):
            message = _("The program builds, but I could not prepare it to be watched: {why}")
            raise LabirintoError(message.format(why=program.main.name)) from None
    if request.pardoned:
        tests = (f"place=={n}" for n, x in enumerate(places.all) if x.line == request.pardoned)
        pardon = "-DLBWATCH_PARDONED=" + "||".join(["use&LBWATCH_SWEEP", *tests])
        changes = replace(changes, compiler_options=[*changes.compiler_options, pardon])
    with _build(program, changes, request) as built:
        return built.run(as_typed(program, request.given), LIMITS, None, should_stop)


def _build(
    program: Program, changes: Changes | None, request: Request
) -> AbstractContextManager[Built]:
    return build(program, changes, request.arguments, Desk(os.getcwd(), request.given))


def _changes(program: Program, places: Places, is_plain: bool) -> Changes:
    def support(*names: str) -> dict[str, str]:
        return {name: Path(asset_path("tracing", name)).read_text("utf-8") for name in names}

    bounds = {"records": records.MOST_RECORDS, "calls": records.MOST_CALLS}
    bounds |= {"cells": records.MOST_CELLS, "swept": records.MOST_SWEPT}
    bounds |= {"flat": records.SHORTEST_FLAT, "close": int(places.is_close)}
    bounds |= {"objects": records.MOST_OBJECTS}
    if program.language == "python":
        texts = {source: python.rewrite(source, places) for source in program.sources}
        runner = "game.students.tracing" + (".closer.probe" if places.is_close else ".probe")
        return Changes(texts.__getitem__, python_runner=runner)
    if program.language == "java":
        from game.students.tracing.rewriting.java import JavaRewriter

        java = JavaRewriter(program.sources, places, is_plain)
        texts = {source: java.rewrite(source) for source in program.sources}
        options = ["-Xss64m", *(f"-Dlabirinto.{name}={most}" for name, most in bounds.items())]
        return Changes(texts.__getitem__, support("Probe.java", "Heap.java"), java_options=options)
    from game.students.tracing.rewriting.c import CRewriter

    c = CRewriter(program.sources, places, is_plain, program.language == "cpp")
    texts = {source: c.rewrite(source) for source in program.sources}
    options = [f"-DLBWATCH_{name.upper()}={most}" for name, most in bounds.items()]
    options += ["-include", "labirinto_probe.h"]
    if places.is_close and program.language == "cpp":
        fields = " ".join(f"LBWATCH_FIELD({name})" for name in c.field_names)
        members = " ".join(f"LBWATCH_MEMBER({name})" for name in c.members.names)
        options += ["-fno-access-control", f"-DLBWATCH_FIELDS={fields}"]
        options += [f"-DLBWATCH_MEMBERS={members}"]
    parts = ("probe", "heap") if places.is_close else ("probe",)
    files = (f"labirinto_{part}.{kind}" for part in parts for kind in "hc")
    return Changes(texts.__getitem__, support(*files), options)
