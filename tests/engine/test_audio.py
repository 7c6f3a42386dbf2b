import ast
import math
import subprocess
import sys
from array import array
from pathlib import Path

import pygame
import pytest

from game.assets import asset_path
from game.engine.audio import MOST_AT_ONCE, SAMPLE_RATE, Audio
from game.storage.settings import Settings

SOUNDS = Path(asset_path("sounds"))


class Rig:
    def __init__(self):
        self.settings, self.now = Settings(), 0.0
        self.audio = Audio(self.settings, clock=lambda: self.now)

    def start(self):
        self.audio.music("menu")
        assert self.audio.wait_until_started()
        return self.audio


@pytest.fixture
def rig(monkeypatch):
    monkeypatch.setattr("game.engine.audio.HEAD_START", 0)
    pygame.mixer.quit()
    rig = Rig()
    yield rig
    rig.audio.close()


def busy_channels():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel for channel in channels if channel.get_busy()]


def test_the_mixer_starts_only_for_a_sound_that_will_be_heard(rig):
    rig.settings.muted = True
    rig.audio.music("menu")
    rig.audio.play("win")
    assert not rig.audio.wait_until_started() and pygame.mixer.get_init() is None
    rig.settings.muted = False
    rig.audio.apply_settings()
    assert rig.audio.wait_until_started() and pygame.mixer.music.get_busy()
    rig.audio.close()
    assert pygame.mixer.get_init() is None


def test_the_effect_that_starts_the_mixer_is_heard(rig):
    rig.audio.play("game-over", volume=0.5)
    assert rig.audio.wait_until_started()
    assert [channel.get_volume() for channel in busy_channels()] == [0.5]


def test_with_no_sound_card_everything_is_silent(rig, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    rig.audio.music("menu")
    assert not rig.audio.wait_until_started()
    rig.audio.play("win")
    rig.audio.pause()
    rig.audio.resume()
    rig.audio.apply_settings()
    assert pygame.mixer.get_init() is None


def test_an_unexpected_error_while_it_starts_is_raised_on_closing(rig, monkeypatch):
    monkeypatch.setattr(pygame.mixer, "init", lambda *arguments, **options: 1 / 0)
    rig.audio.play("win")
    assert not rig.audio.wait_until_started()
    with pytest.raises(ZeroDivisionError):
        rig.audio.close()


def test_one_effect_is_limited_in_rate_and_in_channels(rig):
    audio = rig.start()
    for _ in range(100):
        audio.play("game-over")
    assert len(busy_channels()) == 1
    for _ in range(100):
        rig.now += 0.06
        audio.play("game-over")
    assert len(busy_channels()) == MOST_AT_ONCE


def test_the_same_tune_does_not_restart(rig, monkeypatch):
    loaded, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (loaded.append(path), load(path)))
    audio = rig.start()
    for name in ("menu", "world-1", "world-1", None):
        audio.music(name)
    assert [Path(path).stem for path in loaded] == ["menu", "world-1"]
    assert not pygame.mixer.music.get_busy()


def test_pause_and_mute_each_keep_it_silent(rig):
    audio = rig.start()
    audio.play("game-over")
    audio.pause()
    audio.music("world-2")
    audio.play("win")
    assert not pygame.mixer.music.get_busy() and not busy_channels()
    rig.settings.muted = True
    audio.resume()
    assert not pygame.mixer.music.get_busy()
    rig.settings.muted = False
    audio.apply_settings()
    assert pygame.mixer.music.get_busy()


def test_the_two_volumes_are_separate(rig):
    audio = rig.start()
    audio.play("game-over")
    rig.settings.effects_volume, rig.settings.music_volume = 10, 1
    audio.apply_settings()
    assert busy_channels()[0].get_sound().get_volume() == 1
    assert 0 < pygame.mixer.music.get_volume() < 0.1


def test_a_missing_file_is_only_silence(rig):
    audio = rig.start()
    audio.play("no-such-effect")
    audio.music("no-such-tune")
    assert not pygame.mixer.music.get_busy() and not busy_channels()


FIDGET = """
import itertools, time
from game.engine.audio import Audio, Settings
settings = Settings()
audio = Audio(settings, clock=itertools.count().__next__)
audio.music("menu")
assert audio.wait_until_started()
end = time.monotonic() + 1.5
while time.monotonic() < end:
    for name in ("visit", "step", "dead", "move"):
        audio.play(name)
        settings.music_volume = (settings.music_volume + 1) % 3
        audio.apply_settings()
"""


def test_changing_the_music_just_as_an_effect_ends_does_not_deadlock():
    done = subprocess.run([sys.executable, "-c", FIDGET], cwd=Path(__file__).parents[2], timeout=60)
    assert done.returncode == 0


def left_channel(path):
    return array("h", pygame.mixer.Sound(str(path)).get_raw())[::2]


def loudness(samples):
    return 20 * math.log10(math.hypot(*samples) / math.sqrt(len(samples)) / 32768)


def test_effects_neither_click_nor_clip_and_the_frequent_ones_are_soft(rig):
    rig.start()
    effects = {path.stem: left_channel(path) for path in SOUNDS.glob("*.wav")}
    for name, samples in effects.items():
        assert samples[0] == 0 and abs(samples[-1]) < 50, name
        assert max(map(abs, samples)) < 17000 and -36 < loudness(samples) < -18, name
    assert all(loudness(effects[name]) < -33 for name in ("step", "visit", "dead"))


@pytest.mark.parametrize("name", ["menu", *(f"world-{number}" for number in range(1, 6))])
def test_tunes_are_long_equally_loud_and_loop_with_no_click(rig, name):
    rig.start()
    samples = left_channel(SOUNDS / f"{name}.ogg")
    assert len(samples) >= 25 * SAMPLE_RATE and -25 < loudness(samples[::7]) < -23
    assert -20000 < min(samples) < max(samples) < 20000
    assert abs(samples[0] - samples[-1]) < 200


def test_every_sound_that_the_game_names_exists():
    endings = {"play": "wav", "music": "ogg"}
    for source in (Path(__file__).parents[2] / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            match node:
                case ast.Call(
                    ast.Attribute(ast.Attribute(_, "audio") | ast.Name("audio"), method),
                    [ast.Constant(str(name)), *_],
                ):
                    assert (SOUNDS / f"{name}.{endings[method]}").exists(), f"{source}: {name}"
