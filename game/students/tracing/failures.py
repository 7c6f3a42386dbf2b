"""Runs that do not end well: an index off the edge, a crash, or no end at all."""

import re
import signal
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.maze.steps import NO_PATH
from game.students.programs.process import Outcome
from game.students.programs.source import decode
from game.students.runs.verdicts import claim_in
from game.students.tracing import sentences
from game.students.tracing.ending import Finding
from game.students.tracing.geometry import touches
from game.students.tracing.recording import Line, Mistake
from game.students.tracing.trace import Event, Trace

REPEATS = 8  # a wall follower may pass one tile four times

_JAVA_ERROR = re.compile(r'^Exception in thread "main" (?:[\w$]+\.)*([\w$]+)(.*)', re.MULTILINE)
_PYTHON_ERROR = re.compile(r"^Traceback .*\n(?: .*\n)+(?:\w+\.)*(\w+)(.*)", re.MULTILINE)
_OF_A_PATH = re.compile(r"solu|path|route|exit|caminho|sa.da", re.IGNORECASE)
_OVERFLOWS = ("StackOverflowError", "RecursionError")
# What this computer lacks, or the input that it was given, is not the program's mistake.
_NOT_ITS_FAULT = re.compile(
    r"Import|ModuleNotFound|FileNotFound|NoSuchFile|Permission|Headless|Tcl|Unicode|IOException"
    r"|InputMismatch|OutOfMemory|MemoryError|OSError|Terminator|UnsatisfiedLink|^error$"
)


class Failure(NamedTuple):
    moment: int
    mistake: Mistake | None = None
    doubt: str | None = None
    is_harmless_later: bool = False  # once a search is over, as when a menu finds no more input
    is_obstacle: bool = False  # this computer lacks something
    is_unproven: bool = False  # it gets nowhere, but does not exactly repeat itself


def failure_of(
    trace: Trace,
    outcome: Outcome,
    language: str,
    findings: Sequence[Finding],
    crashes_unwatched: Callable[[], bool],
    ends_unwatched: Callable[[], bool],
) -> Failure | None:
    last = len(trace.moments) - 1
    error, details = _error_in(outcome, language)
    failure = _failure(trace, outcome, error, details, findings)
    is_crash = failure and failure.mistake and failure.mistake.kind == "crash"
    if off_edge := _off_edge(trace, language, error, findings):
        sentence = sentences.on_off_edge(off_edge.at, language)
        failure = Failure(off_edge.moment, Mistake("crash", off_edge.moment, sentence, off_edge.at))
    elif is_crash and not crashes_unwatched():
        is_c = language in ("c", "cpp")
        doubt = sentences.on_crash_when_watched() if is_c else sentences.on_disturbance()
        failure = Failure(last, doubt=doubt)
    is_endless = failure and failure.mistake and failure.mistake.kind == "endless"
    if failure and is_endless and failure.is_unproven and ends_unwatched():
        failure = Failure(last, doubt=sentences.on_too_long())
    if failure and trace.ran_dry is not None and trace.ran_dry <= failure.moment:
        return Failure(trace.ran_dry, doubt=sentences.on_no_input(), is_harmless_later=True)
    return failure


def _error_in(outcome: Outcome, language: str) -> tuple[str | None, str]:
    if outcome.ending != "exit" or not outcome.status:
        return None, ""
    if language in ("java", "python"):
        pattern = _JAVA_ERROR if language == "java" else _PYTHON_ERROR
        found = pattern.findall(decode(outcome.errors).replace("\r", ""))
        return (found[-1][0], found[-1][1][:200]) if found else (None, "")
    return crash_name(outcome), ""


def dies(outcome: Outcome, language: str) -> bool:
    return _error_in(outcome, language)[0] is not None


def crash_name(outcome: Outcome) -> str | None:
    """Of a C program. Any other exit status is its own business."""
    if sys.platform == "win32":
        is_crash = outcome.status >= 0xC0000000 or outcome.status == 3
        return f"0x{outcome.status:X}" if is_crash else None
    is_crash = outcome.status < 0 and -outcome.status not in (signal.SIGKILL, signal.SIGXCPU)
    return signal.strsignal(-outcome.status) if is_crash else None


def _off_edge(
    trace: Trace, language: str, error: str | None, findings: Sequence[Finding]
) -> Event | None:
    """An exception that the program catches is a way to test the edge, and no mistake."""
    if language == "python":
        for event in trace.off_edge:
            is_step = any(touches(event.at, x.steps.reached, True) for x in findings)
            if min(event.at) < 0 and is_step:
                return event
    if not trace.off_edge:
        return None
    event = trace.off_edge[-1]
    is_last = event.moment == len(trace.moments) - 1
    if trace.stopped == "edge" or (error and is_last):
        return event
    is_cut_short = any(
        finding.search.episode.ended is None and finding.search.events[-1].moment == event.moment
        for finding in findings
    )
    is_told = "IndexOutOfBounds" in trace.moments.output or "out of range" in trace.moments.output
    return event if is_cut_short and is_told else None


