"""Every rival of rules 1 runs its race as it did on release. Never record these again."""

import zlib

import pytest

from game.arcade.replay import Playback, Replay

# The rival, then for a player who stands still: the tick on which the race ends, and a checksum
# of where the rival is in every tick. A slow rival lets the clock run out, but is pinned too.
GOLDEN = {
    "backtracking": (1250, "9112bb64"),
    "wall-follower": (781, "9bd7ce20"),
    "bfs": (5132, "829d8ff3"),
    "dijkstra": (5400, "4a5064eb"),
    "astar": (1953, "abcf34f0"),
    "greedy": (706, "a7cfed0a"),
    "bidirectional": (5064, "abed7f2b"),
    "iterative-deepening": (5400, "845e34ba"),
    "dead-end-filling": (5284, "5cb69530"),
    "tremaux": (1258, "ba1c905c"),
    "flood-fill": (1107, "2df7503d"),
    "pledge": (781, "9bd7ce20"),
    "random-mouse": (725, "cc232b65"),
    "jump-point": (1794, "0e88d82f"),
}


def race(solver):
    level = {"mode": "race", "players": 1, "solver": solver, "seed": 12}
    header = {"format": "labirinto-replay", "version": 1, "rules": 1, "level": level}
    claim = {"won": False, "score": 0, "ticks": 0, "inputs": []}
    playback, checksum = Playback(Replay.from_json(header | claim)), 0
    game = playback.game
    while not game.over:
        playback.step()
        checksum = zlib.crc32(repr(game.rival.point()).encode(), checksum)
    return game.tick, f"{checksum:08x}"


@pytest.mark.parametrize("solver", GOLDEN)
def test_a_rival_runs_as_it_always_did(solver):
    assert race(solver) == GOLDEN[solver]
