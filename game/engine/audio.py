"""Sound effects and music. With no sound card, every call does nothing."""

import atexit
import contextlib
import threading
import time
from collections.abc import Callable, Iterator

import pygame

from game.assets import asset_path
from game.engine.hush import drivers_hushed
from game.jobs import Job
from game.storage.settings import LOUDEST, Settings

SAMPLE_RATE, BUFFER, CHANNELS = 44100, 512, 16
SHORTEST_GAP = 0.05  # seconds between two plays of one effect
MOST_AT_ONCE = 3  # plays of one effect, so that no effect takes every channel
HEAD_START = 0.15  # seconds between the first request and opening the device
PATIENCE = 3.0  # seconds to wait for a device that does not answer
STILL_FRESH = 0.3  # seconds for which an effect may wait for the mixer
FADE_IN = 400  # milliseconds


def _gain(level: int) -> float:
    # The ear hears ratios: on a straight line, the upper half of the steps would sound alike.
    return float((level / LOUDEST) ** 1.5)


@contextlib.contextmanager
def _effects_held() -> Iterator[None]:
    """Keep every effect from ending, or else setting the music's volume can hang the game.

    That call, like pause and unpause, waits for SDL's lock while it holds Python's. An effect
    that ends waits for Python's lock while it holds SDL's.
    """
    pygame.mixer.pause()
    pygame.mixer.Channel(0).stop()  # kept empty; this safely waits out an ending that has begun
    try:
        yield
    finally:
        pygame.mixer.unpause()


class Audio:
    """The mixer starts on its own, a moment after the first sound is asked for."""

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self._settings, self._clock = settings, clock
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._played_at: dict[str, float] = {}
        self._waiting: dict[str, float] = {}  # effects asked for before the mixer was ready
        self._wanted_music: str | None = None
        self._loaded_music: str | None = None
        self._music_gain: float | None = None
        self._ready = self._paused = False
        self._keeper: Job[None] | None = None
        self._tried, self._closing = threading.Event(), threading.Event()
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

    def wait_until_started(self) -> bool:
        """Let a start that is under way finish. True if there is sound."""
        if self._keeper is not None:
            self._tried.wait(PATIENCE)
        return self._ready

    def close(self) -> None:
        self._closing.set()
        keeper, self._keeper = self._keeper, None
        if keeper is not None:
            atexit.unregister(self.close)
            if keeper.wait(PATIENCE):
                keeper.result()

    def _start(self) -> None:
        if self._keeper is None and not self._closing.is_set():
            self._keeper = Job(self._keep_mixer)
            atexit.register(self.close)

    def _keep_mixer(self) -> None:
        """Open the device, and stay to close it: Windows ties it to the thread that opened it."""
        # pygame holds Python's lock while a device opens, so let the first frame go first.
        try:
            opened = not self._closing.wait(HEAD_START) and self._open()
        finally:
            self._tried.set()
        if opened:
            self._closing.wait()
            with self._lock:
                self._ready = False
                pygame.mixer.stop()
                self._effects.clear()
                pygame.mixer.quit()

    def _open(self) -> bool:
        try:
            # With no changes allowed, SDL converts as it plays, and loading an effect stays quick.
            with drivers_hushed():
                pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS)
            pygame.mixer.set_reserved(1)
        except (pygame.error, NotImplementedError):  # no device, or a pygame built with no mixer
            return False
        with self._lock:
            self._ready = True
            self._update_music()
            for name, volume in self._waiting.items():
                fresh = self._clock() - self._played_at[name] < STILL_FRESH
                if fresh and not (self._settings.muted or self._paused):
                    self._sound(name, volume)
        return True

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
                gain = _gain(level)
                if gain != self._music_gain:
                    with _effects_held():
                        pygame.mixer.music.set_volume(gain)
                    self._music_gain = gain
                if name != self._loaded_music:
                    pygame.mixer.music.stop()
                    self._loaded_music = None
                if self._loaded_music is not None:
                    with _effects_held():
                        (pygame.mixer.music.unpause if audible else pygame.mixer.music.pause)()
                elif audible:
                    pygame.mixer.music.load(asset_path("sounds", f"{name}.ogg"))
                    pygame.mixer.music.play(loops=-1, fade_ms=FADE_IN)
                    self._loaded_music = name
