"""The commands that open a window, up to their first frames."""

import os
import subprocess
import sys

import pygame
import pytest

from game.engine.loop import Loop
from game.scenes.loading import Waiting
from game.scenes.play.scene import Play
from game.storage.profile import Profile


@pytest.fixture
def titles(monkeypatch):
    """Makes the loop stop once the scene has loaded, and collects the window's title."""
    seen = []

    def run(app):
        app.frame(0)
        while isinstance(app.stack.top, Waiting):
            app.frame(1 / 60)
        seen.append(pygame.display.get_caption()[0])

    monkeypatch.setattr(Loop, "run", run)
    return seen


@pytest.mark.parametrize(
    ("arguments", "title"),
    [
        ("", "Menu"),
        ("--lang pt play PRIM-9x9-1", "Jogar - prim-9x9-1"),
        ("play --generator eller --size 8x6 --seed 2 --mud 10", "Play - eller-8x6-2-mud10"),
        ("watch prim-9x9-1 --speed 0,5 --paused", "Auto-solve - prim-9x9-1"),
        ("puzzle", "Puzzles"),
        ("puzzle 40", "Puzzle"),
        ("edit 12", "Editor"),
        ("edit puzzle-1-0", "Editor - puzzle-1-0"),
        ("--lang pt puzzle puzzle-1-0", "Enigma - puzzle-1-0"),
        ("watch prim-9x9-1 --start 3,3", "Auto-solve - prim-9x9-1"),
        ("watch prim-9x9-1 --solver bfs --solver astar", "Race - prim-9x9-1"),
    ],
)
def test_each_command_opens_its_scene(cli, titles, arguments, title):
    assert cli(*arguments.split()).status == 0
    assert titles == [f"Labirinto - {title}"]


def test_a_large_file_is_read_in_the_window(cli, titles, tmp_path):
    cli("generate", "--size", "501x501", "--generator", "eller", "-o", tmp_path / "big.txt")
    assert cli("play", tmp_path / "big.txt").status == 0
    assert titles == ["Labirinto - Play - big.txt"]


def test_a_file_that_leaves_the_ends_open_is_settled_in_the_window(cli, titles):
    assert "--start" in cli("play", "-", stdin="#####\n#   #\n# # #\n#   #\n#####\n").err
    assert titles[0].startswith("Labirinto - Check the maze")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play --size 0x0", "5x5"),
        ("play --size 99999x99999", "4001x4001"),
        ("play --generator krusk", "kruskal"),
        ("play classic-12x12", "level code"),
        ("play 12", "labirinto puzzle 12"),
        ("play puzzle-2-7", "labirinto puzzle puzzle-2-7"),
        ("solve puzzle-2-7", "labirinto puzzle puzzle-2-7"),
        ("play missing.txt", "missing.txt"),
        ("play prim-9x9-1 --start 0,0", "wall"),
        ("play prim-9x9-1 --seed 3", "not both"),
        ("watch --solver bsf", "bfs"),
        ("watch --speed nan", "not a speed"),
        ("watch" + " --solver bfs" * 5, "two to four"),
        ("plya", "play"),
        ("play --lang fr", "en, pt"),
    ],
)
def test_bad_input_is_one_message_and_no_window(cli, titles, arguments, cause):
    status, out, err = cli(*arguments.split())
    assert (status, out, titles, err.count("\n")) == (2, "", [], 1)
    assert cause in err


def test_list_does_not_break_the_next_command(cli):
    assert [cli("list").status, cli("list").status] == [0, 0]


def test_an_unexpected_error_saves_and_leaves_a_log(cli, titles, monkeypatch, home):
    def fail(play):
        play.app.settings.muted = True
        raise ZeroDivisionError

    monkeypatch.setattr(Play, "draw", fail)
    status, _, err = cli("play")
    (log,) = (home / "crashes").iterdir()
    assert (status, "Traceback" in err, str(log) in err) == (70, False, True)
    assert "ZeroDivisionError" in log.read_text()
    assert Profile().settings.muted


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "game"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("labirinto: There is no display")
