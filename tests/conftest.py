import io
import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from game.cli import main
from game.i18n import use_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test speaks English and has a save folder of its own."""
    monkeypatch.setenv("LABIRINTO_HOME", str(tmp_path / "home"))
    for name in ("HOME", "USERPROFILE"):  # where the Open and Save screens begin
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "en")
    use_language("en")
    monkeypatch.setattr("game.cli.progress.QUIET_SECONDS", 3600)  # however busy the machine is
    return tmp_path / "home"


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capfd, monkeypatch):
    """Run the command line in this process: `cli("solve", "-", stdin=text)`."""

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capfd.readouterr())

    return run


@pytest.fixture
def window():
    """The game at its main menu, driven by events: see tests/window.py."""
    from tests.window import Driver

    driver = Driver()
    yield driver
    driver.app.shut_down()
