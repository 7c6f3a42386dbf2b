"""The window of `run`, on real programs, driven by keys, clicks and drops."""

import os
import shutil
import sys

import pygame
import pytest

from game.cli.commands import run as run_command
from game.cli.dispatch import main
from game.i18n import use_language
from game.maze.steps import FOUND
from game.scenes import routes
from game.scenes.running.building import Building, NoRun
from game.scenes.running.consent import Consent
from game.scenes.running.output_pane import screen_of
from game.scenes.running.scene import ProgramRun
from game.scenes.running.source_pane import SourcePane
from game.scenes.running.stack_pane import worded
from game.scenes.running.words import status
from game.students.tracing.recording import Call, Line
from game.students.tracing.watching import Request
from tests.legibility import faults

MAZE = 'maze = [list(row) for row in ("#######", "#I    #", "# ## ##", "# #  D#", "#######")]\n'
SEARCH = """\
def search(maze, r, c):
    if maze[r][c] == "D":
        return True
    if maze[r][c] in "#.":
        return False
    maze[r][c] = "."
    print("at", r, c)
    for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        if search(maze, r + dr, c + dc):
            return True
    return False
"""
START = 'print("found" if search(maze, 1, 1) else "no path")\n'
RIGHT = SEARCH + MAZE + START
WAVE = """\
queue, seen = [(1, 1)], {(1, 1)}
while queue:
    r, c = queue.pop(0)
    if maze[r][c] == "D":
        print("found")
        break
    for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        if maze[r + dr][c + dc] != "#" and (r + dr, c + dc) not in seen:
            seen.add((r + dr, c + dc))
            queue.append((r + dr, c + dc))
"""
OFF_THE_EDGE = """\
#include <stdio.h>
int maze[3][4] = {{0, 0, 0, 0}, {1, 1, 0, 1}, {1, 1, 0, 0}};
int search(int r, int c) {
    if (r == 2 && c == 3) return 1;
    if (maze[r][c] != 0) return 0;
    maze[r][c] = 2;
    return search(r, c + 1) || search(r + 1, c);
}
int main(void) { puts(search(0, 0) ? "found" : "no path"); }
"""


def written(folder, **files):
    for name, text in files.items():
        (folder / name.replace("_", ".")).write_text(text)
    return [str(folder / name.replace("_", ".")) for name in files]


def built(window):
    window.until(lambda: not isinstance(window.scene, Building))
    return window.scene


def opened(window, folder, **files):
    window.open(routes.program_run(window.app, Request(written(folder, **files))))
    scene = built(window)
    window.tap("space")
    return scene


def drop(window, path):
    window.post(pygame.DROPFILE, file=str(path))
    window.frames()


def lit_text(scene):
    file, number = scene.tape.line
    return scene.recording.sources[file].split("\n")[number - 1].strip()


def click_line(window, line):
    window.click(window.scene.source.row_area(window.scene.source.rows_of(line)[0]).center)


def test_everything_steps_and_rewinds_together(window, tmp_path):
    scene = opened(window, tmp_path, a_py=RIGHT)
    tape = scene.tape
    assert window.title == "Labirinto - Your program - a.py"

    def seen():
        output = screen_of(tape.moments.output, tape.moments.printed(tape.position))
        calls = [call.values[1:] for call in tape.moments.stack(tape.position)]
        return tape.search.maze.position(tape.search.current), lit_text(scene), calls, output

    window.tap("]")
    first = seen()
    assert first[0] == (2, 1)
    assert [tuple(values) for values in first[2]] == [("2", "1"), ("1", "1")]
    assert first[3] == ["at 1 1"]
    window.tap("page down", "right")
    assert seen()[0] == (3, 1)
    assert seen()[1:4:2] == ('print("at", r, c)', ["at 1 1", "at 2 1", "at 3 1"])
    window.tap("left", "shift+left")
    assert seen() == first
    window.tap("o")
    assert tape.depth == 1
    assert "returned False" in " ".join(status(tape))
    window.tap("space")
    window.until(lambda: tape.at_end)
    assert status(tape).tone == "right"


def test_a_loop_plots_its_frontier_in_place_of_its_calls(window, tmp_path):
    tape = opened(window, tmp_path, a_py=MAZE + WAVE).tape
    for _ in tape.recording.steps:
        window.tap("]")
        assert (tape.size, tape.depth) == (tape.search.size, 0)
    assert tape.peak > 1


