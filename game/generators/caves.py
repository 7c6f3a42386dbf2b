"""Caves: random rubble that a cellular automaton wears smooth."""

from collections import deque

from game.generators.cells import WORK_BETWEEN_BREATHS
from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import WAITING, Carving

RUBBLE = 0.5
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
    yield from _link(maze, inside[0][0])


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


def _link(maze: Maze, first: int) -> Carving:
    """Spread through the caves reached so far, then into the rock, and dig back from a new cave."""
    tiles, ways = maze.tiles, list(enumerate(maze.clockwise, start=2))
    came_by = bytearray([WALL]) * (2 * maze.stride)  # 0 where we have yet to go: not the border
    for _ in range(maze.height - 2):
        came_by += bytes([WALL, WALL]) + bytes(maze.width - 2) + bytes([WALL, WALL])
        yield WAITING
    came_by += bytes([WALL]) * maze.stride
    came_by[first] = True
    in_cave, in_rock, count = deque([first]), deque[int](), 0
    while in_cave or in_rock:
        tile = (in_cave or in_rock).popleft()
        for way, offset in ways:
            ahead = tile + offset
            if came_by[ahead]:
                continue
            came_by[ahead] = way
            if tiles[ahead] == WALL:
                in_rock.append(ahead)
                continue
            in_cave.append(ahead)
            behind = tile
            while tiles[behind] == WALL:
                yield FLOOR, behind
                behind -= maze.clockwise[came_by[behind] - 2]
        if count % WORK_BETWEEN_BREATHS == 0:
            yield WAITING
        count += 1
