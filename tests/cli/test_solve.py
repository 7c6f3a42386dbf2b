import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.errors import LabirintoError
from game.solvers.table import SOLVERS

LESSON = "------\n|I  D|\n| @@@|\n------\n"
BLOCKED = "------\n|I @D|\n|@@@ |\n------\n"
MUDDY = "#####\n#I~D#\n#   #\n#####\n"
ISLAND = "#######\n#     #\n# #I  D\n#     #\n#######\n"


def test_prints_the_marked_board_and_the_verdict(cli):
    solved = "------\n|I..D|\n|x@@@|\n------\n"
    verdict = "Moves: 3. Cost: 3. Tiles explored: 5.\nFOUND THE PATH!\n"
    assert cli("solve", "-", stdin=LESSON) == (0, f"{solved}\n{verdict}", "")


@pytest.mark.parametrize(
    ("order", "trace"),
    [
        ("UDLR", "visit 2 1\ndead 2 1\nvisit 1 2\nvisit 1 3\nfound\n"),
        ("rdlu", "visit 1 2\nvisit 1 3\nfound\n"),
    ],
)
def test_trace_follows_the_order(cli, order, trace):
    assert cli("solve", "-", "--trace", "--order", order, stdin=LESSON) == (0, trace, "")


def test_json(cli):
    assert json.loads(cli("solve", "-", "--solver", "bfs", "--json", stdin=MUDDY).out) == {
        "outcome": "found",
        "solver": "bfs",
        "size": [5, 4],
        "start": [1, 1],
        "goal": [1, 3],
        "moves": 2,
        "cost": 4,
        "explored": 5,
        "path": [[1, 1], [1, 2], [1, 3]],
    }


def test_a_long_path_is_whole_in_json(cli):
    corridor = "\n".join(["###", "#I#", *["# #"] * 3000, "#D#", "###"])
    wide = cli("solve", "backtracker-301x301-1", "--json")
    for result in map(json.loads, (cli("solve", "-", "--json", stdin=corridor).out, wide.out)):
        assert (result["path"][0], result["path"][-1]) == (result["start"], result["goal"])
        assert len(result["path"]) == result["moves"] + 1
    assert result["moves"] > 4096


@pytest.mark.parametrize(
    ("board", "solver", "outcome", "last_line"),
    [(BLOCKED, "bfs", "no-path", "no path"), (ISLAND, "wall-follower", "gave-up", "gave up")],
)
def test_no_path_and_giving_up_exit_with_1(cli, board, solver, outcome, last_line):
    plain, as_json, trace = (
        cli("solve", "-", "--solver", solver, *flags, stdin=board)
        for flags in ([], ["--json"], ["--trace"])
    )
    assert plain.status == as_json.status == trace.status == 1
    result = json.loads(as_json.out)
    assert [result[key] for key in ("outcome", "path", "moves", "cost")] == [outcome, *[None] * 3]
    assert trace.out.splitlines()[-1] == last_line
    assert ("no path" in plain.out) == (outcome == "no-path")


@pytest.mark.parametrize("name", SOLVERS)
def test_a_trace_has_only_steps_inside_the_maze(cli, name):
    *steps, _verdict = cli("solve", "caves-40x40-1", "--solver", name, "--trace").out.splitlines()
    words, rows, columns = zip(*map(str.split, steps), strict=True)
    assert set(words) <= {"visit", "dead", "frontier"}
    assert {*map(int, rows + columns)} <= set(range(1, 39))


def test_animate_is_the_lesson_in_portuguese(cli, monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    status, out, _ = cli("solve", "-", "--animate", "--lang", "pt", stdin=BLOCKED)
    frames = BLOCKED.replace("I ", "I.") + BLOCKED.replace("I ", "Ix")
    assert (status, out) == (1, f"{BLOCKED}\n- Procurando solução -\n\n{frames}Não tem caminho!\n")
    assert waits == [0.3, 0.3]
    assert cli("solve", "-", "--lang", "pt", stdin=LESSON).out.endswith("\nACHOU O CAMINHO!\n")


def test_animate_ends_on_the_solved_board(cli):
    arguments = ("solve", "kruskal-9x9-1", "--solver", "bfs")
    solved = cli(*arguments).out.partition("\n\n")[0]
    assert cli(*arguments, "--animate", "--delay", 0).out.endswith(f"{solved}\n\nFOUND THE PATH!\n")


def test_a_students_steps_are_printed_up_to_its_crash(cli, monkeypatch):
    def crashing(maze):
        yield from list(SOLVERS["backtracking"].search(maze))[:1]
        raise LabirintoError("line 3")

    solver = SOLVERS["backtracking"]._replace(search=crashing)
    monkeypatch.setattr("game.cli.searching.find_solver", lambda name: solver)
    assert cli("solve", "-", "--trace", stdin=LESSON) == (2, "visit 2 1\n", "labirinto: line 3\n")


@pytest.mark.parametrize(
    "arguments", [["--solver", "bsf"], ["--order", "UUDL"], ["--json", "--trace"]]
)
def test_bad_usage(cli, arguments):
    status, out, err = cli("solve", "classic-12x12-7", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_generate_and_solve_import_nothing_heavy():
    program = (
        "import argparse, sys; argparse.ArgumentParser(); before = {*sys.modules};"
        "from game.cli import main;"
        "main(['generate']); main(['solve', 'prim-9x9-1', '--json']);"
        "ours = {*sys.modules} - before;"  # from Python 3.14, argparse imports dataclasses itself
        "sys.exit(str({'pygame', 'rich', 'PIL', 'dataclasses', 'game.api'} & ours))"
    )
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", program], cwd=root, capture_output=True, text=True)
    assert done.stderr.strip() == "set()"
