"""The wall follower: keep your right hand on the wall and walk."""

from game.maze.grid import WALL, Maze
from game.maze.steps import VISIT, GaveUp, Search
from game.solvers.paths import Trail

# Headings are 0 up, 1 right, 2 down, 3 left, so adding one is a quarter turn to the right.
RIGHT_HAND_TURNS = (1, 0, -1, -2)  # right, straight on, left, back


def wall_follower(maze: Maze, heading: int | None = None) -> Search:
    """Turn right if you can, else go straight, else left, else back. Blind to islands."""
    if not maze.exits(maze.start):
        return None
    tile, trail = maze.start, Trail(maze)
    first_move = None
    while True:
        if heading is None:
            heading = _away_from_wall(maze, tile)
        if heading is None:
            tile += maze.up  # no wall within reach yet
        else:
            heading = (heading + right_hand_turn(maze, tile, heading)) % 4
            if (tile, heading) == first_move:
                raise GaveUp  # from here on it would only repeat itself
            if first_move is None:
                first_move = (tile, heading)
            tile += maze.clockwise[heading]
        trail.step_to(tile)  # the trail is our walk with its loops and blind alleys cut out
        if tile == maze.goal:
            return trail.path
        yield VISIT, tile


def right_hand_turn(maze: Maze, tile: int, heading: int) -> int:
    """The rightmost turn that does not face a wall."""
    for turn in RIGHT_HAND_TURNS:
        if maze.tiles[tile + maze.clockwise[(heading + turn) % 4]] != WALL:
            break
    return turn


def _away_from_wall(maze: Maze, tile: int) -> int | None:
    """The heading that puts the outside of the maze, or else any wall, behind us."""
    behind = {heading: tile - maze.clockwise[heading] for heading in (1, 3, 2, 0)}
    for heading in behind:
        if not maze.contains(*maze.position(behind[heading])):
            return heading
    for heading in behind:
        if maze.tiles[behind[heading]] == WALL:
            return heading
    return None
