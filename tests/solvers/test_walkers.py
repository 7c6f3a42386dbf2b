"""The solvers that walk, on boards small enough to follow with a finger."""

import pytest
from hypothesis import given, settings

from game.maze.grid import FLOOR, Maze
from game.maze.steps import DEAD, WAIT
from game.solvers.solution import SolverRun
from game.solvers.table import SOLVERS
from tests.boards import board, boards, fewest_moves

STUCK_ON_AN_ISLAND = (
    "#######",
    "#     #",
    "# #I  D",
    "#     #",
    "#######",
)


def walk(maze, name):
    """The outcome, and the steps as "row,column", with an x before a tile given up."""
    run = SolverRun(maze, SOLVERS[name])
    steps = [
        "{}{},{}".format("x" * (kind == DEAD), *maze.position(tile))
        for kind, tile in run.steps
        if kind != WAIT
    ]
    return run.outcome, " ".join(steps)


def test_wall_follower_turns_right_else_straight_else_left_else_back():
    maze = board(
        "##D##",
        "I   #",
        "## ##",
        "#####",
    )
    assert walk(maze, "wall-follower") == ("found", "1,1 1,2 2,2 1,2 1,3 1,2")


def test_wall_follower_starts_facing_into_the_maze():
    maze = board(
        "##I##",
        "#   D",
        "#####",
    )
    # Facing down, its right hand is to our left.
    assert walk(maze, "wall-follower") == ("found", "1,2 1,1 1,2 1,3")


def test_wall_follower_first_walks_to_a_wall():
    maze = board(
        "#####",
        "D   #",
        "# I #",
        "#   #",
        "#####",
    )
    assert walk(maze, "wall-follower") == ("found", "1,2 1,1")


def test_wall_follower_gives_up_after_one_lap_of_an_island():
    lap = "3,3 3,2 3,1 2,1 1,1 1,2 1,3 2,3"
    assert walk(board(*STUCK_ON_AN_ISLAND), "wall-follower") == ("gave-up", lap)


def test_pledge_lets_go_of_an_island_when_it_is_back_on_course():
    maze = board(
        "#######",
        "#     #",
        "#I#   D",
        "#     #",
        "#######",
    )
    # Left at the island, right past it and straight on; left at the far wall, then along it.
    assert walk(maze, "pledge") == (
        "found",
        "1,1 1,2 1,3 1,4 1,5 1,4 1,3 1,2 1,1 2,1 3,1 3,2 3,3 3,4 3,5 2,5",
    )


def test_pledge_gives_up_on_a_goal_away_from_its_wall():
    maze = board(
        "#######",
        "#I    #",
        "#     #",
        "#  D  #",
        "#     #",
        "#######",
    )
    assert walk(maze, "pledge")[0] == "gave-up"


@pytest.mark.parametrize("name", ["wall-follower", "pledge", "random-mouse"])
def test_a_blind_walker_knows_there_is_no_path_only_when_walled_in(name):
    assert walk(board("I#D"), name) == ("no-path", "")
    assert walk(board("I #D"), name)[0] == "gave-up"


def test_tremaux_turns_back_when_it_closes_a_loop():
    maze = board(
        "I #D",
        "  ##",
    )
    assert walk(maze, "tremaux") == ("no-path", "1,0 1,1 0,1 0,0 0,1 x0,1 x1,1 x1,0")


def test_flood_fill_walks_into_a_pocket_that_it_cannot_see():
    maze = board(
        "     ",
        " ### ",
        "I  #D",
    )
    assert walk(maze, "flood-fill") == ("found", "2,1 2,2 2,1 2,0 1,0 0,0 0,1 0,2 0,3 0,4 1,4")


@settings(max_examples=100)
@given(boards())
def test_flood_fill_always_moves_along_a_shortest_way_on_the_map_that_it_knows(maze):
    known = Maze(maze.width, maze.height, FLOOR).variant(goal=maze.goal)
    here = maze.start
    for step in walk(maze, "flood-fill")[1].split():
        for offset in maze.offsets:
            known.tiles[here + offset] = maze.tiles[here + offset]
        there = maze.tile(*map(int, step.split(",")))
        assert there in maze.exits(here)
        assert fewest_moves(known.variant(there)) == fewest_moves(known.variant(here)) - 1
        here = there
