"""Rules 2, as released. If one fails, add a version of the rules. Never record these again."""

import zlib
from pathlib import Path

import pytest

from game.arcade.replay import Replay
from game.arcade.second.hacks import HACKS
from game.arcade.setup import race_setup, stage_setup
from game.arcade.versions import new_game
from tests.arenas import run

LINES = (Path(__file__).parent / "golden_replays.jsonl").read_bytes().splitlines()
REPLAYS = [Replay.from_bytes(line) for line in LINES]
STAGES = "69e49d3d"
RIVALS = {
    "backtracking": (888, "b69a4ff1"),
    "wall-follower": (928, "95fae6d6"),
    "bfs": (561, "09f10667"),
    "dijkstra": (589, "b88a3dc4"),
    "astar": (533, "ed1db094"),
    "greedy": (589, "b88a3dc4"),
    "bidirectional": (589, "b88a3dc4"),
    "iterative-deepening": (545, "c7658a65"),
    "dead-end-filling": (589, "b88a3dc4"),
    "tremaux": (847, "3a60acad"),
    "flood-fill": (589, "4dc1624f"),
    "pledge": (719, "cef66122"),
    "random-mouse": (589, "768f4b73"),
    "jump-point": (589, "b88a3dc4"),
}


@pytest.mark.parametrize("replay", REPLAYS, ids=lambda replay: replay.setup.key)
def test_a_replay_verifies_for_ever(replay):
    assert replay.play().result == replay.claim


def test_those_replays_cover_every_mode_boss_and_hack():
    setups = [replay.setup for replay in REPLAYS]
    assert {setup.mode for setup in setups} == {"stage", "daily", "race", "custom"}
    assert {setup.stage for setup in setups} >= {6, 12, 18, 24, 30}
    assert {hack for setup in setups for hack in setup.hacks} == set(HACKS)


def beginnings():
    """The rows of the table, and the layouts, that no replay passes through."""
    checksum = 0
    for number in range(1, 39):
        game = new_game(stage_setup(number, number, rules=2))
        run(game, 100, "left")
        run(game, 200, "up", "use")
        hunters = [(hunter.point(), list(hunter.plan)) for hunter in game.hunters]
        state = game.stage[:20], game.layout.par, bytes(game.maze.tiles), game.maze.items, hunters
        checksum = zlib.crc32(repr(state).encode(), checksum)
    return f"{checksum:08x}"


def test_every_stage_begins_as_it_did():
    assert beginnings() == STAGES


def race(solver):
    """Against a player who stands still: the last tick, and a checksum of the rival's way."""
    game, checksum = new_game(race_setup(solver, 12, rules=2)), 0
    while not game.over:
        game.step()
        checksum = zlib.crc32(repr(game.rival.point()).encode(), checksum)
    return game.tick, f"{checksum:08x}"


@pytest.mark.parametrize("solver", RIVALS)
def test_a_rival_runs_as_it_always_did(solver):
    assert race(solver) == RIVALS[solver]
