"""Replays depend on the order of every solver's steps. If a test here fails, undo the change."""

import zlib

import pytest

from game.generators.build import generate
from game.generators.level import parse_code
from game.maze.steps import WAIT
from game.solvers.solution import SolverRun
from game.solvers.table import SOLVERS

CODES = (
    "backtracker-21x15-1",
    "kruskal-31x21-2-loops60-mud25",
    "rooms-33x25-3-mud15",
    "caves-30x22-4-mud10",
    "scatter-12x12-5-raw",
    "scatter-12x12-4-raw",
    "classic-12x12-7",
)
GOLDEN = {
    "backtracking": "ff435d95",
    "wall-follower": "295485b1",
    "bfs": "3eb0cb6b",
    "dijkstra": "7a1b55d3",
    "astar": "15625ba2",
    "greedy": "2d4b0548",
    "bidirectional": "08322e29",
    "iterative-deepening": "35964f1f",
    "dead-end-filling": "198c250c",
    "tremaux": "cfcce8de",
    "flood-fill": "d34f984c",
    "pledge": "5aaf5ab2",
    "random-mouse": "23ee3f5f",
    "jump-point": "3c98061b",
}


def fingerprint(name):
    checksum = 0
    for code in CODES:
        for order in ("UDLR", "RDLU"):
            run = SolverRun(generate(parse_code(code)).variant(order=order), SOLVERS[name])
            steps = [step for step in run.steps if step[0] != WAIT]  # a pause changes no result
            checksum = zlib.crc32(repr((steps, run.outcome, run.path)).encode(), checksum)
    return f"{checksum:08x}"


@pytest.mark.parametrize("name", GOLDEN)
def test_a_solver_takes_the_steps_that_it_always_took(name):
    assert fingerprint(name) == GOLDEN[name]
