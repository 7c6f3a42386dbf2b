"""Walls that come and go. They only ever close extra ways, so they cannot trap anyone."""

from typing import TYPE_CHECKING

from game.arcade.events import Happened
from game.arcade.units import SECOND
from game.maze.grid import FLOOR, WALL

if TYPE_CHECKING:
    from game.arcade.game import Game

PERIOD = 6 * SECOND
WARNING = 3 * SECOND // 2


def shift_walls(game: "Game") -> None:
    """Every other shifter is open, and they swap each period. One waits for whoever is in it."""
    phase = game.tick % PERIOD
    if phase == PERIOD - WARNING:
        game.shifting = game.shifters
        game.tell(Happened.WALLS_WARNING)
    if phase >= PERIOD - WARNING or not game.shifting:
        return
    to_open, waiting = game.shifters[game.tick // PERIOD % 2 :: 2], []
    for tile in game.shifting:
        is_wall = game.maze.tiles[tile] == WALL
        if tile in to_open:
            if is_wall:
                game.reshape(tile, FLOOR, Happened.WALL_OPENED)
        elif any(actor.covers(tile) for actor in game.bodies()):
            waiting.append(tile)
        elif not is_wall:
            game.reshape(tile, WALL, Happened.WALL_CLOSED)
    game.shifting = tuple(waiting)
