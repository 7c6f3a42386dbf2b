"""The backtracking lesson's board: walls dropped at random in an open room."""

from collections.abc import Generator

from game.generators.cells import WORK_BETWEEN_BREATHS
from game.maze.chance import Chance
from game.maze.distances import rings
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import WAITING, Carving, Step

WALL_LIKELIHOOD = 0.3
MOST_DRAWS = 20


def scatter(maze: Maze, chance: Chance) -> Carving:
    """Draw boards until one has a path."""
    for _ in range(MOST_DRAWS):
        yield from scatter_once(maze, chance)
        if (yield from _has_path(maze)):
            return
    # A long thin board is nearly always blocked somewhere, however often it is drawn.
    yield from _clear_a_way(maze, chance)


def scatter_once(maze: Maze, chance: Chance) -> Carving:
    """The start goes in the top left quarter and the goal in the bottom right, path or no path."""
    height, width, tiles, random = maze.height, maze.width, maze.tiles, chance.random
    start = maze.tile(chance.between(1, height // 2 - 1), chance.between(1, width // 2 - 1))
    goal = maze.tile(chance.between(height // 2, height - 2), chance.between(width // 2, width - 2))
    maze.start, maze.goal = start, goal
    for row in range(1, height - 1):
        for tile in range(maze.tile(row, 1), maze.tile(row, width - 1)):
            terrain = WALL if random() < WALL_LIKELIHOOD and tile not in (start, goal) else FLOOR
            if tiles[tile] != terrain:
                yield terrain, tile
        yield WAITING


def _has_path(maze: Maze) -> Generator[Step, None, bool]:
    work = 0
    for ring in rings(maze, maze.start):
        if maze.goal in ring:
            return True
        work += len(ring)
        if work >= WORK_BETWEEN_BREATHS:
            work = 0
            yield WAITING
    return False


def _clear_a_way(maze: Maze, chance: Chance) -> Carving:
    (row, column), (goal_row, goal_column) = maze.position(maze.start), maze.position(maze.goal)
    way = [maze.down] * (goal_row - row) + [maze.right] * (goal_column - column)
    chance.shuffle(way)
    tile = maze.start
    for offset in way:
        tile += offset
        if maze.tiles[tile] == WALL:
            yield FLOOR, tile
