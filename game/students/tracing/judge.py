"""From a trace to a verdict. Whatever was read with doubt gives "cannot tell", never a mistake."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from game.formats.reading import Hints
from game.maze.grid import FLOOR, MUD, WALL, Maze, Position
from game.maze.steps import DEAD, FOUND, FRONTIER, VISIT
from game.solvers.solution import SolverRun
from game.solvers.table import Solver
from game.students.judging import sentences as shared
from game.students.tracing import board as boards
from game.students.tracing import sentences
from game.students.tracing.ending import Ending, Finding, Referee, announces
from game.students.tracing.failures import Failure
from game.students.tracing.geometry import around, numbers_in
from game.students.tracing.goals import Goals, find_goals
from game.students.tracing.grids import cell_at
from game.students.tracing.house_rules import may_be_held_back, may_break_walls
from game.students.tracing.recording import Mistake
from game.students.tracing.search import MAZE, Search, scans_rows, search_in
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
        if not rules.hints.start:
            _begin_earlier(search, walk, board, trace)
        goals = find_goals(search, walk, board, trace)
        if rules.hints.goal:
            goals = Goals([rules.hints.goal], "given", noticed=goals.noticed)
        steps = Stepper(search, walk, board, goals.tiles, rules.is_diagonal).run()
        if steps.mistake and steps.mistake.kind == "jump" and _is_by_chance(search, walk, trace):
            continue  # it scatters walls or coins
        findings.append(Finding(search, walk, board, goals, steps))
    solvers = [finding for finding in findings if not _seems_to_make(finding)] or findings
    return [x for n, x in enumerate(solvers) if not any(_follows(x, y) for y in solvers[:n])]


def _begin_earlier(search: Search, walk: Walk, board: boards.Board, trace: Trace) -> None:
    """A loop may have taken its first step before it began, or before it left any mark."""
    marked = [move.at for move in walk.moves if move.kind in (MARK, OVERWRITE)]
    if not walk.calls and board.is_wall(walk.sources[0]):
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
    if walk.calls or first in symbols or len(beside) != 1:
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


def _seems_to_make(finding: Finding) -> bool:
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


def judge(
    trace: Trace, findings: Sequence[Finding], failure: Failure | None, rules: Rules
) -> tuple[Finding, Ending]:
    """The search to show, which is the first to go wrong, and how it ended."""
    judged = list(_endings(trace, findings, failure, rules))
    sound = [x for x in judged if x[1].outcome]
    judged = [x for x in judged if not (sound and _is_beside_the_point(*x, sound, failure))]
    wrong = [(finding, ending) for finding, ending in judged if ending.mistake]
    if wrong:
        return wrong[0]
    largest = max(len(finding.steps.reached) for finding, _ending in judged)
    doubted = [x for x in judged if x[1].doubt and 2 * len(x[0].steps.reached) > largest]
    if sound and sound[-1] is judged[-1]:
        doubted = [x for x in doubted if not _only_prepares(*x)]
    if failure and not failure.is_harmless_later:
        return judged[-1]
    return doubted[0] if doubted else _most_telling(sound) if sound else judged[0]


def _most_telling(sound: Sequence[tuple[Finding, Ending]]) -> tuple[Finding, Ending]:
    """The first that is of some size. What follows it may only go over the path again."""
    aimed = [x for x in sound if x[0].goals.evidence != "none" and x[0].board.refuses] or sound[-1:]
    aimed = [x for x in aimed if x[0].board.is_sure] or aimed
    found = [x for x in aimed if x[1].outcome == FOUND] or aimed
    largest = max(len(finding.steps.reached) for finding, _ending in found)
    return next(x for x in found if 2 * len(x[0].steps.reached) > largest)


def _is_beside_the_point(
    finding: Finding,
    ending: Ending,
    sound: Sequence[tuple[Finding, Ending]],
    failure: Failure | None,
) -> bool:
    """Beside a right search, a try that it makes again, or a loop that seeks nothing."""
    episode, kind = finding.search.episode, ending.mistake and ending.mistake.kind
    is_cut_short = failure and (episode.ended is None or ending.doubt == failure.doubt)
    if ending.outcome or is_cut_short or kind in ("crash", "endless", "differs"):
        return False
    if not finding.board.refuses and any(_contradicts(finding, other) for other, _end in sound):
        return True
    again = [
        (other, its_end)
        for other, its_end in sound
        if (other.search.episode.cycle, other.search.episode.loop) == (episode.cycle, episode.loop)
    ]
    if again:
        return kind in (None, "verdict") and any(
            its_end.outcome == FOUND
            and other.search.episode.began > episode.began
            and (other.board.rows, its_end.goal) == (finding.board.rows, ending.goal)
            for other, its_end in again
        )
    has_met_a_goal = any(at in finding.search.looked for at in finding.goals.tiles)
    seeks = finding.goals.evidence in ("compared", "given") or has_met_a_goal or kind == "verdict"
    return finding.may_build_a_graph or bool(kind and not seeks)


def _contradicts(finding: Finding, search: Finding) -> bool:
    """It goes over that search's walls and nothing else, as when it looks for the entrance."""
    is_same_grid = finding.search.grid == search.search.grid and search.board.refuses
    return is_same_grid and finding.board.floors <= {*search.board.walls}


