"""The cells that a solver has reached in a maze with thin walls, and the way to each."""

from game.maze.grid import Maze


class CellReach:
    """As much of `Reach` as a referee needs. Here two cells touch only through a passage."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._marked = {maze.start}
        self._came_from = {maze.start: 0}  # only of the cells that marks join to the start

    def touches(self, cell: int) -> bool:
        return not self._marked.isdisjoint([cell, *self._maze.exits(cell)])

    def add(self, _kind: int, cell: int) -> None:
        self._marked.add(cell)
        joined = [near for near in self._maze.exits(cell) if near in self._came_from]
        if joined:
            self._came_from.setdefault(cell, joined[0])

    def path(self) -> list[int] | None:
        """The way to the goal. The lesson stops beside it, so that is near enough."""
        self.add(0, cell := self._maze.goal)
        if cell not in self._came_from:
            return None
        path = [cell]
        while cell := self._came_from[cell]:
            path.append(cell)
        return path[::-1]
