"""A key to fetch before the exit opens."""

from math import dist

from game.maze.distances import distances
from game.maze.grid import Maze
from game.play.walk import Walk

_LONGEST_ERRAND = 2.0  # by way of the key, as a multiple of the direct route
_LEAST_DETOUR = 8  # moves


def place_key(maze: Maze) -> int:
    """A tile well off the direct route and far from both ends. The maze alone decides it."""
    from_start, from_goal = distances(maze, maze.start), distances(maze, maze.goal)
    direct, ends = from_start[maze.goal], (maze.start, maze.goal)

    def merit(tile: int) -> tuple[bool, bool, bool, bool, float]:
        errand = from_start[tile] + from_goal[tile]
        return (
            from_start[tile] < direct + from_goal[tile],  # the way to it does not cross the exit
            errand >= direct + _LEAST_DETOUR,
            len(maze.exits(tile)) == 1,
            errand <= direct * _LONGEST_ERRAND,
            min(dist(maze.centre(tile), maze.centre(end)) for end in ends),
        )

    return max((tile for tile in from_start if tile not in ends), key=merit)


class KeyWalk(Walk):
    """Its maze's goal is the key, and then the exit. So a hint leads to whichever is due."""

    def __init__(self, maze: Maze, key: int) -> None:
        super().__init__(maze.variant(goal=key))
        self._exit = maze.goal
        self.fetched_at: int | None = None  # the move that reached the key

    def step(self, offset: int) -> bool:
        moved = super().step(offset)
        if self.fetched_at is None and self.tile == self.maze.goal:
            self.fetched_at, self.maze.goal = self.moves, self._exit
        return moved
