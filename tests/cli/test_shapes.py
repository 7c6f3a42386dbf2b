"""Shapes through the text commands."""

import json

import pytest

from tests.cells import THIN

SOLVER = """
def solve(maze):
    came_from, queue = {maze.start: None}, [maze.start]
    for cell in queue:
        yield "visit", cell
        if cell == maze.goal:
            return True
        for near in maze.neighbours(cell):
            if near not in came_from:
                came_from[near] = cell
                queue.append(near)
                yield "frontier", near
"""


@pytest.mark.parametrize("shape", THIN)
def test_list_and_compare_agree_on_the_solvers(cli, shape):
    listed = json.loads(cli("list", "--json").out)
    assert {"backtracker", "prim", "kruskal", "wilson"} < set(listed["shapes"][shape]["generators"])
    level = ("--shape", shape, "--mask", listed["masks"][0], "--size", "21x21", "--seed", 1)
    rows = json.loads(cli("compare", *level, "--count", 2, "--json").out)
    assert [row["solver"] for row in rows] == listed["shapes"][shape]["solvers"]
    assert len({row["moves"] for row in rows}) == 1  # a perfect maze has one path


@pytest.mark.parametrize("shape", THIN)
def test_a_students_solver_finds_what_ours_does(cli, tmp_path, shape):
    (tmp_path / "mine.py").write_text(SOLVER)
    mine, ours = (
        json.loads(cli("solve", f"prim-15x15-1-{shape}", "--solver", solver, "--json").out)
        for solver in (tmp_path / "mine.py", "bfs")
    )
    assert (mine["path"], mine["explored"]) == (ours["path"], ours["explored"])


def test_a_student_may_not_pass_a_thin_wall(cli, tmp_path):
    level = {"format": "labirinto-level", "version": 2, "start": [0, 0], "goal": [0, 1],
             "rows": ["  "], "shape": "hex", "passages": []}  # fmt: skip
    (tmp_path / "mine.py").write_text("def solve(maze):\n    return [maze.start, maze.goal]\n")
    status, _, err = cli("solve", "-", "--solver", tmp_path / "mine.py", stdin=json.dumps(level))
    assert (status, "through the wall between" in err) == (2, True)
    assert cli("solve", "-", stdin=json.dumps(level)).status == 1


def test_solve_lists_the_path_between_the_ends_given(cli):
    arguments = ("solve", "prim-15x15-1-round", "--start", "0,0", "--goal", "2,11")
    path = json.loads(cli(*arguments, "--json").out)["path"]
    assert (path[0], path[-1]) == ([0, 0], [2, 11])
    assert " ".join(f"({ring},{place})" for ring, place in path) in " ".join(
        cli(*arguments).out.split()
    )
    assert cli(*arguments, "--trace").out.endswith("found\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("generate --shape hex", "as JSON, PNG"),
        ("convert prim-9x9-1-round - --format csv", "as JSON, PNG"),
        ("solve prim-9x9-1-hex --animate", "labirinto watch"),
        ("solve prim-9x9-1-hex --solver pledge", "These can: backtracking"),
        ("solve prim-9x9-1-round --start 1,6", "not a cell"),
        ("check - --maze prim-9x9-1-hex", "needs a square maze"),
        ("generate --shape hexagon", "Did you mean “hex”"),
        ("generate --mask hart", "Did you mean “heart”"),
        ("generate --mask nowhere.png", "nowhere.png"),
        ("generate --mask star --size 7x7", "too thin"),
        ("generate --shape weave --size 2001x2001 --format json", "300,000"),
    ],
)
def test_what_a_shape_cannot_do_is_said(cli, arguments, message):
    status, out, err = cli(*arguments.split())
    assert (status, out) == (2, "")
    assert message in err
