from itertools import pairwise

import pytest

from game.arcade.peril import HORIZON, PAUSE, SLOWEST, SlowMotion, about_to_be_caught
from game.arcade.replay import Replay
from game.arcade.second.bosses.boss import Blast
from game.arcade.setup import stage_setup
from game.arcade.units import DIRECTIONS
from game.arcade.versions import new_game
from game.maze.chance import Chance
from game.scenes.arcade.replay import ReplayViewer
from tests.arenas import arena, run
from tests.cabinet import begin_on

CORRIDOR = ("###############", "#I          F.#", "#############D#")


def in_peril():
    game = arena(*CORRIDOR, rules=2)
    while not about_to_be_caught(game):
        game.step()
    return game


@pytest.mark.parametrize("rules", [1, 2])
@pytest.mark.parametrize("stage", [5, 9, 29])
def test_it_says_so_just_before_a_catch_and_changes_nothing(rules, stage):
    game, answers = new_game(stage_setup(stage, 1, lives=1, rules=rules)), []
    while not game.over:
        answers.append(about_to_be_caught(game))
        game.step()
    assert game.death.cause
    assert answers == [False] * (game.tick - HORIZON) + [True] * HORIZON
    assert Replay.of(game).play().result == game.result


def test_a_hero_who_is_safe_is_not_in_peril():
    game = in_peril()
    game.heroes[0].safe = 100
    assert not about_to_be_caught(game)


def test_the_clock_is_no_peril():
    game = arena("#######", "#I .FD#", "#######", rules=2)
    game.hunters[0].sleep, game.clock = 0, 3
    assert not about_to_be_caught(game)


def test_a_blast_counts_only_where_it_falls():
    game = new_game(stage_setup(12, 1))
    hero = game.heroes[0]
    hero.safe = 0
    for tile, expected in ((hero.tile, True), (game.maze.goal, False)):
        game.goal.blasts = (Blast(frozenset([tile]), 0, 10, 30),)
        assert about_to_be_caught(game) is expected


def test_slow_motion_is_eased_and_brief_and_does_not_come_again_at_once():
    game = in_peril()
    motion, paces, starts = SlowMotion(game), [1], []
    for frame in range(240):
        game.tick += 1  # the peril lasts
        starts += [frame] * motion.update(1 / 60, wanted=True)
        paces.append(motion.pace)
    assert min(paces) == pytest.approx(SLOWEST)
    assert max(abs(a - b) for a, b in pairwise(paces)) < 0.25
    assert paces[60 : starts[1]] == [1] * (starts[1] - 60)
    assert len(starts) == 2 and starts[1] > PAUSE * 60


def test_only_a_player_who_wants_it_gets_it_and_the_game_is_the_same(window):
    def frames_to_die(scene):
        frames = 0
        while not scene.game.deaths:
            scene.update(1 / 60 + 1e-9)
            frames += 1
        return frames, scene.game.tick

    slowed, ticks = frames_to_die(scene := begin_on(window, *CORRIDOR))
    assert slowed > ticks + 10
    assert frames_to_die(ReplayViewer(window.app, Replay.of(scene.game))) == (ticks, ticks)
    piloted = begin_on(window, *CORRIDOR)
    piloted.hand_to_autopilot()
    piloted.pilot.commands = list  # one that stands and is caught
    piloted.pilot.think = lambda: True
    assert frames_to_die(piloted) == (ticks, ticks)
    window.app.settings.slow_motion = False
    assert frames_to_die(begin_on(window, *CORRIDOR)) == (ticks, ticks)


@pytest.mark.parametrize("stage", [11, 18, 28, 30])
def test_a_running_hero_is_warned_of_every_catch(stage):
    game, chance, warned = new_game(stage_setup(stage, 2, lives=9)), Chance(stage), []
    while not game.over and game.tick < 3000:
        if game.tick % 30 == 0:
            game.step([chance.choice(DIRECTIONS)])
            future = game.copy()
            run(future, HORIZON)
            if future.deaths > game.deaths:
                warned.append(about_to_be_caught(game))
        game.step()
    assert warned and all(warned)
