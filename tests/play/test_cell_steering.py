import random
from itertools import pairwise, product

import pytest

from game.generators.build import generate
from game.generators.level import parse_code
from game.maze.grid import FLOOR
from game.maze.shapes.shaped import ShapedMaze
from game.maze.shapes.table import THIN_SHAPES
from game.play.bearings import CHORDS, arrows_for, bearing, nearest, sum_of
from game.play.cell_steering import GRACE, CellSteering
from game.play.walk import Walk

UP, RIGHT, DOWN, LEFT = (0, -1), (1, 0), (0, 1), (-1, 0)
FRAME = 1 / 60


def dug(shape, *corridors, size=(7, 7)):
    """A maze with only these passages, as lists of positions. It starts at the first."""
    maze = ShapedMaze(shape, THIN_SHAPES[shape].tiling(*size))
    for corridor in corridors:
        cells = [maze.tile(*position) for position in corridor]
        for one, other in pairwise(cells):
            maze.tiles[one] = maze.tiles[other] = FLOOR
            maze.set_wall(one, other, False)
    maze.start = maze.tile(*corridors[0][0])
    return CellSteering(Walk(maze))


def wait(steering, seconds):
    for _ in range(round(seconds / FRAME)):
        steering.update(FRAME)


def tap(steering, *keys, gap=0.05, run=False):
    for key in keys:
        steering.press(key, run)
        wait(steering, gap)
    for key in keys:
        steering.release(key)
        wait(steering, gap / 2)


def walked(steering):
    return [steering.walk.maze.position(cell) for cell in steering.walk.route[1:]]


def check_every_passage(maze):
    for cell in maze.cells():
        for way in maze.ways(cell):
            keys = arrows_for(maze, cell, way)
            assert 1 <= len(keys) <= 2, (maze.position(cell), way)
            for order in {keys, keys[::-1]}:
                steering = CellSteering(Walk(maze.variant(start=cell, goal=0)))
                tap(steering, *order)
                assert steering.walk.route == [cell, cell + way], (maze.position(cell), order)


@pytest.mark.parametrize("shape", THIN_SHAPES)
@pytest.mark.parametrize("options", ["15x15-1", "21x21-2-loops100", "41x41-3-heart-loops50"])
def test_every_passage_is_taken_by_one_arrow_or_two_in_either_order(shape, options):
    check_every_passage(generate(parse_code(f"kruskal-{options}-{shape}")))


@pytest.mark.parametrize("shape", ["hex", "triangle", "round"])
def test_so_it_is_with_every_wall_gone(shape):
    check_every_passage(generate(parse_code(f"prim-31x31-1-{shape}")).unexplored())


