import os
import sys
import time

import pytest

from game.i18n import use_language
from game.scenes.lab.printed_run import AwaitingRun, PrintedRun
from game.students.runs.live import LiveRun
from tests.boards import board
from tests.printing import CLOSED, LESSON, backtrack, printed, with_symbol

BOARDS, STEPS, _ = backtrack()


def until(window, condition):
    """The run is read in a thread, so frames alone do not make time pass for it."""
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)
        window.frames()


def watch(window, source, speed=None, paused=False, maze=None):
    return window.open(AwaitingRun(window.app, LiveRun(source, maze), source, speed, paused))


def shown(window):
    until(window, lambda: isinstance(window.scene, PrintedRun))
    return window.scene


@pytest.fixture
def saved(window, tmp_path):
    def watch_file(text, name="run.txt", **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        watch(window, str(tmp_path / name), **options)
        return shown(window)

    return watch_file


@pytest.fixture
def program(monkeypatch):
    reading, writing = os.pipe()
    with open(reading) as stdin, open(writing, "w", buffering=1) as output:
        monkeypatch.setattr(sys, "stdin", stdin)
        yield output


def boards(some):
    return printed(some, verdict="", before="\n")


def test_a_whole_run_plays_at_the_lesson_s_pace_and_rewinds(window, saved):
    scene = saved(printed(BOARDS))
    assert window.title == "Labirinto - Auto-solve - run.txt"
    until(window, lambda: scene.tape.position == 1)
    window.wait(1.1)
    assert scene.tape.position == 4
    window.tap("end")
    until(window, lambda: scene.tape.at_end and not scene.animating())
    assert scene.status().heading == "Your program is right"
    window.tap("left", "left")
    assert scene.tape.position == len(STEPS) - 2
    window.tap("r")
    assert scene.tape.position == 0 and scene.transport.moving
    window.tap("end")
    assert scene.tape.at_end and scene.tape.run.path


@pytest.mark.parametrize(
    ("text", "step", "words"),
    [
        (printed([*BOARDS[:3], with_symbol(BOARDS[2], 3, 2, "."), BOARDS[3]]), 3, "is a wall"),
        (printed([*BOARDS[:2], with_symbol(BOARDS[1], 1, 6, "."), BOARDS[2]]), 2, "touches no"),
        (printed(BOARDS[:3], "Não tem caminho!"), 2, "but there is one"),
        (boards(BOARDS[:3]), 2, "Did the program crash"),
    ],
)
def test_it_stops_on_the_first_mistake(window, saved, text, step, words):
    scene = saved(text, paused=True)
    until(window, lambda: scene.live.ended)
    window.tap(*["right"] * step)
    until(window, lambda: scene.tape.at_end)
    assert (scene.tape.position, scene.status().tone) == (step, "wrong")
    assert words in scene.status().text
    window.tap("left")
    assert scene.status().tone == "plain"


def test_the_faulty_tile_is_marked_and_a_long_sentence_fits(window, saved):
    use_language("pt")
    window.app.settings.panel = True
    scene = saved(printed([*BOARDS[:2], with_symbol(BOARDS[1], 1, 6, ".")]), speed=100)
    until(window, lambda: scene.tape.at_end)
    x, y = scene.search.view.centre_of(scene.tape.maze.tile(1, 6))
    beside_the_cross = (round(x + scene.search.view.tile_size * 0.36), round(y))
    assert window.app.canvas.surface.get_at(beside_the_cross)[:3] == pytest.approx(
        (255, 124, 104), abs=8
    )
    assert not window.app.canvas.cut_short


def test_a_true_no_path_is_right_even_in_a_file_named_after_a_solver(window, saved):
    scene = saved(printed(backtrack(CLOSED)[0], "Não tem caminho!"), name="bfs", speed=100)
    until(window, lambda: scene.tape.at_end)
    assert scene.status().tone == "right" and "there is no path" in scene.status().text
    window.tap("left")
    assert scene.status().text.startswith("It gives")


def test_a_slow_program_is_followed_without_the_focus_and_asleep(window, program, monkeypatch):
    watch(window, "-")
    assert window.title == "Labirinto - Auto-solve" and not window.scene.animating()
    program.write(boards(BOARDS[:3]))
    scene = shown(window)
    window.app.focused = False
    until(window, lambda: scene.tape.position == 2)
    window.frames(2)
    assert not scene.animating() and scene.status().tone == "plain"
    with monkeypatch.context() as patch:
        patch.setattr(scene.live, "silent_for", lambda: 5)
        assert scene.animating() and "Enter in the terminal" in scene.status().text
        window.frames()
        assert not scene.animating()
    program.write(printed(BOARDS[3:]))
    program.close()
    window.tap("end")
    until(window, lambda: scene.tape.at_end)
    assert (scene.tape.position, scene.status().tone) == (len(STEPS), "right")


def test_silence_and_then_no_run_are_both_said(window, program, monkeypatch):
    scene = watch(window, "-")
    monkeypatch.setattr(scene.live, "silent_for", lambda: 5)
    assert "Enter in the terminal" in scene.status().text
    program.write("Hello, world\n")
    program.close()
    until(window, lambda: "No run" in scene.status().text)
    assert scene.status().text.startswith("No run found")
    window.tap("escape")
    assert window.title == "Labirinto - Menu"


def test_a_program_that_prints_but_gets_nowhere_is_noticed(window, program, monkeypatch):
    watch(window, "-", speed=100)
    program.write(boards([*BOARDS[:2], *[BOARDS[1]] * 20]))
    scene = shown(window)
    monkeypatch.setattr(scene.live, "silent_for", lambda: 0)
    until(window, lambda: scene.tape.position == 1)
    assert scene.status().tone == "plain"
    window.app.frame(11)
    assert "stuck in a loop" in scene.status().text


def test_a_maze_printed_before_the_real_one_is_replaced(window, program):
    watch(window, "-", speed=100)
    program.write(boards([["#######", "#I   D#", "# ### #", "#     #", "#######"]]))
    scene = shown(window)
    program.write("\n" + printed(BOARDS, before="\n"))
    program.close()
    while not scene.feed.has_steps():
        time.sleep(0.001)
    assert scene.tape.forward(100) == 0  # the steps never go onto the tape of the wrong maze
    until(window, lambda: scene.tape.at_end)
    assert scene.tape.maze.width == len(LESSON[0]) and scene.status().tone == "right"


def test_a_queue_that_shows_late_is_still_drawn_as_one(window, program):
    watch(window, "-", speed=100, maze=board(*(row.replace("@", "#") for row in LESSON)))
    program.write("visit 1 1\n")
    scene = shown(window)
    until(window, lambda: scene.tape.position == 1)
    program.write("frontier 2 1\nfrontier 1 2\n")
    until(window, lambda: scene.tape.position == 3)
    assert scene.tape.spreads and scene.tape.size == 2


def test_our_solvers_open_over_the_run_and_leaving_stops_the_reading(window, program):
    watch(window, "-", paused=True)
    program.write(boards(BOARDS[:3]))
    scene = shown(window)
    window.tap("tab")
    assert window.scene.tape.solver.name == "backtracking"
    window.tap("escape")
    assert window.scene is scene and not scene.live.ended
    window.tap("escape")
    until(window, lambda: scene.live.ended)


def test_it_says_what_it_read_and_what_it_made_up(window, saved):
    scene = saved(printed(BOARDS[-1:]), speed=30)
    until(window, lambda: scene.tape.at_end)
    reading, order, walls = scene.live.notes()
    assert "start (1, 1)" in reading and "reconstructed" in order and "not checked" in walls


def test_a_run_in_doubt_is_shown_with_no_blame(window, saved):
    scene = saved(printed(BOARDS[:5], "Kein Weg"), speed=30)
    until(window, lambda: scene.tape.at_end)
    assert (scene.status().tone, scene.live.problem) == ("hint", None)
    assert "cannot tell" in scene.status().text and len(scene.live.notes()) == 1
