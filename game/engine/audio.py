"""Sound effects and music. With no sound card, every call does nothing."""

import atexit
import contextlib
import threading
import time
from collections.abc import Callable

import pygame

from game.assets import asset_path
from game.engine.hush import drivers_hushed
from game.engine.music import BUFFER, RESERVED, SAMPLE_RATE, Music
from game.jobs import Job
from game.storage.settings import LOUDEST, Settings

CHANNELS = 24
SHORTEST_GAP = 0.05  # seconds between two plays of one effect
MOST_AT_ONCE = 3  # plays of one effect, so that no effect takes every channel
HEAD_START = 0.15  # seconds between the first request and opening the device
PATIENCE = 3.0  # seconds to wait for a device that does not answer
STILL_FRESH = 0.3  # seconds for which an effect may wait for the mixer
FADE_STEP = 0.02  # seconds between two volumes of a layer that is fading
FAR_EAR = 0.2  # what is left of a sound that is all to the other side

Volume = float | tuple[float, float]  # from 0 to 1: for both ears, or for the left and the right


def _gain(level: int) -> float:
    # The ear hears ratios: on a straight line, the upper half of the steps would sound alike.
    return float((level / LOUDEST) ** 1.5)


def panned(volume: float, side: float) -> Volume:
    """`side` is from -1, the left, to 1. The near ear hears it all, and the far one always some."""
    far = volume * FAR_EAR ** min(abs(side), 1)
    return (volume, far) if side < 0 else (far, volume)


class Audio:
    """The mixer starts on its own, a moment after the first sound is asked for."""

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self._settings, self._clock = settings, clock
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._played_at: dict[str, float] = {}
        self._waiting: dict[str, Volume] = {}  # effects asked for before the mixer was ready
        self._wanted_music: str | None = None
        self._wanted_layers: frozenset[str] = frozenset()
        self._music = Music(clock)
        self._ready = self._paused = False
        self._keeper: Job[None] | None = None
        self._tried, self._closing = threading.Event(), threading.Event()
        self._stirred = threading.Event()  # the keeper has something to do
        self._lock = threading.RLock()  # held briefly, and never while the device opens

    def play(self, name: str, volume: Volume = 1.0) -> None:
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
        """Loop a tune, or stop with None. The last one played goes on from where it was."""
        if name != self._wanted_music:
            self._wanted_music, self._wanted_layers = name, frozenset()
            self._update_music()

    def layers(self, *names: str) -> None:
        """Fade these layers of the tune in, and the others out."""
        if frozenset(names) != self._wanted_layers:
            self._wanted_layers = frozenset(names)
            self._stirred.set()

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
        self._stirred.set()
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
            self._fade_layers()
            with self._lock:
                self._ready = False
                pygame.mixer.stop()
                self._effects.clear()
                self._music = Music(self._clock)  # its sounds must go before the mixer does
                pygame.mixer.quit()

    def _fade_layers(self) -> None:
        """Until closing time. Here, a fade ends even if the scene that began it has gone."""
        while not self._closing.is_set():
            with self._lock:
                fading = self._music.fade(self._wanted_layers, FADE_STEP)
            self._stirred.wait(FADE_STEP if fading else None)
            self._stirred.clear()

    def _open(self) -> bool:
        try:
            # With no changes allowed, SDL converts as it plays, and loading an effect stays quick.
            with drivers_hushed():
                pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS)
            pygame.mixer.set_reserved(RESERVED)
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

    def _sound(self, name: str, volume: Volume) -> None:
        # A lost device or a missing file is no reason to stop the game.
        with contextlib.suppress(pygame.error, OSError):
            if name not in self._effects:
                self._effects[name] = pygame.mixer.Sound(asset_path("sounds", f"{name}.wav"))
            effect = self._effects[name]
            if effect.get_num_channels() < MOST_AT_ONCE:
                effect.set_volume(_gain(self._settings.effects_volume))
                channel = effect.play()
                if channel is not None:
                    ears = volume if isinstance(volume, tuple) else (volume,)
                    channel.set_volume(*(min(max(ear, 0.0), 1.0) for ear in ears))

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
                if name is not None and audible:
                    self._music.play(name, _gain(level))
                    self._stirred.set()
                else:
                    self._music.stop()
