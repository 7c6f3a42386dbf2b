"""The record of rules 1."""

from game.arcade.first.game import FirstGame
from game.arcade.first.hunters import KINDS
from game.arcade.first.layout import lay_out
from game.arcade.first.stages import stage
from game.arcade.first.steering import Temper
from game.arcade.rules import Rules
from game.arcade.units import SECOND, TILE

FIRST_RULES = Rules(
    version=1,
    stage=stage,
    lay_out=lay_out,
    hunters=KINDS,
    game=FirstGame,
    driver=Temper,
    gem_points=10,
    top_multiplier=8,
    multiplier_ticks=SECOND * 5 // 4,
    catch_points=(200, 400, 800, 1600),
    points_per_second_left=20,
    extra_life_every=10_000,
    death_ticks=SECOND,
    safe_ticks=2 * SECOND,
    portal_safe_ticks=SECOND * 2 // 3,
    wake_ticks=SECOND,
    wake_gap=SECOND // 4,
    caught_ticks=4 * SECOND,
    oil_ticks=12 * SECOND,
    oil_light=200,
    overtime=20 * SECOND,
    touch=TILE * 6 // 10,
)
