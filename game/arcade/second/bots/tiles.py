"""A set of tiles as the bits of one whole number, so that a whole wave moves in four shifts."""

from collections.abc import Iterable

from game.maze.grid import Maze

Tiles = int


def tiles_of(tiles: Iterable[int]) -> Tiles:
    bits = 0
    for tile in tiles:
        bits |= 1 << tile
    return bits


def terrain_of(maze: Maze, *kinds: int) -> Tiles:
    digits = bytes(ord("1" if kind in kinds else "0") for kind in range(3)).ljust(256, b"0")
    return int(maze.tiles.translate(digits)[::-1], 2)


def beside(tiles: Tiles, stride: int) -> Tiles:
    return tiles << 1 | tiles >> 1 | tiles << stride | tiles >> stride
