"""What the game says of each shape. Their geometry is in `game/maze/shapes`."""

from collections.abc import Mapping
from types import MappingProxyType

from game.i18n import N_

SHAPE_TITLES: Mapping[str, str] = MappingProxyType(
    {
        "square": N_("Squares"),
        "hex": N_("Hexagons"),
        "triangle": N_("Triangles"),
        "round": N_("Rings"),
        "weave": N_("Bridges"),
    }
)
