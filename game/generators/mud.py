"""Mud, in puddles: scattered single tiles would make every route cost about the same."""

from collections.abc import Iterator

from game.maze.chance import Chance
from game.maze.grid import FLOOR, MUD, Maze
from game.maze.shapes.shaped import ShapedMaze
from game.maze.steps import WAITING, Carving

PUDDLE = 3  # tiles on a side


def spread_mud(maze: Maze, chance: Chance, percent: int) -> Carving:
    """Turn exactly `percent` of the floor into mud, rounded, and leave the two ends dry."""
    tiles, ends, unseen = maze.tiles, (maze.start, maze.goal), -2
    for line in maze.rows():
        unseen += line.count(FLOOR)
        yield WAITING
    wanted = (unseen * percent + 50) // 100
    for block in _blocks(maze):
        floor = [tile for tile in block if tiles[tile] == FLOOR and tile not in ends]
        chosen = chance.random() * unseen < wanted
        unseen -= len(floor)
        # A block that was passed over still gives what the remaining ones could not.
        for tile in floor[: wanted if chosen else max(0, wanted - unseen)]:
            wanted -= 1
            yield MUD, tile
        yield WAITING


def _blocks(maze: Maze) -> Iterator[list[int]]:
    """The places for a puddle. Each tile is in one."""
    if isinstance(maze, ShapedMaze):
        dry = maze.inside.copy()
        for cell in maze.cells():
            if dry[cell]:
                block = [cell + way for way in (0, *maze.tiling.around(cell)) if dry[cell + way]]
                for each in block:
                    dry[each] = False
                yield block
        return
    square = [row * maze.stride + column for row in range(PUDDLE) for column in range(PUDDLE)]
    for row in range(1, maze.height - 1, PUDDLE):
        for corner in range(maze.tile(row, 1), maze.tile(row, maze.width - 1), PUDDLE):
            yield [corner + offset for offset in square]
