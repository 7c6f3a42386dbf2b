"""A verdict on a student's program: from its search, from a closer look, or from its answer."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from game.errors import LabirintoError
from game.i18n import _
from game.students.programs.building import CannotRewrite
from game.students.programs.finding import find_program
from game.students.programs.process import Outcome
from game.students.programs.source import decode
from game.students.tracing import sentences
from game.students.tracing.answers.checking import Answer, right_answer
from game.students.tracing.claims import said_aside
from game.students.tracing.closer.looking import (
    is_surer,
    is_the_search,
    keeps_out_of_walls,
    may_have_misread,
    readings,
)
from game.students.tracing.closer.pictures import Picture, first_pictures, written_pictures
from game.students.tracing.early_end import early_crash, harmless_overrun, why_no_search
from game.students.tracing.failures import dies
from game.students.tracing.false_start import false_start
from game.students.tracing.judge import judge
from game.students.tracing.reading import read_trace
from game.students.tracing.recording import Recording
from game.students.tracing.searches import find_searches
from game.students.tracing.showing import recording_of, recording_of_answer
from game.students.tracing.trace import Trace
from game.students.tracing.unwatched import ending_unwatched
from game.students.tracing.watcher import Request, Watcher

__all__ = ["Request", "watch"]


def watch(
    request: Request,
    should_stop: Callable[[], bool] = bool,
    report: Callable[[str, float], None] = lambda stage, share: None,
) -> Recording:
    """Raises LabirintoError if there is nothing to show."""
    watcher = Watcher(find_program(request.paths), request, should_stop)
    places, outcome = watcher.run(is_close=False)
    report(_("Reading what it did…"), 0.6)
    trace = read_trace(outcome.output, places)
    report(_("Judging its search…"), 0.8)
    run = _Run(watcher, trace, outcome)
    recording = None
    if not run.verdict or not run.verdict[0].search.events or may_have_misread(*run.verdict):
        report(_("Running it again, for a closer look…"), 0.8)
        recording = run.look_closer()
    recording = recording or run.recording()
    if not (recording and recording.outcome):
        recording = run.checked_answer(recording) or recording
    if not recording and (line := harmless_overrun(watcher, trace, run.failure)):
        recording = _past_an_overrun(replace(request, pardoned=line), should_stop)
    if not recording:
        raise LabirintoError(why_no_search(trace, outcome, run.failure, watcher.glance_unwatched))
    return recording


def _past_an_overrun(request: Request, should_stop: Callable[[], bool]) -> Recording | None:
    """It can only pass, since the overrun may have spoilt its maze."""
    assert request.pardoned
    with suppress(LabirintoError):
        if (recording := watch(request, should_stop)).outcome:
            recording.notes = [*recording.notes, sentences.on_pardon(request.pardoned)]
            return recording
    return None


class _Run:
    """The first run, and the ways to settle what it leaves in doubt."""

    def __init__(self, watcher: Watcher, trace: Trace, outcome: Outcome) -> None:
        self._watcher, self._program = watcher, watcher.program
        self._rules = watcher.rules._replace(aside=said_aside(outcome))
        self._trace, self._outcome = trace, outcome
        findings = find_searches(trace, self._rules)
        failure = watcher.failure(trace, outcome, findings)
        if not findings and (stumble := false_start(trace, failure, self._rules)):
            findings, failure = [stumble[0]], stumble[1]
        self._findings, self.failure = findings, failure
        self.verdict = judge(trace, findings, failure, self._rules) if findings else None
        self._close_trace: Trace | None = None

    def recording(self) -> Recording | None:
        program, trace, failure = self._program, self._trace, self.failure
        if not self.verdict:
            return early_crash(self._watcher, trace, self._outcome, failure)
        finding, ending = self.verdict
        if ending.doubt == sentences.on_too_long() and trace.stopped == "length":
            whole = self._watcher.whole_unwatched()
            if said := ending_unwatched(finding, trace.moments.output, whole):
                recording = recording_of(program, trace, self._findings, finding, said)
                recording.path = None
                recording.notes = [*recording.notes, sentences.on_part_watched()]
                return recording
        recording = recording_of(program, trace, self._findings, finding, ending)
        if recording.outcome and failure and failure.doubt and failure.is_obstacle:
            note = failure.doubt + " " + _("The search was over by then.")
            recording.notes = [*recording.notes, note]
        return recording

    def look_closer(self) -> Recording | None:
        """None unless that gives a verdict."""
        watcher, program, rules = self._watcher, self._program, self._rules
        try:
            places, outcome = watcher.run(is_close=True)
        except CannotRewrite:
            return None
        rules = rules._replace(aside=said_aside(outcome))
        is_new, given = not is_the_search(self.verdict), watcher.request.given
        for trace, findings in readings(program, given, outcome.output, places, rules, is_new):
            self._close_trace = trace
            if not findings:
                continue
            failure = watcher.failure(trace, outcome, findings)
            finding, ending = judge(trace, findings, failure, rules)
            if is_surer(finding, ending, self.verdict):
                return recording_of(program, trace, findings, finding, ending)
        return None

    def checked_answer(self, doubted: Recording | None) -> Recording | None:
        """None unless it ends well, and what it prints or saves is right for its maze."""
        hints, mistake = self._rules.hints, doubted and doubted.mistake
        if hints.wall or self._rules.solver or (mistake and mistake.kind in ("crash", "endless")):
            return None
        if not (said := self._all_it_said()):
            return None
        traces = filter(None, (self._trace, self._close_trace))
        mazes = [picture for trace in traces for picture in first_pictures(trace)]
        mazes += written_pictures(self._program, self._watcher.request.given, "")
        ends = [at for at in (hints.start, hints.goal) if at]
        legal = [x for x in self._findings if not x.steps.mistake and keeps_out_of_walls(x)]
        if self.verdict and keeps_out_of_walls(finding := self.verdict[0]):
            if finding.steps.mistake:  # so its start may be misread
                finding = next((x for x in legal if x.board.rows == finding.board.rows), finding)
            mazes.insert(0, Picture(finding.board.rows, is_traced=True))
            ends = [hints.start or finding.walk.sources[0], *ends]
            ends += finding.goals.tiles if finding.goals.evidence == "compared" else []
        answer = right_answer(said, mazes, ends, self._rules.is_diagonal)
        if not answer or {hints.start, hints.goal} - {None, answer.start, answer.goal}:
            return None
        if not answer.path and (mistake or (self.verdict and self.verdict[0].steps.mistake)):
            return None  # a search that goes astray may be right about no path by luck
        recording = recording_of_answer(self._program, self._trace, answer)
        if doubted and mistake and not self._is_refuted(doubted, answer):
            return None
        if (
            doubted
            and doubted.doubt
            and doubted.steps
            and doubted.maze.tiles == recording.maze.tiles
        ):
            recording.steps, recording.step_moments = doubted.steps, doubted.step_moments
        return recording

    def _is_refuted(self, blamed: Recording, answer: Answer) -> bool:
        """A right path shows that we misread what we blamed, unless that lies in another search."""
        mistake, rows = blamed.mistake, answer.board.rows
        assert mistake
        if mistake.kind == "wall":
            is_other_maze = (blamed.maze.height, blamed.maze.width) != (len(rows), len(rows[0]))
            return mistake.at in answer.path or (is_other_maze and len(self._findings) < 2)
        return mistake.kind == "jump" or len(self._findings) < 2

    def _all_it_said(self) -> str:
        """Nothing if it crashes. Where watching may have cut it short, it is left alone."""
        outcome, printed, failure = self._outcome, self._trace.moments.output, self.failure
        if not len(self._trace.moments) or (failure and failure.mistake):
            return ""
        if failure and not failure.is_harmless_later:
            outcome = self._watcher.whole_unwatched()
            if outcome.ending != "exit" or dies(outcome, self._program.language):
                return ""
            printed = decode(outcome.output)
        return f"{printed}\n{said_aside(outcome)}".strip("\n")
