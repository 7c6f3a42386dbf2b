"""Choosing the track for a race."""

from collections.abc import Callable

from game.arcade.setup import Setup, race_setup
from game.arcade.versions import new_game
from game.maze.chance import fresh_seed

_TRACKS_TRIED = 6


def fair_race(
    solver: str, players: int, rules: int, seeds: Callable[[], int] = fresh_seed
) -> Setup:
    """A new race. On some tracks a lucky solver is out before anyone could be: skip those."""
    for _ in range(_TRACKS_TRIED):
        game = new_game(race_setup(solver, seeds(), players, rules))
        # Par is half as long again as a perfect run, so this leaves room for a slip or two.
        while not game.over and game.tick < game.layout.par * 5 // 6:
            game.step()
        if not game.over:
            break
    return game.setup
