import subprocess
import sys
import textwrap
from contextlib import closing
from pathlib import Path

import pytest

from game.errors import LabirintoError
from game.maze.steps import GAVE_UP, NO_PATH, VISIT, WAIT
from game.solvers.solution import SolverRun, solve
from game.solvers.table import SOLVERS
from game.students.solvers import process as student
from game.students.solvers.process import student_solver
from tests.boards import board
from tests.terminal import MAIN, screen_of

ROOT = Path(__file__).parents[2]
MAZE = board("#######", "#I  #D#", "# # # #", "# #  ~#", "#######")


@pytest.fixture
def solver(tmp_path):
    def write(body):
        path = tmp_path / "meu labirinto ç.py"
        path.write_text("def solve(maze):\n" + textwrap.indent(body, "    "), encoding="utf-8")
        return student_solver(str(path))

    return write


def steps_of(run):
    return [step for step in run.steps if step[0] != WAIT], run.outcome, run.path


@pytest.mark.parametrize(
    ("file", "name"), [("my_solver", "backtracking"), ("breadth_first", "bfs")]
)
@pytest.mark.parametrize("maze", [MAZE, MAZE.variant(order="RLDU"), board("I #D")])
def test_the_examples_do_what_the_built_in_solvers_do(file, name, maze):
    theirs = student_solver(str(ROOT / "examples" / f"{file}.py"))
    assert steps_of(SolverRun(maze, theirs)) == steps_of(SolverRun(maze, SOLVERS[name]))
    assert theirs.memory == SOLVERS[name].memory


def test_recursion_may_go_past_the_usual_limit():
    theirs = student_solver(str(ROOT / "examples" / "my_solver.py"))
    assert len(solve(board("I" + " " * 1500 + "D"), theirs).path) == 1502


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("x = 1\nif x\n", 3, "SyntaxError"),
        ("yield 'visit', (1, 2)\nx = 1 / 0\n", 3, "ZeroDivisionError"),
        ("def go():\n    yield 'visit', (0, 1)\nyield from go()\n", 3, "(0, 1) is a wall"),
        ("yield 'visit', (9, 9)\n", 2, "outside"),
        ("yield 'visit', (3, 3)\n", 2, "touches no tile"),
        ("yield 1, 2\n", 2, "(1, 2) is not a step"),
        ("yield from solve(maze)\n", 2, "too deep"),
        ("input()\n", 2, "keyboard"),
        ("raise SystemExit\n", 2, "exit()"),
        ("return [maze.start, maze.goal]\n", 1, "jumps from (1, 1) to (1, 5)"),
        ("return [maze.goal, maze.start]\n", 1, "must run from (1, 1)"),
        ("return True\n", 1, "never reached"),
        ("return None\n", 1, "there is one"),
        ("return 7\n", 1, "7 is not a path"),
    ],
)
def test_a_fault_is_told_with_its_line(solver, body, line, words):
    with pytest.raises(LabirintoError) as caught:
        solve(MAZE, solver(body))
    first, quoted = str(caught.value).splitlines()
    assert f"ç.py, line {line}: " in first and words in first
    assert quoted.strip() == ["def solve(maze):", *body.splitlines()][line - 1].strip()


def test_a_missing_file_or_function_and_a_sudden_end(tmp_path, solver):
    with pytest.raises(LabirintoError, match="no such file"):
        student_solver(str(tmp_path / "empty.py"))
    (tmp_path / "empty.py").touch()
    with pytest.raises(LabirintoError, match="def solve"):
        solve(MAZE, student_solver(str(tmp_path / "empty.py")))
    with pytest.raises(LabirintoError, match="no answer"):
        solve(MAZE, solver("import os\nos._exit(3)\n"))


