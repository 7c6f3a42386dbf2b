"""The journey's levels, chapter by chapter. A stop says what kind of maze; the seed is new."""

from typing import NamedTuple

from game.generators.level import Level, parse_code
from game.i18n import N_
from game.theme import NEON, Colour, Palette, mix


class Chapter(NamedTuple):
    name: str  # its tune is journey-NAME
    title: str  # this and a stop's line are translated when they are shown
    palette: Palette


class Stop(NamedTuple):
    chapter: Chapter
    level: Level  # with any seed
    line: str
    key: bool = False
    lantern: bool = False


def _glowing(outline: Colour) -> Palette:
    return Palette(floor=NEON.floor, wall=mix(NEON.floor, outline, 0.2), outline=outline)


# No walls are red or pink: those are the colours of a dead end's cross and of the exit.
CHAPTERS = (
    SQUARES := Chapter("squares", N_("First steps"), NEON),
    HEXAGONS := Chapter("hexagons", N_("The hive"), _glowing((255, 160, 30))),
    SILHOUETTES := Chapter("silhouettes", N_("Silhouettes"), _glowing((120, 236, 176))),
    RINGS := Chapter("rings", N_("Orbits"), _glowing((148, 120, 255))),
    BRIDGES := Chapter("bridges", N_("Over and under"), _glowing((40, 214, 204))),
    MUD := Chapter("mud", N_("The marsh"), _glowing((140, 196, 60))),
    LANTERN := Chapter("lantern", N_("Lights out"), _glowing((255, 196, 140))),
    TRIANGLES := Chapter("triangles", N_("Crystals"), _glowing((104, 208, 255))),
    KEY := Chapter("key", N_("Lock and key"), _glowing((200, 212, 222))),
    GARDEN := Chapter("garden", N_("The garden"), _glowing((64, 226, 124))),
    MIDNIGHT := Chapter("midnight", N_("Midnight"), _glowing((164, 180, 236))),
    LIFT_OFF := Chapter("lift-off", N_("Lift-off"), _glowing((84, 116, 255))),
)  # fmt: skip


def _stop(chapter: Chapter, code: str, line: str, key: bool = False, lantern: bool = False) -> Stop:
    return Stop(chapter, parse_code(code), line, key, lantern)


STOPS = (
    _stop(SQUARES, "growing-tree-15x11-0",
          N_("Walk to the pink exit with the arrows.")),
    _stop(SQUARES, "wilson-27x17-0",
          N_("Look before you walk: the stars count moves, not seconds.")),
    _stop(HEXAGONS, "growing-tree-17x13-0-hex",
          N_("New: hexagons. Two arrows together make a diagonal.")),
    _stop(HEXAGONS, "wilson-29x21-0-hex",
          N_("Hold an arrow to follow a bend. With Shift, run to the next fork.")),
    _stop(SILHOUETTES, "wilson-31x33-0-hex-cat",
          N_("New: silhouettes. This maze is a cat.")),
    _stop(SILHOUETTES, "wilson-29x25-0-heart",
          N_("Stuck? Try tracing the way back from the exit.")),
    _stop(SILHOUETTES, "wilson-41x39-0-hex-fish",
          N_("From the nose to the tail.")),
    _stop(RINGS, "growing-tree-17x15-0-round",
          N_("New: rings. The exit is at the very centre.")),
    _stop(RINGS, "wilson-31x29-0-round",
          N_("The way in may lead outward first.")),
    _stop(BRIDGES, "growing-tree-17x13-0-weave",
          N_("New: bridges. Passages cross over and under each other.")),
    _stop(BRIDGES, "kruskal-29x19-0-weave",
          N_("What looks like a dead end may be a tunnel.")),
    _stop(BRIDGES, "wilson-29x27-0-weave-heart",
          N_("A heart, tied in knots.")),
    _stop(MUD, "kruskal-25x17-0-loops70-mud25",
          N_("New: mud. A step into it costs three, so the long way may be cheaper.")),
    _stop(MUD, "kruskal-31x21-0-hex-loops60-mud30",
          N_("Many ways lead there. Which is the driest?")),
    _stop(LANTERN, "kruskal-27x17-0-loops30",
          N_("New: a lantern. You see only what is near, and where you have been."), lantern=True),
    _stop(LANTERN, "kruskal-25x19-0-hex-loops30",
          N_("At a dead end, go back to the last fork. That is backtracking."), lantern=True),
    _stop(LANTERN, "wilson-25x25-0-round-loops30",
          N_("Circle in the dark until a way leads in."), lantern=True),
    _stop(TRIANGLES, "wilson-27x15-0-triangle",
          N_("New: triangles. Every cell has three sides, and every way zigzags.")),
    _stop(TRIANGLES, "wilson-37x31-0-triangle-star",
          N_("A star, cut like a gem.")),
    _stop(KEY, "kruskal-23x15-0-loops20",
          N_("New: a key. Fetch it, and the exit opens."), key=True),
    _stop(KEY, "kruskal-27x27-0-round-loops10",
          N_("Plan both trips before you take a step."), key=True),
    _stop(KEY, "kruskal-27x17-0-weave-loops20",
          N_("The key lies somewhere beyond the bridges."), key=True),
    _stop(GARDEN, "kruskal-37x37-0-hex-butterfly-loops20",
          N_("Now things come together. A butterfly, with a key on its wing."), key=True),
    _stop(GARDEN, "growing-tree-31x29-0-round-loops30-mud30",
          N_("A pond with muddy banks.")),
    _stop(GARDEN, "kruskal-29x19-0-weave-loops60-mud25",
          N_("Bridges, mud and a key."), key=True),
    _stop(MIDNIGHT, "kruskal-31x27-0-weave-ghost-loops40",
          N_("Something is out there in the dark."), lantern=True),
    _stop(MIDNIGHT, "kruskal-31x33-0-hex-cat-loops40",
          N_("The cat has hidden the key, and put out the light."), key=True, lantern=True),
    _stop(LIFT_OFF, "kruskal-43x39-0-hex-rocket-loops20",
          N_("Find the key, and start the rocket."), key=True),
    _stop(LIFT_OFF, "kruskal-43x39-0-hex-moon-loops60-mud20",
          N_("Cross the Moon. A crater costs three, so cross as few as you can.")),
    _stop(LIFT_OFF, "kruskal-31x29-0-round-loops30",
          N_("The last one. Carry the key through the dark to the centre of it all."),
          key=True, lantern=True),
)  # fmt: skip
LAST = len(STOPS)  # levels count from 1
