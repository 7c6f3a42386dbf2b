"""Which passage of a cell lies in a direction on the screen, whatever the maze's shape."""

from collections.abc import Iterable, Sequence
from math import atan2, degrees

from game.maze.grid import Maze

Vector = tuple[float, float]  # to the right, and down

ARROWS: tuple[Vector, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
CHORDS: tuple[tuple[Vector, ...], ...] = (
    *((arrow,) for arrow in ARROWS),
    *((across, down) for across in ARROWS[1::2] for down in ARROWS[::2]),
)
WIDEST = 70  # degrees; a passage further than this from an arrow does not lie that way at all
_TIE = 1  # degrees


def bearing(maze: Maze, cell: int, offset: int) -> Vector:
    (x, y), (other_x, other_y) = maze.centre(cell), maze.centre(cell + offset)
    return other_x - x, other_y - y


def angle_between(one: Vector, other: Vector) -> float:
    """In degrees, from 0 to 180."""
    (x, y), (other_x, other_y) = one, other
    return abs(degrees(atan2(x * other_y - y * other_x, x * other_x + y * other_y)))


def sum_of(arrows: Iterable[Vector]) -> Vector:
    xs, ys = zip(*arrows, strict=True)
    return sum(xs), sum(ys)


def nearest(maze: Maze, cell: int, wish: Vector, among: Sequence[int] | None = None) -> list[int]:
    """The offset of the passage nearest to `wish`; two if they are as near, or none."""
    ways = maze.ways(cell) if among is None else among
    angles = {way: angle_between(wish, bearing(maze, cell, way)) for way in ways}
    least = min(angles.values(), default=180)
    return [way for way, angle in angles.items() if angle <= min(least + _TIE, WIDEST)]


def arrows_for(maze: Maze, cell: int, offset: int) -> tuple[Vector, ...]:
    """The keys that are sure to take a passage: one arrow if it lies close, else two together."""
    towards = bearing(maze, cell, offset)
    sure = [chord for chord in CHORDS if nearest(maze, cell, sum_of(chord)) == [offset]]

    def effort(chord: tuple[Vector, ...]) -> float:
        return angle_between(towards, sum_of(chord)) + 20 * len(chord)

    return min(sure, key=effort, default=())