def _only_prepares(finding: Finding, ending: Ending) -> bool:
    """What comes before the search and seeks nothing makes the maze, or a graph of it."""
    is_mapping = ending.doubt == sentences.on_silence() and not finding.goals.noticed
    return is_mapping or finding.goals.evidence in ("none", "asked")


def _endings(
    trace: Trace, findings: Sequence[Finding], failure: Failure | None, rules: Rules
) -> Iterator[tuple[Finding, Ending]]:
    starts = [finding.search.episode.began for finding in findings]
    for finding, following in zip(findings, [*starts[1:], len(trace.moments)], strict=True):
        is_its = failure and (failure.moment < following or finding is findings[-1])
        ending = _ending(
            trace, finding, following - 1, failure if is_its else None, findings, rules
        )
        is_starved = trace.ran_dry is not None and trace.ran_dry < finding.search.episode.began
        if is_starved and not ending.outcome:
            ending = Ending(doubt=sentences.on_no_input())
        if ending.goal is None and not finding.goals.may_leave:
            ending = ending._replace(goal=next(iter(finding.goals.tiles), None))
        yield finding, ending


def _ending(
    trace: Trace,
    finding: Finding,
    until: int,
    failure: Failure | None,
    findings: Sequence[Finding],
    rules: Rules,
) -> Ending:
    search, steps = finding.search, finding.steps
    mistake = steps.mistake
    if failure and failure.mistake and not (mistake and mistake.moment < failure.moment):
        return Ending(mistake=failure.mistake)
    if search.has_other_walls:
        return Ending(mistake=failure and failure.mistake, doubt=sentences.on_thin_walls())
    # What marks nothing, avoids nothing and looks for nothing may only be copying the board.
    has_aim = finding.board.refuses or finding.goals.evidence in ("compared", "given")
    is_aimless = not has_aim and all(
        move.kind not in (MARK, OVERWRITE) for move in finding.walk.moves
    )
    is_aimless |= bool(search.grid) and finding.may_build_a_graph
    # A loop that seeks nothing may write where it likes, as when it draws an expected answer.
    if mistake and mistake.kind == "jump":
        is_aimless |= not (finding.goals.tiles or finding.walk.calls)
    is_unsure = steps.is_unsure or bool(mistake and _has_changed(finding, mistake.moment))
    if mistake and (is_aimless or is_unsure or (_seems_to_make(finding) and search.looked)):
        doubt = sentences.on_leaps() if mistake.kind == "jump" else sentences.on_unclear_walls()
        return Ending(mistake=failure and failure.mistake, doubt=doubt)
    if mistake and mistake.kind == "wall" and may_break_walls(search, finding.board, trace):
        return Ending(doubt=sentences.on_breaking())
    if mistake:
        return Ending(mistake=mistake)
    ended = search.episode.ended
    if failure and failure.doubt == sentences.on_too_long() and _lists_paths(finding, trace):
        return Ending(FOUND, goal=finding.goals.tiles[0], note=sentences.on_listing())
    if failure and not (
        failure.is_harmless_later and ended is not None and ended <= failure.moment
    ):
        return Ending(doubt=failure.doubt)
    is_alone = not any(x is not finding and x.search.rows == search.rows for x in findings)
    is_alone &= finding is findings[-1] or trace.moments.printed(until) > trace.moments.printed(
        ended or until
    )
    aside = rules.aside if finding is findings[-1] else ""
    referee = Referee(finding, trace.moments, until, is_alone, rules.is_diagonal, aside)
    ending = referee.ending()
    again = _begins_again(search.episode, trace, ending.mistake.moment if ending.mistake else 0)
    if again:  # on a maze too small to be seen, of which it may have spoken
        ending = Referee(finding, trace.moments, again, False, rules.is_diagonal, "").ending()
    gave_up = ending.mistake and ending.mistake.kind == "verdict" and ending.goal
    if gave_up and not referee.boasts and may_be_held_back(search, trace):
        return Ending(doubt=sentences.on_budget(), goal=ending.goal)
    if ending.mistake and len(findings) > 1 and _speaks_late(trace, findings):
        return Ending(doubt=sentences.on_unclear_words(), goal=ending.goal)
    if rules.solver and ending.goal and not ending.doubt:
        difference = _difference(
            finding, maze_of(finding.board, finding.walk.sources[0], ending.goal), rules
        )
        ending = ending._replace(mistake=difference or ending.mistake)
    return ending


