import json

import pygame
import pytest

from game.engine.window import Window
from game.storage.profile import Profile
from game.storage.settings import Settings


def opened_on(monkeypatch, desktop, settings):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    return Window(settings).surface().get_size()


@pytest.mark.parametrize("desktop", [(800, 600), (1280, 720), (1366, 768), (1920, 1080)])
@pytest.mark.parametrize("remembered", [Settings().window_size, (2560, 1400), (16384, 16384)])
def test_there_is_room_for_the_title_bar_and_the_taskbar(monkeypatch, desktop, remembered):
    width, height = opened_on(monkeypatch, desktop, Settings(window_size=remembered))
    assert 760 <= width < desktop[0] and 500 <= height <= desktop[1] - 100


def test_a_size_that_fits_is_kept(monkeypatch):
    assert opened_on(monkeypatch, (1366, 768), Settings(window_size=(900, 650))) == (900, 650)


@pytest.mark.parametrize("size", [[1, 1], [479, 600], [800, 359], [99999, 600]])
def test_a_size_that_no_one_could_use_is_set_aside_with_a_notice(home, size):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "window_size": size}))
    profile = Profile()
    assert (profile.settings, len(profile.notices)) == (Settings(), 1)
