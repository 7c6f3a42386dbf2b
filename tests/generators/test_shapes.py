"""Mazes in every shape and mask."""

import pytest

from game.errors import LabirintoError
from game.generators.level import make_level, parse_code
from game.generators.silhouettes import MASKS
from game.generators.table import generators_for
from game.maze.grid import MUD, SHAPES, WALL
from game.playback.carving_tape import CarvingTape
from tests.cells import THIN, cheapest, drawn_passages
from tests.shapes import is_tree, made

ANY = [each.name for each in generators_for("hex")]


def is_perfect(maze):
    if maze.shape not in THIN:
        return is_tree(maze)
    joined = drawn_passages(maze)
    assert joined == {cell: set(maze.exits(cell)) for cell in maze.cells()}
    reached = cheapest(maze, joined, maze.start)
    return len(reached) == len(joined) == sum(map(len, joined.values())) // 2 + 1


@pytest.mark.parametrize("shape", THIN)
@pytest.mark.parametrize("name", ANY)
def test_each_generator_makes_a_perfect_maze_of_about_the_size(name, shape):
    for seed, size in enumerate([(5, 5), (6, 9), (5, 30), (30, 5), (25, 18)]):
        maze = made(name, size, seed, shape=shape)
        assert is_perfect(maze)
        assert maze.start != maze.goal
    assert maze.floor_count() == pytest.approx(12 * 9, rel=0.2)


@pytest.mark.parametrize("shape", SHAPES)
def test_each_mask_holds_a_perfect_maze(shape):
    for seed, mask in enumerate(MASKS):
        maze = made(ANY[seed % 7], (41, 40 + seed), seed, shape=shape, mask=mask)
        assert is_perfect(maze)
        assert maze.start != maze.goal
        assert WALL not in (maze.tiles[maze.start], maze.tiles[maze.goal])


@pytest.mark.parametrize("name", ANY)
def test_even_a_small_weave_has_a_bridge(name):
    assert all(made(name, (11, 11), seed, shape="weave").bridges for seed in range(8))


@pytest.mark.parametrize("shape", THIN)
def test_loops_and_mud(shape):
    maze = made("prim", (31, 31), shape=shape, loops=100, mud=25)
    assert sum(len(maze.exits(cell)) == 1 for cell in maze.cells()) <= 4  # a triangle in a corner
    assert maze.tiles.count(MUD) == pytest.approx((maze.floor_count() - 2) / 4, abs=0.5)


@pytest.mark.parametrize("shape", SHAPES)
def test_carving_ends_in_the_same_maze_and_rewinds(shape):
    tape = CarvingTape(make_level("wilson", (21, 21), 3, 30, 10, shape=shape, mask="heart"))
    while not tape.finished:
        tape.forward(5000)
    assert (
        tape.maze.tiles
        == made("wilson", (21, 21), 3, loops=30, mud=10, shape=shape, mask="heart").tiles
    )
    tape.seek(0)
    assert tape.maze.floor_count() == 0


def test_options_of_a_code_come_in_any_order():
    assert parse_code("PRIM-21x21-4-mud5-Heart-HEX").code == "prim-21x21-4-hex-heart-mud5"
    assert parse_code("prim-21x21-4-square").code == "prim-21x21-4"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("prim-9x9-1-hex-round", "not a level code"),
        ("prim-9x9-1-cat-star", "not a level code"),
        ("eller-9x9-1-hex", "These make any: backtracker, prim"),
        ("eller-9x9-1-heart", "These make any: backtracker, prim"),
        ("prim-4001x4001-1-round", "the limit with a shape or a mask is 300,000"),
    ],
)
def test_a_code_that_cannot_be_is_refused(code, message):
    with pytest.raises(LabirintoError, match=message):
        parse_code(code)
