"""The music. A beat is a quaver, and a bar has eight."""

from chiptune.band import Tune
from chiptune.synth import Voice

TUNES = {
    # C major, strolling
    "menu": Tune(
        tempo=104,
        lead=Voice("pulse", decay=2.2, vibrato=0.12),
        melody="""
        E5:3 G5 D5:2 C5:2 | E5:2 A4:4 - B4
        C5:3 F5 E5:2 C5:2 | D5:6 -:2
        E5:3 G5 B5:2 G5:2 | A5:3 E5 C5:2 E5:2
        F5:2 E5 D5 A4:2 C5:2 | B4:2 D5:4 -:2
        A5:2 G5 F5:3 C5:2 | G5:2 F5 D5:3 B4:2
        E5 G5 B5:3 A5 G5:2 | A5:4 E5:3 -
        F5:3 A5 D5:2 E5 F5 | G5:3 D5 B4:2 D5:2
        E5:2 D5 C5:5 | -:4 G4 A4 B4 D5
        """,
        chords="C Am F G Em Am Dm G F G Em Am Dm G C G",
        bass="1:3 1 5:2 8:2",
        ripple="1 5 8 5 3 5 8 5",
        drums="K.h.S.hh",
    ),
    # G major, bouncing: the first gems
    "world-1": Tune(
        tempo=136,
        lead=Voice("square", decay=4, vibrato=0.1),
        melody="""
        G4 B4 D5 G5:2 D5 E5 D5 | B4:2 D5 B4 A4 G4:2 -
        E5 E5 G5 E5:2 C5 D5 E5 | F#5:2 D5 A4:3 -:2
        G4 B4 D5 G5:2 A5 B5 G5 | E5:2 G5 E5 D5 B4:2 -
        C5 E5 A5:2 F#5 D5 E5 F#5 | G5:4 - D5 E5 F#5
        G5:3 E5 C5:2 E5:2 | F#5:3 A5 D5:2 F#5:2
        B5:2 A5 F#5:2 D5 F#5:2 | G5 F#5 E5:4 -:2
        C5 E5 A5 C6:2 B5 A5:2 | B5 G5 D5 G5:2 A5 B5:2
        A5:2 G5 E5 C5:2 E5:2 | D5:2 - D5 C5 B4 A4:2
        """,
        chords="G G C D G Em D G C D Bm Em Am G Am D",
        bass="1 8 5 8 1 8 5 3",
        ripple="- 5 - 8 - 5 3 8",
        drums="KhShKKSh",
    ),
    # D minor, on tiptoe: keys and doors
    "world-2": Tune(
        tempo=120,
        lead=Voice("reed", decay=6),
        melody="""
        D5 - F5 - A5 G#5 A5:2 | F5 - D5 E5 F5:2 -:2
        G5 - Bb5 - D5 E5 G5:2 | E5 C#5 A4:4 -:2
        D5 - F5 - A5 C6 A5:2 | Bb5 - F5 G5 F5 D5:2 -
        E5 G5 A5 G5 E5:2 C#5:2 | D5:4 -:2 A4 C5
        F5:3 G5 A5:2 C5:2 | E5:3 F5 G5:2 C5:2
        D5 F5 Bb5:2 A5 G5 F5:2 | A5:3 E5:3 -:2
        Bb5 A5 G5 D5:2 G5 Bb5:2 | A5 G5 F5 D5:2 F5 A5:2
        G5 F5 D5 Bb4 D5:2 F5:2 | E5:2 - A4 - C#5 E5 -
        """,
        chords="Dm Dm Gm A Dm Bb A Dm F C Bb A Gm Dm Bb A",
        bass="1 - 5 - 8 5 3 5",
        ripple="8 - 5 3 - 5 - 3",
        drums="K.hSK.Sh",
    ),
    # A mixolydian with a raised fourth, to the 3+3+2 of a baião: mud and portals
    "world-3": Tune(
        tempo=148,
        lead=Voice("saw", decay=3, vibrato=0.2),
        melody="""
        A4 C#5 E5 G5:3 F#5 E5 | D#5 E5:2 C#5:2 A4:2 -
        B4 D5 G5:3 F#5 D5 B4 | C#5:3 A4:3 -:2
        A4 C#5 E5 G5:3 A5 G5 | F#5 A5:2 F#5:2 D5:2 F#5
        E5 G5 E5 D5 B4:2 G4:2 | A4:5 - C#5 E5
        F#5:3 A5:3 F#5:2 | G5:3 B5:3 G5:2
        A5 G5 E5 C#5 D#5 E5 G5 E5 | A5:3 E5:3 -:2
        D5 F#5 A5 B5:2 A5 F#5 D5 | G5:2 E5 B4:2 D5 E5 G5
        D5:3 B4:3 G4 B4 | A4:3 E5:3 -:2
        """,
        chords="A A G A A D Em A D G A A D Em G A",
        bass="1:3 5:3 8:2",
        ripple="- 3 5 - 3 5 - 8",
        drums="KhhKhhSh",
    ),
    # E phrygian, slow and hollow: the dark
    "world-4": Tune(
        tempo=84,
        lead=Voice("triangle", decay=1.2, vibrato=0.25, level=1.2),
        melody="""
        B4:3 E5 G5:4 | F5:3 E5 C5:3 -
        B4:2 G4:2 E5:3 D5 | A4:6 -:2
        C5:3 E5 A5:4 | G5:2 E5:2 B5:3 -
        A5:3 F5 C5:2 F5:2 | E5:6 -:2
        G5:3 E5 C6:2 B5:2 | A5:2 F5:2 D5:3 -
        C5:2 A4 C5 F5:3 D5 | B4:5 -:3
        """,
        chords="Em F Em Dm Am Em F Em C Dm F Em",
        bass="1:5 1 5:2",
        ripple="1 - 8 - 5 - - 3",
        drums="KK..h..h",
    ),
    # C minor, at a run: walls that shift
    "world-5": Tune(
        tempo=168,
        lead=Voice("pulse", decay=3, vibrato=0.15),
        melody="""
        C5 C5 G5 C5 Eb5 G5 C6:2 | Bb5 G5 Eb5 F5 G5:3 -
        Ab5 Ab5 Eb5 Ab5 C6:2 Ab5:2 | Bb5 F5 D5 F5:3 -:2
        C5 C5 G5 C5 Eb5 G5 D6:2 | Eb6 D6 Bb5 G5 Bb5:3 -
        Ab5 G5 F5 C5 F5 G5 Ab5:2 | G5:2 D5 B4:3 -:2
        Eb5:3 Ab5:3 C6:2 | D6:3 Bb5:3 F5:2
        G5:3 Bb5:3 D6:2 | C6:4 G5:3 -
        F5 Ab5 C6 Ab5 F5 Ab5 C6:2 | Eb5 G5 C6 G5 Eb5 G5 C6:2
        Db6:3 Ab5:3 F5:2 | D5 G5 B5 D6:3 -:2
        C6:2 Ab5 Eb5:2 Ab5 C6:2 | Bb5:2 F5 D5:2 F5 Bb5:2
        B5 G5 D5 G5 F5 D5 B4 D5 | G4:2 B4:2 D5:2 F5:2
        """,
        chords="Cm Cm Ab Bb Cm Eb Fm G Ab Bb Gm Cm Fm Cm Db G Ab Bb G G",
        bass="1 1 8 1 1 8 5 8",
        ripple="8 5 3 8 5 3 8 5",
        drums="KhSKKhSh",
    ),
}
