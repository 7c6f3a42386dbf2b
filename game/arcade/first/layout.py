"""Where everything stands when a game of rules 1 begins."""

from game.arcade.builder import Builder, lay_out_drawing, lay_out_stage, lay_out_track
from game.arcade.first.stages import stage
from game.arcade.setup import RACE, Setup
from game.arcade.stage import Layout, Stage
from game.maze.chance import Chance

_RACE = Stage(2, 39, 23, 0, (), 80, 0, (), 0, detour=70)
_CUSTOM = Stage(0, 0, 0, 0, (), 75, 80, (), 6)


def lay_out(setup: Setup) -> Layout:
    if setup.drawing is not None:
        return lay_out_drawing(_CUSTOM, setup.drawing.maze())
    chance = Chance(setup.seed << 32 | setup.stage)
    if setup.mode == RACE:
        return lay_out_track(_RACE, chance)
    return lay_out_stage(Builder, stage(setup.stage), chance)
