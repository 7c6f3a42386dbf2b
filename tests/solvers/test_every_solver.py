from itertools import pairwise

import pytest
from hypothesis import given, settings

from game.maze.grid import WALL
from game.solvers.solution import solve
from game.solvers.table import SOLVERS
from tests.boards import boards, cheapest, fewest_moves

MAY_GIVE_UP = {"wall-follower", "pledge", "random-mouse"}
FEWEST_MOVES = {"bfs", "bidirectional", "iterative-deepening", "jump-point"}
LOWEST_COST = {"dijkstra", "astar"}


@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=300)
@given(maze=boards())
def test_agrees_with_an_independent_search(name, maze):
    before = bytes(maze.tiles)
    solution, moves = solve(maze, SOLVERS[name]), fewest_moves(maze)
    assert maze.tiles == before
    if solution.outcome == "gave-up":
        assert name in MAY_GIVE_UP
        return
    assert solution.outcome == ("no-path" if moves is None else "found")
    if path := solution.path:
        assert (path[0], path[-1]) == (maze.start, maze.goal)
        assert len(set(path)) == len(path)
        assert all(maze.distance(a, b) == 1 and maze.tiles[b] != WALL for a, b in pairwise(path))
        assert name not in FEWEST_MOVES or len(path) - 1 == moves
        assert name not in LOWEST_COST or maze.cost(path) == cheapest(maze)
