"""The music. A beat is a quaver, and a bar has eight.

Each tune states a theme, answers it, goes somewhere else with a thinner band, and comes home to
the theme, changed. A part names only what it changes in its tune's band.
"""

from chiptune.band import Part, Tune
from chiptune.synth import Voice

FLUTE = Voice("triangle", decay=1.2, vibrato=0.25, level=1.2)
BELLS = Voice("sine", decay=4, level=1.2)
BRASS = Voice("saw", decay=1.5, vibrato=0.2, level=0.9)


def _menu() -> Tune:
    """C major, strolling."""
    band = Part(Voice("pulse", 2.2, 0.12), "1:3 1 5:2 8:2", "1 5 8 5 3 5 8 5", "K.h.S.hh")
    theme = band._replace(
        melody="""
        E5:3 G5 D5:2 C5:2 | E5:2 A4:4 - B4 | C5:3 F5 E5:2 C5:2 | D5:6 -:2
        E5:3 G5 B5:2 G5:2 | A5:3 E5 C5:2 E5:2 | F5:2 E5 D5 A4:2 C5:2 | B4:2 D5:4 -:2
        """,
        chords="C Am F G Em Am Dm G",
    )
    answer = band._replace(
        melody="""
        A5:2 G5 F5:3 C5:2 | G5:2 F5 D5:3 B4:2 | E5 G5 B5:3 A5 G5:2 | A5:4 E5:3 -
        F5:3 A5 D5:2 E5 F5 | G5:3 D5 B4:2 D5:2 | E5:2 D5 C5:5 | -:4 E5 D5 B4 G#4
        """,
        chords="F G Em Am Dm G C E",
    )
    away = Part(FLUTE, "1:6 5:2", "1 - 5 - 8 - 5 -", "", pad=True)._replace(
        melody="""
        A4:4 C5:2 E5:2 | G5:6 E5:2 | F5:4 A5:2 F5:2 | E5:6 -:2
        D5:4 F5:2 A5:2 | C6:4 B5:2 A5:2 | A5:3 F#5 D5:2 F#5:2 | G5:4 F5:2 D5:2
        """,
        chords="Am Em F C Dm Am D G",
    )
    home = band._replace(
        melody="""
        E5:2 F5 G5 D5 E5 C5:2 | E5 C5 A4:3 B4 C5 E5 | F5:3 A5 C6:2 A5:2 | B5:4 G5:3 -
        A5:3 G5 F5:2 C5:2 | D5:2 F5:2 E5:2 D5:2 | C5:6 -:2 | -:4 G4 A4 B4 D5
        """,
        chords="C Am F G F Dm C G",
        pad=True,
    )
    return Tune(104, (theme, answer, away, home))


def _world_1() -> Tune:
    """G major, bouncing: the first gems."""
    band = Part(Voice("square", 4, 0.1), "1 8 5 8 1 8 5 3", "- 5 - 8 - 5 3 8", "KhShKKSh")
    theme = band._replace(
        melody="""
        G4 B4 D5 G5:2 D5 E5 D5 | B4:2 D5 B4 A4 G4:2 -
        E5 E5 G5 E5:2 C5 D5 E5 | F#5:2 D5 A4:3 -:2
        G4 B4 D5 G5:2 A5 B5 G5 | E5:2 G5 E5 D5 B4:2 -
        C5 E5 A5:2 F#5 D5 E5 F#5 | G5:4 - D5 E5 F#5
        """,
        chords="G G C D G Em D G",
    )
    answer = band._replace(
        melody="""
        G5:3 E5 C5:2 E5:2 | F#5:3 A5 D5:2 F#5:2 | B5:2 A5 F#5:2 D5 F#5:2 | G5 F#5 E5:4 -:2
        C5 E5 A5 C6:2 B5 A5:2 | B5 G5 D5 G5:2 A5 B5:2 | A5:2 G5 E5 C5:2 E5:2 | D5:2 - D5 C5 B4 A4:2
        """,
        chords="C D Bm Em Am G Am D",
    )
    away = Part(FLUTE, "1:3 1 5:4", "", "K.h...h.", pad=True)._replace(
        melody="""
        B4:4 E5:3 F#5 | G5:6 E5:2 | D5:4 G5:3 A5 | F#5:6 -:2
        G5:4 B5:3 A5 | G5:4 E5:4 | C5:3 D5 E5:2 A5:2 | F#5:4 D5:3 -
        """,
        chords="Em C G D Em C Am D",
    )
    climb = Part(BELLS, "1 - 1 - 5 - 8 5", "1 3 5 8 1 3 5 8", "KhKhKhSh")._replace(
        melody="""
        A4 C5 E5 A5:2 -:3 | B4 D5 F#5 B5:2 -:3 | C5 E5 G5 C6:2 G5 E5 G5 | D5 F#5 A5 D6:3 -:2
        E6 C6 G5 E5:2 G5 C6:2 | D6 B5 G5 D5:2 G5 B5:2 | C6 B5 A5 E5 A5 B5 C6:2 | D6:2 A5 F#5 D5:3 -
        """,
        chords="Am Bm C D C G Am D",
    )
    home = band._replace(
        melody="""
        G4 B4 D5 G5:2 B5 A5 G5 | D5:2 G5 D5 B4 D5:2 -
        E5 G5 C6 G5:2 E5 G5 A5 | A5:2 F#5 D5:3 E5 F#5
        G5 B5 D6 B5:2 A5 G5 B5 | C6:2 G5 E5 G5 C6:2 -
        A5 F#5 D5 F#5 A5:2 F#5:2 | G5:3 D5 B4 A4 -:2
        """,
        chords="G G C D G C D G",
        pad=True,
    )
    return Tune(136, (theme, answer, away, climb, home), key="G")


