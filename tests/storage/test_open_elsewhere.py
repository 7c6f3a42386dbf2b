"""A virus scanner, a spreadsheet or a second copy has the file open, which Windows minds."""

import sys
import time
from contextlib import ExitStack, contextmanager

import pytest

from game import files
from game.storage.profile import Profile
from tests.boards import board

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="only Windows minds an open file")


@contextmanager
def held(path):
    """Open, and shared with nobody."""
    import _winapi

    handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


@pytest.fixture
def hold_a_moment(monkeypatch):
    """Holds a file until someone has waited for it."""
    with ExitStack() as holding:
        monkeypatch.setattr(time, "sleep", lambda _seconds: holding.close())
        yield lambda context: holding.enter_context(context)


@pytest.mark.parametrize("hold", [held, open])
def test_saves_wait_for_a_moment(home, hold_a_moment, hold):
    profile = Profile()
    profile.progress.mark_seen("old")
    hold_a_moment(hold(home / "progress.json"))
    profile.progress.mark_seen("new")
    hold_a_moment(hold(home / "progress.json"))
    assert Profile().progress.seen("new")

    level = profile.levels.save("mine", board("ID"))
    hold_a_moment(hold(level))
    profile.levels.save("mine", board("I D"))
    hold_a_moment(hold(level))
    assert profile.levels.load("mine").width == 3
    hold_a_moment(hold(level))
    profile.levels.delete("mine")

    profile.levels.save_draft(board("ID"))
    hold_a_moment(hold(next(home.glob("drafts/*.json"))))
    profile.levels.discard_draft()
    assert (profile.notices, profile.levels.entries(), profile.has_drafts()) == ([], [], False)


def test_a_damaged_file_is_set_aside_once_it_is_free(home, hold_a_moment):
    home.mkdir()
    (home / "progress.json").write_text("{oops")
    hold_a_moment((home / "progress.json").open())
    assert ["set aside" in notice for notice in Profile().notices] == [True]


def test_a_save_that_stays_blocked_says_why_and_catches_up(home, monkeypatch):
    monkeypatch.setattr(files, "BUSY_PATIENCE", 0.01)
    profile = Profile()
    profile.progress.mark_seen("old")
    with open(home / "progress.json"):
        profile.progress.mark_seen("new")
    assert ["open in another program" in notice for notice in profile.notices] == [True]
    profile.save_settings()
    assert Profile().progress.seen("new") and not list(home.glob("*.tmp"))


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("maze.txt", "solve maze.txt"),
        ("run.txt", "check run.txt --maze maze.txt"),
        ("aluno.py", "compare maze.txt --solver aluno.py"),
        ("run.txt", "convert maze.txt run.txt"),
        ("run.txt", "compare maze.txt --csv -o run.txt"),
    ],
)
def test_commands_wait_and_then_say_why(cli, tmp_path, monkeypatch, request, name, line):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "maze.txt").write_text("#####\n#I D#\n#####\n")
    (tmp_path / "run.txt").write_text("visit 1 2\nfound\n")
    (tmp_path / "aluno.py").write_text("def solve(maze): return 'gave up'")
    with held(name), monkeypatch.context() as patch:
        patch.setattr(files, "BUSY_PATIENCE", 0.01)
        status, _out, err = cli(*line.split())
    assert status == 2 and f"“{name}”: the file may be open in another program" in err
    request.getfixturevalue("hold_a_moment")(held(name))
    assert cli(*line.split()).status == 0
