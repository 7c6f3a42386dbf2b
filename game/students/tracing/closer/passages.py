"""Mazes told by their passages: a drawing with thin walls, or a graph's edges laid on a grid."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, product

from game.maze.grid import Position
from game.students.tracing.board import BLANK
from game.students.tracing.closer.pictures import Picture
from game.students.tracing.geometry import around, numbers_in, rook_steps
from game.students.tracing.grids import Rows, cell_at
from game.students.tracing.thin_walls import FLOOR_CELL, LARGEST, WALL_CELL, ThinWalls
from game.students.tracing.trace import Trace

Edge = tuple[int, int]
Passage = tuple[Position, Position]
MARKED = "wmarked"  # a cell that is set apart, as by a gap in the border
MOST_DRAWINGS = 6
_JOINS = re.compile(r"(?i)edge|aresta|arc|conn?ect|adj|neighbo|vizinh|link|liga")
_PARTS = re.compile(r"(?i)remov|delet|apag|exclu|retir|discon|descon")
_ADDS = re.compile(r"(?i)add|adic|inser|cri[ae]|conn?ect|link|liga|put|set")


def drawn_pictures(pictures: Sequence[Picture], texts: Iterable[str]) -> list[Picture]:
    """Those of cells with lines between them, as in `+--+` or `|_ _|`."""
    sheets = [picture.rows for picture in pictures if not picture.is_flat]
    for text in texts:
        for is_drawing, run in groupby(text.splitlines(), _may_be_drawn):
            lines = [line.rstrip() for line in run] if is_drawing else []
            width = max(map(len, lines), default=0)
            sheets.append([[f"c{ord(letter)}" for letter in x.ljust(width)] for x in lines])
    found: dict[ThinWalls | None, Picture] = {}
    for rows in (rows for rows in sheets if len(rows) > 3):
        for picture in filter(None, (_underlined(rows), *(_lattice(rows, n) for n in range(2, 7)))):
            if picture.walls and picture.walls.is_maze:
                found.setdefault(picture.walls, picture)
    return list(found.values())[:MOST_DRAWINGS]


def _may_be_drawn(line: str) -> bool:
    return len(line) > 5 and bool(re.search(r"\||\+[- ]+\+|_.?_|^[- ]+$", line))


def _lattice(rows: Rows, step: int) -> Picture | None:
    """Each cell is `step` letters wide, with its wall, and has a post at every corner."""
    height, width = (len(rows) - 1) // 2, (len(rows[0]) - 1) // step
    post = cell_at(rows, (2, step))
    posts = product(range(2, 2 * height, 2), range(step, step * width, step))
    if min(height, width) < 2 or any(cell_at(rows, at) != post for at in posts):
        return None
    lines = {
        Counter(side).most_common(1)[0][0]
        for side in (rows[0][1::step], [cell_at(rows, (r, 0)) for r in range(1, len(rows), 2)])
    }
    cells = list(product(range(height), range(width)))

    def drawn(at: Position, down: int, right: int) -> str:
        column = step * at[1] + {-1: 0, 0: step // 2, 1: step}[right]
        return cell_at(rows, (2 * at[0] + 1 + down, column))

    counts = Counter(drawn(at, 0, 0) for at in cells)
    if lines & (BLANK | counts.keys()):
        return None
    below = frozenset(at for at in cells if at[0] + 1 < height and drawn(at, 1, 0) in lines)
    right = frozenset(at for at in cells if at[1] + 1 < width and drawn(at, 0, 1) in lines)
    plan = [[FLOOR_CELL] * width for _ in range(height)]
    for r, c in cells:
        outwards = (way for way in around((0, 0)) if not cell_at(plan, (r + way[0], c + way[1])))
        is_lettered = counts[drawn((r, c), 0, 0)] == 1 and len(counts) <= 4
        if is_lettered or any(drawn((r, c), *way) not in lines for way in outwards):
            plan[r][c] = MARKED
    return Picture(plan, False, walls=ThinWalls(height, width, below, right))


def _underlined(rows: Rows) -> Picture | None:
    floor, bar = f"c{ord('_')}", f"c{ord('|')}"
    height, width = len(rows) - 1, (len(rows[1]) - 1) // 2
    if rows[0].count(floor) < width - 1 or rows[-1][1::2].count(floor) < max(2, width - 1):
        return None
    cells = list(product(range(height), range(width)))
    below = (x for x in cells if cell_at(rows, (x[0] + 1, 2 * x[1] + 1)) == floor)
    right = (x for x in cells if cell_at(rows, (x[0] + 1, 2 * x[1] + 2)) == bar)
    walls = ThinWalls(
        height,
        width,
        frozenset(at for at in below if at[0] + 1 < height),
        frozenset(at for at in right if at[1] + 1 < width),
    )
    return Picture([[FLOOR_CELL] * width for _ in range(height)], False, walls=walls)


def numbered_graphs(pictures: Sequence[Picture], trace: Trace, moment: int) -> Iterator[Picture]:
    """From a matrix or from lists of neighbours, or else from the calls that add the edges."""
    traced = (x.rows for x in pictures if x.is_traced and len(x.rows) > 8)
    for edges in (*(x for rows in traced for x in _tables(rows)), *_added(trace, moment)):
        if (homes := homes_by_number(edges)) and (
            picture := picture_of({(homes[one], homes[other]) for one, other in edges}, ())
        ):
            yield picture


def _tables(rows: Rows) -> Iterator[set[Edge]]:
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell}
    blank = Counter(cells.values()).most_common(1)[0][0]
    yield {at for at, cell in cells.items() if cell != blank and at[0] != at[1]}
    yield {(at[0], int(cell)) for at, cell in cells.items() if cell.isdigit() and at[1] < 4}


def _added(trace: Trace, moment: int) -> Iterator[set[Edge]]:
    calls = {id(x): x for x in trace.moments.calls[:moment] if x and _JOINS.search(x.function)}
    names = {call.function for call in calls.values()}
    if any(map(_PARTS.search, names)):
        return
    for name in sorted(filter(_ADDS.search, names)):
        given = (call.values for call in calls.values() if call.function == name)
        wholes = (numbers_in(" ".join(filter(str.isdigit, values))) for values in given)
        yield {(numbers[0], numbers[1]) for numbers in wholes if len(numbers) > 1}


def homes_by_number(edges: Collection[Edge]) -> dict[int, Position]:
    """If the vertices were numbered row by row, from 0 or from 1, every edge joins neighbours."""
    gaps = {abs(one - other) for one, other in edges}
    if len(gaps) != 2 or min(gaps) != 1 or max(gaps) < 3 or len(edges) < 6:
        return {}
    numbers = {number for edge in edges for number in edge}
    for first in range(min(1, *numbers) + 1):
        homes = {n: divmod(n - first, max(gaps)) for n in range(first, max(numbers) + 1)}
        if all(rook_steps(homes[one], homes[other]) == 1 for one, other in edges):
            return homes
    return {}


def picture_of(passages: Collection[Passage], marked: Collection[Position]) -> Picture | None:
    """The walls are tiles if any two open cells that touch are joined, and else they are thin."""
    cells = {at for passage in passages for at in passage}
    height, width = (max((at[axis] for at in cells), default=0) + 1 for axis in (0, 1))
    if not 8 < height * width <= LARGEST:
        return None
    joined = {(min(passage), max(passage)) for passage in passages}
    every = list(product(range(height), range(width)))
    below = {(r, c) for r, c in every if r + 1 < height and ((r, c), (r + 1, c)) not in joined}
    right = {(r, c) for r, c in every if c + 1 < width and ((r, c), (r, c + 1)) not in joined}
    is_thin = any((r + 1, c) in cells for r, c in below & cells)
    is_thin |= any((r, c + 1) in cells for r, c in right & cells)
    rows = [[FLOOR_CELL] * width for _ in range(height)]
    for r, c in every:
        if (r, c) in marked:
            rows[r][c] = MARKED
        elif not is_thin and (r, c) not in cells:
            rows[r][c] = WALL_CELL
    walls = ThinWalls(height, width, frozenset(below), frozenset(right))
    return Picture(rows, False, walls=walls if is_thin else None)
