"""A run across stages, which carries the score and the lives from each to the next."""

from game.arcade.game import Game
from game.arcade.setup import HIGHEST_SCORE, STAGE, Setup, stage_setup
from game.arcade.stage import HIGHEST_STAGE
from game.arcade.versions import new_game


def next_stage(game: Game) -> Setup | None:
    """What follows a stage that was won. None after a loss, and in the other modes."""
    setup = game.setup
    if not game.won or setup.mode != STAGE:
        return None
    number, score = min(setup.stage + 1, HIGHEST_STAGE), min(game.score, HIGHEST_SCORE)
    return stage_setup(number, setup.seed, setup.players, game.lives, score, setup.rules)


def retry(game: Game) -> Game:
    """The same level at once, as a new run: three lives, and no score from earlier stages."""
    setup = game.setup
    if setup.mode == STAGE:
        setup = stage_setup(setup.stage, setup.seed, setup.players, rules=setup.rules)
    return new_game(setup, game.layout)
