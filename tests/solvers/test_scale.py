"""Large boards. Work is counted in steps, which do not depend on the machine."""

from itertools import islice

import pytest

from game.maze.grid import FLOOR, Maze
from game.solvers.solution import SolverRun, solve
from game.solvers.table import SOLVERS
from tests.shapes import made

LINEAR = (
    "backtracking", "wall-follower", "bfs", "dijkstra", "astar", "greedy", "bidirectional",
    "dead-end-filling", "tremaux", "flood-fill", "pledge", "jump-point",
)  # fmt: skip


def test_backtracking_crosses_an_open_1000x1000_room():
    room = Maze(1000, 1000, FLOOR)
    room.start, room.goal = room.tile(0, 0), room.tile(999, 999)
    solution = solve(room, SOLVERS["backtracking"])
    assert len(solution.path) == 999 * 1000 + 1  # down one column and up the next, to the last


@pytest.mark.parametrize("name", SOLVERS)
@pytest.mark.parametrize("generator", ["kruskal", "caves", "rooms", "scatter"])
def test_every_solver_ends_after_a_bounded_number_of_steps(name, generator):
    side, steps_per_tile = (81, 4) if name in LINEAR else (41, 400)
    run = SolverRun(made(generator, (side, side), mud=20), SOLVERS[name])
    for _ in islice(run.steps, steps_per_tile * side * side):
        pass
    assert run.outcome in ("found", "gave-up")


@pytest.mark.parametrize("name", ["wall-follower", "dead-end-filling"])
def test_a_maze_without_loops_is_always_solved(name):
    for seed in range(50):
        maze = made("classic", seed=seed)
        assert solve(maze, SOLVERS[name]).path == solve(maze, SOLVERS["bfs"]).path


def test_a_sense_of_direction_saves_work_in_the_open():
    room = Maze(41, 41, FLOOR)
    room.start, room.goal = room.tile(20, 10), room.tile(20, 30)
    explored = {name: solve(room, SOLVERS[name]).explored for name in SOLVERS}
    assert explored["astar"] == explored["greedy"] == explored["jump-point"] == 21
    assert 21 < explored["bidirectional"] < explored["bfs"]
