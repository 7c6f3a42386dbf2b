"""Whether one run of a program on one maze was right, and if not, a sentence on why."""

import re
import signal
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from game.i18n import _
from game.maze.grid import Position
from game.students.assignments.rows import Rows, beside, best_path, ends, length, places
from game.students.assignments.table import Assignment
from game.students.grading.reading import Answer, read_answer
from game.students.programs.process import Outcome
from game.students.programs.source import decode

Problem = Literal[
    "missed", "invented", "wall", "gap", "stray", "longer", "altered", "format", "silent", "crash",
    "endless",
]  # fmt: skip

_OUR_LIMITS = re.compile(
    r"ModuleNotFoundError.*|.*HeadlessException|.*TclError.*|.*UnsupportedClassVersionError"
    r"|Error occurred during initialization of VM|Error: Could not find.*"
    r"|.*insufficient memory for the Java Runtime.*|sh: .*exec: .*"
)
_WINDOWS_OVERFLOW, _WINDOWS_NO_LIBRARY = 0xC00000FD, 0xC0000135


class Verdict(NamedTuple):
    """Right, wrong with a `problem`, or in doubt."""

    problem: Problem | None = None
    sentence: str = ""
    is_in_doubt: bool = False
    board: Rows | None = None  # as the program printed it
    at: Sequence[Position] = ()
    printed: str = ""

    @property
    def is_right(self) -> bool:
        return not (self.problem or self.is_in_doubt)


def judge_run(
    outcome: Outcome, rows: Rows, assignment: Assignment, names: Mapping[str, str]
) -> Verdict:
    """`names` gives the student's name for each source, by the path of its copy."""
    printed = decode(outcome.output)
    if outcome.ending == "exit":
        verdict = judge_answer(printed, rows, assignment)
        if outcome.status and not verdict.is_right:  # after a right answer, a crash is forgiven
            verdict = _on_crash(outcome, names) or verdict
    else:
        verdict = _on_limit(outcome)
    return verdict._replace(printed=printed[-3000:])


def judge_answer(printed: str, rows: Rows, assignment: Assignment) -> Verdict:
    answer, best = read_answer(printed, rows), best_path(rows, assignment.least)
    if best is None and answer.mentions_no_path:
        return Verdict()
    if answer.says_no_path:
        return Verdict("missed", _("It says that there is no path, but there is one."))
    if answer.board is None:
        return _on_no_board(answer, has_path=best is not None)
    return _on_board(answer, answer.board, rows, best, assignment)._replace(board=answer.board)


def _on_no_board(answer: Answer, has_path: bool) -> Verdict:
    if answer.has_other_notation:
        return _wrong_form()
    if re.search(r"#[^a-z\n]*$", answer.text, re.MULTILINE):
        message = _("The maze that it prints is not the one that it was given.")
        return Verdict(
            "altered", message + " " + _("Read and print each row whole, with its spaces.")
        )
    if answer.text and not has_path:
        return _wrong_form()  # it may say so in words of its own
    return Verdict("silent", _("It prints neither the maze nor “no path”."))


def _on_board(
    answer: Answer, board: Rows, rows: Rows, best: list[Position] | None, assignment: Assignment
) -> Verdict:
    start, goal = ends(rows)
    if walls := sorted(set(places(rows, "#")) - set(places(board, "#"))):
        message = _(
            "It marks {tile}, which is a wall. Test that a tile is free before you mark it."
        )
        return Verdict("wall", message.format(tile=walls[0]), at=walls)
    if best is None:
        if re.search(r"[^\W\d_]{4}", answer.text.rsplit("\n", 2)[-2].replace("x", "")):
            return _wrong_form()
        message = _("There is no path here, but it prints the maze, and not “no path”.")
        return Verdict("invented", message)
    dots = set(places(board, ".")) - {start, goal}
    reached = _reached(start, dots | {goal})
    if goal not in reached:
        others = set(places(board, "XoO*+@·•vV^<>-"))
        if not dots and (answer.has_other_notation or goal in _reached(start, others | {goal})):
            return _wrong_form()
        if not dots:
            return Verdict("gap", _("It prints the maze with no path marked on it."))
        message = _("Its path breaks off at {tile}. The dots must join I to D, one move at a time.")
        return Verdict("gap", message.format(tile=reached[-1]), at=reached[-1:])
    path = _longest_path(start, goal, dots)
    if stray := sorted(dots.difference(path)):
        message = _(
            "It leaves a dot on {tile}, which is not on the path. "
            "Take the dot off when you go back from a dead end."
        )
        return Verdict("stray", message.format(tile=stray[0]), at=stray)
    if assignment.least:
        theirs, least = (length(rows, one, assignment.least) for one in (path, best))
        if theirs > least:
            message = _("Its path takes {theirs} moves, and the shortest takes {least}.")
            if assignment.least == "cost":
                message = _("Its path costs {theirs}, and the cheapest costs {least}.")
            return Verdict("longer", message.format(theirs=theirs, least=least))
    return Verdict()