def _world_2() -> Tune:
    """D minor, on tiptoe: keys and doors."""
    band = Part(Voice("reed", 6), "1 - 5 - 8 5 3 5", "8 - 5 3 - 5 - 3", "K.hSK.Sh")
    theme = band._replace(
        melody="""
        D5 - F5 - A5 G#5 A5:2 | F5 - D5 E5 F5:2 -:2 | G5 - Bb5 - D5 E5 G5:2 | E5 C#5 A4:4 -:2
        D5 - F5 - A5 C6 A5:2 | Bb5 - F5 G5 F5 D5:2 - | E5 G5 A5 G5 E5:2 C#5:2 | D5:4 -:2 A4 C5
        """,
        chords="Dm Dm Gm A Dm Bb A Dm",
    )
    answer = band._replace(
        melody="""
        F5:3 G5 A5:2 C5:2 | E5:3 F5 G5:2 C5:2 | D5 F5 Bb5:2 A5 G5 F5:2 | A5:3 E5:3 -:2
        Bb5 A5 G5 D5:2 G5 Bb5:2 | A5 G5 F5 D5:2 F5 A5:2
        G5 F5 D5 Bb4 D5:2 F5:2 | E5:2 - A4 - C#5 E5 -
        """,
        chords="F C Bb A Gm Dm Bb A",
    )
    away = Part(BELLS, "1:2 -:2 5:2 -:2", "", "..h...h.", pad=True)._replace(
        melody="""
        D6:2 Bb5:2 G5:3 A5 | F5:2 A5:2 D5:4 | E6:2 C6:2 G5:3 Bb5 | A5:2 C6:2 F5:4
        F6:2 D6:2 Bb5:3 A5 | G5:2 Bb5:2 D6:4 | C6:2 G5:2 E5:2 G5:2 | A5:4 - G5 F5 E5
        """,
        chords="Gm Dm C F Bb Gm C A",
    )
    home = band._replace(
        melody="""
        D5 E5 F5 G5 A5 G#5 A5:2 | D6 - A5 G5 F5:2 -:2 | G5 A5 Bb5 - D6 Bb5 G5:2 | G5 E5 C5:4 -:2
        F5 - A5 - C6 A5 F5:2 | Bb5 - G5 A5 Bb5 D6:2 - | C#6 A5 E5 G5 F5:2 E5:2 | D5:3 - A4 - C#5 -
        """,
        chords="Dm Dm Gm C F Gm A Dm",
        drums="KhhSKhSh",
        pad=True,
    )
    return Tune(120, (theme, answer, away, home), key="D")


