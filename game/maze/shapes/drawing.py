"""The walls and paths of a shaped maze as strokes, for the window and for every kind of file."""

from game.maze.grid import WALL
from game.maze.shapes.shaped import ShapedMaze
from game.maze.shapes.strokes import Line, Point, Stroke

INSET = 0.18  # in a weave, from a cell's edge to its wall: the gap in which a tunnel's mouth shows
_OUTWARD = ((0, -1), (1, 0), (0, 1), (-1, 0))  # of a square's sides


def walls_of(maze: ShapedMaze, cell: int, entrance: int | None = None) -> list[Stroke]:
    """Over all cells, each wall comes once. The side numbered `entrance` is left open."""
    is_open = maze.open_sides(cell)
    if entrance is not None:
        is_open[entrance] = True
    if maze.has_bridges:
        return _corridor_walls(maze, cell, is_open)
    sides = zip(maze.tiling.sides(cell), maze.tiling.around(cell), is_open, strict=True)
    return [
        side for side, way, gap in sides if not gap and (way > 0 or not maze.inside[cell + way])
    ]


def floor_of(maze: ShapedMaze, cell: int, entrance: int | None = None) -> list[Point]:
    """The polygon to fill for a cell. That of a bridge is its deck."""
    if not maze.has_bridges:
        return [point for side in maze.tiling.sides(cell) for point in side.points()[:-1]]
    is_open, under = maze.open_sides(cell), _sides_under(maze, cell)
    if entrance is not None:
        is_open[entrance] = True
    corners: list[Point] = []
    for side in range(4):
        first, last, first_out, last_out = _square_side(maze, cell, side)
        corners += (
            [first, first_out, last_out, last] if is_open[side] and side not in under else [first]
        )
    return corners


def is_bridge(maze: ShapedMaze, cell: int) -> bool:
    """While a maze is being carved, a bridge is one only once both its passages are dug."""
    return cell in maze.bridges and all(maze.open_sides(cell))


def bridge_between(maze: ShapedMaze, one: int, other: int) -> int:
    """The bridge that a move passes under, or 0."""
    middle = (one + other) // 2
    return middle if maze.bridges.get(middle, 0) * 2 == abs(other - one) else 0


def track(maze: ShapedMaze, one: int, other: int) -> list[Stroke]:
    """The line of one move, less the part that a bridge hides."""
    if not bridge_between(maze, one, other):
        return maze.tiling.track(one, other)
    whole, shown = Line(maze.centre(one), maze.centre(other)), 0.25
    return [Line(whole.start, whole.at(shown)), Line(whole.at(1 - shown), whole.end)]


def _corridor_walls(maze: ShapedMaze, cell: int, is_open: list[bool]) -> list[Stroke]:
    walls: list[Stroke] = []
    if maze.tiles[cell] == WALL:
        return walls
    under = _sides_under(maze, cell)
    for side in range(4):
        first, last, first_out, last_out = _square_side(maze, cell, side)
        if is_open[side]:
            walls += [Line(first, first_out), Line(last_out, last)]
        if side in under or not is_open[side]:
            walls.append(Line(first, last))
    return walls


def _sides_under(maze: ShapedMaze, cell: int) -> tuple[int, ...]:
    if not is_bridge(maze, cell):
        return ()
    return (1, 3) if maze.bridges[cell] == maze.right else (0, 2)


def _square_side(maze: ShapedMaze, cell: int, side: int) -> tuple[Point, Point, Point, Point]:
    """The two ends of a side of the inner square, then the same pushed out to the cell's edge."""
    (x, y), (out_x, out_y), half = maze.centre(cell), _OUTWARD[side], 0.5 - INSET

    def point(out: float, along: float) -> Point:
        return x + out * out_x - along * out_y, y + out * out_y + along * out_x

    return point(half, -half), point(half, half), point(0.5, -half), point(0.5, half)
