"""Every sound effect: how loud it is, how long a beat is, and the lines that play together."""

import math
from typing import NamedTuple

from chiptune.synth import Samples, Voice, at_loudness, echo, play

FAINT, SOFT, PLAIN, LOUD, LOUDEST = -34, -27, -22, -19, -17  # decibels
GEM_NOTES = "C5 D5 E5 G5 A5 C6 D6 E6 G6"  # by multiplier; pentatonic, and in every tune's key

DROP = Voice("sine", decay=40)
BELL = Voice("triangle", decay=9)
BLIP = Voice("pulse", decay=14)
HORN = Voice("square", decay=2.5, vibrato=0.15)
BASS = Voice("triangle", decay=2, level=1.2)
BUZZ = Voice("saw", decay=4)
SIREN = Voice("reed", decay=2, vibrato=0.9)
GHOST = Voice("sine", decay=2, vibrato=0.7)
CRACK = Voice("noise", decay=22)
WIND = Voice("noise", decay=4, level=0.5)
THUMP = Voice("sine", decay=12, level=1.5)
CHIME = Voice("triangle", decay=3, level=0.8)
GLEAM = Voice("square", decay=3, vibrato=0.1, level=0.6)
GROWL = Voice("saw", decay=1.5, vibrato=0.8)


class Effect(NamedTuple):
    loudness: int
    beat: float  # seconds
    lines: dict[Voice, str]
    echo: float = 0.0  # seconds after which it is heard again, softly
    drive: float = 0.0  # rounds off the peaks, so that the whole can be louder

    def render(self) -> Samples:
        track: Samples = []
        for voice, line in self.lines.items():
            play(track, voice, line, self.beat)
        if self.echo:
            echo(track, self.echo, 0.25)
        if self.drive:
            track = [math.tanh(self.drive * sample) for sample in track]
        return at_loudness(track, self.loudness)


def _gem(note: str) -> Effect:
    octave_up = f"{note[0]}{int(note[1]) + 1}"
    return Effect(SOFT, 0.035, {BLIP: f"{note}:4", DROP: f"- {octave_up}:2"})


def _trick(run: str, chord: str) -> Effect:
    """A blow, a run up the gems' scale, and a chord that rings."""
    top = f"-:{len(run.split())} {chord}:12"
    lines = {THUMP: "G3>G1:5", GLEAM: f"{run} {chord.partition('+')[0]}:12", CHIME: top}
    return Effect(LOUDEST, 0.035, lines, echo=0.13, drive=0.3)


