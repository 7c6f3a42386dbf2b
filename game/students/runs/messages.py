"""The lines between boards: which of them is the verdict, and what else they tell."""

import re

from game.formats.reading import NO_HINTS
from game.maze.steps import FOUND, NO_PATH
from game.students.runs.doubts import Evidence
from game.students.runs.junk import is_source, looks_like_source
from game.students.runs.positions import PositionLog
from game.students.runs.verdicts import LONGEST_SENTENCE, claim_in, crash_in, may_be_verdict

_ENDS = re.compile(
    r"\b(?:(start\w*|entr\w+|in\S{1,2}ci\w+|origem)|exit|goal|end|destino|sa\S{1,2}da|fim|final)"
    r"(?: (?:position|point|is|at|em))*\W+(\d{1,4})\D{1,3}(\d{1,4})\b",
    re.IGNORECASE,
)
_SOLVER = re.compile(r"--solver ([a-z-]+) --order ([UDLR]{4})")
_MOST_WORDINGS = 1000


class Messages:
    def __init__(self, evidence: Evidence) -> None:
        self.claim: str | None = None
        self.crash: str | None = None  # the error that it died of
        self.announced = NO_HINTS  # the ends, if the program names them
        self.solver: tuple[str, str] | None = None  # and its order, as `solve --animate` names them
        self.has_trace_verdict = False
        self.positions = PositionLog()
        self._evidence = evidence
        self._moves = self.steps = self._moves_at_claim = 0
        self._is_at_goal = self._has_found = self._has_traceback = False
        self._claiming_line = ""
        self._commentary: set[str] = set()  # what is said while the search is still going on
        self._last: tuple[str, str | None] = ("", None)  # prompts repeat

    def count_move(self, steps: int, is_at_goal: bool) -> None:
        self._moves, self.steps, self.crash = self._moves + 1, self.steps + steps, None
        if not self._is_at_goal and self._evidence.unread:
            self._set_aside(self._evidence.unread)
            self._evidence.unread = ""
        self._is_at_goal |= is_at_goal
        # A last board may follow a verdict; more, and it was none, unless it came at the goal.
        if self.claim and self._moves > self._moves_at_claim + 1 and not self._has_found:
            self._set_aside(self._claiming_line)
            self.claim = None

    def take(self, line: str) -> None:
        if line != self._last[0]:
            self.crash = crash_in(line) or self.crash
            if self.crash:
                self._has_traceback = True
                return  # a stack trace quotes the source, verdicts included
            if not self._has_traceback and looks_like_source(line):
                raise is_source()
            self._last = line, claim_in(line)
        claim, is_commentary = self._last[1], _wording(line) in self._commentary
        if claim and (not is_commentary or (claim == FOUND and self._is_at_goal)):
            self._take_claim(claim, line)
        elif claim or (not is_commentary and may_be_verdict(line)):
            self._evidence.unread = line
        if not self._moves:
            self._take_preamble(line, claim)

    def _take_claim(self, claim: str, line: str) -> None:
        evidence = self._evidence
        if {claim, self.claim} == {FOUND, NO_PATH} and (self._has_found or not self._moves):
            evidence.has_two_verdicts = True
        if self._moves and evidence.steps_at_verdict is None:
            evidence.steps_at_verdict = self.steps
        self.claim, self._moves_at_claim, self._claiming_line = claim, self._moves, line
        self._has_found, evidence.unread = claim == FOUND and self._is_at_goal, ""
        self.has_trace_verdict = line.strip().lower() in ("found", "no path", "gave up")

    def _take_preamble(self, line: str, claim: str | None) -> None:
        if named := _SOLVER.fullmatch(line):
            self.solver, self._evidence.unread = (named[1], named[2]), ""
        ends = _ENDS.findall(line[:LONGEST_SENTENCE])
        is_path = len(re.findall(r"\d+", line[:LONGEST_SENTENCE])) > 4
        if ends and not is_path and not claim and not self.positions.pairs:
            for is_start, row, column in ends:
                at, known = (int(row), int(column)), self.announced
                self.announced = known._replace(start=at) if is_start else known._replace(goal=at)
        elif self.positions.feed(line) and self._evidence.unread == line:
            self._evidence.unread = ""

    def _set_aside(self, line: str) -> None:
        if len(self._commentary) < _MOST_WORDINGS:
            self._commentary.add(_wording(line))


def _wording(line: str) -> str:
    return re.sub(r"[\W\d]+", "", line[:LONGEST_SENTENCE])
