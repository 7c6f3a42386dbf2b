"""The tiles that a run has reached, and the way to each."""

from game.maze.grid import WALL, Maze
from game.maze.steps import DEAD, VISIT
from game.solvers.paths import ORIGIN, moves, trace_back


def corners(maze: Maze) -> tuple[int, ...]:
    return tuple(down + across for down in (maze.up, maze.down) for across in (-1, 1))


def with_diagonals(maze: Maze, diagonal: bool = True) -> Maze:
    """The same maze with eight directions, if `diagonal`."""
    if diagonal:
        maze = maze.variant()
        maze.offsets += corners(maze)
    return maze


class Reach:
    def __init__(self, maze: Maze, diagonal: bool = False) -> None:
        self.maze = maze = with_diagonals(maze, diagonal)
        self.diagonal = diagonal
        self.marks = bytearray(len(maze.tiles))  # the kind of the last step on each tile
        self._came_by = bytearray(len(maze.tiles))  # 0 on tiles that no marks join to the start
        self.marks[maze.start], self._came_by[maze.start] = VISIT, ORIGIN
        self._move_of = {offset: move for move, offset in moves(maze)}
        self._offset_of = dict(moves(maze))
        self.here = maze.start

    def touches(self, tile: int) -> bool:
        marks, stride = self.marks, self.maze.stride
        beside = marks[tile - 1] or marks[tile + 1] or marks[tile - stride] or marks[tile + stride]
        return bool(marks[tile] or beside) or (self.diagonal and self.touches_corner(tile))

    def touches_corner(self, tile: int) -> bool:
        return any(self.marks[tile + way] for way in corners(self.maze))

    def has_way(self) -> bool:
        """Whether the goal can be reached at all."""
        maze, seen = self.maze, self.maze.walls()
        seen[maze.start], stack = True, [maze.start]
        while stack and not seen[maze.goal]:
            tile = stack.pop()
            for way in maze.offsets:
                if not seen[tile + way]:
                    seen[tile + way] = True
                    stack.append(tile + way)
        return bool(seen[maze.goal])

    def add(self, kind: int, tile: int) -> None:
        if not self._came_by[tile]:
            self._link(tile)
        self.marks[tile] = kind
        if kind == VISIT:
            self.here = tile
        elif kind == DEAD:
            self.here = self.behind(tile)

    def behind(self, tile: int) -> int:
        """The tile from which `tile` was first reached; itself if there is none."""
        return tile - self._offset_of.get(self._came_by[tile], 0)

    def path(self) -> list[int] | None:
        """The way to the goal. The lesson stops beside it, so that is near enough."""
        goal = self.maze.goal
        if not self._came_by[goal]:
            self._link(goal)
        return trace_back(self.maze, self._came_by, goal) if self._came_by[goal] else None

    def is_exhausted(self) -> bool:
        """Whether no open tile is left beside those that were reached."""
        tiles, offsets = self.maze.tiles, self.maze.offsets
        return not any(
            tiles[tile + way] != WALL and not self.marks[tile + way]
            for tile, came_by in enumerate(self._came_by)
            if came_by
            for way in offsets
            if tile + way != self.maze.goal
        )

    def _link(self, tile: int) -> None:
        source = self.here
        if tile - source not in self._move_of or not self._came_by[source]:
            joined = [tile - way for way in self.maze.offsets if self._came_by[tile - way]]
            source = min(joined, key=lambda other: self.marks[other] != VISIT, default=tile)
        self._came_by[tile] = self._move_of.get(tile - source, 0)
