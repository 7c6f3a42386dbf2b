"""The journey's music: a tune for each chapter, of a theme and its answer.

They are shorter and softer than the arcade's, as a level is soon over and the player is thinking.
"""

from chiptune.band import Part, Tune
from chiptune.synth import Voice
from chiptune.tunes import BELLS, FLUTE

MARIMBA = Voice("sine", decay=7, level=1.9)
HARP = Voice("triangle", decay=4.5, level=1.6)
WHISTLE = Voice("sine", decay=0.8, vibrato=0.35, level=1.0)


def _squares() -> Tune:
    """C major, setting out."""
    theme = Part(HARP, "1:4 5:4", "- 3 5 - - 3 5 -", "K...K...")._replace(
        melody="""
        C5:2 E5 G5:3 E5:2 | F5:2 A5 G5:5 | E5:2 C5 A4:3 C5:2 | D5:6 -:2
        C5:2 E5 G5:3 C6:2 | A5:2 G5 F5:3 A5:2 | G5:3 D5 F5:2 B4:2 | C5:6 -:2
        """,
        chords="C F Am G C F G C",
    )
    answer = theme._replace(
        melody="""
        A5:3 G5 F5:2 C5:2 | G5:3 F5 E5:2 C5:2 | F5:2 E5 D5:3 A4:2 | B4:2 D5:2 G5:4
        A5:3 B5 C6:2 A5:2 | G5:2 E5:2 C5:3 E5 | D5:2 F5:2 A5:2 F5:2 | D5:4 B4:2 G4:2
        """,
        chords="F C Dm G F C Dm G",
        lead=FLUTE,
    )
    return Tune(112, (theme, answer))


def _hexagons() -> Tune:
    """F lydian, busy as a hive."""
    theme = Part(MARIMBA, "1:3 5:3 8:2", "", "K..K..T.")._replace(
        melody="""
        F5 A5 C6 A5 B5 A5 G5 A5 | G5 D5 B4 D5 G5:3 - | F5 A5 C6 A5 B5 C6 D6 C6 | B5:2 G5 D5:4 -
        E5 A5 C6 A5 E5 A5 C6:2 | E5 G5 B5 G5 E5 G5 B5:2 | D5 G5 B5 A5 G5 F5 E5 G5 | F5:5 -:3
        """,
        chords="F G F G Am Em G F",
    )
    answer = Part(FLUTE, "1:3 5:3 8:2", "1 5 8 - 5 8 - 5", "K..K..T.")._replace(
        melody="""
        D5:3 F5:3 A5:2 | G5:3 E5:5 | C5:3 F5:3 A5:2 | B5:6 -:2
        C6:3 A5:3 E5:2 | F5:3 A5:3 D6:2 | B5:3 G5:3 D5:2 | E5:4 G5:2 E5:2
        """,
        chords="Dm C F G Am Dm G C",
    )
    return Tune(120, (theme, answer))


def _silhouettes() -> Tune:
    """A major, a music box."""
    theme = Part(BELLS, "1:8", "1 - 5 - 8 - 5 -", "")._replace(
        melody="""
        E6:2 C#6 B5 A5:2 E5:2 | G#5:2 B5:2 E5:4 | F#5 A5 C#6 F#6:3 E6:2 | D6:3 C#6 A5:4
        C#6:2 E6 C#6 A5:2 C#6:2 | B5:2 D6 B5 F#5:4 | G#5 A5 B5 D6:3 G#5:2 | A5:6 -:2
        """,
        chords="A E F#m D A Bm E A",
    )
    answer = theme._replace(
        melody="""
        F#5:4 A5:2 D6:2 | B5:3 G#5 E5:4 | E5:2 G#5:2 C#6:3 B5 | A5:6 F#5:2
        D5:2 F#5:2 B5:3 A5 | F5:2 A5:2 D6:4 | C#6:3 B5 A5:2 E5:2 | B5:6 -:2
        """,
        chords="D E C#m F#m Bm Dm A E",
        lead=FLUTE,
    )
    return Tune(100, (theme, answer))


def _rings() -> Tune:
    """D minor, once round the circle of fifths, and round again."""
    theme = Part(HARP, "1:6 5:2", "", "", pad=True)._replace(
        melody="""
        A5 F5 D5 F5 A5 D6 C6 A5 | Bb5:4 G5:3 - | G5 E5 C5 E5 G5 C6 Bb5 G5 | A5:4 F5:3 -
        F5 D5 Bb4 D5 F5 Bb5 A5 F5 | G5:3 Bb5 D5:2 G5:2 | E5 C#5 A4 C#5 E5 A5 G5 E5 | F5:2 D5:5 -
        """,
        chords="Dm Gm C F Bb Gm A Dm",
    )
    answer = Part(WHISTLE, "1:6 5:2", "1 3 5 8 5 3 1 3", "K.......")._replace(
        melody="""
        D6:6 A5:2 | Bb5:6 D6:2 | C6:6 G5:2 | A5:6 C6:2
        Bb5:6 F5:2 | G5:4 A5:2 Bb5:2 | A5:4 E5:4 | C#5:4 E5:3 -
        """,
        chords="Dm Gm C F Bb Gm A A",
    )
    return Tune(108, (theme, answer))


