"""What the program says of its search: in words, or in what its function returns."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.maze.steps import FOUND, GAVE_UP, NO_PATH
from game.students.programs.locating import missing_in
from game.students.programs.process import Outcome
from game.students.programs.source import decode
from game.students.runs.verdicts import claim_in
from game.students.tracing.recording import Moments
from game.students.tracing.trace import Episode
from game.students.tracing.walk import Walk

MOST_LINES = 300  # from each end of what was printed
ESCAPES = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")
# Wordings that may mean something else, and so are no ground for blame.
_HOLLOW = {
    FOUND: re.compile(
        r"[:=]\W*(?:0|-1|none|null|false)?\W*$|(?<![\d(,.\[] )\b0 [a-z]"  # "Paths found: 0"
        r"|\b(?:no|not|n.o|sem|nenhum\w*|nada|nothing)\b|n't"
        r"|^(?!.*(?:path|caminho|solu|sol[vw]|exit|sa.da|escap)).*(?:success|sucesso)"
        r"|\b(?:start|entra\w+|in.cio|key|chave|coin|moeda|item|limite?|maxim\w+)\b",
        re.IGNORECASE,
    ),
    NO_PATH: re.compile(r"\b(?:more|other|further|mais|outr[oa]s?)\b", re.IGNORECASE),
}
_WITHIN = re.compile(r"(?i)\b(?:with|within|under|com|em|até|depth|limite?) +(?:\w+ ){0,2}\d+")
_THROWN = re.compile(r'^(?:Exception in thread "\w+" )?[\w.$]*(?:Exception|Error): ')
_ALONE = (
    (FOUND, re.compile(r"\W*(?:true|yes|sim)\W*", re.IGNORECASE)),
    (NO_PATH, re.compile(r"\W*(?:false|no|n.o)\W*", re.IGNORECASE)),
)


class Claim(NamedTuple):
    outcome: str
    moment: int
    is_firm: bool  # enough to accuse the program on
    is_bare: bool = False  # a printed truth value, which any function may have returned


def printed_claims(moments: Moments, first: int, last: int) -> list[Claim]:
    """Those between two moments. A sentence that was printed before is running commentary."""
    begin, end = moments.printed_before[first], moments.printed(last)
    claims = []
    for line, outcome in _claims(moments.output[begin:end]):
        is_repeated = moments.output.count(line[0], 0, begin) > 1
        is_hollow = _HOLLOW[outcome].search(ESCAPES.sub("", line[0]).strip())
        moment = bisect_right(moments.printed_before, begin + line.end() - 1) - 1
        is_bare = line[0].strip().lower() in ("true", "false")
        claims.append(Claim(outcome, moment, not (is_repeated or is_hollow), is_bare))
    return claims


def said_aside(outcome: Outcome) -> str:
    """What it saved in files, and its own words on standard error, as of an exception."""
    errors = missing_in(decode(outcome.errors))[1].splitlines()
    own = (_THROWN.sub("", line) for line in errors if not line[:1].isspace())
    return "\n".join([decode(outcome.saved), *own]).strip("\n")


def speaks_of_a_limit(text: str) -> bool:
    """As in "No path within 20 moves" and "I give up"."""
    claims = ((claim_in(line), line) for line in text.split("\n")[:MOST_LINES])
    return any(x == GAVE_UP or (x == NO_PATH and _WITHIN.search(line)) for x, line in claims)


def claims_in(text: str) -> list[str]:
    return [outcome for _line, outcome in _claims(text)]


def _claims(text: str) -> Iterator[tuple[re.Match[str], str]]:
    lines = [line for line in re.finditer(r"[^\n]+", text) if re.search("[A-Za-z]{2}", line[0])]
    for line in lines if len(lines) < 2 * MOST_LINES else lines[:MOST_LINES] + lines[-MOST_LINES:]:
        words = ESCAPES.sub("", line[0]).strip()
        outcome = claim_in(words) or next((x for x, form in _ALONE if form.fullmatch(words)), "")
        if outcome in (FOUND, NO_PATH) and not (outcome == NO_PATH and _WITHIN.search(words)):
            yield line, outcome


def returned_claim(episode: Episode, walk: Walk, last_advance: int) -> Claim | None:
    """What its calls return at walls and dead ends shows which value means failure."""
    root = episode.call
    for call, _at in walk.calls:
        root = call if root and call.depth == root.depth else root
    if not root or root.ended is None or root.result.lower() not in ("true", "false", "0", "1"):
        return None
    failures = Counter(
        call.result
        for call, _at in walk.calls
        if call.ended is not None and call.ended < last_advance and call.function == root.function
    )
    if failures and len(failures) == 1:
        outcome = NO_PATH if root.result in failures else FOUND
        is_usual = (outcome == FOUND) == (root.result.lower() in ("true", "1"))
        return Claim(outcome, _origin(walk, root.result, root.ended), True) if is_usual else None
    outcome = {"true": FOUND, "false": NO_PATH}.get(root.result.lower(), "")
    return Claim(outcome, root.ended, False) if outcome else None


def _origin(walk: Walk, result: str, last: int) -> int:
    """The return that the others only passed on."""
    ends = sorted((call.ended, call.result) for call, _at in walk.calls if call.ended is not None)
    if result.lower() in ("true", "1"):
        return next((moment for moment, value in ends if value == result), last)
    return last
