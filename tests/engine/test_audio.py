import ast
import cmath
import itertools
import math
import shutil
import subprocess
import sys
import time
import wave
from array import array
from pathlib import Path

import pygame
import pytest

from game.assets import asset_path
from game.engine.audio import FAR_EAR, MOST_AT_ONCE, Audio, panned
from game.engine.music import CHARGE, DANGER, LAYERS, RESERVED, SAMPLE_RATE, ogg_seconds
from game.play.journey.stops import CHAPTERS
from game.storage.settings import Settings

SOUNDS = Path(asset_path("sounds"))
STAGE_TUNES = ["boss", *(f"world-{number}" for number in range(1, 6))]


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
    channels = map(pygame.mixer.Channel, range(RESERVED, pygame.mixer.get_num_channels()))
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
audio.music("world-1")
assert audio.wait_until_started()
end = time.monotonic() + 1.5
while time.monotonic() < end:
    for name in ("visit", "step", "dead", "move"):
        audio.play(name, (1, 0.5))
        audio.layers(*["danger"] * settings.music_volume)
        settings.music_volume = (settings.music_volume + 1) % 3
        audio.apply_settings()
"""


def test_changing_the_music_just_as_an_effect_ends_does_not_deadlock():
    done = subprocess.run([sys.executable, "-c", FIDGET], cwd=Path(__file__).parents[2], timeout=60)
    assert done.returncode == 0


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def layer_volumes():
    return [pygame.mixer.Channel(number).get_sound().get_volume() for number in range(len(LAYERS))]


def test_layers_fade_in_and_out_and_follow_the_musics_volume(rig):
    audio, seen = rig.start(), set()
    rig.settings.music_volume = 10
    audio.music("world-1")
    assert layer_volumes() == [0, 0]
    audio.layers(DANGER)
    wait_for(lambda: layer_volumes() == [1, 0])
    audio.layers(CHARGE)
    wait_for(lambda: seen.add(layer_volumes()[0]) or layer_volumes() == [0, 1])
    assert len(seen) > 5
    rig.settings.music_volume = 3
    audio.apply_settings()
    assert layer_volumes() == [0, pygame.mixer.music.get_volume()]
    audio.pause()
    assert not pygame.mixer.get_busy()


class Tape:
    """What the mixer really puts out, through SDL's disk driver."""

    def __init__(self, path):
        self.path = path

    def listen(self, seconds):
        """The left and right channels, from now on."""
        start, size = self.path.stat().st_size // 4 * 4, round(seconds * SAMPLE_RATE) * 4
        wait_for(lambda: self.path.stat().st_size >= start + size)
        samples = array("h", self.path.read_bytes()[start : start + size])
        return samples[::2], samples[1::2]


@pytest.fixture
def tape(rig, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "mix.raw"))
    rig.start().music(None)
    return Tape(tmp_path / "mix.raw")


@pytest.mark.parametrize("side", [-1, 1])
def test_a_panned_effect_is_louder_on_its_side(rig, tape, side):
    tape.listen(0.2)
    rig.audio.play("game-over", panned(1, side))
    tape.listen(0.2)
    far, near = tape.listen(0.3)[::side]
    assert math.hypot(*far) / math.hypot(*near) == pytest.approx(FAR_EAR, abs=0.02)


