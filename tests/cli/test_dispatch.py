"""The command line under odd use: closed streams, odd names, and options in odd places."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.parser import COMMANDS

MAIN = Path(__file__).parents[2] / "main.py"
MARKED = "#####\n#S-E#\n#...#\n#####\n"
needs_a_shell = pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")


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


@pytest.mark.parametrize("line", ["generate --count 100000", "solve prim-301x301-1 --trace"])
def test_a_closed_pipe_ends_quietly(line):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, MAIN, *line.split()], **pipes) as game:
        game.stdout.readline()
        game.stdout.close()
        complaints = [line for line in game.stderr if b"Ctrl+C" not in line]
    assert (game.returncode, complaints) == (141, [])


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(("language", "word"), [("en", "usage"), ("pt", "uso")])
def test_the_usage_is_whole(cli, command, language, word):
    assert cli("--lang", language, command, "-h").out.startswith(f"{word}: labirinto {command} [")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("solve folder", "it is a folder"),
        ("check folder", "it is a folder"),
        ("replay folder --verify", "it is a folder"),
        ("generate -o folder", "it is a folder"),
        ("solve prim-5x5-1 --solver folder/a.py", "it is a folder"),
        ("solve *.txt", "no file matches"),
        ("check runs/?.txt", "no file matches"),
        ("solve folder/*.py", "name one file"),
    ],
)
def test_folders_and_wildcards_are_named(cli, tmp_path, monkeypatch, line, complaint):
    monkeypatch.chdir(tmp_path)
    os.makedirs("folder/a.py")
    status, _out, err = cli(*line.split())
    assert status == 2 and complaint in err


@pytest.mark.skipif(sys.platform != "win32", reason="other systems allow the name")
def test_a_name_that_windows_forbids(cli, tmp_path):
    assert '< > : " | ? *' in cli("generate", "-o", tmp_path / "which?.txt").err


@pytest.mark.parametrize(
    ("error", "status", "words"), [(MemoryError, 2, "memory"), (KeyError, 70, "crashes")]
)
def test_no_failure_looks_like_no_path(cli, monkeypatch, error, status, words):
    def fail(*_arguments):
        raise error

    monkeypatch.setattr("game.cli.options.open_maze", fail)
    result = cli("solve", "prim-5x5-1")
    assert (result.status, result.err.count("\n")) == (status, 1) and words in result.err
