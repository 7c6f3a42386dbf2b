"""The record of rules 2. Its other numbers stand beside the code that they tune."""

from game.arcade.first.rules import FIRST_RULES
from game.arcade.second.bots.player import autopilots_player
from game.arcade.second.game import SecondGame
from game.arcade.second.layout import lay_out
from game.arcade.second.stages import stage
from game.arcade.second.table import KINDS
from game.arcade.units import SECOND

SECOND_RULES = FIRST_RULES._replace(
    version=2,
    stage=stage,
    lay_out=lay_out,
    hunters=KINDS,
    game=SecondGame,
    driver=autopilots_player,
    top_multiplier=9,
    multiplier_ticks=3 * SECOND,
    catch_points=(100, 200, 400, 800),
    points_per_second_left=10,
    extra_life_every=20_000,
    death_ticks=2 * SECOND,
    oil_light=150,
    wake_gap=SECOND * 3 // 4,
)