def _world_3() -> Tune:
    """Mixolydian with a raised fourth, to the 3+3+2 of a baião: mud and portals."""
    band = Part(Voice("saw", 3, 0.2), "1:3 5:3 8:2", "- 3 5 - 3 5 - 8", "KhhKhhSh")
    theme = band._replace(
        melody="""
        A4 C#5 E5 G5:3 F#5 E5 | D#5 E5:2 C#5:2 A4:2 - | B4 D5 G5:3 F#5 D5 B4 | C#5:3 A4:3 -:2
        A4 C#5 E5 G5:3 A5 G5 | F#5 A5:2 F#5:2 D5:2 F#5 | E5 G5 E5 D5 B4:2 G4:2 | A4:5 - C#5 E5
        """,
        chords="A A G A A D Em A",
    )
    answer = band._replace(
        melody="""
        F#5:3 A5:3 F#5:2 | G5:3 B5:3 G5:2 | A5 G5 E5 C#5 D#5 E5 G5 E5 | A5:3 E5:3 -:2
        D5 F#5 A5 B5:2 A5 F#5 D5 | G5:2 E5 B4:2 D5 E5 G5 | D5:3 B4:3 G4 B4 | A4:3 E5:3 -:2
        """,
        chords="D G A A D Em G A",
    )
    away = Part(FLUTE, "1:6 5:2", "", "T..T..h.", pad=True)._replace(
        melody="""
        F#5:3 B5:5 | A5:3 F#5:3 C#5:2 | D5:3 G5:5 | F#5:3 E5:3 D5:2
        E5:3 B5:5 | D6:3 B5:3 F#5:2 | G5:3 A5:3 B5:2 | A5:6 -:2
        """,
        chords="Bm F#m G D Em Bm G A",
    )
    duel = Part(Voice("reed", 5), "1 - - 1 - - 5 8", "", "KhTKhTSh")._replace(
        melody="""
        E5 E5 G5 E5 A5 G5 E5 C#5 | -:3 A3 C#4 E4 G4 E4 | D5 D5 G5 D5 B5 A5 G5 D5 | -:3 G3 B3 D4 G4:2
        F#5 A5 D6 A5 F#5 A5 D6:2 | G5 B5 E6 B5 G5 B5 E6:2 | D6 B5 G5 D5 B5 G5 D5 B4 | E5:3 C#5:3 -:2
        """,
        chords="A A G G D Em G A",
    )
    home = band._replace(
        melody="""
        A4 C#5 E5 G5:2 A5 G5 E5 | D#5 E5 G5 E5 C#5 A4:2 - | B4 D5 G5:2 B5 A5 G5 D5 | F#5:3 D5:3 -:2
        A5 C#6 A5 G5:3 E5 G5 | F#5 A5:2 D6:2 A5:2 F#5 | G5 E5 D5 B4 G4:2 B4:2 | A4:6 -:2
        """,
        chords="A A G D A D G A",
        pad=True,
    )
    return Tune(148, (theme, answer, away, duel, home), key="A", shift=-2)


def _world_4() -> Tune:
    """E phrygian, slow and hollow: the dark."""
    band = Part(FLUTE, "1:5 1 5:2", "1 - 8 - 5 - - 3", "KK..h..h")
    theme = band._replace(
        melody="""
        B4:3 E5 G5:4 | F5:3 E5 C5:3 - | B4:2 G4:2 E5:3 D5 | A4:6 -:2
        C5:3 E5 A5:4 | G5:2 E5:2 B5:3 - | A5:3 F5 C5:2 F5:2 | E5:6 -:2
        """,
        chords="Em F Em Dm Am Em F Em",
    )
    answer = band._replace(
        melody="G5:3 E5 C6:2 B5:2 | A5:2 F5:2 D5:3 - | C5:2 A4 C5 F5:3 D5 | B4:5 -:3",
        chords="C Dm F Em",
    )
    away = Part(BELLS, "1:8", "", "", pad=True)._replace(
        melody="""
        E6:2 -:2 A5 C6:3 | -:2 D6:2 B5 G5:3 | C6:2 -:2 F5 A5:3
        -:2 G5:2 E5 C6:3 | D6:2 A5:2 F5:2 D5:2 | C5:2 F5:2 A5:3 -
        """,
        chords="Am G F C Dm F",
    )
    home = band._replace(
        melody="""
        B4:2 E5 F5 G5:3 B5 | A5:3 F5 E5 C5:3 | D5:2 F5:2 A5:3 G5
        E5:3 C5 A4:4 | F5:3 E5 C5:2 F5:2 | E5:6 -:2
        """,
        chords="Em F Dm Am F Em",
        octave=-1,
        ripple="8 5 3 5 8 5 3 5",
    )
    return Tune(84, (theme, answer, away, home), key="A")  # E's second, F#, is not in the mode


