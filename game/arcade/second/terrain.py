"""What the hunters and bosses ask about the lie of the land."""

from itertools import islice

from game.maze.distances import rings
from game.maze.grid import WALL, Maze


def nearby(maze: Maze, start: int, radius: int) -> dict[int, int]:
    """The moves to each tile within `radius` of `start`, nearest first."""
    near = islice(rings(maze, start), radius + 1)
    return {tile: moves for moves, ring in enumerate(near) for tile in ring}


def around(maze: Maze, centre: int, radius: int) -> list[int]:
    """The tiles within `radius` of `centre` as the crow flies, walls included."""
    row, column = maze.position(centre)
    return [
        maze.tile(row + down, column + right)
        for down in range(-radius, radius + 1)
        for right in range(abs(down) - radius, radius - abs(down) + 1)
        if maze.contains(row + down, column + right)
    ]


def islands(maze: Maze, largest: int) -> list[list[int]]:
    """The pieces of wall, of at most `largest` tiles, that touch no other even at a corner."""
    seen, found = bytearray(len(maze.tiles)), []
    touching = _eight_ways(maze)
    inner_tiles = (
        tile
        for row in range(1, maze.height - 1)
        for tile in range(maze.tile(row, 1), maze.tile(row, maze.width - 1))
    )
    for first in inner_tiles:
        if maze.tiles[first] != WALL or seen[first]:
            continue
        seen[first] = True
        piece, afloat = [first], True
        for tile in piece:  # it grows as we go
            if not maze.contains(*maze.position(tile)):
                afloat = False
                continue
            for way in touching:
                if maze.tiles[tile + way] == WALL and not seen[tile + way]:
                    seen[tile + way] = True
                    piece.append(tile + way)
        if afloat and len(piece) <= largest:
            found.append(piece)
    return found


def shore(maze: Maze, island: list[int]) -> list[int]:
    """The open tiles round an island."""
    beside = {tile + way for tile in island for way in _eight_ways(maze)}
    return sorted(beside.difference(island))


def _eight_ways(maze: Maze) -> list[int]:
    ways = [down + right for down in (maze.up, 0, maze.down) for right in (-1, 0, 1)]
    return [way for way in ways if way]
