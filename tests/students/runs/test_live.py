import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.errors import LabirintoError
from game.maze.steps import FOUND, GAVE_UP, NO_PATH, VISIT, WAIT
from game.solvers.solution import SolverRun
from game.solvers.table import SOLVERS
from game.students.runs.live import LiveRun
from tests.boards import board
from tests.printing import CLOSED, backtrack, printed, with_symbol

BOARDS, STEPS, _ = backtrack()


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


@pytest.fixture
def play(tmp_path):
    def to_the_end(text, *arguments):
        (tmp_path / "run.txt").write_text(text, encoding="utf-8")
        live = LiveRun(str(tmp_path / "run.txt"), *arguments)
        wait_for(lambda: live.maze)
        run = SolverRun(live.maze, live.solver())
        return live, run, [live.maze.position(tile) for kind, tile in run.steps if kind != WAIT]

    return to_the_end


@pytest.fixture
def pipe(monkeypatch):
    reading, writing = os.pipe()
    with open(reading) as stdin, open(writing, "wb", buffering=0) as program:
        monkeypatch.setattr(sys, "stdin", stdin)
        yield program


def test_a_sound_run_returns_the_trail_that_it_left(play):
    live, run, tiles = play(printed(BOARDS), None, SOLVERS["backtracking"])
    assert (tiles, run.outcome, live.problem) == ([step[1:] for step in STEPS], FOUND, None)
    assert "reached the goal" in live.verdict()
    live, run, _tiles = play(printed(BOARDS))
    on_path = [BOARDS[-1][row][column] for row, column in map(live.maze.position, run.path)]
    assert "".join(on_path) == "I" + "." * "".join(BOARDS[-1]).count(".") + "D"


def test_no_path_and_a_false_claim(play):
    boards = backtrack(CLOSED)[0]
    assert play(printed(boards, "Não tem caminho!"))[1].outcome == NO_PATH
    live, run, _tiles = play(printed(boards))
    assert (run.outcome, live.problem.kind) == (GAVE_UP, "verdict")


def test_it_stops_on_the_first_mistake(play):
    live, run, tiles = play(printed([*BOARDS[:3], with_symbol(BOARDS[2], 3, 2, "."), *BOARDS[3:]]))
    assert (tiles, run.outcome) == ([(2, 1), (3, 1), (3, 2)], GAVE_UP)
    assert live.problem[:3] == ("wall", 3, live.maze.tile(3, 2))
    assert live.verdict().startswith("Step 3: (3, 2) is a wall")


def test_step_lines_with_a_frontier_are_a_queue(play):
    live, run, _tiles = play("visit 0 0\nfrontier 0 1\nvisit 0 1\nfound\n", board("I D"))
    assert (run.outcome, live.solver().memory) == (FOUND, "queue")


def test_bad_input(tmp_path):
    with pytest.raises(LabirintoError, match="no such file"):
        LiveRun(str(tmp_path / "hello.txt"))
    (tmp_path / "hello.txt").write_text("Hello!")
    live = LiveRun(str(tmp_path / "hello.txt"))
    wait_for(lambda: live.ended)
    assert live.maze is None and "No run found" in live.error


def test_a_slow_program_is_shown_board_by_board(pipe):
    live = LiveRun("-")
    pipe.write(printed(BOARDS[:1], "")[:-1].encode())
    wait_for(lambda: live.maze)
    search = live.solver().search(live.maze)
    assert next(search)[0] == WAIT and live.silent_for() > 0 and not live.ended
    pipe.write(printed(BOARDS[1:2], "")[:-1].encode())
    assert next(step for step in search if step[0] != WAIT) == (VISIT, live.maze.tile(2, 1))
    pipe.close()
    wait_for(lambda: live.ended)


def test_a_long_run_is_read_only_as_fast_as_it_is_played(tmp_path):
    (tmp_path / "long.txt").write_text("visit 0 1\n" * 20_000 + "found\n")
    live = LiveRun(str(tmp_path / "long.txt"), board("I D"))
    time.sleep(0.3)
    assert not live.ended
    assert sum(kind == VISIT for kind, _tile in live.solver().search(live.maze)) == 20_000


def test_python_exits_cleanly_while_the_program_is_silent():
    script = "import time, game.students.runs.live as m; m.LiveRun('-'); time.sleep(0.1)"
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    root = Path(__file__).parents[3]
    with subprocess.Popen([sys.executable, "-c", script], cwd=root, **pipes) as python:
        assert (python.wait(30), python.stderr.read()) == (0, b"")


def test_it_rests_in_a_flood_and_wakes_when_a_run_begins(pipe, monkeypatch):
    rests, sleep = [], time.sleep
    monkeypatch.setattr("game.students.runs.reader.CHATTER", 4000)
    monkeypatch.setattr(time, "sleep", lambda seconds: (rests.append(seconds), sleep(0.001)))
    live = LiveRun("-")
    pipe.write(b"hello\n" * 2000)
    wait_for(lambda: max(rests, default=0) >= 0.05)
    pipe.write(printed(BOARDS).encode())
    pipe.close()
    wait_for(lambda: live.ended)
    assert [rest for rest in rests if rest != 0.002][-1] == 0 and not live.error