def test_a_layer_keeps_time_with_its_tune_whatever_happens(rig, tape, monkeypatch, tmp_path):
    # In place of the layer, clicks on the right: each says how far into the bar it is.
    bar, spacing = len(left_channel(SOUNDS / "world-5-danger.wav")), 4000
    clicks = array("h", bytes(4 * bar))
    for number, place in enumerate(range(0, bar, spacing), 1):
        clicks[2 * place + 1] = 100 * number
    with wave.open(str(tmp_path / "world-5-danger.wav"), "wb") as file:
        file.setparams((2, 2, SAMPLE_RATE, bar, "NONE", ""))
        file.writeframes(clicks.tobytes())
    shutil.copy(SOUNDS / "world-5.ogg", tmp_path)
    monkeypatch.setattr("game.engine.music.asset_path", lambda _, name: str(tmp_path / name))
    tune, audio = left_channel(SOUNDS / "world-5.ogg").tobytes(), rig.audio

    def bar_being_played():
        audio.layers(DANGER)
        wait_for(lambda: pygame.mixer.Channel(0).get_sound().get_volume() == 1)
        tape.listen(0.5)  # the tune fades in
        left, right = tape.listen(0.2)
        click = next(place for place in range(len(left)) if left[place] != right[place])
        into_bar = (round((right[click] - left[click]) / 100) - 1) * spacing
        into_tune = (tune + tune).index(left[click : click + 500].tobytes()) // 2
        assert (into_tune - into_bar + 2) % bar <= 4  # a seek may be a sample or two out
        return (into_tune + 2) // bar

    def dawdle(name, times):
        """Let the mixer run just after that call, as on a busy computer."""
        call, delays = getattr(pygame.mixer.music, name), iter([0.05] * times)

        def slow(*arguments, **options):
            call(*arguments, **options)
            if delay := next(delays, 0):
                time.sleep(delay)

        monkeypatch.setattr(pygame.mixer.music, name, slow)

    dawdle("play", 1)
    dawdle("set_volume", 1)
    audio.music("world-5")
    rig.settings.music_volume = 10
    audio.apply_settings()
    bar_being_played()
    rig.now += 20.5 * bar / SAMPLE_RATE
    audio.pause()
    audio.resume()
    assert 20 <= bar_being_played() < 30
    rig.now += len(tune) / 2 / SAMPLE_RATE - 20.5 * bar / SAMPLE_RATE
    for rig.settings.muted in (True, False):
        audio.apply_settings()
    tape.listen(bar / SAMPLE_RATE)  # the last bar, and round again
    assert bar_being_played() < 10


def left_channel(path):
    return array("h", pygame.mixer.Sound(str(path)).get_raw())[::2]


def loudness(samples):
    return 20 * math.log10(math.hypot(*samples) / math.sqrt(len(samples)) / 32768)


def test_effects_neither_click_nor_clip_and_the_frequent_ones_are_soft(rig):
    rig.start()
    effects = {path.stem: left_channel(path) for path in SOUNDS.glob("*.wav")}
    for name, samples in effects.items():
        if name.endswith(LAYERS) and name != CHARGE:  # it loops
            steps = [abs(one - other) for one, other in itertools.pairwise(samples[-50:])]
            assert abs(samples[0] - samples[-1]) <= max(steps) + 50, name
        else:
            assert samples[0] == 0 and abs(samples[-1]) < 50, name
        assert max(map(abs, samples)) < 17000 and -36 < loudness(samples) < -16, name
    assert all(loudness(effects[name]) < -33 for name in ("step", "visit", "dead"))


@pytest.mark.parametrize("name", ["menu", "finale", *STAGE_TUNES])
def test_tunes_are_long_equally_loud_and_loop_with_no_click(rig, name):
    rig.start()
    samples = left_channel(SOUNDS / f"{name}.ogg")
    assert len(samples) >= 60 * SAMPLE_RATE and -25 < loudness(samples[::7]) < -23
    assert -20000 < min(samples) < max(samples) < 20000
    assert abs(samples[0] - samples[-1]) < 400
    assert len(samples) == round(ogg_seconds(str(SOUNDS / f"{name}.ogg")) * SAMPLE_RATE)
    for layer in LAYERS if name in STAGE_TUNES else ():
        assert len(samples) % len(left_channel(SOUNDS / f"{name}-{layer}.wav")) == 0


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.name)
def test_the_journeys_tunes_are_as_loud_and_loop_as_well(rig, chapter):
    rig.start()
    samples = left_channel(SOUNDS / f"journey-{chapter.name}.ogg")
    assert len(samples) >= 25 * SAMPLE_RATE and -25 < loudness(samples[::7]) < -23
    assert abs(samples[0] - samples[-1]) < 400


def test_the_gem_climbs_a_pentatonic_scale(rig):
    rig.start()

    def strength(samples, note):
        turn = math.tau * 440 * 2 ** ((note - 69) / 12) / SAMPLE_RATE
        return abs(sum(sample * cmath.exp(1j * turn * n) for n, sample in enumerate(samples)))

    gems = [left_channel(SOUNDS / f"gem-{step}.wav")[:1500] for step in range(1, 10)]
    notes = [max(range(66, 96), key=lambda note: strength(gem, note)) for gem in gems]
    assert notes == [72, 74, 76, 79, 81, 84, 86, 88, 91]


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
