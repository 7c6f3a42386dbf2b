"""Every solver, on every shape that it offers, against a search of the walls as they are drawn."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import LabirintoError
from game.generators.table import generators_for
from game.maze.steps import FOUND, GAVE_UP, NO_PATH
from game.playback.memory import stack_top
from game.playback.search_tape import SearchTape
from game.solvers.solution import solve
from game.solvers.table import SOLVERS, solvers_for
from tests.cells import THIN, cheapest, drawn_passages
from tests.shapes import made


@pytest.mark.parametrize("shape", THIN)
@settings(max_examples=40)
@given(data=st.data())
def test_solvers_agree_with_an_independent_search(shape, data):
    draw = data.draw
    mask, loops = draw(st.sampled_from(["", "", "heart"])), draw(st.sampled_from([0, 40, 100]))
    size = draw(st.tuples(*[st.integers(17 if mask else 5, 23)] * 2))
    generator = draw(st.sampled_from(generators_for(shape))).name
    options = {"shape": shape, "mask": mask, "loops": loops, "mud": draw(st.sampled_from([0, 30]))}
    maze = made(generator, size, draw(st.integers(0, 999)), **options)
    cells = st.sampled_from(list(maze.cells()))
    for cell in draw(st.lists(cells, max_size=2)):  # which may leave no path
        for near in maze.exits(cell)[:1]:
            if near - cell in maze.tiling.around(cell):
                maze.set_wall(cell, near, True)
    if draw(st.booleans()):
        maze = maze.variant(draw(cells), draw(cells), "".join(draw(st.permutations("UDLR"))))
    joined = drawn_passages(maze)
    moves, cost = (cheapest(maze, joined, maze.start, mud).get(maze.goal) for mud in (1, 3))
    for solver in solvers_for(shape):
        outcome, path, _marks = solve(maze, solver)
        if outcome == GAVE_UP:
            assert solver.guarantee == "nothing"
            assert loops or moves is None or solver.uses_chance
            continue
        assert outcome == (NO_PATH if moves is None else FOUND), solver.name
        if path:
            assert (path[0], path[-1], len(set(path))) == (maze.start, maze.goal, len(path))
            assert all(other in joined[one] for one, other in pairwise(path))
            assert solver.guarantee != "fewest moves" or len(path) - 1 == moves
            assert solver.guarantee != "lowest cost" or maze.cost(path) == cost


@pytest.mark.parametrize("shape", THIN)
def test_a_tape_holds_the_search_tree_and_rewinds(shape):
    maze = made("kruskal", (21, 21), shape=shape, loops=50, mud=20)
    for solver in solvers_for(shape):
        tape = SearchTape(maze, solver)
        blank = bytes(tape.layer)
        while not tape.finished:
            tape.forward(5000)
        for cell in maze.cells():
            if tape.layer[cell] and cell not in (maze.start, maze.goal) and not solver.fills:
                assert tape.parent(cell) in maze.exits(cell), solver.name
        if solver.memory == "stack":
            assert stack_top(tape, 999)[::-1] == tape.run.path[:-1]
        tape.seek(0)
        assert tape.layer == blank


@pytest.mark.parametrize("shape", THIN)
def test_a_solver_that_does_not_suit_names_those_that_do(shape):
    assert len(solvers_for(shape)) >= 11
    with pytest.raises(LabirintoError, match="These can: backtracking, wall-follower, bfs"):
        solve(made("prim", (9, 9), shape=shape), SOLVERS["jump-point"])