def _reached(start: Position, tiles: set[Position]) -> list[Position]:
    """Nearest first."""
    reached, left = [start], tiles - {start}
    for tile in reached:  # which grows meanwhile
        reached += [ahead for ahead in beside(tile) if ahead in left]
        left.difference_update(beside(tile))
    return reached


def _longest_path(start: Position, goal: Position, dots: set[Position]) -> list[Position]:
    """A path may run beside itself, so every order is tried. A fair maze has few."""
    longest: list[Position] = []
    path, untried = {start: None}, [beside(start)]
    while untried and len(longest) < len(dots) + 2:
        if not untried[-1]:
            untried.pop()
            path.popitem()
        elif (tile := untried[-1].pop()) == goal:
            longest = max(longest, [*path, goal], key=len)
        elif tile in dots and tile not in path:
            path[tile] = None
            untried.append(beside(tile))
    return longest


def _wrong_form() -> Verdict:
    message = _("Its answer is not in the form asked for: the maze with dots, or “no path”.")
    return Verdict("format", message)


def _on_limit(outcome: Outcome) -> Verdict:
    if outcome.ending in ("stalled", "stopped"):
        message = _(
            "It did not get to finish: it waits for something, or this computer is too busy."
        )
        return Verdict(sentence=message, is_in_doubt=True)
    what = {
        "time": _("It never ends."),
        "memory": _("It fills the memory."),
        "output": _("It prints without end."),
    }
    return Verdict("endless", f"{what[outcome.ending]} {_on_going_round()}")


def _on_going_round() -> str:
    return _("Does it enter the same tile again and again?")


def _on_crash(outcome: Outcome, names: Mapping[str, str]) -> Verdict | None:
    """None if it only chose an exit status other than 0."""
    errors = decode(outcome.errors).replace("\r", "")
    limit = _OUR_LIMITS.search("\n".join(line[:300] for line in errors.split("\n")[-50:]))
    if limit or outcome.status in (-9, _WINDOWS_NO_LIBRARY):
        message = _("This computer could not run it ({error}).")
        return Verdict(None, message.format(error=limit[0] if limit else outcome.status), True)
    error = _exception(errors) or _fatal_signal(outcome.status)
    if error is None:
        return None
    sentence = _("It crashes ({error}).").format(error=error[:120])
    if where := _place_in_source(errors, names):
        sentence = _("It crashes at {where} ({error}).").format(where=where, error=error[:120])
    if re.search("StackOverflow|RecursionError|MemoryError", error):
        sentence += " " + _on_going_round()
    elif re.search("IndexError|OutOfBounds|out_of_range", error):
        sentence += " " + _("Test the row and the column before you use them.")
    elif error == "SIGSEGV":
        sentence += " " + _("Look for an index outside an array, or a recursion that never ends.")
    return Verdict("crash", sentence)


def _exception(errors: str) -> str | None:
    if no_main := re.search(r"^Error: (Main method[^,\n]*)", errors, re.MULTILINE):
        return no_main[1]
    if java := re.search(r'^Exception in thread ".*?" (?:[a-z]+\.)*(.*)', errors, re.MULTILINE):
        return java[1]
    if cpp := re.search(r"terminate called after throwing an instance of '(.*)'", errors):
        return cpp[1]
    if re.search(r'^  File ".*", line \d+', errors, re.MULTILINE):
        found = re.findall(r"^(\w*(?:Error|Exception|Iteration)\b.*)", errors, re.MULTILINE)
        return str(found[-1]) if found else errors.strip().rpartition("\n")[2]
    return None


def _fatal_signal(status: int) -> str | None:
    if status >= 0xC0000000:  # how Windows ends a program
        known = {_WINDOWS_OVERFLOW: "StackOverflow", 0xC0000005: "SIGSEGV"}
        return known.get(status, f"0x{status:X}")
    return next((one.name for one in signal.Signals if one == -status), None)


def _place_in_source(errors: str, names: Mapping[str, str]) -> str | None:
    """The innermost of the student's own lines: Python lists it last, and Java first."""
    by_file = {re.split(r"[/\\]", path)[-1]: name for path, name in names.items()} | dict(names)
    frames = re.findall(r'File "(.*)", line (\d+)', errors)[::-1]
    frames += re.findall(r"\(([^()\n]+\.java):(\d+)\)", errors)
    for file, line in frames:
        if file in by_file:
            name = by_file[file].rpartition("/")[2]
            return _("{file}, line {number}").format(file=name, number=line)
    return None
