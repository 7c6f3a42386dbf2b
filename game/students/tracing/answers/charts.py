"""A grid that may be the program's maze, with one guess at which of its cells are floor."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.maze.grid import Position
from game.students.tracing.board import BLANK, SOLID, Board, border_wall, cells_of, symbols_among
from game.students.tracing.closer.pictures import Picture
from game.students.tracing.geometry import around
from game.students.tracing.grids import plain
from game.students.tracing.search import MOST_KINDS_OF_CELL
from game.students.tracing.thin_walls import has_thin_walls

SMALLEST = 3  # rows and columns


@dataclass
class Chart:
    board: Board
    is_traced: bool  # the program held it, and so surely used it
    known_ends: Sequence[Position]  # as the user gave them, or as its search showed them

    @cached_property
    def free(self) -> frozenset[Position]:
        return frozenset(at for at, _value in self.board.tiles() if not self.board.is_wall(at))

    @cached_property
    def lettered(self) -> list[Position]:
        return [at for at, value in self.board.tiles() if value in self.board.symbols]

    @cached_property
    def ends(self) -> list[Position]:
        """Where a path may begin or end: symbols, else gaps in the border, else corners."""
        return list(dict.fromkeys([*self.marked_ends, *self._corners]))

    @cached_property
    def marked_ends(self) -> list[Position]:
        known = [at for at in self.known_ends if at in self.free]
        border = [at for at, _value in self.board.tiles() if self.board.is_on_border(at)]
        gaps = [at for at in border if at in self.free]
        is_closed = len(self.lettered) < 2 and len(gaps) <= len(border) / 4
        return [*known, *self.lettered, *(gaps if is_closed else ())]

    @cached_property
    def _corners(self) -> list[Position]:
        rows, columns = ((min(numbers), max(numbers)) for numbers in zip(*self.free, strict=True))
        corners = [(r, c) for r in rows for c in columns if (r, c) in self.free]
        return corners if len({*self.marked_ends}) < 2 else []

    def may_join(self, start: Position, goal: Position) -> bool:
        """Two corners are the ends only if they are opposite."""
        is_marked = start in self.marked_ends or goal in self.marked_ends
        return start != goal and (is_marked or (start[0] != goal[0] and start[1] != goal[1]))

    def ends_near(self, at: Position) -> list[Position]:
        """A path often leaves out its first and last tiles."""
        return [at] if at in self.ends else [x for x in around(at) if x in self.ends]

    def way(
        self, start: Position, goal: Position, tiles: Collection[Position], is_diagonal: bool
    ) -> list[Position]:
        """The shortest over those tiles, or an empty list."""
        came_from, waiting = {start: start}, [start]
        for at in waiting:
            for near in around(at, is_diagonal):
                if near not in came_from and (near in tiles or near == goal):
                    came_from[near] = at
                    waiting.append(near)
        path = [goal] if goal in came_from else []
        while path and path[-1] != start:
            path.append(came_from[path[-1]])
        return path[::-1]


def charts_of(picture: Picture, known_ends: Sequence[Position]) -> Iterator[Chart]:
    """One for each kind of cell that may be its floor."""
    rows, fields = plain(picture.rows)
    counts = Counter(cell for row in rows for cell in row if cell)
    is_roomy = min(len(rows), len(rows[0])) >= SMALLEST
    if not is_roomy or fields > 1 or len(counts) > MOST_KINDS_OF_CELL or has_thin_walls(rows):
        return
    symbols = symbols_among(counts)
    is_prose = not picture.is_traced and any(kind[0] == "w" and len(kind) > 4 for kind in counts)
    if (
        is_prose
        or "c9" in counts
        or sum(counts[kind] for kind in symbols) > max(2, counts.total() / 8)
    ):
        return
    bulk = [kind for kind, _count in counts.most_common() if kind not in symbols]
    floors = ["c32"] if "c32" in bulk else [kind for kind in bulk[:2] if kind not in SOLID]
    for floor in floors if len(bulk) > 1 else ():
        is_drawing = cells_of("+-|") <= counts.keys()  # whose cells may be dots
        board = Board(rows, {floor, *(BLANK if is_drawing else ())}, symbols, True, True)
        if border_wall(board) != floor or len(bulk) > 2 or counts[floor] > 0.6 * counts.total():
            yield Chart(board, picture.is_traced, known_ends)
