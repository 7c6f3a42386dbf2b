"""Plays a tune, part by part, as a seamless loop; and the two layers that can join it."""

from typing import NamedTuple

from chiptune.synth import RATE, Samples, Voice, add, at_loudness, echo, pitch, play, tone, words

BAR = 8  # beats
LOUDNESS, LAYER_LOUDNESS = -24, -27  # decibels
CEILING = 0.58
ECHO_BEATS, ECHO_LEVEL = 1.5, 0.22
FILL = "SS"  # ends every fourth bar that has drums
BASS = Voice("triangle", decay=2.5, level=1.3)
RIPPLE = Voice("pulse", decay=10, level=0.45)
PAD = Voice("triangle", decay=0.7, vibrato=0.08, level=0.3)
THROB = Voice("saw", decay=14)
SPARKLE = Voice("square", decay=12)
DRUMS = {  # kick, snare, tom and hi-hat: voice, first pitch, last pitch, seconds
    "K": [(Voice("sine", decay=18, level=2.2), 52, 26, 0.14)],
    "S": [
        (Voice("noise", decay=26, level=0.9), 105, 96, 0.14),
        (Voice("triangle", decay=30), 56, 48, 0.08),
    ],
    "T": [(Voice("triangle", decay=16, level=1.4), 57, 45, 0.14)],
    "h": [(Voice("noise", decay=80, level=0.35), 124, 124, 0.04)],
    ".": [],
}
# A layer is a bar, or half of one, in half beats. It keeps to the key note, its fifth and its
# second, as a drone over the tune's chords.
DANGER = "C3 C3 C4 C3 C3 C4 C3 G3 C3 C3 C4 C3 C3 C4 G3 C4", "ThhThhThThhThTSS"
CHARGE = "C5 G5 C6 D6 G6 D6 C6 G5", "KhShKhSh"


class Part(NamedTuple):
    lead: Voice
    bass: str  # one bar, in degrees of the chord: 1, 3, 5 and 8
    ripple: str  # likewise
    drums: str  # one bar, a letter a beat
    melody: str = ""  # a bar ends at | or with the line
    chords: str = ""  # one a bar, such as C or F#m
    octave: int = 0  # added to the melody
    pad: bool = False  # each chord is held, too

    def check(self) -> None:
        bars = [bar for bar in self.melody.replace("|", "\n").splitlines() if bar.strip()]
        for bar in bars:
            if sum(beats for _, beats in words(bar)) != BAR:
                raise ValueError(f"this bar does not have {BAR} beats: {bar.strip()}")
        if len(bars) != len(self.chords.split()):
            raise ValueError(f"the melody does not last as long as its chords: {self.chords}")


class Tune(NamedTuple):
    tempo: int  # crotchets a minute
    parts: tuple[Part, ...]
    key: str = ""  # the key note as written; a tune with none has no layers
    shift: int = 0  # semitones, into a key that has the gems' notes

    @property
    def beat(self) -> float:
        """Seconds. It is a whole number of samples, or else the layers would drift."""
        return round(30 / self.tempo * RATE) / RATE

    def render(self) -> Samples:
        lead: Samples = []
        band: Samples = []
        bars = 0
        for part in self.parts:
            part.check()
            start, shift = bars * BAR * self.beat, self.shift + 12 * part.octave
            play(lead, part.lead, part.melody, self.beat, start, shift)
            for number, chord in enumerate(part.chords.split()):
                self._accompany(band, part, chord, bars * BAR * self.beat, fill=number % 4 == 3)
                bars += 1
        echo(lead, ECHO_BEATS * self.beat, ECHO_LEVEL)
        add(band, lead, 0)
        return at_loudness(self._loop(band, bars * BAR), LOUDNESS, CEILING)

    def layers(self) -> dict[str, Samples]:
        if not self.key:
            return {}
        return {"danger": self._layer(THROB, *DANGER), "charge": self._layer(SPARKLE, *CHARGE)}

    def _layer(self, voice: Voice, line: str, drums: str) -> Samples:
        track: Samples = []
        from_c = (pitch(self.key + "0") + self.shift + 6) % 12 - 6
        play(track, voice, line, self.beat / 2, shift=from_c)
        _drum(track, drums, self.beat / 2, 0)
        return at_loudness(self._loop(track, len(drums) // 2), LAYER_LOUDNESS)

    def _accompany(self, track: Samples, part: Part, chord: str, start: float, fill: bool) -> None:
        low, high = self._degrees(chord, lowest="F2"), self._degrees(chord, lowest="G3")
        _follow(track, BASS, part.bass, low, self.beat, start)
        _follow(track, RIPPLE, part.ripple, high, self.beat, start)
        for degree in "135" if part.pad else "":
            _follow(track, PAD, f"{degree}:{BAR}", high, self.beat, start)
        drums = part.drums[: -len(FILL)] + FILL if fill and part.drums else part.drums
        _drum(track, drums, self.beat, start)

    def _degrees(self, chord: str, lowest: str) -> dict[str, int]:
        floor = pitch(lowest)
        root = floor + (pitch(chord.removesuffix("m") + "0") + self.shift - floor) % 12
        third = 3 if chord.endswith("m") else 4
        return {"1": root, "3": root + third, "5": root + 7, "8": root + 12}

    def _loop(self, track: Samples, beats: int) -> Samples:
        """What rings on past the end is heard at the start, so that the join cannot be heard."""
        length = round(beats * self.beat * RATE)
        loop = track[:length] + [0.0] * (length - len(track))
        add(loop, track[length:], 0)
        return loop


def _drum(track: Samples, letters: str, beat: float, start: float) -> None:
    for place, letter in enumerate(letters):
        for voice, first, last, seconds in DRUMS[letter]:
            add(track, tone(voice, first, last, seconds), start + place * beat)


def _follow(
    track: Samples, voice: Voice, pattern: str, notes: dict[str, int], beat: float, start: float
) -> None:
    for degree, beats in words(pattern):
        if degree != "-":
            add(track, tone(voice, notes[degree], notes[degree], beats * beat), start)
        start += beats * beat