def _failure(
    trace: Trace, outcome: Outcome, error: str | None, details: str, findings: Sequence[Finding]
) -> Failure | None:
    last = len(trace.moments) - 1
    running = next((x for x in findings if x.search.episode.ended is None), None)
    ended = trace.input_ended
    is_starved = error and ended is not None and last - ended < 30 and not running
    is_scanner = error == "NoSuchElementException" and b"Scanner" in outcome.errors
    if trace.stopped == "input" or error == "EOFError" or is_scanner or is_starved:
        return Failure(last, doubt=sentences.on_no_input(), is_harmless_later=True)
    if trace.stopped == "threads":
        return Failure(last, doubt=sentences.on_threads())
    is_long = trace.stopped in ("depth", "length") or outcome.ending != "exit"
    if (is_long or error) and running and (endless := _endless(trace, running, is_long)):
        is_unproven = trace.stopped == "length" and not repeat_length(trace.moments.lines[-3000:])
        return Failure(endless.moment, endless, is_unproven=is_unproven)
    if is_long or (error in _OVERFLOWS and not running):
        is_after = bool(findings) and not running and trace.stopped != "depth"
        return Failure(
            last, doubt=sentences.on_too_long(), is_harmless_later=is_after and _is_menu(trace)
        )
    if error and _NOT_ITS_FAULT.search(error):
        doubt = sentences.on_obstacle(error + details)
        return Failure(last, doubt=doubt, is_harmless_later=True, is_obstacle=True)
    if error and not _is_verdict(error, details):
        return Failure(last, Mistake("crash", last, sentences.on_crash(error, details)))
    return None


def _is_verdict(error: str, details: str) -> bool:
    """As in `raise Exception("no solution")`, which is how some courses say it."""
    is_own = error in ("Exception", "RuntimeError", "RuntimeException", "ValueError")
    return is_own and bool(_OF_A_PATH.search(details)) and claim_in(details) == NO_PATH


def busiest_line(trace: Trace) -> Line:
    """Of a run that was stopped: the loop that it was in, or else its commonest line."""
    counts = Counter(trace.moments.lines[-2000:])
    loops = [place for place in trace.places.all if place.loops and place.line in counts]
    whiles = (place.line for place in loops if place.loops[-1].kind == "while")
    return next(whiles, counts.most_common(1)[0][0])


def _is_menu(trace: Trace) -> bool:
    """Whether it ended in a loop that reads, which with no input left may spin for ever."""
    lines = set(trace.moments.lines[-2000:])
    return any(
        place.line in lines and any(loop.reads_input for loop in place.loops)
        for place in trace.places.all
    )


def _endless(trace: Trace, finding: Finding, is_long: bool) -> Mistake | None:
    """A long search is not an endless one: it must also have stopped getting anywhere."""
    moments, episode = trace.moments, finding.search.episode
    last, advance = len(moments) - 1, max(finding.steps.reached.values())
    stack = moments.stack(last)[::-1]
    # A helper may recur deeply of its own, as one that prints a cell with each call.
    stack = [call for call in stack if call.function in episode.cycle or trace.stopped != "length"]
    if (
        len(stack) > REPEATS * len(finding.steps.reached) + 50
        and stack[len(stack) // 2].began > advance
    ):
        positions = dict(finding.walk.calls)
        deep = {
            (x.function, positions.get(x) or tuple(x.values)) for x in stack[-len(stack) // 4 :]
        }
        seen = set()
        for call in stack:
            key = call.function, positions.get(call) or tuple(call.values)
            if key in seen and key in deep and call.began > advance:
                at = positions.get(call)
                return Mistake("endless", call.began - 1, sentences.on_endless_calls(at), at)
            seen.add(key)
        return Mistake(
            "endless", stack[len(stack) // 2].began - 1, sentences.on_endless_calls(None)
        )
    is_stuck = last - advance > max(5000, 10 * (advance - episode.began))
    if not (is_long and is_stuck):
        return None
    period = _period(finding, trace, min(40_000, (last - advance) // 2))
    if period is None and not (finding.walk.has_queue and not finding.goals.noticed):
        return None
    stuck = set(moments.lines[-(period or 1000) :])
    moment = next(m for m in range(advance, last + 1) if moments.lines[m] in stuck)
    moment = min(last, moment + 2 * (period or 0))
    if not episode.cycle:  # the loop's own line, rather than one in its queue's functions
        moment = next((m for m in range(moment, last) if moments.calls[m] is episode.call), moment)
    return Mistake("endless", moment, sentences.on_endless_loop())


def _period(finding: Finding, trace: Trace, span: int) -> int | None:
    """In moments, if its last lines repeat themselves, and touch the same tiles each time."""
    since = len(trace.moments) - span
    events = [event[3:7] for event in finding.search.events[-span:] if event.moment > since]
    if len(events) < 100 or repeat_length(events[:-10]) is None:
        return None
    return repeat_length(trace.moments.lines[since:])


def repeat_length(items: Sequence[object]) -> int | None:
    tail = items[-40:]
    for length in range(1, len(items) // 3):
        if items[-40 - length : -length] == tail and items[length:] == items[:-length]:
            return length
    return None
