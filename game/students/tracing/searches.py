"""Which of a run's episodes are searches of a maze, and where each one sets out."""

import re
from itertools import takewhile
from typing import NamedTuple

from game.formats.reading import Hints
from game.maze.grid import Position
from game.solvers.table import Solver
from game.students.tracing import board as boards
from game.students.tracing.ending import Finding
from game.students.tracing.geometry import around, king_moves, numbers_in
from game.students.tracing.goals import Goals, find_goals
from game.students.tracing.grids import cell_at
from game.students.tracing.search import Search, scans_rows, search_in
from game.students.tracing.steps import Stepper
from game.students.tracing.trace import COMPARE, LOOK, STORE, Episode, Trace
from game.students.tracing.walk import GUESS, MARK, OVERWRITE, STAND, Move, Walk, walk_of

MOST_EPISODES = 60  # from each end of a run
MAKERS = re.compile(r"gera|gener|carv|cria|crea|build|constr|make|mont|cava|dig(?!i)", re.I)
_CHANCE = re.compile(r"rand|nextInt|shuffle|choice|sorte|aleat", re.I)


class Rules(NamedTuple):
    solver: Solver | None = None
    order: str | None = None
    is_diagonal: bool = False
    hints: Hints = Hints()
    aside: str = ""  # what the run said other than on standard output


def find_searches(trace: Trace, rules: Rules) -> list[Finding]:
    episodes = trace.episodes
    if len(episodes) > 2 * MOST_EPISODES:
        episodes = episodes[:MOST_EPISODES] + episodes[-MOST_EPISODES:]
    findings: list[Finding] = []
    for episode in episodes:
        search = search_in(episode, trace)
        walk = search and walk_of(search)
        if not (search and walk) or (not walk.calls and scans_rows(search)):
            continue
        if rules.hints.start:
            walk.sources.insert(0, rules.hints.start)
        board = boards.read_board(search, walk, rules.hints.wall)
        if boards.carves(search, walk, board):
            continue
        if not (rules.hints.start or walk.calls):
            _begin_earlier(search, walk, board, trace)
        goals = find_goals(search, walk, board, trace)
        if rules.hints.goal:
            goals = Goals([rules.hints.goal], "given", noticed=goals.noticed)
        steps = Stepper(search, walk, board, goals.tiles, rules.is_diagonal).run()
        if steps.mistake and steps.mistake.kind == "jump" and _is_by_chance(search, walk, trace):
            continue  # it scatters walls or coins
        findings.append(Finding(search, walk, board, goals, steps))
    solvers = [finding for finding in findings if not seems_to_make(finding)] or findings
    return [x for n, x in enumerate(solvers) if not any(_follows(x, y) for y in solvers[:n])]


def _begin_earlier(search: Search, walk: Walk, board: boards.Board, trace: Trace) -> None:
    """A loop may have taken its first step before it began, or before it left any mark."""
    marked = [move.at for move in walk.moves if move.kind in (MARK, OVERWRITE)]
    is_used = walk.sources[0] in (*marked, *search.episode.touched_before)
    if not is_used and board.is_wall(walk.sources[0]):
        walk.sources[:0] = [at for at in marked[:1] or walk.sources if not board.is_wall(at)][:1]
    first, episode = walk.sources[0], search.episode
    marks = {move.value for move in walk.moves if move.kind == OVERWRITE}
    marked_before = set(episode.touched_before) - {first}
    symbols = {
        at
        for at, value in board.tiles()
        if value in board.symbols and (value not in marks or at in marked_before)
    }
    tested = [
        (numbers[0], numbers[1])
        for event in takewhile(lambda event: not event.grid, search.events)
        if event.kind == COMPARE
        for numbers in map(numbers_in, event.value.split("\t"))
        if len(numbers) == 2
    ][:2]
    before = episode.touched_before or _written_before(episode, trace)
    named = {*before[-1:], *tested}
    named = {at for at in named if not board.is_wall(at)}
    is_named = first in (before or (*tested, *((c, r) for r, c in tested)))
    likely = symbols if len(symbols) == 2 else set() if is_named else named
    beside = likely.intersection(around(first))
    bearers = [at for at, value in board.tiles() if value in marks]  # of its mark, from the outset
    if len(bearers) == 1 and king_moves(bearers[0], first) == 1:
        beside = set(bearers)
    if first in symbols or len(beside) != 1:
        return
    walk.sources.insert(0, beside.pop())
    if not board.is_wall(first):
        walk.moves.insert(0, Move(GUESS, first, episode.began))


def _written_before(episode: Episode, trace: Trace) -> list[Position]:
    """As in `seen[1][1] = true`, which no record tells."""
    lines = trace.moments.lines[max(0, episode.began - 10) : episode.began]
    code = " ".join(map(trace.places.code_at, lines))
    return [(int(r), int(c)) for r, c in re.findall(r"\[(\d+)\] *\[(\d+)\] *=[^=]", code)][-1:]


def _is_by_chance(search: Search, walk: Walk, trace: Trace) -> bool:
    """A walker may choose its way at random too, but then it looks around a tile."""
    looks_around = sum(move.kind in (STAND, GUESS) for move in walk.moves) > len(walk.moves) / 4
    return not (walk.calls or looks_around) and any(map(_CHANCE.search, search.code(trace)))


def seems_to_make(finding: Finding) -> bool:
    call, steps = finding.search.episode.call, finding.steps
    is_named = call and MAKERS.search(call.function) and finding.goals.evidence != "compared"
    is_erratic = steps.leaps > 0.6 * len(steps.reached)
    return bool(is_named or is_erratic or not finding.board.walls or not finding.search.looked)


def _follows(later: Finding, earlier: Finding) -> bool:
    """Whether it goes over the marks of an earlier search, as when it traces the path back."""
    search, before = later.search, earlier.search
    if earlier.goals.evidence == "none" and earlier.steps.mistake:
        return False  # that one was making the maze
    found, left = _first_looks(before.episode), {}
    for event in before.episode.events:
        if event.kind == STORE:
            left[event.grid, event.at] = event.value
    kept = {
        key[1]
        for key, value in _first_looks(search.episode).items()
        if left.get(key) == value != found.get(key, _initial(before, key))
    }
    if search.grid != before.grid:  # it may have been handed a copy
        written = {x.at: x.value for x in earlier.walk.moves if x.kind == OVERWRITE}
        kept |= {at for at in search.looked if written.get(at) == cell_at(search.rows, at)}
    inside = before.episode.ended is None or search.episode.began < before.episode.ended
    is_nested = inside and len(search.looked) <= len(before.looked) and len(before.looked) > 4
    reached = len(later.steps.reached)
    return is_nested or len(kept) > (max(1, reached / 3) if reached > 1 else 0)


def _initial(search: Search, key: tuple[int, Position]) -> str:
    return cell_at(search.rows, key[1]) if key[0] == search.grid else ""


def _first_looks(episode: Episode) -> dict[tuple[int, Position], str]:
    firsts = {(event.grid, event.at): event for event in reversed(episode.events) if event.grid}
    return {key: event.value for key, event in firsts.items() if event.kind == LOOK}
