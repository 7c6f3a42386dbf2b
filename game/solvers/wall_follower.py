"""The wall follower: keep your right hand on the wall and walk."""

from game.maze.grid import WALL, Maze
from game.maze.steps import VISIT, GaveUp, Search
from game.solvers.paths import Trail

# A heading is the number of a side, clockwise. On a square: 0 up, 1 right, 2 down, 3 left.


def wall_follower(maze: Maze, heading: int | None = None) -> Search:
    """Turn right if you can, else go straight, else left, else back. Blind to islands."""
    if not maze.exits(maze.start):
        return None
    tile, trail = maze.start, Trail(maze)
    behind = None if heading is None else -maze.around(tile)[heading]  # the offset to our back
    first_move = None
    while True:
        if behind is None:
            behind = _wall_to_lean_on(maze, tile)
        if behind is None:
            tile += maze.up  # no wall within reach yet
        else:
            offset = rightmost_way(maze, tile, behind)
            if (tile, offset) == first_move:
                raise GaveUp  # from here on it would only repeat itself
            if first_move is None:
                first_move = (tile, offset)
            tile, behind = tile + offset, -offset
        trail.step_to(tile)  # the trail is our walk with its loops and blind alleys cut out
        if tile == maze.goal:
            return trail.path
        yield VISIT, tile


def rightmost_way(maze: Maze, tile: int, behind: int) -> int:
    """Sweep anticlockwise from our back: the first open side is the sharpest turn right."""
    sides, ways = maze.around(tile), maze.ways(tile)
    back = sides.index(behind)
    for turn in range(1, len(sides)):
        offset = sides[back - turn]
        if offset in ways and maze.tiles[tile + offset] != WALL:
            return offset
    return behind


def _wall_to_lean_on(maze: Maze, tile: int) -> int | None:
    """The offset to the outside of the maze, or else to any wall."""
    if maze.passages:  # with thin walls, the corner of a cell will do if it has no wall
        sides = maze.around(tile)
        return min(sides, key=lambda way: (maze.inside[tile + way], way in maze.passages[tile]))
    sides = (maze.left, maze.right, maze.up, maze.down)
    for offset in sides:
        if not maze.contains(*maze.position(tile + offset)):
            return offset
    return next((offset for offset in sides if maze.tiles[tile + offset] == WALL), None)
