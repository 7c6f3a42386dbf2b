"""Every shape but the square, whose walls are tiles. Code asks the row, and never tests a name."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.maze.shapes.hexagons import Hexagons
from game.maze.shapes.rings import Rings
from game.maze.shapes.squares import Squares
from game.maze.shapes.tiling import Tiling
from game.maze.shapes.triangles import Triangles

MAX_CELLS = 300_000  # of a maze with thin walls or a mask


class Shape(NamedTuple):
    tiling: type[Tiling]
    has_bridges: bool = False


THIN_SHAPES: Mapping[str, Shape] = MappingProxyType(
    {
        "hex": Shape(Hexagons),
        "triangle": Shape(Triangles),
        "round": Shape(Rings),
        "weave": Shape(Squares, has_bridges=True),
    }
)
