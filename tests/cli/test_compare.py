import csv
import json

import pytest

from game.solvers.table import SOLVERS

SERIES = ("--generator", "scatter", "--allow-unsolvable", "--seed", 1, "--count", 12)


def test_every_solver_by_default_with_the_figures_of_solve(cli):
    code = "kruskal-15x11-3-loops50-mud30"
    status, out, err = cli("compare", code, "--json")
    assert (status, err) == (0, "")
    assert [record["solver"] for record in json.loads(out)] == list(SOLVERS)
    for record in json.loads(out):
        arguments = ("solve", code, "--solver", record["solver"])
        alone = json.loads(cli(*arguments, "--json").out)
        assert all(record[key] == alone[key] for key in ("outcome", "explored", "moves", "cost"))
        assert record["steps"] == cli(*arguments, "--trace").out.count("\n") - 1


def test_moves_are_a_mean_over_the_paths_found(cli):
    codes = [f"scatter-10x10-{seed}-raw" for seed in range(1, 13)]
    alone = [json.loads(cli("solve", code, "--solver", "bfs", "--json").out) for code in codes]
    moves = [result["moves"] for result in alone if result["path"]]
    for arguments in (SERIES, (codes[0], "--count", 12)):
        [record] = json.loads(cli("compare", *arguments, "--solver", "bfs", "--json").out)
        assert (record["outcome"], record["mazes"]) == ("mixed", 12)
        assert (record["found"], record["no_path"]) == (len(moves), 12 - len(moves))
        assert record["moves"] == round(sum(moves) / len(moves), 2)
        assert record["explored"] == round(sum(result["explored"] for result in alone) / 12, 2)


def test_csv_is_the_same_in_every_language(cli):
    def rows(language):
        out = cli("compare", *SERIES, "--solver", "astar", "--csv", "--lang", language).out
        return [row[:-1] for row in csv.reader(out.splitlines())]  # all but the time

    assert rows("en") == rows("pt")
    assert [row[0] for row in rows("en")] == ["solver", "astar"]


def test_the_table_has_a_row_a_solver(cli):
    out = cli(
        "compare", "-", "--solver", "bfs", "--solver", "pledge", stdin="#####\n#I#D#\n#####"
    ).out
    assert out.splitlines()[2].split()[:8] == ["bfs", "no", "path", "1", "1", "-", "-", "1"]
    assert out.splitlines()[3].startswith("pledge")


@pytest.mark.parametrize(
    "arguments",
    [
        ["maze.txt", "--count", 2],
        ["prim-9x9-1", "--size", "9x9"],
        ["--count", 2, "--start", "1,1"],
        ["--solver", "nope"],
    ],
)
def test_bad_usage(cli, arguments):
    status, out, err = cli("compare", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