def test_so_it_is_on_every_ring_that_splits_up_to_the_largest_maze():
    """Each open side takes arrows from the others, so a cell with no walls is the worst."""
    maze = ShapedMaze("round", THIN_SHAPES["round"].tiling(0, 320))
    tiling, rings = maze.tiling, range(1, 319)
    splits = [ring for ring in rings if tiling.row_length(ring + 1) > tiling.row_length(ring)]
    assert len(splits) >= 8
    for ring in (0, *splits, *(ring + 1 for ring in splits)):
        for place in range(0, tiling.row_length(ring), 1 + ring // 24):
            cell = maze.tile(ring, place)
            maze.passages[cell] = tiling.around(cell)
            assert all(arrows_for(maze, cell, way) for way in tiling.around(cell))


@pytest.mark.parametrize("shape", ["hex", "triangle", "round"])
def test_any_diagonal_makes_one_move_to_the_nearest_passage_wherever_we_came_from(shape):
    maze = generate(parse_code(f"prim-15x13-4-{shape}-loops100"))
    for cell in maze.cells():
        for before, keys in product(maze.exits(cell), CHORDS[4:]):
            for order in (keys, keys[::-1]) if (ways := nearest(maze, cell, sum_of(keys))) else ():
                steering = CellSteering(Walk(maze.variant(start=before, goal=0)))
                steering.walk.step(cell - before)
                tap(steering, *order)
                assert steering.walk.moves == 2 and steering.walk.tile - cell in ways


def test_a_slow_frame_before_a_key_takes_nothing_from_its_grace_or_makes_it_a_hold():
    fork = dug("hex", [(2, 2), (2, 3)], [(2, 2), (1, 2), (0, 3)])
    for key in (RIGHT, UP):
        fork.press(key)
        fork.update(0.25)
    assert walked(fork) == [(1, 2)]


def test_an_arrow_takes_the_nearest_passage_and_none_that_lies_another_way():
    steering = dug("hex", [(2, 2), (2, 3)], [(2, 2), (3, 2)])  # right, and down-right
    tap(steering, UP)
    tap(steering, LEFT)
    assert (walked(steering), steering.bumps) == ([], 2)
    tap(steering, DOWN)
    assert walked(steering) == [(3, 2)]


def test_the_first_of_two_keys_waits_only_where_the_second_could_matter():
    fork = dug("hex", [(2, 2), (2, 3)], [(2, 2), (1, 2)])
    fork.press(RIGHT)
    wait(fork, GRACE * 0.8)
    assert walked(fork) == []
    wait(fork, GRACE * 0.6)
    assert walked(fork) == [(2, 3)]
    corridor = dug("hex", [(2, 2), (1, 2), (0, 3)])
    corridor.press(RIGHT)
    assert walked(corridor) == [(1, 2)]
    wait(corridor, 0.05)
    corridor.press(UP)
    assert walked(corridor) == [(1, 2)]


def test_taps_that_overlap_are_two_moves():
    steering = dug("hex", [(2, 2), (2, 3), (1, 2)], [(2, 3), (2, 4)])
    steering.press(RIGHT)
    wait(steering, 0.14)
    steering.press(UP)
    wait(steering, 0.03)
    steering.release(RIGHT)
    wait(steering, 0.05)
    steering.release(UP)
    wait(steering, 1)
    assert walked(steering) == [(2, 3), (1, 2)]


HAIRPIN = [(2, 1), (2, 2), (2, 3), (3, 3), (4, 3), (4, 2)]
FORK = ([(4, 2), (4, 1)], [(4, 2), (5, 1)])


def test_shift_follows_every_bend_and_stops_at_the_junction():
    steering = dug("hex", HAIRPIN, *FORK)
    steering.press(RIGHT, run=True)
    wait(steering, 3)
    assert walked(steering) == HAIRPIN[1:]


def test_a_held_arrow_follows_the_bends_but_never_runs_against_itself():
    steering = dug("hex", HAIRPIN, *FORK)
    steering.press(RIGHT)
    wait(steering, 3)
    assert walked(steering) == HAIRPIN[1:-1]
    steering.release(RIGHT)
    tap(steering, LEFT)
    assert walked(steering) == HAIRPIN[1:]


def test_a_held_arrow_goes_round_a_ring():
    ring = [(3, place) for place in range(16)]
    steering = dug("round", ring)
    steering.press(RIGHT)
    wait(steering, 4)
    assert walked(steering) == ring[1:]


def test_a_key_held_against_a_wall_does_not_set_off_along_the_corridor():
    steering = dug("hex", HAIRPIN)
    steering.press(UP)
    wait(steering, 1)
    assert (walked(steering), steering.bumps) == ([], 1)


@pytest.mark.parametrize("keeps_the_first", [False, True])
def test_a_turn_pressed_early_is_taken_at_the_junction(keeps_the_first):
    row = [(2, column) for column in range(7)]
    steering = dug("weave", row, [(2, 4), (1, 4)])
    steering.press(RIGHT)
    while len(walked(steering)) < 3:
        steering.update(FRAME)
    if not keeps_the_first:
        steering.release(RIGHT)
    steering.press(UP)
    wait(steering, 1)
    assert walked(steering) == [*row[1:5], (1, 4)]


def test_the_opposite_arrow_turns_back_at_once():
    steering = dug("hex", [(2, column) for column in range(7)])
    steering.press(RIGHT)
    wait(steering, 0.45)
    there = walked(steering)
    steering.release(RIGHT)
    steering.press(LEFT)
    assert walked(steering) == [*there, there[-2]]


def test_a_pointer_that_is_passed_does_not_swing_the_hero_to_and_fro():
    steering = dug("hex", [(2, column) for column in range(7)])
    maze = steering.walk.maze
    x, y = maze.centre(maze.tile(2, 3))
    for _ in range(180):
        here = maze.centre(steering.walk.tile)
        steering.point((x + 0.5 - here[0], y + 0.7 - here[1]))
        steering.update(FRAME)
    assert walked(steering) == [(2, 1), (2, 2), (2, 3), (2, 4)]
    steering.point(bearing(maze, steering.walk.tile, -1), afresh=True)
    wait(steering, 2)
    assert walked(steering)[-1] == (2, 0)


@pytest.mark.parametrize("shape", THIN_SHAPES)
def test_keys_in_any_order_only_ever_walk_through_passages(shape):
    maze, chance = generate(parse_code(f"prim-15x15-1-{shape}-loops60")), random.Random(1)
    maze.goal = 0  # so that the walk never ends
    steering = CellSteering(Walk(maze))
    for _ in range(4000):
        act = chance.choice([steering.press, steering.release])
        act(chance.choice([UP, RIGHT, DOWN, LEFT]))
        wait(steering, chance.choice([0, 0, 0.05, 0.3]))
    assert steering.walk.moves > 500
    assert all(after in maze.exits(cell) for cell, after in pairwise(steering.walk.route))
