"""Sound effects and music. With no sound card, every call does nothing."""

import contextlib
import threading
import time
from collections.abc import Callable

import pygame

from game.assets import asset_path
from game.storage.settings import LOUDEST, Settings

SAMPLE_RATE, BUFFER, CHANNELS = 44100, 512, 16
SHORTEST_GAP = 0.05  # seconds between two plays of one effect
MOST_AT_ONCE = 3  # plays of one effect, so that no effect takes every channel
STILL_FRESH = 0.25  # seconds for which an effect may wait for the mixer
FADE_IN = 400  # milliseconds


def _gain(level: int) -> float:
    # The ear hears ratios: on a straight line, the upper half of the steps would sound alike.
    return float((level / LOUDEST) ** 1.5)


class Audio:
    """The mixer starts in a thread at the first sound, as opening a device can take a second."""

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self._settings, self._clock = settings, clock
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._played_at: dict[str, float] = {}
        self._waiting: dict[str, float] = {}  # effects asked for before the mixer was ready
        self._wanted_music: str | None = None
        self._loaded_music: str | None = None
        self._ready = self._paused = self._closed = False
        self._starter: threading.Thread | None = None
        self._lock = threading.RLock()  # held briefly, and never while the device opens

    def play(self, name: str, volume: float = 1.0) -> None:
        if self._settings.muted or self._paused or not self._settings.effects_volume:
            return
        now = self._clock()
        with self._lock:
            if name in self._played_at and now - self._played_at[name] < SHORTEST_GAP:
                return
            self._played_at[name] = now
            if self._ready:
                self._sound(name, volume)
            else:
                self._waiting[name] = volume
                self._start()

    def music(self, name: str | None) -> None:
        """Loop a tune, or stop with None. Asking for the current one does not restart it."""
        if name != self._wanted_music:
            self._wanted_music = name
            self._update_music()

    def apply_settings(self) -> None:
        """Follow a change to mute or to either volume."""
        with self._lock:
            if self._ready:
                for effect in self._effects.values():
                    effect.set_volume(_gain(self._settings.effects_volume))
                if self._settings.muted:
                    pygame.mixer.stop()
            self._update_music()

    def pause(self) -> None:
        with self._lock:
            self._paused = True
            if self._ready:
                pygame.mixer.stop()
            self._update_music()

    def resume(self) -> None:
        self._paused = False
        self._update_music()

    def wait_until_started(self, seconds: float = 2.0) -> bool:
        """Let a start that is under way finish. True if there is sound."""
        if self._starter is not None:
            self._starter.join(seconds)
        return self._ready

    def close(self) -> None:
        self._closed = True
        self.wait_until_started()
        with self._lock:
            if self._ready:
                self._ready = False
                self._effects.clear()
                pygame.mixer.quit()

    def _start(self) -> None:
        if self._starter is None and not self._closed:
            self._starter = threading.Thread(target=self._open, name="audio", daemon=True)
            self._starter.start()

    def _open(self) -> None:
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER)
            pygame.mixer.set_num_channels(CHANNELS)
        except (pygame.error, NotImplementedError):  # no device, or a pygame built with no mixer
            return
        with self._lock:
            self._ready = True
            if self._closed:
                return
            self._update_music()
            for name, volume in self._waiting.items():
                fresh = self._clock() - self._played_at[name] < STILL_FRESH
                if fresh and not (self._settings.muted or self._paused):
                    self._sound(name, volume)

    def _sound(self, name: str, volume: float) -> None:
        # A lost device or a missing file is no reason to stop the game.
        with contextlib.suppress(pygame.error, OSError):
            if name not in self._effects:
                self._effects[name] = pygame.mixer.Sound(asset_path("sounds", f"{name}.wav"))
            effect = self._effects[name]
            if effect.get_num_channels() < MOST_AT_ONCE:
                effect.set_volume(_gain(self._settings.effects_volume))
                channel = effect.play()
                if channel is not None:
                    channel.set_volume(min(max(volume, 0.0), 1.0))

    def _update_music(self) -> None:
        """Bring the mixer into line with what was asked for."""
        name, level = self._wanted_music, self._settings.music_volume
        audible = name is not None and level > 0 and not (self._settings.muted or self._paused)
        with self._lock:
            if not self._ready:
                if audible:
                    self._start()
                return
            with contextlib.suppress(pygame.error, OSError):
                pygame.mixer.music.set_volume(_gain(level))
                if name != self._loaded_music:
                    # Stop first: loading over a tune that is fading would wait for the fade.
                    pygame.mixer.music.stop()
                    self._loaded_music = None
                if not audible:
                    pygame.mixer.music.pause()
                elif self._loaded_music is None:
                    pygame.mixer.music.load(asset_path("sounds", f"{name}.ogg"))
                    pygame.mixer.music.play(loops=-1, fade_ms=FADE_IN)
                    self._loaded_music = name
                else:
                    pygame.mixer.music.unpause()
