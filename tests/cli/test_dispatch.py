"""The command line under odd use: closed streams, odd names, and options in odd places."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

MAIN = Path(__file__).parents[2] / "main.py"
MARKED = "#####\n#S-E#\n#...#\n#####\n"
needs_a_shell = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs Linux")


@pytest.mark.parametrize(
    ("arguments", "moves"),
    [
        ("solve --solver bfs --json --wall # -- -maze.txt", 2),
        ("solve ./-maze.txt --wall -# --json --solver bfs", 4),
        ("--solver bfs --wall=#- solve ./-maze.txt --json", 4),
    ],
)
def test_dashes_and_the_order_of_arguments(cli, tmp_path, monkeypatch, arguments, moves):
    monkeypatch.chdir(tmp_path)
    Path("-maze.txt").write_text(MARKED)
    assert json.loads(cli(*arguments.split()).out)["moves"] == moves


@pytest.mark.parametrize("option", ["--wall=--", "--start=--", "--wall --json", "--solver"])
def test_a_missing_value(cli, option):
    status, out, err = cli("solve", "prim-5x5-1", *option.split())
    assert (status, out) == (2, "")
    assert "expected one argument" in err


def test_a_name_cannot_drive_the_terminal(cli):
    assert "“a\\x1b[2J{b}%s”" in cli("solve", "a\x1b[2J{b}%s").err


def test_help_and_a_file_in_place_of_a_command(cli):
    assert cli("help", "solve") == cli("solve", "--help")
    assert "“play” or “solve”" in cli(MAIN).err


@needs_a_shell
@pytest.mark.parametrize(
    ("line", "status", "out", "err"),
    [
        ("generate >&-", 0, "", ""),
        ("solve - --trace 2>&-", 0, "found\n", ""),
        ("solve - --trace 2>/dev/full", 0, "found\n", ""),
        ("solve missing 2>/dev/full", 2, "", ""),
        ("--help >/dev/full", 2, "", "labirinto: the disk is full; free some space\n"),
    ],
)
def test_closed_and_full_streams(monkeypatch, line, status, out, err):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = ["sh", "-c", f'"$0" "$1" {line}', sys.executable, MAIN]
    maze = "####\n#SE#\n####\n"
    done = subprocess.run(command, input=maze, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (status, out, err)


def test_ctrl_c_while_the_program_loads():
    script = (
        "import sys\n"
        "class Interrupt:\n"
        "    def find_spec(name, *rest):\n"
        "        if name == 'argparse': raise KeyboardInterrupt\n"
        "sys.meta_path.insert(0, Interrupt)\n"
        "from game.cli import main\n"
        "sys.exit(main(['list']))"
    )
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=MAIN.parent, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (130, b"")


def test_compare_leaves_out_slow_solvers_unless_they_are_named(cli):
    room = "ID" + " " * 198 + "\n" + (" " * 200 + "\n") * 199
    status, out, err = cli("compare", "-", "--json", stdin=room)
    assert (status, len(json.loads(out))) == (0, 13)
    assert "iterative-deepening" in err
    named = cli("compare", "-", "--json", "--solver", "iterative-deepening", stdin=room)
    assert json.loads(named.out)[0]["moves"] == 1
