"""Whatever is pressed, with any hacks and on any level, the rules hold together."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.arcade.replay import Replay
from game.arcade.second.hacks import HACKS
from game.arcade.second.hunters.planner import Phase
from game.arcade.setup import custom_setup, stage_setup, with_hacks
from game.arcade.units import ACTIONS, command
from game.arcade.versions import new_game
from game.maze.grid import WALL
from game.maze.items import ITEMS
from tests.boards import boards


def thrash(game, chance, ticks):
    """Press keys at random. Halfway, a copy is taken, and must come to the same end."""
    twin = None
    while not game.over and game.tick < ticks:
        twin = game.copy() if game.tick == ticks // 2 else twin
        keys = [command(chance.choice(ACTIONS), chance.randrange(len(game.heroes)))]
        keys = keys if chance.random() < 0.15 else []
        game.step(keys)
        if twin:
            twin.step(keys)
        for body in [] if game.still else game.bodies():
            assert game.board.tiles[body.tile] != WALL
        for hunter in game.hunters:
            assert bool(hunter.plan) <= (hunter.phase in (Phase.COMMITTED, Phase.RUNNING))
    if twin:
        assert (twin.result, twin.tasks) == (game.result, game.tasks)
        assert [body.point() for body in twin.bodies()] == [b.point() for b in game.bodies()]


@pytest.mark.parametrize("number", [*range(1, 31), 36, 48, 1001])
def test_on_every_stage(number):
    chance = random.Random(number)
    setup = stage_setup(number, chance.randrange(10**6), players=chance.choice([1, 2]), lives=9)
    game = new_game(with_hacks(setup, chance.sample(sorted(HACKS), 3)))
    thrash(game, chance, 900)
    assert Replay.from_bytes(Replay.of(game).to_bytes()).setup == game.setup


@settings(max_examples=60)
@given(maze=boards(), seed=st.integers(0, 10**6))
def test_on_any_drawing(maze, seed):
    chance = random.Random(seed)
    floor = [tile for tile, terrain in enumerate(maze.tiles) if terrain != WALL]
    free = [tile for tile in floor if tile not in (maze.start, maze.goal)]
    maze.items = {tile: chance.choice(ITEMS) for tile in chance.sample(free, min(len(free), 9))}
    thrash(new_game(custom_setup(maze, chance.choice([1, 2]))), chance, 500)