def _world_5() -> Tune:
    """Minor, at a run: walls that shift."""
    band = Part(Voice("pulse", 3, 0.15), "1 1 8 1 1 8 5 8", "8 5 3 8 5 3 8 5", "KhSKKhSh")
    theme = band._replace(
        melody="""
        C5 C5 G5 C5 Eb5 G5 C6:2 | Bb5 G5 Eb5 F5 G5:3 -
        Ab5 Ab5 Eb5 Ab5 C6:2 Ab5:2 | Bb5 F5 D5 F5:3 -:2
        C5 C5 G5 C5 Eb5 G5 D6:2 | Eb6 D6 Bb5 G5 Bb5:3 -
        Ab5 G5 F5 C5 F5 G5 Ab5:2 | G5:2 D5 B4:3 -:2
        """,
        chords="Cm Cm Ab Bb Cm Eb Fm G",
    )
    answer = band._replace(
        melody="""
        Eb5:3 Ab5:3 C6:2 | D6:3 Bb5:3 F5:2 | G5:3 Bb5:3 D6:2 | C6:4 G5:3 -
        F5 Ab5 C6 Ab5 F5 Ab5 C6:2 | Eb5 G5 C6 G5 Eb5 G5 C6:2
        Db6:3 Ab5:3 F5:2 | D5 G5 B5 D6:3 -:2
        """,
        chords="Ab Bb Gm Cm Fm Cm Db G",
    )
    away = Part(FLUTE, "1:6 8:2", "1 - 5 - 8 - 5 -", "K...S...", pad=True)._replace(
        melody="""
        G5:6 Bb5:2 | F5:6 D5:2 | Eb5:4 G5:2 C6:2 | Bb5:6 -:2
        C6:6 Eb6:2 | Bb5:6 G5:2 | Ab5:4 G5:2 F5:2 | F5:6 -:2
        """,
        chords="Eb Bb Cm Gm Ab Eb Fm Bb",
    )
    climb = Part(BRASS, "1 1 1 1 1 1 5 8", "", "KhKhKhKh")._replace(
        melody="""
        F4:2 - F4 Ab4:2 C5:2 | G4:2 - G4 Bb4:2 D5:2 | Ab4:2 - Ab4 C5:2 Eb5:2 | Bb4:2 - Bb4 D5:2 F5:2
        C5 Eb5 Ab5:3 Eb5 Ab5:2 | D5 F5 Bb5:3 F5 Bb5:2 | B5:3 G5:3 D5:2 | G5 - G5 - G5 F5 Eb5 D5
        """,
        chords="Fm Gm Ab Bb Ab Bb G G",
    )
    home = band._replace(
        melody="""
        C5 Eb5 G5 C6 Eb6 C6 G5 C6 | Bb5 G5 Bb5 C6 G5:3 -
        Ab5 C6 Eb6 C6 Ab5:2 C6:2 | D6 Bb5 F5 Bb5:3 -:2
        C6 C6 G5 C6 Eb6 D6 C6:2 | Bb5 G5 Eb5 G5 Bb5:3 -
        C6 Ab5 F5 Ab5 C6 D6 Eb6:2 | D6:2 B5 G5:3 -:2
        C6:2 Ab5 Eb5:2 Ab5 C6:2 | Bb5:2 F5 D5:2 F5 Bb5:2
        B5 G5 D5 G5 F5 D5 B4 D5 | G4:2 B4:2 D5:2 F5:2
        """,
        chords="Cm Cm Ab Bb Cm Eb Fm G Ab Bb G G",
        pad=True,
    )
    return Tune(168, (theme, answer, away, climb, home), key="C", shift=-3)


