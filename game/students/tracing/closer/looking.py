"""When a program deserves a second run, watched more closely, and the ways to read that run."""

from collections.abc import Iterator

from game.students.programs.finding import Program
from game.students.tracing import sentences
from game.students.tracing.board import SOLID, cells_of
from game.students.tracing.closer.folding import folded
from game.students.tracing.closer.graphs import find_graph_searches
from game.students.tracing.closer.passages import drawn_pictures
from game.students.tracing.closer.pictures import Picture, texts_of
from game.students.tracing.ending import Ending, Finding
from game.students.tracing.reading import read_trace
from game.students.tracing.rewriting.places import Places
from game.students.tracing.searches import Rules, find_searches
from game.students.tracing.thin_walls import FLOOR_CELL
from game.students.tracing.trace import Trace


def keeps_out_of_walls(finding: Finding) -> bool:
    return finding.board.refuses and _has_walls(finding)


def _has_walls(finding: Finding) -> bool:
    """An array of marks has none but its start."""
    return sum(finding.board.is_wall(at) for at, _value in finding.board.tiles()) > 1


def is_the_search(first: tuple[Finding, Ending] | None) -> bool:
    """Whether the first look saw a search of the maze itself, whatever doubt it left."""
    if not first or first[0].may_build_a_graph or first[0].goals.evidence == "none":
        return False
    return keeps_out_of_walls(first[0])


def may_have_misread(finding: Finding, ending: Ending) -> bool:
    """Whether what was taken for the maze may be only marks, or cells with walls of their own."""
    board = finding.board
    if ending.mistake:
        kinds = {*board.floors, *board.walls}
        has_many_kinds = len(kinds) > 3 and not kinds & {*SOLID, FLOOR_CELL}
        return has_many_kinds and ending.mistake.kind in ("wall", "verdict")
    doubts = sentences.on_thin_walls(), sentences.on_unclear_walls(), sentences.on_leaps()
    is_in_wall = bool(ending.doubt and ending.goal and board.is_wall(ending.goal))
    is_unseen = len(finding.search.looked) > 12 + 6 * len(finding.steps.reached)
    is_aimless = finding.may_build_a_graph or ending.doubt == sentences.on_no_goal()
    is_odd = ending.doubt in doubts or is_unseen or is_in_wall or is_aimless
    return is_odd or _may_count_cells(finding) or not keeps_out_of_walls(finding)


def _may_count_cells(finding: Finding) -> bool:
    """It may read a drawing's lines, yet number only the cells between them."""
    if finding.goals.evidence in ("compared", "given") or finding.walk.calls:
        return False
    is_lined = cells_of("|") <= {*finding.board.walls}
    return is_lined and bool(drawn_pictures([Picture(finding.board.rows, True)], ()))


def is_surer(finding: Finding, ending: Ending, first: tuple[Finding, Ending] | None) -> bool:
    """Whether the close look gave a verdict that should replace what was made of the first."""
    if not (ending.outcome or ending.mistake):
        return False
    is_blind = finding.goals.evidence in ("none", "asked")
    if ending.mistake and ending.mistake.kind not in ("crash", "endless") and is_blind:
        return False
    if finding.search.grid and may_have_misread(finding, ending):
        return False
    if first and _may_count_cells(first[0]) and finding.board.is_widened:
        return not ending.mistake
    has_passed = first and first[1].outcome and _has_walls(first[0])
    if (
        first
        and has_passed
        and (finding.board.rows == first[0].board.rows or not finding.board.is_sure)
    ):
        return len(finding.steps.reached) > 6 * len(first[0].steps.reached)
    if first and has_passed and len(first[0].steps.reached) > 3 * len(finding.steps.reached):
        return False
    if not first or not is_the_search(first) or finding.board.is_widened:
        return True
    return not (ending.mistake or first[1].mistake)


def readings(
    program: Program, given: bytes, output: bytes, places: Places, rules: Rules, is_new: bool
) -> Iterator[tuple[Trace, list[Finding]]]:
    """If no search of a grid was seen before, as that, which shows more. Then as a graph's."""
    if is_new:
        trace = read_trace(folded(output, program.language in ("c", "cpp")), places)
        found = filter(keeps_out_of_walls, find_searches(trace, rules))
        yield trace, [x for x in found if len(x.steps.reached) > 2 * len(x.board.symbols)]
    trace = read_trace(output, places, is_close=True)
    texts = texts_of(program, given, trace.moments.output)
    yield trace, find_graph_searches(trace, texts, rules)
