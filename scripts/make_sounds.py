"""Synthesise assets/sounds from the notes in scripts/chiptune, and print what each measures.

    python scripts/make_sounds.py [NAME...]

Effects and a tune's layers are WAV, which starts with no decoding. Tunes are Ogg Vorbis, for which
you need `pip install soundfile`; the game itself does not.
"""

import argparse
import struct
import wave
from array import array
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from chiptune.effects import EFFECTS
from chiptune.journey import JOURNEY_TUNES
from chiptune.synth import RATE, Samples, decibels, loudness
from chiptune.tunes import TUNES as ARCADE_TUNES

TUNES = ARCADE_TUNES | JOURNEY_TUNES
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"


def write_wav(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(samples), "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * 32767) for s in samples)))


def write_ogg(path: Path, samples: Samples) -> None:
    try:
        soundfile = import_module("soundfile")
    except ImportError:
        raise SystemExit("To make the music, first run: pip install soundfile") from None
    squeeze = 1.0 if path.stem in JOURNEY_TUNES else 0.85  # soft voices bear more of it
    with soundfile.SoundFile(path, "w", RATE, 1, "VORBIS", compression_level=squeeze) as file:
        for start in range(0, len(samples), RATE):  # one long write overflows the encoder's stack
            file.buffer_write(array("f", samples[start : start + RATE]).tobytes(), "float32")


def render(name: str) -> Iterator[tuple[Path, Samples]]:
    if name in EFFECTS:
        yield FOLDER / f"{name}.wav", EFFECTS[name].render()
    if name in TUNES:
        yield FOLDER / f"{name}.ogg", TUNES[name].render()
        for layer, samples in TUNES[name].layers().items():
            yield FOLDER / f"{name}-{layer}.wav", samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", default=list(EFFECTS | TUNES))
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in EFFECTS and name not in TUNES]:
        parser.error(f"no such sound: {', '.join(unknown)}")
    FOLDER.mkdir(exist_ok=True)
    print(f"{'':26}seconds  peak dB   RMS dB       kB")
    for name in names:
        for path, samples in render(name):
            (write_ogg if path.suffix == ".ogg" else write_wav)(path, samples)
            peak, size = decibels(max(map(abs, samples))), path.stat().st_size / 1000
            figures = (len(samples) / RATE, peak, loudness(samples), size)
            print(f"{path.name:24}" + "".join(f"{figure:9.2f}" for figure in figures))


if __name__ == "__main__":
    main()
