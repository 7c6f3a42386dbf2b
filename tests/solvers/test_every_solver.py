from itertools import pairwise

import pytest
from hypothesis import given, settings

from game.maze.grid import WALL
from game.solvers.solution import solve
from game.solvers.table import SOLVERS
from tests.boards import boards, cheapest, fewest_moves


@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=300)
@given(maze=boards())
def test_agrees_with_an_independent_search_and_keeps_its_guarantee(name, maze):
    before, guarantee = bytes(maze.tiles), SOLVERS[name].guarantee
    solution, moves = solve(maze, SOLVERS[name]), fewest_moves(maze)
    assert maze.tiles == before
    if solution.outcome == "gave-up":
        assert guarantee == "nothing"
        return
    assert solution.outcome == ("no-path" if moves is None else "found")
    if path := solution.path:
        assert (path[0], path[-1]) == (maze.start, maze.goal)
        assert len(set(path)) == len(path)
        assert all(maze.distance(a, b) == 1 and maze.tiles[b] != WALL for a, b in pairwise(path))
        assert guarantee != "fewest moves" or len(path) - 1 == moves
        assert guarantee != "lowest cost" or maze.cost(path) == cheapest(maze)
