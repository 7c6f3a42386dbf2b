"""Whether what a program printed is right for its maze. It can pass a program, and never blame."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.i18n import pgettext
from game.maze.grid import Position
from game.maze.steps import FOUND, NO_PATH
from game.students.runs.ends import STARTS
from game.students.tracing.answers.charts import Chart, charts_of
from game.students.tracing.answers.drawn import PrintedBoards
from game.students.tracing.answers.listed import PrintedLists
from game.students.tracing.board import Board, cells_of
from game.students.tracing.claims import ESCAPES, claims_in
from game.students.tracing.closer.pictures import Picture, pictures_in
from game.students.tracing.grids import cell_at

LONGEST_TEXT = 400_000  # letters from the end
MOST_CHARTS = 24


class Answer(NamedTuple):
    board: Board
    start: Position
    goal: Position
    path: list[Position]  # empty where it rightly says that there is none


def right_answer(
    said: str, mazes: Sequence[Picture], known_ends: Sequence[Position], is_diagonal: bool
) -> Answer | None:
    """`mazes` are those that no search has marked. Of `known_ends`, the start is first."""
    said = ESCAPES.sub("", said).replace("\r", "")
    shapes = set(map(_shape, mazes))
    for picture in pictures_in([said[:LONGEST_TEXT]]):  # one made at random is printed first
        if _shape(picture) not in shapes and _is_unmarked(picture):
            mazes = [*mazes, picture]
        shapes.add(_shape(picture))
    charts = [chart for picture in mazes for chart in charts_of(picture, known_ends)][:MOST_CHARTS]
    claims = claims_in(said)
    if claims[-1:] == [NO_PATH]:
        return None if FOUND in claims else _shut(charts, is_diagonal)
    for chart, path in _paths(said[-LONGEST_TEXT:], charts, is_diagonal):
        if _is_whole(chart, path):
            path = path[::-1] if _is_backwards(chart, path, known_ends) else path
            return Answer(chart.board, path[0], path[-1], path)
    return None


def _shape(picture: Picture) -> tuple[int, int]:
    return len(picture.rows), len(picture.rows[0])


def _is_unmarked(picture: Picture) -> bool:
    return sum(count > 1 for count in picture.counts.values()) == 2


def _paths(
    said: str, charts: list[Chart], is_diagonal: bool
) -> Iterator[tuple[Chart, list[Position]]]:
    lists, boards = PrintedLists(said, is_diagonal), PrintedBoards(said)
    for chart in charts:
        yield from ((chart, path) for path in lists.paths(chart))
        yield from ((chart, path) for path in boards.paths(chart, is_diagonal))


def _is_whole(chart: Chart, path: list[Position]) -> bool:
    """It has both of two symbols for its ends, and the floor is more than the path itself."""
    is_between = len(chart.lettered) != 2 or {path[0], path[-1]} == {*chart.lettered}
    is_given = {path[0], path[-1]} <= {*chart.known_ends}
    return (is_between or is_given) and len(chart.free) > len(set(path))


def _is_backwards(chart: Chart, path: list[Position], known_ends: Sequence[Position]) -> bool:
    if known_ends and known_ends[0] in (path[0], path[-1]):
        return known_ends[0] == path[-1]
    letters = [letter for letter in STARTS if letter not in "SEis"]
    letters += [pgettext("of S and E, the letter of a maze's start", "S"), "S", "E"]
    first, last = (cell_at(chart.board.rows, at) for at in (path[0], path[-1]))
    letter = next((cell for x in letters for cell in cells_of(x) if cell in (first, last)), None)
    return letter == last != first if letter else path[-1] < path[0]


def _shut(charts: list[Chart], is_diagonal: bool) -> Answer | None:
    """No path is right if none joins the two symbols, however its one maze is read."""
    charts = [x for x in charts if x.is_traced] or charts
    pairs = {tuple(chart.lettered) for chart in charts}
    if len(pairs) != 1 or len(ends := list(pairs.pop())) != 2:
        return None
    if any(chart.way(ends[0], ends[1], chart.free, is_diagonal) for chart in charts):
        return None
    start, goal = ends[::-1] if _is_backwards(charts[0], ends, ()) else ends
    return Answer(charts[0].board, start, goal, [])
