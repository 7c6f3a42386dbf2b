import pytest

from game.arcade.autopilot import Autopilot, winning_replay
from game.arcade.replay import Replay
from game.arcade.setup import custom_setup, race_setup, stage_setup
from game.arcade.versions import new_game
from tests.arenas import level, run


@pytest.mark.parametrize(
    "setup",
    [
        *(stage_setup(stage, 40 + stage) for stage in (1, 9, 17, 22, 30)),
        stage_setup(14, 3, players=2),
        race_setup("backtracking", 2),
        custom_setup(level("k   I  ~ ", " ## ### G", "    |.#D ")),
    ],
    ids=lambda setup: setup.key,
)
def test_its_inputs_alone_win(setup):
    replay = winning_replay(setup)
    assert replay.claim.won
    assert replay.play().result == replay.claim


def test_it_gives_up_on_a_level_that_cannot_be_won(monkeypatch):
    monkeypatch.setattr("game.arcade.autopilot.MOST_TICKS", 16_000)
    assert winning_replay(custom_setup(level("I #D"))) is None


@pytest.mark.parametrize("stage", [8, 27])
def test_it_takes_over_in_mid_play_with_one_slice_a_frame(stage):
    game = new_game(stage_setup(stage, 4))
    for command in ("left", "up", "right", "down"):
        run(game, 37, command)
    pilot, before = Autopilot(game), list(game.inputs)
    while not pilot.ready:
        pilot.think()
    assert (game.tick, game.inputs) == (148, before)
    while not game.over:
        pilot.think()
        game.step(pilot.commands())
    assert game.won
    assert game.result == pilot.ahead.result == Replay.of(game).play().result


def test_it_still_plays_when_it_gets_no_time_to_think():
    game = new_game(stage_setup(20, 4))
    pilot = Autopilot(game)
    while not game.over:
        game.step(pilot.commands())
    assert game.work_left <= 2
    assert game.result == pilot.ahead.result
