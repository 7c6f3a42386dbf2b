"""Plays a tune with a lead, its echo, broken chords, bass and drums, as a seamless loop."""

from typing import NamedTuple

from chiptune.synth import RATE, Samples, Voice, add, at_loudness, pitch, play, tone, words

BAR = 8  # beats
LOUDNESS = -24  # decibels
ECHO_BEATS, ECHO_LEVEL = 1.5, 0.22
FILL = "SS"  # ends every fourth bar
BASS = Voice("triangle", decay=2.5, level=1.3)
RIPPLE = Voice("pulse", decay=10, level=0.45)
DRUMS = {  # kick, snare and hi-hat: voice, first pitch, last pitch, seconds
    "K": [(Voice("sine", decay=18, level=2.2), 52, 26, 0.14)],
    "S": [
        (Voice("noise", decay=26, level=0.9), 105, 96, 0.14),
        (Voice("triangle", decay=30), 56, 48, 0.08),
    ],
    "h": [(Voice("noise", decay=80, level=0.35), 124, 124, 0.04)],
    ".": [],
}


class Tune(NamedTuple):
    tempo: int  # crotchets a minute
    lead: Voice
    melody: str
    chords: str  # one a bar, such as C or F#m
    bass: str  # one bar, in degrees of the chord: 1, 3, 5 and 8
    ripple: str  # likewise
    drums: str  # one bar, a letter a beat

    def render(self) -> Samples:
        beat, chords = 30 / self.tempo, self.chords.split()
        if sum(beats for _, beats in words(self.melody)) != BAR * len(chords):
            raise ValueError(f"the melody does not last as long as its chords: {self.chords}")
        track: Samples = []
        play(track, self.lead, self.melody, beat)
        add(track, [sample * ECHO_LEVEL for sample in track], ECHO_BEATS * beat)
        for bar, chord in enumerate(chords):
            start = bar * BAR * beat
            _follow(track, BASS, self.bass, _degrees(chord, lowest="F2"), beat, start)
            _follow(track, RIPPLE, self.ripple, _degrees(chord, lowest="G3"), beat, start)
            drums = self.drums[: -len(FILL)] + FILL if bar % 4 == 3 else self.drums
            for place, letter in enumerate(drums):
                for voice, first, last, seconds in DRUMS[letter]:
                    add(track, tone(voice, first, last, seconds), start + place * beat)
        # What rings on past the end is heard at the start, so that the join cannot be heard.
        length = round(len(chords) * BAR * beat * RATE)
        loop = (track + [0.0] * length)[:length]
        add(loop, track[length:], 0)
        return at_loudness(loop, LOUDNESS)


def _degrees(chord: str, lowest: str) -> dict[str, int]:
    floor = pitch(lowest)
    root = floor + (pitch(chord.removesuffix("m") + "0") - floor) % 12
    return {"1": root, "3": root + (3 if chord.endswith("m") else 4), "5": root + 7, "8": root + 12}


def _follow(
    track: Samples, voice: Voice, pattern: str, notes: dict[str, int], beat: float, start: float
) -> None:
    for degree, beats in words(pattern):
        if degree != "-":
            add(track, tone(voice, notes[degree], notes[degree], beats * beat), start)
        start += beats * beat