def _bridges() -> Tune:
    """G mixolydian: two voices that cross over and under."""
    theme = Part(HARP, "1:2 - 5 8:2 5:2", "", "K..TK.T.")._replace(
        melody="""
        G4 D5 G5 B4 A5 D5 B5:2 | A5 C5 G5 A4 F5:3 - | E5 G4 G5 C5 C6 E5 G5:2 | D5:2 B4 G4:4 -
        G4 D5 G5 B4 A5 D5 B5:2 | C6 F5 A5 C5 F5:2 A5:2 | G5 C5 E5 G4 A4 C5 E5:2 | G5:5 -:3
        """,
        chords="G F C G G F C G",
    )
    answer = theme._replace(
        melody="""
        E5+B5:3 G5:3 B4+E5:2 | E5+C6:3 G5:3 C5+E5:2 | D5+B5:3 G5:3 B4+D5:2 | F5+A5:6 -:2
        C5+A5:3 E5:3 A4+C5:2 | C5+A5:3 F5:3 F5+C6:2 | E5+G5:4 C5+E5:4 | A4+D5:4 F#5:2 D5:2
        """,
        chords="Em C G Dm Am F C D",
        lead=FLUTE._replace(level=0.9),
    )
    return Tune(116, (theme, answer))


def _mud() -> Tune:
    """E minor, plodding, with notes that slip."""
    theme = Part(FLUTE, "1 -:2 1 5:2 -:2", "-:2 3 -:3 5 -", "K...T..T")._replace(
        melody="""
        E4:2 G4 A4>B4:3 -:2 | D5 B4 Bb4 A4 G4:2 E4:2 | A4:2 C5 D5>E5:3 -:2 | D5 B4 G4 E4:4 -
        C5:2 E5 F#5>G5:3 E5:2 | D#5:2 B4 F#4:3 A4:2 | G4:2 E4 B4>E4:4 - | -:4 B3 D#4 F#4 D#4
        """,
        chords="Em Em Am Em C B Em B",
    )
    answer = theme._replace(
        melody="""
        E5 - E5 C5 A4:2 -:2 | G5 - G5 E5 B4:2 -:2 | A5 G5 E5 C5 E5:2 G5:2 | F#5:2 D#5 B4:3 -:2
        E5 G5 Bb5 B5:2 G5 E5:2 | F#5:2 D#5:2 B4:2 F#4:2
        """,
        chords="Am Em C B Em B",
        lead=MARIMBA,
    )
    return Tune(96, (theme, answer))


def _lantern() -> Tune:
    """B minor, a few notes in a great silence."""
    theme = Part(BELLS, "1:8", "", "", pad=True)._replace(
        melody="""
        F#5:3 B5:3 C#6:2 | D6:4 B5:4 | G5:3 B5:3 E6:2 | C#6:6 -:2
        D6:3 C#6 B5:2 F#5:2 | G5:4 D5:4 | E5:3 G5 B5:2 G5:2 | F#5:6 -:2
        """,
        chords="Bm G Em F#m Bm G Em F#",
    )
    answer = theme._replace(
        melody="""
        A4:2 D5:2 F#5:4 | E5:3 C#5 A4:4 | B4:2 D5:2 G5:4 | F#5:4 A#4:3 -
        """,
        chords="D A G F#",
        lead=FLUTE,
        ripple="1 -:2 5 -:2 8 -",
    )
    return Tune(76, (theme, answer))


def _triangles() -> Tune:
    """A minor, in threes that zigzag across the beat."""
    theme = Part(MARIMBA, "1:3 1:3 5:2", "8 -:2 5 -:2 3 -", "K..T..K.")._replace(
        melody="""
        A5 E5 C5 A5 E5 C5 B5 C6 | B5 G5 D5 B5 G5 D5 G5:2 | A5 F5 C5 A5 F5 C5 G5 A5 | G#5:3 E5:3 -:2
        C6 A5 E5 C6 A5 E5 D6 E6 | D6 B5 G5 D6 B5 G5 B5:2 | C6 A5 F5 B5 A5 F5 A5 F5 | E5:3 G#5:3 B5:2
        """,
        chords="Am G F E Am G F E",
    )
    answer = theme._replace(
        melody="""
        D5:3 F5:3 A5:2 | C6:3 A5:3 E5:2 | D5:3 G5:3 B5:2 | C6:3 E6:3 C6:2
        A5 C6 A5 F5:3 A5:2 | F5 A5 F5 D5:3 F5:2 | E5 G#5 B5 E6:3 D6:2 | B5:3 G#5:3 E5:2
        """,
        chords="Dm Am G C F Dm E E",
        lead=HARP,
    )
    return Tune(128, (theme, answer))


