"""Caves: random rubble that a cellular automaton wears smooth."""

from game.generators.flood import dry_land, flood
from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import WAITING, Carving

RUBBLE = 0.47
MOST_ROUNDS = 3
MAJORITY = bytes(WALL if walls >= 5 else FLOOR for walls in range(256))


def caves(maze: Maze, chance: Chance) -> Carving:
    """Each round, a tile becomes what most of its 3x3 block is. Tunnels then link the caves."""
    inside = [
        range(maze.tile(row, 1), maze.tile(row, maze.width - 1))
        for row in range(1, maze.height - 1)
    ]
    random = chance.random
    for row in inside:
        yield from ((WALL, tile) for tile in row if random() < RUBBLE)
    # A small cave gets fewer rounds, which would wear it down to solid rock or a bare room.
    for _ in range(min(MOST_ROUNDS, min(maze.width, maze.height) // 7)):
        yield from _smooth(maze, inside)
    for end in (inside[0][0], inside[-1][-1]):
        if maze.tiles[end] == WALL:
            yield FLOOR, end
    yield from _link(maze, chance, inside)


def _smooth(maze: Maze, inside: list[range]) -> Carving:
    tiles = maze.tiles

    def walls_in_threes(row: range, shift: int) -> int:
        # A row read as one long number, a byte to a tile: one addition counts for all its tiles.
        first, stop = row.start + shift, row.stop + shift
        return sum(int.from_bytes(tiles[first + side : stop + side]) for side in (-1, 0, 1))

    above, level = walls_in_threes(inside[0], maze.up), walls_in_threes(inside[0], 0)
    for row in inside:
        below = walls_in_threes(row, maze.down)
        worn = (above + level + below).to_bytes(len(row)).translate(MAJORITY)
        yield from ((new, tile) for new, tile in zip(worn, row, strict=True) if new != tiles[tile])
        above, level = level, below
        yield WAITING


def _link(maze: Maze, chance: Chance, inside: list[range]) -> Carving:
    """Caves are met in reading order, so any floor above or to the left is linked already."""
    wet = yield from dry_land(maze)
    for row in inside:
        while (tile := wet.find(FLOOR, row.start, row.stop)) >= 0:
            yield from flood(maze, wet, tile)
            while tile != inside[0][0]:
                ways = zip((maze.up, maze.left), maze.position(tile), strict=True)
                tile += chance.choice([offset for offset, place in ways if place > 1])
                if maze.tiles[tile] == FLOOR:
                    break
                yield FLOOR, tile
        yield WAITING
