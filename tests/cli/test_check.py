import csv
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from game.solvers.table import SOLVERS
from tests.printing import CLOSED, backtrack, printed, with_symbol

PROGRAMS = Path(__file__).parent / "programs"
EXAMPLES = Path(__file__).parents[2] / "examples"
BOARDS, STEPS, _ = backtrack()
THROUGH_WALL = printed([*BOARDS[:3], *(with_symbol(board, 3, 2, ".") for board in BOARDS[2:])])
CODE = "backtracker-15x11-3-loops40-mud10"


def check(cli, output, *options):
    status, out, err = cli("check", "-", "--json", *options, stdin=output)
    assert out, err
    result = json.loads(out)
    assert status == (not result["ok"])
    return result


def output_of(*command, **options):
    return subprocess.run(command, capture_output=True, check=True, timeout=120, **options).stdout


def test_json_counts_every_step_and_names_the_first_mistake(cli):
    expected = {"ok": False, "steps": len(STEPS) + 1, "problem": "wall", "step": 3, "at": [3, 2]}
    expected |= {"walls_checked": True, "order_reconstructed": False}
    assert check(cli, THROUGH_WALL) == expected


def test_text_shows_the_board_and_explains(cli):
    status, out, _err = cli("check", "-", "--lang", "pt", stdin=THROUGH_WALL)
    assert status == 1 and "3 #.!# # # <" in out and "Passo 3: (3, 2) é parede" in out


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("", [], "No run"),
        ("Hello\nACHOU O CAMINHO!\n", [], "No run"),
        ("Path not found\n", ["--maze", CODE], "No run"),
        (bytes(range(256)) * 20, [], "No run"),
        (printed(BOARDS[:1] * 3, ""), [], "no run"),
        ("visit 1 2\nfound\n", [], "--maze"),
        ("visit 1 1\nvisit 1\n", ["--maze", CODE], "Line 2"),
        (printed(BOARDS), ["--maze", CODE], "8x7"),
        ("", ["--maze", "-"], "only once"),
    ],
    ids=range(9),
)
def test_input_with_no_run_is_never_a_pass(cli, text, options, words):
    status, out, err = cli("check", "-", "--json", *options, stdin=text)
    assert (status, out) == (2, "") and words in err


@pytest.mark.parametrize("name", SOLVERS)
def test_a_trace_passes_under_its_own_name(cli, name):
    options = ["--solver", name, "--order", "RULD"]
    trace = cli("solve", CODE, "--trace", *options).out
    result = check(cli, trace, "--maze", CODE, *options)
    assert (result["ok"], result["steps"]) == (True, trace.count("\n") - 1)


def test_the_order_of_directions_matters_only_with_a_solver(cli):
    boards = backtrack(order="RDLU")[0]
    for text in (printed(boards), printed(boards[-1:])):
        assert check(cli, text)["ok"]
        assert check(cli, text, "--solver", "backtracking", "--order", "RDLU")["ok"]
    result = check(cli, printed(boards), "--solver", "backtracking")
    assert (result["problem"], result["step"], result["at"]) == ("differs", 1, [1, 2])


def test_a_class_is_marked_in_one_command(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runs = {"=ana": printed(BOARDS), "bia": "", "caio": printed(backtrack(CLOSED)[0])}
    for name, text in runs.items():
        Path(f"{name}.txt").write_text(text, encoding="utf-16")
    status, out, err = cli("check", "*.txt", "gone.txt", "--csv")
    assert status == 2 and "bia.txt" in err
    assert [(row["file"], row["ok"], row["problem"]) for row in csv.DictReader(out.split())] == [
        ("'=ana.txt", "true", ""),
        ("bia.txt", "", ""),
        ("caio.txt", "false", "verdict"),
        ("gone.txt", "", ""),
    ]
    status, out, _err = cli("check", "=ana.txt", "caio.txt", "--json")
    named = [(result["file"], result["ok"]) for result in map(json.loads, out.splitlines())]
    assert (status, named) == (1, [("=ana.txt", True), ("caio.txt", False)])
    out = cli("check", "*.txt").out
    assert "cannot tell" in out and "not counted as failed: 1." in out
    assert "caio.txt: The program says that it found" in out and "Passed: 1 of 2." in out


@pytest.fixture(scope="module")
def java(tmp_path_factory):
    if not shutil.which("javac") or subprocess.run(["javac", "-version"]).returncode:
        pytest.skip("no Java compiler")
    folder = tmp_path_factory.mktemp("java")
    output_of("javac", "-d", folder, PROGRAMS / "Aluno.java", EXAMPLES / "Labirinto.java")
    return lambda *words: output_of("java", "-cp", folder, *words)


@pytest.fixture(scope="module")
def c(tmp_path_factory):
    compiler = shutil.which("cc") or shutil.which("gcc") or pytest.skip("no C compiler")
    folder = tmp_path_factory.mktemp("c")
    for source in (PROGRAMS / "traverse.c", *EXAMPLES.glob("*.c")):
        output_of(compiler, source, "-o", folder / f"{source.stem}.exe")
    return lambda name, *words, **options: output_of(folder / f"{name}.exe", *words, **options)


@pytest.mark.parametrize(
    ("habits", "problem"),
    [
        ("limpa cor", None),
        ("pausa espaco", None),
        ("lista", None),
        ("final", None),
        ("parede", "wall"),
        ("diagonal", "jump"),
        ("esquece", "verdict"),
    ],
)
def test_java_as_students_write_it(cli, java, habits, problem):
    output = java("-Dfile.encoding=Cp1252", "Aluno", *habits.split())
    options = [] if problem else ["--solver", "backtracking"]
    assert check(cli, output, *options)["problem"] == problem


@pytest.mark.parametrize("habits", ["", "c", "m", "h", "p", "cmp", "s", "sm", "sh", "f"])
def test_c_as_students_write_it(cli, c, habits):
    assert check(cli, c("traverse", habits), "--solver", "wall-follower")["ok"]


def test_c_with_a_mistake(cli, c):
    assert check(cli, c("traverse", "l"))["ok"]
    assert check(cli, c("traverse", "l"), "--solver", "wall-follower")["problem"] == "differs"
    for habits in ("w", "wm", "wh"):
        result = check(cli, c("traverse", habits))
        assert (result["problem"], result["step"], result["at"]) == ("wall", 2, [3, 1])


def test_the_java_example(cli, java):
    for seed in "123":
        assert check(cli, java("Labirinto", seed), "--solver", "backtracking")["ok"]


def test_the_c_examples(cli, c):
    assert check(cli, c("maze_traverse"), "--solver", "wall-follower")["ok"]
    maze = cli("generate", "--size", "21x11", "--seed", "4").out
    trace = cli("solve", "-", "--trace", stdin=maze).out
    assert c("step_lines", input=maze.encode()).decode().split() == trace.split()