def test_clicks_find_a_line_a_tile_and_a_caller(window, tmp_path):
    scene = opened(window, tmp_path, a_py=RIGHT)
    click_line(window, Line("a.py", 3))
    assert lit_text(scene) == "return True"
    maze = scene.recording.maze
    window.click(scene.search.view.centre_of(maze.tile(1, 3)))
    assert scene.tape.search.current == maze.tile(1, 3)
    window.click(scene.stack.row_area(1).center)
    assert scene.stack.line_of(scene.stack.chosen) == Line("a.py", 9)
    assert scene.source.rows_of(Line("a.py", 9))


def test_the_source_follows_the_run_from_file_to_file(window, tmp_path):
    main = "from solver import search\n" + "\n" * 60 + MAZE + START
    scene = opened(window, tmp_path, main_py=main, solver_py=SEARCH)
    assert scene.source.file == "solver.py"
    window.tap("tab")
    assert (scene.source.file, scene.source.first) == ("main.py", 0)
    window.post(pygame.MOUSEMOTION, pos=scene.source.body.center)
    window.post(pygame.MOUSEWHEEL, y=-2)
    window.frames()
    assert scene.source.first == 6
    window.tap("right")
    assert scene.source.rows_of(scene.tape.line)
    window.tap("end")
    assert scene.source.rows_of(Line("main.py", 63))


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs a compiler")
def test_it_stops_on_the_line_of_the_first_mistake(window, tmp_path):
    scene = opened(window, tmp_path, a_c=OFF_THE_EDGE)
    window.tap("space")
    window.until(lambda: not scene.transport.moving)
    window.tap("right", "]")
    assert scene.source.rows_of(scene.tape.line)
    assert status(scene.tape).heading == "The first mistake: a.c, line 5"
    assert "(0, 4)" in status(scene.tape).text


def test_a_doubt_is_shown_as_one(window, tmp_path):
    stops_half_way = RIGHT.replace('print("at", r, c)', "if c == 3: import no_such_library")
    scene = opened(window, tmp_path, a_py=stops_half_way)
    window.tap("end")
    said = status(scene.tape)
    assert (said.tone, said.heading) == ("hint", "I cannot tell whether the program is right.")
    assert not faults(window)


def test_a_build_error_shows_its_line_and_n_tries_the_mended_file(window, tmp_path):
    scene = opened(window, tmp_path, a_py="\n" * 80 + "def search(:\n")
    assert isinstance(scene, NoRun)
    assert scene.source.rows_of(Line("a.py", 81))
    assert not faults(window)
    written(tmp_path, a_py="print('hello')\n")
    window.tap("n")
    assert "no search" in built(window).said.text
    assert not faults(window)
    written(tmp_path, a_py=RIGHT)
    window.tap("n")
    assert isinstance(built(window), ProgramRun)
    assert len(window.app.stack.scenes) == 2


def test_a_dropped_program_runs_only_when_that_is_chosen(window, tmp_path):
    sign = tmp_path / "ran"
    (tmp_path / "work").mkdir()
    main = f"from solver import search\nopen({str(sign)!r}, 'w').close()\n{MAZE}{START}"
    paths = written(tmp_path / "work", main_py=main, solver_py=SEARCH)
    drop(window, tmp_path / "work")
    assert "with your rights" in window.scene.introduction()
    window.tap("return")
    assert window.title == "Labirinto - Menu"
    for path in paths:
        drop(window, path)
    assert isinstance(window.scene, Consent)
    assert not sign.exists()
    window.choose("Run it")
    assert built(window).name == "main.py, solver.py"
    assert sign.exists()


def test_a_dropped_program_can_be_given_input(window, tmp_path):
    reads = "start = int(input()), 1\nmaze = [list(input()) for _ in range(5)]\n"
    (path,) = written(tmp_path, a_py=SEARCH + reads + START.replace("1, 1", "*start"))
    (tmp_path / "maze.txt").write_text("#######\n#I    #\n# ## ##\n# #  D#\n#######")
    drop(window, path)
    window.choose("Run it with input…")
    window.type("1")
    window.tap("return")
    assert "press T" in built(window).said.text
    window.tap("t")
    window.type("1; <maze.tx")
    window.tap("return")
    assert "maze.tx" in window.scene.error
    window.type("t")
    window.tap("return")
    assert built(window).recording.outcome == FOUND


def test_a_dropped_source_can_still_be_opened_as_a_maze(window, tmp_path):
    drop(window, written(tmp_path, a_py='maze = ["#####", "#I D#", "#####"]')[0])
    window.choose("Only open the maze that is written in it")
    window.until(lambda: window.title == "Labirinto - Play - a.py")