EFFECTS = {
    # Menus and the editor
    "move": Effect(SOFT, 0.05, {BLIP: "A5"}),
    "select": Effect(PLAIN, 0.05, {BLIP: "E5 B5:2"}),
    "back": Effect(SOFT, 0.05, {BLIP: "B4 E4:2"}),
    "error": Effect(PLAIN, 0.05, {BUZZ: "Bb2+B2:2 - Bb2+B2:3"}),
    "draw": Effect(FAINT, 0.04, {DROP: "D5>G5", CRACK: "C6:0.5"}),
    "right": Effect(PLAIN, 0.07, {BELL: "G5 D6 G6:3"}),
    "wrong": Effect(PLAIN, 0.1, {BUZZ: "Eb3 A2:2.5"}),
    # Walking and searching
    "step": Effect(FAINT, 0.045, {DROP: "A4>E4"}),
    "bump": Effect(SOFT, 0.09, {BELL: "E3>G2", CRACK: "C4:0.4"}),
    "mud": Effect(SOFT, 0.06, {BELL: "G3>C3 D3>A3:1.3", CRACK: "G3:2"}),
    "hint": Effect(SOFT, 0.06, {BELL: "D6 F#6 A6 E7:4"}),
    "visit": Effect(FAINT, 0.035, {DROP: "E5"}),
    "dead": Effect(FAINT, 0.06, {DROP: "D4>G3"}),
    "found": Effect(PLAIN, 0.07, {BLIP: "D5 F#5 A5 D6:4", BASS: "D3:3 A3:4"}),
    "no-path": Effect(PLAIN, 0.15, {HORN: "F4 D4 B3:3", BASS: "D3:2 Ab2:3"}),
    "win": Effect(
        LOUD, 0.09, {HORN: "G4 C5 E5 D5 F5 A5 B5:2 C6+E5:6", BASS: "C3:3 F3:3 G3:2 C3:6"}
    ),
    "star": Effect(PLAIN, 0.05, {BELL: "A5 E6 A6+C#7:6"}),
    # The arcade
    "countdown": Effect(PLAIN, 0.14, {HORN: "G4"}),
    "go": Effect(LOUD, 0.4, {HORN: "G5+D5", BASS: "G3"}),
    "gem": Effect(SOFT, 0.035, {BLIP: "G5 D6 A6:3"}),
    "exit-open": Effect(LOUD, 0.06, {BELL: "F4 A4 C5 G5 A5 C6 G6:6", BASS: "F2>F3:10"}),
    "key": Effect(PLAIN, 0.045, {BELL: "F#6 C#6 F#6 A#6:4"}),
    "door": Effect(PLAIN, 0.06, {CRACK: "C7 C6:2", BUZZ: "-:2 C3>G3:4"}),
    "portal": Effect(PLAIN, 0.12, {GHOST: "C4>C6 G4>G6 G6>G5:1.5"}),
    "pickup": Effect(PLAIN, 0.04, {BLIP: "C5 G5 D5 A5 E6:3"}),
    "pickaxe": Effect(LOUD, 0.06, {BELL: "B6+F6", CRACK: "C8 C6 C5:3"}),
    "freeze": Effect(PLAIN, 0.05, {BELL: "B6 F#6 A6 E6 G6 D6 B5:5", WIND: "C8>C6:11"}),
    "charge": Effect(LOUD, 0.1, {BUZZ: "A2>A3 C#3>C#4 E3>E4 A3>A5:3"}),
    "charge-ending": Effect(PLAIN, 0.06, {BLIP: "A5 E5 - A5 E5"}),
    "catch": Effect(LOUD, 0.05, {HORN: "C4>C6:2 G5 E6:3", CRACK: "C7:2"}),
    "death": Effect(
        LOUD, 0.12, {SIREN: "E5>C5 Db5>A4 Bb4>F#4 G4>C2:5", WIND: "-:3 C6>C3:6", CRACK: "C7:2"}
    ),
    "extra-life": Effect(LOUD, 0.06, {BLIP: "F5 Bb5 D6 - G5 C6 E6 F6:5", BASS: "Bb2:4 C3:3 F3:5"}),
    "warning": Effect(PLAIN, 0.08, {HORN: "F#5 C5 F#5 C5"}),
    "hurry": Effect(PLAIN, 0.055, {HORN: "B5 - B5 - C6 - C#6:3"}),
    "shift": Effect(PLAIN, 0.1, {WIND: "C3>C5:5", BUZZ: "E2>A2:4", CRACK: "-:4 C5:2"}),
    "game-over": Effect(
        LOUD, 0.2, {HORN: "D5 A4 F4 G4 Eb4 C#4 D4+A3:4", BASS: "D3:3 Eb3:2 A2 D2:4"}
    ),
    "high-score": Effect(
        LOUD,
        0.08,
        {HORN: "D5 G5 B5:2 E5 A5 C#6:2 F#5 A5 D6 E6 F#6+A5:7", BASS: "G2:4 A2:4 D3:4 D2:7"},
    ),
    "hack": Effect(
        PLAIN, 0.04, {BLIP: "A5 D5 G6 E5 D6 A4 - A5+E6:6", BUZZ: "-:7 A2>A3:5", CRACK: "-:7 C8"}
    ),
    "slow": Effect(PLAIN, 0.1, {GHOST: "A4>A2:5", WIND: "C6>C3:5", BELL: "A2:1.6 G2:2"}),
    "finale": Effect(
        LOUD,
        0.11,
        {
            HORN: "G4 G4 G4 C5+E4:3 Eb5+Ab4:3 F5+Bb4 G5 A5 C6+E5+G5:9",
            BASS: "-:3 C3:3 Ab2:3 Bb2:3 C3:9",
            BELL: "-:13 E6 G6 C7:6",
        },
    ),
    # Each hunter sounds like what it does: plods, goes and returns, lunges, spreads, aims.
    "hunter-wall-follower": Effect(PLAIN, 0.09, {BLIP: "C3 G3 C3 G3"}),
    "hunter-backtracking": Effect(PLAIN, 0.055, {BELL: "E4 G4 Bb4 Db5 Bb4 G4 E4:2"}),
    "hunter-greedy": Effect(PLAIN, 0.13, {BUZZ: "D3>D4 D3>Ab4:1.6"}),
    "hunter-bfs": Effect(PLAIN, 0.15, {GHOST: "A4 G4+B4 F4+C#5:2"}),
    "hunter-astar": Effect(PLAIN, 0.04, {SIREN: "F6 - F6 - B6>B4:5"}),
    "hunter-micromouse": Effect(PLAIN, 0.04, {SIREN: "E6>A6 - E6>A6 - G6>C7:2", BUZZ: "A2:6"}),
    "hunter-architect": Effect(PLAIN, 0.035, {BUZZ: "A2 E3 A2 E3 C3 G3 C3 G3 E3>E4:3"}),
    # Rules 2: a hunter's cycle, and the tricks that break it
    "think": Effect(FAINT, 0.05, {DROP: "D5 E5 A5"}),
    "baited": Effect(PLAIN, 0.06, {GHOST: "G5>E5 E5>D6:2.5"}),
    "hunter-bump": Effect(PLAIN, 0.06, {BELL: "A3>A2:2", CRACK: "C5"}),
    **{f"gem-{step}": _gem(note) for step, note in enumerate(GEM_NOTES.split(), 1)},
    "trick-1": _trick("G4 C5 E5", "G5+C6"),
    "trick-2": _trick("C5 E5 G5 A5", "C6+E6+G5"),
    "trick-3": _trick("E5 G5 A5 C6 D6", "E6+G6+C7"),
    # What becomes of the hunter, heard from where it is, under the trick's own sound
    "trick-crash": Effect(PLAIN, 0.06, {CRACK: "C8 C6:2", WIND: "C7>C4:4"}),
    "trick-double-back": Effect(PLAIN, 0.1, {SIREN: "C5>C6 C6>C4:1.4"}),
    "trick-pocket": Effect(PLAIN, 0.07, {BELL: "C5>C3:2 G3>G4"}),
    "trick-hide": Effect(SOFT, 0.08, {WIND: "C8>C6:3"}),
    "trick-strand": Effect(PLAIN, 0.04, {BLIP: "G4 C4 E4 A3 D4 G3"}),
    "trick-pile-up": Effect(PLAIN, 0.07, {CRACK: "C7 C6 C5:2", BUZZ: "A3>A2 E3>E2:2"}),
    "decoy": Effect(PLAIN, 0.06, {GHOST: "A5>A4 E5 A5 E5"}),
    "decoy-gone": Effect(SOFT, 0.12, {GHOST: "E5>E4"}),
    "decoy-ready": Effect(SOFT, 0.05, {BELL: "-:2 E6 A6:3"}),
    "regrow": Effect(SOFT, 0.03, {BELL: "C5 D5 E5 G5 A5 C6 D6 E6:3"}),
    "goal-step": Effect(PLAIN, 0.06, {CHIME: "G5 C6+E6:4", BASS: "C4:3"}),
    "trap": Effect(PLAIN, 0.04, {CRACK: "C7 C7 C8", BELL: "-:3 A5+E6:3"}),
    "respawn": Effect(SOFT, 0.08, {GHOST: "C4>C5:2 G5"}),
    "power-over": Effect(SOFT, 0.1, {BUZZ: "A3>A2:2"}),
    # Bosses: a voice for each one's warning, a count of three, and the blow
    "warn-filler": Effect(LOUD, 0.13, {GROWL: "D2>A2 D2>A2 A2>D2:1.5"}),
    "warn-twins": Effect(LOUD, 0.35, {SIREN: "D4>A4", GROWL: "E5>A4"}),
    "warn-deep": Effect(LOUD, 0.15, {BELL: "D6:2", GROWL: "D2>F2:3"}),
    "fuse-1": Effect(PLAIN, 0.08, {HORN: "D5+G#5"}),
    "fuse-2": Effect(PLAIN, 0.08, {HORN: "F5+B5"}),
    "fuse-3": Effect(LOUD, 0.08, {HORN: "G#5+D6"}),
    "boss-strike": Effect(LOUD, 0.1, {THUMP: "D3>D1:3", WIND: "C8>C4:4", BUZZ: "D4>D2:3"}),
    "boss-bite": Effect(PLAIN, 0.05, {BUZZ: "A2>D2:2", CRACK: "C6 C4"}),
    "boss-exposed": Effect(PLAIN, 0.05, {CHIME: "A5 D6 A5 D6 A6:3"}),
    "boss-hit": Effect(LOUD, 0.06, {THUMP: "A3>A1:3", GROWL: "- A4>D3:5", GLEAM: "D5 A5 D6:4"}),
    "boss-phase": Effect(LOUD, 0.2, {GROWL: "-:1.5 D2+Ab2 F2+B2 Ab2>D3+D3>Ab3:2"}),
    "boss-beaten": Effect(
        LOUD,
        0.1,
        {GROWL: "D4>D1:7", WIND: "C8>C5:2 C7>C4:2 C7>C3:4", GLEAM: "-:7 D5 A5 D6+F#5+A5:5"},
    ),
}
