"""A small synthesiser in the manner of an 8-bit console.

A line of notes is words parted by spaces. `C#5` is a note one beat long and `C#5:3` lasts three,
`C4>C6` slides from one pitch to another, `C4+E4` is a chord, `-` is a rest, and `|` is for the eye.
"""

import math
import operator
import random
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

RATE = 44100
TABLE = 2048  # samples in one stored cycle of a wave
BRIGHTEST = 9000  # Hz; higher overtones are left out, as they tire the ear
ATTACK, RELEASE = 0.003, 0.012  # seconds; a sound that starts or stops at once clicks
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
DUTY = {"square": 0.5, "pulse": 0.25, "reed": 0.125}

Samples = list[float]


class Voice(NamedTuple):
    wave: str  # sine, triangle, saw, square, pulse, reed or noise
    decay: float = 0.0  # per second; 0 holds the note
    vibrato: float = 0.0  # semitones
    level: float = 1.0


def pitch(name: str) -> int:
    """The MIDI number of a note: A4 is 69."""
    return 12 * (int(name[-1]) + 1) + SEMITONES[name[0]] + name.count("#") - name.count("b")


def hertz(midi: float) -> float:
    return 440 * math.pow(2, (midi - 69) / 12)


def words(line: str) -> Iterator[tuple[str, float]]:
    """Each word of a line, and its length in beats."""
    for word in line.replace("|", " ").split():
        name, _, beats = word.partition(":")
        yield name, float(beats or 1)


def _overtone(wave: str, number: int, angle: float) -> float:
    if wave in DUTY:
        return math.sin(math.pi * number * DUTY[wave]) / number * math.cos(number * angle)
    if wave == "saw":
        return math.sin(number * angle) / number
    if wave == "triangle":
        return number % 2 * math.cos(number * angle) / number**2
    return math.sin(angle) if number == 1 else 0.0


@cache
def _cycle(wave: str, overtones: int) -> Samples:
    """One cycle, summed from sines so that high notes do not alias. Every wave is equally loud."""
    angles = (math.tau * place / TABLE for place in range(TABLE))
    cycle = [sum(_overtone(wave, n, angle) for n in range(1, overtones + 1)) for angle in angles]
    strength = math.sqrt(sum(sample * sample for sample in cycle) / TABLE)
    return [sample / strength for sample in cycle]


@cache
def tone(voice: Voice, first: int, last: int, seconds: float) -> Samples:
    """One note, sliding from pitch `first` to `last`. The pitch of noise is its brightness."""
    count, samples, phase, hiss = round(seconds * RATE), [], 0.0, 0.0
    cycle = _cycle(voice.wave, min(48, max(1, int(BRIGHTEST / hertz(max(first, last))))))
    chance = random.Random(first)
    for place in range(count):
        time = place / RATE
        wobble = voice.vibrato * min(1.0, time * 6) * math.sin(math.tau * 6 * time)
        step = hertz(first + (last - first) * place / count + wobble) / RATE
        if voice.wave == "noise":
            blend = 1 - math.exp(-math.tau * step)
            hiss += blend * (chance.random() * 2 - 1 - hiss)
            sample = hiss * math.sqrt(3 * (2 - blend) / blend)
        else:
            phase = (phase + step) % 1
            sample = cycle[int(phase * TABLE)]
        edges = min(1.0, time / ATTACK, (count - 1 - place) / RATE / RELEASE)
        samples.append(sample * edges * voice.level * math.exp(-voice.decay * time))
    return samples


def add(track: Samples, sound: Samples, seconds: float) -> None:
    """Mix `sound` into `track` at a time, making the track longer if need be."""
    start = round(seconds * RATE)
    end = start + len(sound)
    track.extend([0.0] * (end - len(track)))
    track[start:end] = map(operator.add, track[start:end], sound)


def play(
    track: Samples, voice: Voice, line: str, beat: float, start: float = 0.0, shift: int = 0
) -> None:
    """Mix a line of notes into `track`; `beat` and `start` are in seconds, `shift` in semitones."""
    for name, beats in words(line):
        if name != "-":
            for note in name.split("+"):
                ends = [pitch(end) + shift for end in note.split(">")]
                add(track, tone(voice, ends[0], ends[-1], beats * beat), start)
        start += beats * beat


def echo(track: Samples, seconds: float, level: float) -> None:
    add(track, [sample * level for sample in track], seconds)


def decibels(amplitude: float) -> float:
    return 20 * math.log10(amplitude)


def loudness(samples: Samples) -> float:
    """Root mean square, in decibels below full scale."""
    return decibels(math.sqrt(sum(sample * sample for sample in samples) / len(samples)))


def at_loudness(samples: Samples, target: float, ceiling: float = 0.5) -> Samples:
    """As loud as `target`, or less if a peak would pass `ceiling`: sounds play over each other."""
    gain = min(math.pow(10, (target - loudness(samples)) / 20), ceiling / max(map(abs, samples)))
    return [sample * gain for sample in samples]