def _has_changed(finding: Finding, until: int) -> bool:
    """It read floor where we show a wall that it never wrote on, so we show another maze."""
    board = finding.board
    walls = {at for at, _value in board.tiles() if board.is_wall(at)}
    for event in takewhile(lambda event: event.moment <= until, finding.search.events):
        if event.grid == MAZE and event.kind == STORE:
            walls.discard(event.at)
        elif event.grid == MAZE and event.value in board.floors and event.at in walls:
            return True
    return False


def _begins_again(episode: Episode, trace: Trace, until: int) -> int | None:
    """The moment at which its first line next runs, once it has ended and something is printed."""
    moments, ended = trace.moments, episode.ended or until
    first, printed = moments.lines[episode.began], moments.printed(ended)
    later = (m for m in range(ended + 1, until) if moments.lines[m] == first)
    return next((m for m in later if moments.printed_before[m] > printed), None)


def _lists_paths(finding: Finding, trace: Trace) -> bool:
    """It announced the goal, and tries every other path. None crosses itself, so it will end."""
    open_calls = [(call.function, at) for call, at in finding.walk.calls if call.ended is None]
    is_simple = len(set(open_calls)) >= len(open_calls) - 2 > 0  # the last may be turned back
    goal = next(iter(finding.goals.tiles), None)
    return is_simple and goal is not None and announces(finding, goal, trace.moments)


def _speaks_late(trace: Trace, findings: Sequence[Finding]) -> bool:
    """If it prints nothing between two searches, what it says afterwards may be of either."""
    printed: Callable[[int], int] = trace.moments.printed
    return any(
        printed(max(one.steps.reached.values()) - 1) == printed(other.search.episode.began)
        for one, other in pairwise(findings)
    )


def maze_of(board: boards.Board, start: Position, goal: Position | None) -> Maze:
    maze = Maze.from_rows(
        bytes(
            WALL if board.is_wall((r, c)) else MUD if cell in boards.MUD else FLOOR
            for c, cell in enumerate(row)
        )
        for r, row in enumerate(board.rows)
    )
    maze.start = maze.tile(*start) if maze.contains(*start) else 0
    maze.goal = maze.tile(*goal) if goal and maze.contains(*goal) else 0
    return maze


def _difference(finding: Finding, maze: Maze, rules: Rules) -> Mistake | None:
    """Programs differ in what they mark and when, so only the order of new tiles is compared."""
    assert rules.solver
    if not (maze.start and maze.goal):
        return None
    ends = {maze.position(maze.start), maze.position(maze.goal)}
    theirs = [(at, when) for at, when in finding.steps.reached.items() if at not in ends]
    run = SolverRun(maze.variant(order=rules.order), rules.solver)
    steps = [(kind, maze.position(tile)) for kind, tile in run.steps if kind != DEAD and tile]
    differences = []
    for kinds in ((VISIT,), (VISIT, FRONTIER)):
        order = dict.fromkeys(at for kind, at in steps if kind in kinds and at not in ends)
        pairs = zip(theirs, order, strict=False)
        differences.append(next(((*one, other) for one, other in pairs if one[0] != other), None))
    if not all(differences):
        return None
    at, moment, expected = max(filter(None, differences), key=lambda found: found[1])
    actions = shared.action(VISIT, at), shared.action(VISIT, expected)
    return Mistake("differs", moment, shared.on_difference(rules.solver.name, *actions), at)


def shown_steps(finding: Finding, ending: Ending) -> list[tuple[int, Position, int]]:
    """Calls that return with the news of the goal give no tile up."""
    taken = finding.steps.taken
    if ending.outcome != FOUND:
        return taken
    last = max((moment for kind, _at, moment in taken if kind != DEAD), default=0)
    arrival = finding.goals.noticed.get(ending.goal or (0, 0), 0)
    arrival = max(last, arrival, finding.search.looked.get(ending.goal or (0, 0), 0))
    return [step for step in taken if step[2] <= arrival]
