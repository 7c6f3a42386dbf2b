import json
import zlib
from datetime import date
from pathlib import Path

import pytest

from game.arcade.replay import NewerReplay, Playback, Replay
from game.arcade.setup import custom_setup, daily_setup, race_setup, stage_setup
from game.arcade.versions import new_game
from game.errors import LabirintoError
from tests.arenas import level, run

GOLDEN = (Path(__file__).parent / "golden_replays.jsonl").read_bytes().splitlines()
SETUPS = (
    stage_setup(3, 9, players=2, lives=5, score=1200),
    daily_setup(date(2027, 1, 31)),
    race_setup("astar", 4),
    custom_setup(level("I k|~.", " ####D", "    G ")),
)


def _recorded(setup):
    game = new_game(setup)
    run(game, 20, "right")
    run(game, 20, "down", "use")
    return Replay.of(game)


@pytest.mark.parametrize("line", GOLDEN, ids=lambda line: Replay.from_bytes(line).setup.key)
def test_released_replays_verify_for_ever(line):
    """If this fails, the rules, a solver or a generator changed. Never record these again."""
    replay = Replay.from_bytes(line)
    assert replay.play().result == replay.claim


@pytest.mark.parametrize("line", GOLDEN[:13:4])
def test_a_replay_is_saved_again_under_the_rules_that_made_it(line):
    assert Replay.of(Replay.from_bytes(line).play()).to_json() == json.loads(line)


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.mode)
def test_a_replay_comes_back_as_it_was_saved(setup):
    replay = _recorded(setup)
    assert replay.to_json()["inputs"] == [[0, "right"], [20, "down"], [20, "use"]]
    assert Replay.from_bytes(replay.to_bytes()) == replay


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.mode)
def test_every_field_is_checked(setup):
    data = _recorded(setup).to_json()
    for part in (data, data["level"]):
        for field, good in list(part.items()):
            for bad in (None, 1.5, [[]], {}, "?", 1 if isinstance(good, bool) else True):
                part[field] = bad
                with pytest.raises(LabirintoError):
                    Replay.from_json(json.loads(json.dumps(data)))
            part[field] = good


@pytest.mark.parametrize(
    "inputs",
    [[[-1, "up"]], [[10**18, "up"]], [[5, "up"], [4, "up"]], [[1, "fly"]], [[1, "up2"]], [[1]]],
)
def test_impossible_inputs_are_damage(inputs):
    with pytest.raises(LabirintoError, match="damaged: “inputs"):
        Replay.from_json(_recorded(stage_setup(1, 1)).to_json() | {"inputs": inputs})


@pytest.mark.parametrize("field", ["version", "rules"])
def test_a_newer_replay_is_told_from_a_damaged_one(field):
    with pytest.raises(NewerReplay):
        Replay.from_json(_recorded(SETUPS[0]).to_json() | {field: 99, "level": "of a new kind"})


def test_a_ghost_keeps_in_step_with_the_run_that_made_it():
    game, places = new_game(stage_setup(6, 2)), []
    for tick in range(300):
        game.step([("left", "up", "right", "down")[tick // 20 % 4]] if tick % 20 == 0 else [])
        places.append(game.heroes[0].position)
    ghost = Playback(Replay.of(game))
    for place in places:
        ghost.step()
        assert ghost.game.heroes[0].position == place
    assert len(set(places)) > 20


def test_every_stage_begins_as_it_did_on_release():
    """Pins the rows of the table, and the layouts, that no golden replay passes through."""
    checksum = 0
    for number in range(1, 39):
        game = new_game(stage_setup(number, number, rules=1))
        run(game, 200, "left")
        hunters = [(hunter.point(), hunter.plan) for hunter in game.hunters]
        state = game.stage[:16], game.layout.par, bytes(game.maze.tiles), game.maze.items, hunters
        checksum = zlib.crc32(repr(state).encode(), checksum)
    assert checksum == 2818331883
