"""The colours. States that matter also differ in brightness and in shape."""

from typing import NamedTuple

Colour = tuple[int, int, int]

GROUND = (6, 8, 22)
PANEL = (13, 18, 44)
RAISED = (26, 35, 78)
LINE = (48, 64, 128)
TEXT = (234, 240, 255)
MUTED = (156, 170, 214)
WHITE = (255, 255, 255)
ACCENT = (84, 206, 255)
GOOD = (104, 240, 176)
BAD = (255, 124, 104)

GOLD = (255, 216, 84)  # the hero, its thread, and the path
DEAD_END = (214, 88, 64)
FRONTIER = (112, 240, 214)
SEEN = (150, 116, 226)
GOAL = (255, 112, 214)
MUD = (92, 62, 34)


class Palette(NamedTuple):
    """The colours of one maze."""

    floor: Colour
    wall: Colour
    outline: Colour


NEON = Palette(floor=GROUND, wall=(14, 24, 70), outline=(62, 150, 255))
HIGH_CONTRAST = Palette(floor=(0, 0, 0), wall=(120, 120, 130), outline=WHITE)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`one` with a `share` of `other`, from 0 to 1."""
    share = min(1.0, max(0.0, share))
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def heat(share: float) -> Colour:
    """Dark violet through teal to yellow: brighter is later, for every kind of colour vision."""
    stops = ((58, 20, 110), (44, 84, 150), (24, 140, 134), (96, 176, 80), (206, 190, 40))
    place = min(share, 0.999) * (len(stops) - 1)
    return mix(stops[int(place)], stops[int(place) + 1], place % 1)
