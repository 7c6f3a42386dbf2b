"""From a trace to a verdict. Whatever was read with doubt gives "cannot tell", never a mistake."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, takewhile

from game.maze.steps import FOUND
from game.students.tracing import sentences
from game.students.tracing.board import maze_of
from game.students.tracing.comparing import difference_from_solver
from game.students.tracing.ending import Ending, Finding, Referee, announces
from game.students.tracing.failures import Failure
from game.students.tracing.house_rules import may_be_held_back, may_break_walls
from game.students.tracing.search import MAZE
from game.students.tracing.searches import Rules, seems_to_make
from game.students.tracing.trace import STORE, Episode, Trace
from game.students.tracing.walk import MARK, OVERWRITE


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
    if mistake and (is_aimless or is_unsure or (seems_to_make(finding) and search.looked)):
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
        difference = difference_from_solver(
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
