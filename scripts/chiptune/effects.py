"""Every sound effect: how loud it is, how long a beat is, and the lines that play together."""

from typing import NamedTuple

from chiptune.synth import Samples, Voice, at_loudness, play

FAINT, SOFT, PLAIN, LOUD = -34, -27, -22, -19  # decibels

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


class Effect(NamedTuple):
    loudness: int
    beat: float  # seconds
    lines: dict[Voice, str]

    def render(self) -> Samples:
        track: Samples = []
        for voice, line in self.lines.items():
            play(track, voice, line, self.beat)
        return at_loudness(track, self.loudness)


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
}
