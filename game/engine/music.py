"""A tune, streamed from its file, and the layers that join it. Only `Audio` uses this.

A layer is at most a bar long, and loops on its own channel whether it is heard or not. The mixer
takes as many samples from it as from the tune, so the two stay in time if they start in the same
buffer and neither is ever paused. So to fall silent we stop both, and later start at a bar line.
"""

import contextlib
import os
from collections.abc import Callable, Iterator

import pygame

from game.assets import asset_path

SAMPLE_RATE, BUFFER = 44100, 512
LAYERS = DANGER, CHARGE = "danger", "charge"
RESERVED = len(LAYERS) + 1  # channels: the layers', and one that is kept empty
FADE_IN = 400  # milliseconds, for a tune
RISE, FALL = 0.25, 1.0  # seconds, for a layer
STARTS_TRIED = 5
LONGEST_OGG_PAGE = 65307  # bytes


@contextlib.contextmanager
def _effects_held() -> Iterator[None]:
    """Keep every effect from ending, or else setting the music's volume can hang the game.

    That call waits for SDL's lock while it holds Python's. An effect that ends waits for Python's
    lock while it holds SDL's. The layers play on, as they never end.
    """
    for number in range(RESERVED, pygame.mixer.get_num_channels()):
        pygame.mixer.Channel(number).pause()
    pygame.mixer.Channel(RESERVED - 1).stop()  # this safely waits out an ending that has begun
    try:
        yield
    finally:
        pygame.mixer.unpause()


def ogg_seconds(path: str) -> float:
    """pygame cannot tell without decoding it all, but the last page's header counts the samples."""
    with open(path, "rb") as file:
        file.seek(max(0, os.path.getsize(path) - LONGEST_OGG_PAGE))
        header = file.read().rpartition(b"OggS\0\4")[2]
    return int.from_bytes(header[:8], "little") / SAMPLE_RATE


class Music:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._name: str | None = None  # the tune that is loaded
        self._layers: dict[str, pygame.mixer.Sound] = {}
        self._levels = dict.fromkeys(LAYERS, 0.0)
        self._gain: float | None = None
        self._playing = False
        self._length = self._place = self._started = 0.0  # seconds

    def play(self, name: str, gain: float) -> None:
        """Start a tune, or go on from the bar at which it was stopped."""
        if gain != self._gain:
            with _effects_held():
                pygame.mixer.music.set_volume(gain)
            self._gain = gain
            self._set_layer_volumes()
        if name != self._name:
            self.stop()
            self._load(name)
        if not self._playing:
            self._start()

    def stop(self) -> None:
        if self._playing:
            self._playing = False
            self._place = (self._place + self._clock() - self._started) % self._length
            pygame.mixer.music.stop()
            for layer in self._layers.values():
                layer.stop()

    def fade(self, wanted: frozenset[str], seconds: float) -> bool:
        """Move each layer towards being heard or not. False once none has further to go."""
        before = self._levels
        self._levels = {
            name: min(level + seconds / RISE, 1)
            if name in wanted
            else max(level - seconds / FALL, 0)
            for name, level in before.items()
        }
        self._set_layer_volumes()
        return self._levels != before

    def _load(self, name: str) -> None:
        self._name, self._layers, self._place = None, {}, 0.0
        path = str(asset_path("sounds", f"{name}.ogg"))
        pygame.mixer.music.load(path)
        self._name, self._length = name, ogg_seconds(path)
        for layer in LAYERS:
            with contextlib.suppress(pygame.error, OSError):  # the menu's tune has none
                self._layers[layer] = pygame.mixer.Sound(
                    asset_path("sounds", f"{name}-{layer}.wav")
                )

    def _start(self) -> None:
        if DANGER in self._layers:
            bar = round(self._layers[DANGER].get_length() * SAMPLE_RATE) / SAMPLE_RATE
            self._place -= self._place % bar
        self._levels = dict.fromkeys(LAYERS, 0.0)
        self._set_layer_volumes()
        for _ in range(STARTS_TRIED):
            pygame.mixer.music.play(loops=-1, start=self._place, fade_ms=FADE_IN)
            for number, layer in enumerate(self._layers.values()):
                pygame.mixer.Channel(number).play(layer, loops=-1)
            if pygame.mixer.music.get_pos() < 1000 * BUFFER // SAMPLE_RATE:
                break  # no buffer was mixed in between
        self._playing, self._started = True, self._clock()

    def _set_layer_volumes(self) -> None:
        for name, layer in self._layers.items():
            layer.set_volume(self._levels[name] * (self._gain or 0))
