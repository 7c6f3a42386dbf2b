"""Whether what a program printed is right for its maze. It can pass a program, and never blame."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.maze.grid import Position
from game.maze.steps import FOUND, NO_PATH
from game.students.runs.ends import GOALS, STARTS
from game.students.tracing.answers.charts import Chart, charts_of
from game.students.tracing.answers.drawn import PrintedBoards, narrowed
from game.students.tracing.answers.listed import PrintedLists
from game.students.tracing.board import Board, cells_of
from game.students.tracing.claims import ESCAPES, claims_in
from game.students.tracing.closer.pictures import Picture, pictures_in
from game.students.tracing.grids import cell_at

LONGEST_TEXT = 400_000  # letters from the end
MOST_CHARTS = 24
_PORTUGUESE = re.compile(r"(?i)labirinto|caminho|sa.da|entrada|arquivo")


class Answer(NamedTuple):
    board: Board
    start: Position
    goal: Position
    path: list[Position]  # empty where it rightly says that there is none


def right_answer(
    said: str, mazes: Sequence[Picture], known_ends: Sequence[Position], is_diagonal: bool
) -> Answer | None:
    """`mazes` are those that no search has marked. Of `known_ends`, the start is first."""
    said = narrowed(ESCAPES.sub("", said).replace("\r", ""))
    shapes = set(map(_shape, mazes))
    for picture in pictures_in([said[:LONGEST_TEXT]]):  # one made at random is printed first
        if _shape(picture) not in shapes and _is_unmarked(picture):
            mazes = [*mazes, picture]
        shapes.add(_shape(picture))
    mazes = [picture for picture in mazes if not _is_cut_short(picture, mazes)]
    charts = [chart for picture in mazes for chart in charts_of(picture, known_ends)][:MOST_CHARTS]
    claims, is_portuguese = claims_in(said), bool(_PORTUGUESE.search(said))
    if claims[-1:] == [NO_PATH]:
        return None if FOUND in claims else _shut(charts, is_portuguese, is_diagonal)
    for chart, path in _paths(said[-LONGEST_TEXT:], charts, FOUND in claims, is_diagonal):
        if path and _is_whole(chart, path):
            path = path[::-1] if _is_backwards(chart, path, is_portuguese) else path
            return Answer(chart.board, path[0], path[-1], path)
    return None


def _shape(picture: Picture) -> tuple[int, int]:
    return len(picture.rows), len(picture.rows[0])


def _is_unmarked(picture: Picture) -> bool:
    kinds = {kind for kind, count in picture.counts.items() if count > 1}
    return len(kinds) == 2 or kinds == cells_of("+-| ")


def _is_cut_short(picture: Picture, others: Sequence[Picture]) -> bool:
    """A ragged line parts a maze in a text, and its first rows then seem to be a whole one."""
    rows, (height, width) = picture.rows, _shape(picture)
    sides = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
    top, bottom, left, right = (max(Counter(side).values()) >= len(side) - 1 for side in sides)
    is_lower = any(
        _shape(x)[0] > height and abs(_shape(x)[1] - width) < 2 for x in others if x.is_traced
    )
    return not picture.is_traced and (is_lower or (left and right and top != bottom))


def _paths(
    said: str, charts: list[Chart], says_found: bool, is_diagonal: bool
) -> Iterator[tuple[Chart, list[Position]]]:
    lists, boards = PrintedLists(said, is_diagonal), PrintedBoards(said, says_found)
    for chart in charts:
        yield from ((chart, path) for path in lists.paths(chart))
        yield from ((chart, path) for path in boards.paths(chart, is_diagonal))


def _is_whole(chart: Chart, path: list[Position]) -> bool:
    """Two symbols are its ends. With none, it must turn, and leave some of the floor out."""
    is_between = len(chart.lettered) != 2 or {path[0], path[-1]} == {*chart.lettered}
    is_given = {path[0], path[-1]} <= {*chart.known_ends}
    is_straight = min(len(set(numbers)) for numbers in zip(*path, strict=True)) == 1
    is_telling = len(chart.lettered) == 2 or (len(chart.free) > len(set(path)) and not is_straight)
    return (is_between or is_given) and is_telling


def _is_backwards(chart: Chart, path: list[Position], is_portuguese: bool) -> bool:
    known_ends = chart.known_ends
    if known_ends and known_ends[0] in (path[0], path[-1]):
        return known_ends[0] == path[-1]
    letters = [letter for letter in STARTS if letter not in "SEis"]
    letters += "ES" if is_portuguese else "SE"  # entrada and saída, or start and exit
    first, last = (cell_at(chart.board.rows, at) for at in (path[0], path[-1]))
    letter = next((cell for x in letters for cell in cells_of(x) if cell in (first, last)), None)
    if letter:
        return letter == last != first
    return path[-1] == (0, 0) or (first in cells_of(GOALS) and path[0] in chart.lettered)


def _shut(charts: list[Chart], is_portuguese: bool, is_diagonal: bool) -> Answer | None:
    """No path is right if none joins the two symbols, however its one maze is read."""
    charts = [x for x in charts if x.is_traced] or charts
    pairs = {tuple(chart.lettered) for chart in charts}
    if len(pairs) != 1 or len(ends := list(pairs.pop())) != 2:
        return None
    if any(chart.way(ends[0], ends[1], chart.free, is_diagonal) for chart in charts):
        return None
    start, goal = ends[::-1] if _is_backwards(charts[0], ends, is_portuguese) else ends
    return Answer(charts[0].board, start, goal, [])
