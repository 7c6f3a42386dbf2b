"""What sets one generator apart from the others."""

from collections import Counter

import pytest

from game.generators.level import DEFAULT_GENERATOR
from game.solvers.solution import solve
from game.solvers.table import SOLVERS
from tests.shapes import dead_ends, made, open_tiles

TREES_OF_3X3 = 192  # the spanning trees of a grid of 3x3 cells
CHI_SQUARE_LIMIT = 257  # with 191 degrees of freedom, chance passes it once in a thousand


def chi_square(name, expected=20):
    counts = Counter(bytes(made(name, (7, 7), s).tiles) for s in range(TREES_OF_3X3 * expected))
    missing = TREES_OF_3X3 - len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values()) + missing * expected


@pytest.mark.parametrize("name", ["wilson", "aldous-broder"])
def test_every_maze_is_equally_likely(name):
    assert chi_square(name) < CHI_SQUARE_LIMIT


def test_the_uniformity_test_catches_a_biased_generator():
    assert chi_square("prim") > CHI_SQUARE_LIMIT


def test_default_levels_offer_a_choice_every_few_cells():
    moves = choices = 0
    for seed in range(30):
        maze = made(DEFAULT_GENERATOR, seed=seed)
        path = solve(maze, SOLVERS["bfs"]).path
        moves += len(path) - 1
        choices += sum(len(maze.exits(tile)) > 2 for tile in path)
    assert moves / 30 > 120
    assert 2.5 < moves / 2 / choices < 4.5


def test_prim_has_more_dead_ends_than_the_backtracker():
    assert len(dead_ends(made("prim"))) > 2 * len(dead_ends(made("backtracker")))


def test_most_passages_of_a_spiral_run_around_the_middle():
    passages = [(r, c) for r, c in open_tiles(made("spiral", (41, 41))) if (r + c) % 2]
    around = sum((abs(r - 20) > abs(c - 20)) == (r % 2 == 1) for r, c in passages)
    assert around / len(passages) > 0.8


@pytest.mark.parametrize("name", ["rooms", "caves"])
def test_there_are_open_spaces(name):
    floor = open_tiles(made(name))
    assert sum({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= floor for r, c in floor) > 40
