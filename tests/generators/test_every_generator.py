from itertools import groupby

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.generators.build import begin, generate
from game.generators.level import make_level
from game.generators.table import GENERATORS
from game.maze.grid import FLOOR, MUD, WALL
from game.maze.steps import VISIT, WAITING
from tests.shapes import dead_ends, is_tree, made, open_tiles, openings, reached

PERFECT = [name for name, generator in GENERATORS.items() if generator.perfect]
sizes = st.tuples(st.integers(5, 30), st.integers(5, 30))
seeds = st.integers(0, 2**64 - 1)
percents = st.sampled_from([0, 0, 30, 100])


@pytest.mark.parametrize("name", GENERATORS)
@settings(max_examples=40)
@given(size=sizes, seed=seeds, loops=percents, mud=percents)
@example(size=(5, 5), seed=0, loops=0, mud=0)
@example(size=(6, 6), seed=0, loops=0, mud=0)
@example(size=(5, 120), seed=0, loops=0, mud=0)
@example(size=(121, 6), seed=0, loops=0, mud=0)
def test_keeps_its_promises(name, size, seed, loops, mud):
    maze = made(name, size, seed, loops=loops, mud=mud)
    start, goal = maze.position(maze.start), maze.position(maze.goal)
    assert (maze.width, maze.height) == size
    assert start != goal
    assert maze.tiles[maze.start] == maze.tiles[maze.goal] == FLOOR
    assert goal in reached(maze)
    assert openings(maze) == ({start, goal} if name == "classic" else set())
    assert len(open_tiles(maze)) == len(maze.tiles) - maze.tiles.count(WALL)  # the margin is whole
    assert name == "scatter" or reached(maze) == open_tiles(maze)
    assert name not in PERFECT or loops or is_tree(maze)
    if name not in ("scatter", "classic"):
        assert maze.distance(maze.start, maze.goal) >= (sum(size) - 6) // 2


@pytest.mark.parametrize("name", GENERATORS)
@settings(max_examples=12)
@given(size=sizes, seed=seeds, loops=percents, mud=percents)
def test_its_steps_are_exactly_the_changes(name, size, seed, loops, mud):
    level = make_level(name, size, seed, loops, mud)
    maze, steps = begin(level)
    replayed = maze.tiles.copy()
    for kind, tile in steps:
        if kind in (FLOOR, WALL, MUD):
            assert replayed[tile] != kind == maze.tiles[tile]
            replayed[tile] = kind
        else:
            assert (kind, tile) == WAITING or (
                kind == VISIT and maze.contains(*maze.position(tile))
            )
    whole = generate(level)
    assert replayed == maze.tiles == whole.tiles
    assert (maze.start, maze.goal, maze.name) == (whole.start, whole.goal, level.code)


@pytest.mark.parametrize("name", GENERATORS)
def test_nearly_every_seed_gives_another_maze(name):
    assert len({bytes(made(name, (15, 15), seed).tiles) for seed in range(60)}) >= 59


@pytest.mark.parametrize("name", PERFECT)
def test_even_sizes_have_no_band_of_double_wall(name):
    rows = list(made(name, (30, 20)).rows())
    for line in (rows[-2][1:-1], [row[-2] for row in rows[1:-1]]):
        assert max(len(list(run)) for terrain, run in groupby(line) if terrain == WALL) == 1


@pytest.mark.parametrize("size", [(41, 41), (40, 40)])
def test_loops_open_their_share_of_dead_ends(size):
    before, some, none = (len(dead_ends(made("kruskal", size, loops=n))) for n in (0, 40, 100))
    assert 0.45 < some / before < 0.7
    assert none == 0


@pytest.mark.parametrize("name", ["prim", "caves", "classic"])
@pytest.mark.parametrize("percent", [1, 25, 90, 100])
def test_mud_covers_its_share_and_moves_no_wall(name, percent):
    dry, muddy = made(name, (32, 23)), made(name, (32, 23), mud=percent)
    assert muddy.walls() == dry.walls()
    assert muddy.tiles.count(MUD) == pytest.approx(
        (dry.tiles.count(FLOOR) - 2) * percent / 100, abs=0.5
    )


def test_a_large_maze_runs_from_corner_to_corner():
    maze = made("sidewinder", (200, 151))
    assert (maze.position(maze.start), maze.position(maze.goal)) == ((1, 1), (149, 198))
    assert (149, 198) in reached(maze)
