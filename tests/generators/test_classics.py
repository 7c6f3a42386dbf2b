from collections import Counter
from itertools import product

import pytest

from game.maze.grid import WALL
from tests.shapes import is_tree, made, openings, reached


@pytest.mark.parametrize("size", [(12, 12), (11, 11), (11, 8), (8, 11), (5, 5), (6, 6), (5, 6)])
def test_classic_is_a_tree_with_two_doors_on_any_pair_of_rows(size):
    width, height = size
    pairs = set()
    for seed in range(12 * (height - 2) ** 2):  # 4,000 mazes in all
        maze = made("classic", size, seed)
        start, goal = maze.position(maze.start), maze.position(maze.goal)
        assert is_tree(maze), seed  # which rules out a 2x2 open block too
        assert openings(maze) == {start, goal}
        assert (start[1], goal[1]) == (0, width - 1)
        pairs.add((start[0], goal[0]))
    assert pairs == set(product(range(1, height - 1), repeat=2))


def test_the_default_sizes_are_those_of_the_exercises():
    classic, scatter = made("classic"), made("scatter")
    assert (classic.width, classic.height, scatter.width, scatter.height) == (12, 12, 10, 10)


def test_raw_scatter_boards_have_the_lessons_odds():
    boards = [made("scatter", seed=seed, raw=True) for seed in range(2000)]
    starts = Counter(maze.position(maze.start) for maze in boards)
    goals = Counter(maze.position(maze.goal) for maze in boards)
    assert set(starts) == set(product(range(1, 5), repeat=2))
    assert set(goals) == set(product(range(5, 9), repeat=2))
    inner_walls = sum(row[1:-1].count(WALL) for maze in boards for row in list(maze.rows())[1:-1])
    assert inner_walls / (62 * len(boards)) == pytest.approx(0.3, abs=0.005)
    blocked = sum(maze.position(maze.goal) not in reached(maze) for maze in boards)
    assert blocked / len(boards) == pytest.approx(0.23, abs=0.03)


def test_only_a_board_with_no_path_is_drawn_again():
    for seed in range(100):
        raw, kept = made("scatter", seed=seed, raw=True), made("scatter", seed=seed)
        assert (raw.tiles == kept.tiles) == (raw.position(raw.goal) in reached(raw))
        assert kept.position(kept.goal) in reached(kept)


@pytest.mark.parametrize("size", [(5, 4001), (4001, 5), (200, 200)])
def test_scatter_ends_on_large_and_thin_boards(size):
    maze = made("scatter", size)
    assert maze.position(maze.goal) in reached(maze)
