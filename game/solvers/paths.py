"""Two ways to end up with a path: follow links back from the goal, or keep a walker's trail."""

from game.maze.grid import Maze

ORIGIN = 255  # in a `came_by` array, the tile where the search began


def moves(maze: Maze) -> list[tuple[int, int]]:
    """Each offset with a one-byte name. Names start at 2, as `maze.walls()` uses 0 and 1."""
    return list(enumerate(maze.offsets, start=2))


def trace_back(maze: Maze, came_by: bytearray, tile: int) -> list[int]:
    """The path from the origin to `tile`, given the name of the move that entered each tile."""
    offset_of = dict(moves(maze))
    path = [tile]
    while (move := came_by[tile]) != ORIGIN:
        tile -= offset_of[move]
        path.append(tile)
    path.reverse()
    return path


class Trail:
    """Where a walker has been, with every loop and blind alley cut out."""

    def __init__(self, maze: Maze) -> None:
        self.path = [maze.start]
        self._on_path = bytearray(len(maze.tiles))
        self._on_path[maze.start] = True

    def __contains__(self, tile: int) -> bool:
        return bool(self._on_path[tile])

    def step_to(self, tile: int) -> None:
        if self._on_path[tile]:
            while self.path[-1] != tile:
                self._on_path[self.path.pop()] = False
        else:
            self._on_path[tile] = True
            self.path.append(tile)
