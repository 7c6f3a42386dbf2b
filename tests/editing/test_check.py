import pytest

from game.editing.check import LiveCheck
from game.editing.sizing import blank
from game.generators.build import generate
from game.generators.level import make_level
from game.maze.grid import WALL
from game.playback.marks import PATH
from game.solvers.solution import solve
from game.solvers.table import SOLVERS


def judged(maze, check=None, revision=0):
    check = check or LiveCheck()
    check.update(maze, revision)
    while not check.done:
        check.update(maze, revision)
    return check.verdict


@pytest.mark.parametrize("seed", range(30))
def test_it_agrees_with_a_solver(seed):
    maze = generate(make_level("scatter", (14, 12), seed, raw=True))
    path, verdict = solve(maze, SOLVERS["astar"]).path, judged(maze)
    assert verdict.solvable == (path is not None)
    if path:
        assert f" {len(path) - 1} move" in verdict.text
        assert verdict.marks.count(PATH) == len(path) - 1
        assert all(maze.tiles[tile] != WALL for tile, mark in enumerate(verdict.marks) if mark)


def test_a_change_in_the_middle_of_a_check_starts_it_again():
    maze, check = blank(601, 601), LiveCheck()
    check.update(maze, 0)
    assert not check.done
    for tile in maze.exits(maze.start):
        maze.tiles[tile] = WALL
    assert judged(maze, check, 1).solvable is False


def test_a_door_needs_a_key():
    maze = blank(9, 3)
    maze.items = {maze.tile(1, 4): "door", maze.tile(1, 5): "gem"}
    verdict = judged(maze)
    assert verdict.out_of_reach == (maze.tile(1, 5), maze.goal)
    assert verdict.text == "The goal is out of reach. 1 gem or key is out of reach."
    maze.items[maze.tile(1, 2)] = "key"
    assert judged(maze).solvable


@pytest.mark.parametrize(
    ("item", "solvable", "words"), [("door", None, "40 doors"), ("bfs", False, "20 hunters")]
)
def test_too_many_of_an_item(item, solvable, words):
    maze = blank(60, 5)
    maze.items = {maze.tile(2, column): item for column in range(1, 59)}
    verdict = judged(maze)
    assert verdict.solvable is solvable
    assert words in verdict.text


def test_an_error_in_the_background_is_not_lost(monkeypatch):
    monkeypatch.setattr("game.editing.check.arcade_verdict", lambda maze: 1 / 0)
    maze = blank(9, 3)
    maze.items = {maze.tile(1, 4): "gem"}
    with pytest.raises(ZeroDivisionError):
        judged(maze)