@pytest.mark.skipif(sys.platform == "win32", reason="asks with a signal")
def test_esc_ends_a_program_that_is_still_running(window, tmp_path):
    note = tmp_path / "pid"
    (tmp_path / "work").mkdir()
    program = (
        f"import os, threading\nwith open({str(note)!r}, 'w') as f: f.write(str(os.getpid()))\n"
    )
    paths = written(tmp_path / "work", a_py=program + "threading.Event().wait(80)\n")
    window.open(routes.program_run(window.app, Request(paths)))
    window.until(lambda: note.exists() and note.read_text())
    window.tap("escape")
    assert window.title == "Labirinto - Menu"

    def has_ended():
        try:
            os.kill(int(note.read_text()), 0)
        except ProcessLookupError:
            return True
        return False

    window.until(has_ended)


def test_it_is_legible_and_a_frame_drawn_in_part_is_whole(window, tmp_path):
    use_language("pt")
    scene, settings = opened(window, tmp_path, a_py=RIGHT), window.app.settings
    for size, projected in (((800, 600), False), ((1024, 768), True), ((1366, 768), True)):
        surface = pygame.display.set_mode(size)
        settings.light_theme = settings.large_text = projected
        window.tap("r")
        scene.transport.pace.speed = 0.99  # so that a frame that takes no time takes no step
        while not (scene.tape.at_end and scene.search.settled):
            window.frames(23)
            in_part = pygame.image.tobytes(surface, "RGB")
            is_still = not scene.tape.at_end or scene.search.settled
            assert not faults(window)
            assert not is_still or in_part == pygame.image.tobytes(surface, "RGB")
        window.tap("i")
        assert not faults(window)
        window.tap("escape")


def test_the_command_opens_the_window_unless_the_file_is_missing(window, tmp_path, monkeypatch):
    monkeypatch.setattr(
        run_command, "open_window", lambda first: window.app.apply(first(window.app)) or 0
    )
    assert main(["run", str(tmp_path / "nothing.py")]) == 2
    assert window.title == "Labirinto - Menu"
    assert main(["run", *written(tmp_path, a_py=RIGHT)]) == 0
    assert isinstance(built(window), ProgramRun)


@pytest.mark.parametrize(
    ("output", "lines"),
    [
        ("a\r\nb\n\n", ["a", "b"]),
        ("old\n\x1b[2J\x1b[Hnew\n", ["new"]),
        ("old\n\x1b[2J\x1b[H", ["old"]),
        ("\x1b[31m#\x1b[0m \x1b[47m  \x1b[m .", ["# ██ ."]),
        ("\x1b[38;5;41m x", [" x"]),
        ("10%\r20%", ["20%"]),
    ],
)
def test_output_is_shown_as_a_terminal_would(output, lines):
    assert screen_of(output, len(output)) == lines


def test_a_call_keeps_its_numbers_however_little_room_there_is():
    call = Call("resolverLabirinto", ["maze", "r", "c"], ["char[][]", "12", "3"], None, None, 1, 0)
    assert worded(call, 60) == "resolverLabirinto(maze=char[][], r=12, c=3)"
    assert worded(call, 34) == "resolverLabirinto(maze, r=12, c=3)"
    assert worded(call, 20) == "resolverL…(…, 12, 3)"


def test_a_long_line_is_wrapped_and_loses_nothing(window):
    line = 'if (free(r, c) && "' + "x" * 90 + '" != null) return search(r + 1, c); // go down'
    pane, canvas, shown = SourcePane({"A.java": line}, "java"), window.app.canvas, []
    text = canvas.text
    canvas.text = lambda *args, **more: shown.append((args[0], text(*args, **more))) or shown[-1][1]
    pane.draw(canvas, area := pygame.Rect(0, 0, 300, 400))
    assert "".join(words for words, _ in shown[3:]).replace(" ", "") == line.replace(" ", "")
    assert all(area.contains(place) for _, place in shown)


def test_an_answer_alone_is_not_called_a_right_program(window, tmp_path):
    says = 'print("(1, 1) (1, 2) (1, 3) (1, 4) (2, 4) (3, 4) (3, 5)")\n'
    maze = MAZE + "print(*map(''.join, maze), sep='\\n')\n"
    scene = opened(window, tmp_path, a_py=maze + says)
    window.tap("end")
    assert status(scene.tape).heading == "Its answer is right"
