import heapq
from itertools import groupby, pairwise
from math import dist
from pathlib import Path

import pytest

from game import theme
from game.assets import asset_path
from game.generators.build import generate
from game.generators.level import parse_code
from game.generators.silhouettes import MASKS
from game.maze.grid import MUD, SHAPES
from game.play.journey.beyond import stop_at
from game.play.journey.stops import CHAPTERS, LAST, STOPS
from game.play.journey.trip import Trip
from game.play.par import Par
from game.play.stars import stars_for
from game.play.steering import TILES_A_SECOND
from game.play.wrong_turns import sort_walk
from tests.boards import board


def cheapest(maze, start, goal, avoiding=None):
    """Dijkstra again, sharing nothing with the game's."""
    waiting, done = [(0, start)], {avoiding}
    while waiting:
        cost, tile = heapq.heappop(waiting)
        if tile == goal:
            return cost
        if tile not in done:
            done.add(tile)
            for ahead in maze.exits(tile):
                heapq.heappush(waiting, (cost + (3 if maze.tiles[ahead] == MUD else 1), ahead))
    return None


def follow(walk, route):
    for tile, ahead in pairwise(route):
        assert walk.step(ahead - tile)
    return walk


@pytest.mark.parametrize("number", range(1, LAST + 36))  # beyond: every shape with every twist
def test_every_level_has_its_code_and_a_par_that_wins_three_stars(number):
    trip = Trip(number, seed=number)
    maze, again = trip.maze, generate(parse_code(trip.maze.name))
    assert (again.tiles, again.start, again.goal) == (maze.tiles, maze.start, maze.goal)
    ends = [maze.start, *([trip.key] if trip.stop.key else []), maze.goal]
    assert len(set(ends)) == len(ends)
    assert trip.least == sum(cheapest(maze, *leg) for leg in pairwise(ends))
    if trip.key:
        assert cheapest(maze, maze.start, trip.key, avoiding=maze.goal)
        assert trip.least > cheapest(maze, maze.start, maze.goal)
    walk = follow(trip.new_walk(), trip.par.route)
    assert walk.won and trip.stars(walk) == 3
    assert trip.par.backtracking_cost >= trip.least
    half = follow(trip.new_walk(), trip.par.route[:-1])
    assert trip.walk_from(trip.written(half)).route == half.route


def test_every_two_or_three_levels_have_a_new_palette_and_tune():
    runs = [(chapter, len(list(stops))) for chapter, stops in groupby(s.chapter for s in STOPS)]
    assert [chapter for chapter, _ in runs] == list(CHAPTERS)
    assert {length for _, length in runs} == {2, 3}
    assert len({chapter.palette for chapter in CHAPTERS}) == len(CHAPTERS)
    tunes = (Path(asset_path("sounds", f"journey-{chapter.name}.ogg")) for chapter in CHAPTERS)
    assert len({tune.read_bytes() for tune in tunes}) == len(CHAPTERS)


def test_no_walls_hide_the_exit_or_the_crosses():
    for chapter in CHAPTERS:
        for colour in (theme.GOAL, theme.DEAD_END):
            assert dist(chapter.palette.outline, colour) > 85, chapter.name


@pytest.mark.parametrize(
    ("route", "key", "kept", "in_vain"),
    [
        ("1234", 0, "1234", ""),
        ("12565234", 0, "1234", "56"),
        ("1232345", 0, "12345", "3"),
        ("1252347", 5, "1252347", ""),
        ("123432523478", 5, "12523478", "34"),
    ],
)
def test_wrong_turns_are_told_from_the_route(route, key, kept, in_vain):
    assert sort_walk([*map(int, route)], key) == ([*map(int, kept)], {*map(int, in_vain)})


def test_the_journey_shows_every_shape_and_silhouette():
    assert {stop.level.shape for stop in STOPS} == set(SHAPES)
    assert {stop.level.mask for stop in STOPS} == {"", *MASKS}


def test_no_two_levels_in_a_row_are_alike_beyond_the_end():
    stops = [stop_at(number) for number in range(LAST + 1, LAST + 100)]
    assert all(one.level.shape != other.level.shape for one, other in pairwise(stops))


def test_every_shape_and_every_silhouette_come_again_beyond_the_end():
    levels = [stop_at(number).level for number in range(LAST + 1, 1500)]
    masked = {(level.shape, level.mask): level for level in levels if level.mask}
    assert tuple(map(set, zip(*masked, strict=True))) == (set(SHAPES), set(MASKS))
    assert all(generate(level).floor_count() > 90 for level in masked.values())


def test_the_first_level_takes_under_half_a_minute_even_down_every_dead_end():
    for seed in range(20):
        trip = Trip(1, seed)
        assert trip.maze.shape == "square"
        assert 2 * trip.maze.floor_count() / TILES_A_SECOND < 30


def test_the_exit_stays_shut_until_the_key_is_fetched():
    trip = Trip(20, seed=1)
    walk = follow(trip.new_walk(), Par(trip.maze).finish().route)
    assert walk.tile == trip.maze.goal and not walk.won
    follow(walk, Par(trip.maze.variant(walk.tile, trip.key)).finish().route)
    assert walk.tile == trip.key and not walk.won
    assert follow(walk, Par(trip.maze.variant(start=trip.key)).finish().route).won


@pytest.mark.parametrize(
    ("pocket", "cost"), [(" ", 2 * 2 + 3), ("~", (3 + 1) + (3 + 1) + 3)], ids=["dry", "muddy"]
)
def test_backtracking_pays_for_the_way_back_out_of_a_dead_end(pocket, cost):
    par = Par(board("######", "## ###", f"##{pocket}###", "#I  D#", "######")).finish()
    assert (par.cost, par.backtracking_cost) == (3, cost)


def test_par_goes_round_mud():
    par = Par(board("######", "#    #", "#I~~D#", "######")).finish()
    assert (par.cost, len(par.route) - 1) == (5, 5)


def test_stars_change_exactly_at_their_limits():
    assert [stars_for(cost, 35) for cost in (35, 42, 43, 70, 71)] == [3, 3, 2, 2, 1]
