"""The maze as a student's solver sees it. Every name here is promised for ever."""

from game.maze.grid import COST, WALL, Maze, Position


class StudentMaze:
    """Positions are (row, column), from 0 at the top left."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self.shape = maze.shape
        self.width, self.height = maze.width, maze.height
        self.start, self.goal = maze.position(maze.start), maze.position(maze.goal)

    def is_wall(self, position: Position) -> bool:
        """Outside the maze is wall too."""
        maze, (row, column) = self._maze, position
        return not maze.contains(row, column) or maze.tiles[maze.tile(row, column)] == WALL

    def neighbours(self, position: Position) -> list[Position]:
        """The open tiles beside `position`: up, down, left, right, or as --order says."""
        maze, (row, column) = self._maze, position
        if not maze.contains(row, column):
            return []
        return [maze.position(tile) for tile in maze.exits(maze.tile(row, column))]

    neighbors = neighbours

    def cost(self, position: Position) -> float:
        """Of stepping onto `position`: 1 for floor, 3 for mud, and infinite for a wall."""
        if self.is_wall(position):
            return float("inf")
        return COST[self._maze.tiles[self._maze.tile(*position)]]

    def distance(self, one: Position, other: Position) -> int:
        """The moves between two positions if there were no walls: a guess that suits A*."""
        return self._maze.distance(self._maze.tile(*one), self._maze.tile(*other))