def _key() -> Tune:
    """G minor, on tiptoe: there, and back again."""
    theme = Part(HARP, "1 - 5 - 8 - 5 -", "", "K...T...")._replace(
        melody="""
        G4 - Bb4 - D5 C#5 D5:2 | G5 - D5 - Bb4:3 - | C5 - Eb5 - G5 F#5 G5:2 | F#5 - D5 - A4:3 -
        Bb5 - G5 - D5 Eb5 D5:2 | G5 - Eb5 - Bb4:3 - | A4 C5 D5 F#5 A5:2 F#5:2 | G5:2 D5:2 G4:2 -:2
        """,
        chords="Gm Gm Cm D Gm Eb D Gm",
    )
    answer = Part(BELLS, "1:4 5:4", "- 3 - 5 - 8 - 5", "K.......")._replace(
        melody="""
        D6:3 Bb5 F5:4 | C6:3 A5 F5:4 | Bb5:2 G5:2 Eb6:4 | D6:6 -:2
        Eb6:3 C6 G5:4 | D6:3 Bb5 G5:4 | A5:2 C#6:2 E6:2 C#6:2 | D6:2 A5:2 F#5:2 D5:2
        """,
        chords="Bb F Eb Bb Cm Gm A D",
    )
    return Tune(116, (theme, answer))


def _garden() -> Tune:
    """D major, a bossa in the shade."""
    theme = Part(FLUTE, "1:3 5 5:3 1", "3 -:2 5 -:2 8 -", "K..TK.T.")._replace(
        melody="""
        F#5:3 E5 C#5:2 E5:2 | D5:3 F#5:5 | G5:3 F#5 D5:2 F#5:2 | E5:6 -:2
        A5:3 F#5 E5:2 C#5:2 | D#5:3 F#5:3 A5:2 | G5:2 B4 D5:3 F#5:2 | E5:3 C#5:3 -:2
        """,
        chords="D Bm Em A F#m B Em A",
    )
    answer = theme._replace(
        melody="""
        B5 A5 - F#5:2 D5 F#5:2 | Bb5 A5 - G5:2 D5 G5:2 | A5 F#5 - E5:2 C#5 E5:2 | F#5:3 D5:3 B4:2
        G#5 B5 - G#5:2 E5 D5:2 | G5 A5 - E5:2 C#5 A4:2 | D5:3 F#5:3 A5:2 | E5:6 -:2
        """,
        chords="G Gm F#m Bm E A D A",
        lead=MARIMBA,
    )
    return Tune(124, (theme, answer))


def _midnight() -> Tune:
    """C minor, with a ghost that whistles."""
    theme = Part(WHISTLE, "1:4 5:4", "1 - 3 - 5 - 3 -", "")._replace(
        melody="""
        G5:4 G5>C6:2 C6:2 | B5:4 Ab5:4 | G5:3 Eb5 F#5:2 G5:2 | D5:6 -:2
        C5:2 F5:2 Ab5:3 G5 | Eb5:4 Eb5>G5:2 G5:2 | F5:3 Ab5 Db6:4 | B5:4 B5>G5:2 -:2
        """,
        chords="Cm Abm Cm G Fm Cm Db G",
    )
    answer = Part(BELLS, "1:8", "", "T.....T.", pad=True)._replace(
        melody="""
        C6 Eb6 C6 Ab5:5 | Bb5 Eb6 Bb5 G5:5 | Ab5 C6 Ab5 F5:3 Eb5:2 | D5:2 G5:2 B5:3 -
        """,
        chords="Ab Eb Fm G",
    )
    return Tune(84, (theme, answer))


def _lift_off() -> Tune:
    """E major, always climbing; at the top, the first chapter's theme."""
    theme = Part(FLUTE, "1 1 5 1 8 1 5 1", "", "K.T.K.TT")._replace(
        melody="""
        E4:2 B4:2 E5:3 F#5 | F#5:3 D5 A4:4 | A4:2 E5:2 A5:3 B5 | G#5:6 -:2
        G5:3 E5 C5:2 G5:2 | A5:3 F#5 D5:2 A5:2 | B5:4 F#5:2 A5:2 | B5:4 D#6:3 -
        """,
        chords="E D A E C D B B",
    )
    home = theme._replace(
        melody="""
        E5:2 G#5 B5:3 G#5:2 | A5:2 C#6 B5:5 | G#5:2 E5 C#5:3 E5:2 | F#5:6 -:2
        E5:2 G#5 B5:3 E6:2 | C#6:2 B5 A5:3 C#6:2 | C6:3 G5 E6:4 | D6:3 A5 F#5:2 D5:2
        """,
        chords="E A C#m B E A C D",
        ripple="1 5 8 5 1 5 8 5",
    )
    return Tune(132, (theme, home))


JOURNEY_TUNES = {
    "journey-squares": _squares(),
    "journey-hexagons": _hexagons(),
    "journey-silhouettes": _silhouettes(),
    "journey-rings": _rings(),
    "journey-bridges": _bridges(),
    "journey-mud": _mud(),
    "journey-lantern": _lantern(),
    "journey-triangles": _triangles(),
    "journey-key": _key(),
    "journey-garden": _garden(),
    "journey-midnight": _midnight(),
    "journey-lift-off": _lift_off(),
}