def _boss() -> Tune:
    """D minor, low and heavy, with a flat second and a tritone."""
    band = Part(BRASS, "1 1 8 1 1 8 1 8", "", "KKSKKTST")
    riff = band._replace(
        melody="""
        D3+A3:2 - D3+A3:2 - F3+C4 G3+D4 | Ab3+Eb4:3 G3+D4:3 F3+C4:2
        D3+A3:2 - D3+A3:2 - F3+C4 D3+A3 | Eb3+Bb3:6 -:2
        D4+A4:2 - D4+A4:2 - F4+C5 G4+D5 | Ab4+Eb5:3 G4+D5:3 F4+C5:2
        F4+Bb4:3 F4+Bb4:3 F4+D5:2 | E4+A4 - E4+A4 - A4 Bb4 B4 C#5
        """,
        chords="Dm Dm Dm Eb Dm Dm Bb A",
        lead=BRASS._replace(level=0.65),
    )
    theme = band._replace(
        melody="""
        D5:3 A5:3 G#5 A5 | F5:3 E5 D5:4 | Eb5:3 Bb5:3 A5 Bb5 | A5:6 -:2
        Bb5:3 G5:3 D5:2 | A5:3 F5:3 D5:2 | G5 F5 Eb5 Bb4 Eb5:2 G5:2 | E5:3 C#5:3 A4:2
        """,
        chords="Dm Dm Eb Dm Gm Dm Eb A",
        ripple="8 5 1 8 5 1 8 5",
    )
    stalk = Part(Voice("reed", 1, 0.5), "1:3 1:3 1:2", "", "T..T..K.", pad=True)._replace(
        melody="""
        G4:6 Bb4:2 | A4>D4:6 -:2 | Bb4:6 D5:2 | C#5>A4:6 -:2
        D5:6 G5:2 | Eb5:6 G5:2 | F5:4 Bb5:4 | A4>A5:7 -
        """,
        chords="Gm Dm Bb A Gm Eb Bb A",
    )
    fury = Part(Voice("square", 5, level=0.9), "1 8 1 8 1 8 1 8", "", "KSKSKSKS")._replace(
        melody="""
        D6 A5 F5 D6 A5 F5 D6 A5 | C6 G5 E5 C6 G5 E5 C6 G5
        Bb5 F5 D5 Bb5 F5 D5 Bb5 F5 | A5 E5 C#5 E5 A5:3 -
        G5 Bb5 D6 G5 Bb5 D6 G5 Bb5 | A5 D6 F6 A5 D6 F6 A5 D6
        Eb6 Bb5 G5 Eb5 G5 Bb5 Eb6:2 | E6 C#6 A5 G5 F5 E5 D5 C#5
        """,
        chords="Dm C Bb A Gm Dm Eb A",
    )
    home = theme._replace(
        melody="""
        D5:2 F5 A5:3 G#5 A5 | D6:3 C6 A5:4 | Bb5:2 G5 Eb6:3 D6 Eb6 | D6:6 -:2
        D6:3 Bb5:3 F5:2 | Bb5:3 G5:3 Eb5:2 | A5 - A5 - A5 G5 E5 C#5 | A4:2 G4:2 F4:2 E4:2
        """,
        chords="Dm Dm Eb Dm Bb Eb A A",
        pad=True,
    )
    return Tune(152, (riff, theme, stalk, fury, home), key="D")


def _finale() -> Tune:
    """C major: a march, then the first world's theme and the menu's, remembered."""
    band = Part(BRASS, "1:2 5:2 8:2 5:2", "1 3 5 8 5 8 5 3", "K.ShK.Sh", pad=True)
    march = band._replace(
        melody="""
        G4 C5 E5 G5:5 | A5:3 F5 C6:4 | B5:3 A5 G5:2 D5:2 | E5:6 -:2
        A4 C5 E5 A5:5 | C6:3 A5 F5:4 | Eb5:2 Ab5:2 C6:4 | D6:3 Bb5 F5:2 D6:2
        """,
        chords="C F G C Am F Ab Bb",
    )
    first_world = Part(Voice("square", 4, 0.1), "1 8 5 8 1 8 5 3", "- 5 - 8 - 5 3 8", "KhShKKSh")
    first_world = first_world._replace(
        melody="""
        C5 E5 G5 C6:2 G5 A5 G5 | E5:2 G5 E5 D5 C5:2 - | A5 A5 C6 A5:2 F5 G5 A5 | B5:2 G5 D5:3 -:2
        C5 E5 G5 C6:2 D6 E6 C6 | A5:2 C6 A5 G5 E5:2 - | F5 A5 D6:2 B5 G5 A5 B5 | C6:6 -:2
        """,
        chords="C C F G C Am G C",
    )
    menu = Part(FLUTE, "1:8", "1 - 5 - 8 - 5 -", "", pad=True)._replace(
        melody="""
        E5:3 G5 D5:2 C5:2 | E5:2 A4:4 - B4 | C5:3 F5 E5:2 C5:2 | D5:6 -:2
        E5:3 G5 B5:2 G5:2 | A5:3 E5 C5:2 E5:2 | F5:2 A5:2 D6:4 | B5:4 G5 A5 B5 D6
        """,
        chords="C Am F G Em Am Dm G",
    )
    home = band._replace(
        melody="""
        C6:2 G5 C6 E6:4 | C6:3 A5 F5:2 A5:2 | G5 B5 D6:4 B5:2 | C6:4 A5:3 -
        Ab5 Ab5 Ab5 C6:3 Eb6:2 | Bb5 Bb5 Bb5 D6:3 F6:2 | E6+C6:8 | D6:2 B5:2 G5:2 D5:2
        """,
        chords="C F G Am Ab Bb C G",
        drums="KhSKKhSh",
    )
    return Tune(120, (march, first_world, menu, home))


TUNES = {
    "menu": _menu(),
    "world-1": _world_1(),
    "world-2": _world_2(),
    "world-3": _world_3(),
    "world-4": _world_4(),
    "world-5": _world_5(),
    "boss": _boss(),
    "finale": _finale(),
}