def test_other_endings(solver):
    assert solve(MAZE, solver("return 'gave up'\n")).outcome == GAVE_UP
    assert solve(board("I#D"), solver("return False\n")).outcome == NO_PATH
    assert len(solve(board("I D"), solver("yield 'visit', (0, 1)\nreturn True\n")).path) == 3
    looped = solver("return [(0, 0), (0, 1), (0, 0), (0, 1), (0, 2)]\n")
    assert len(solve(board("I D"), looped).path) == 3


def test_print_goes_to_standard_error(solver, capfd):
    body = "import os\nprint('3 9')\nos.write(1, b'no-path\\n')\nreturn [maze.start, maze.goal]\n"
    assert len(solve(board("ID"), solver(body)).path) == 2
    out, err = capfd.readouterr()
    assert out == "" and "3 9" in err and "no-path" in err


PRINTS = "import sys\nprint('ação █', end=' ')\nprint('→', file=sys.stderr)\nreturn 'gave up'\n"


def test_print_shows_in_a_terminal(solver, tmp_path):
    body = "import os\nos.write(1, b'raw\\n')\n" + PRINTS
    screen = screen_of("solve", "prim-5x5-1", "--solver", tmp_path / solver(body).name)
    assert "raw\nação █ →\n" in screen


def test_print_is_utf_8_when_redirected(solver, tmp_path):
    command = [sys.executable, MAIN, "solve", "prim-5x5-1", "--solver", solver(PRINTS).name]
    assert (
        "ação █ →\n".encode() in subprocess.run(command, cwd=tmp_path, capture_output=True).stderr
    )


def test_a_loop_that_only_prints_is_waited_for_like_a_silent_one(solver, capsys, monkeypatch):
    monkeypatch.setattr(student, "SECONDS_BEFORE_NOTICE", 0.0)
    with closing(solver("while True: print('again')\n").search(MAZE)) as search:
        shown = ""
        while shown.count("again") < 3:
            assert next(search)[0] == WAIT
            shown += capsys.readouterr().err
    assert shown.count("Ctrl+C") == 1


def test_a_frozen_program_starts_itself_as_the_child(solver, monkeypatch):
    start, commands = subprocess.Popen, []
    entry = "import sys; from game.students.solvers.child import main; main(sys.argv[2:])"

    def as_frozen_program(command, **options):
        commands.append(command)
        return start([sys.executable, "-c", entry, *command[1:]], cwd=ROOT, **options)

    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(subprocess, "Popen", as_frozen_program)
    assert solve(MAZE, solver("return 'gave up'\n")).outcome == GAVE_UP
    assert commands[0][:2] == [sys.executable, "--student-child"]


ENDLESS = "yield 'visit', maze.start\nwhile True: pass\n"


def test_an_endless_loop_can_be_left(solver, capfd, monkeypatch):
    start, children = subprocess.Popen, []

    def start_and_keep(*arguments, **options):
        children.append(start(*arguments, **options))
        return children[-1]

    monkeypatch.setattr(subprocess, "Popen", start_and_keep)
    search = solver(ENDLESS).search(MAZE)
    assert next(step for step in search if step[0] != WAIT) == (VISIT, MAZE.start)
    capfd.readouterr()
    monkeypatch.setattr(student, "SECONDS_BEFORE_NOTICE", 0.0)
    assert {next(search)[0] for _ in range(20)} == {WAIT}
    assert capfd.readouterr().err.count("Ctrl+C") == 1
    assert children[0].poll() is None
    search.close()
    assert children[0].poll() is not None


def test_the_child_does_not_outlive_a_parent_that_dies(solver, tmp_path):
    script = (
        "import os, sys; from tests.boards import board;"
        "from game.students.solvers.process import *;"
        "search = student_solver(sys.argv[1]).search(board('I D'));"
        "next(step for step in search if step[1]); os._exit(9)"
    )
    command = [sys.executable, "-c", script, tmp_path / solver(ENDLESS).name]
    # The child shares standard error, so this returns only once both have ended.
    assert subprocess.run(command, cwd=ROOT, capture_output=True, timeout=30).returncode == 9
