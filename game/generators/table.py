"""Every generator, with what the game says about it."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.errors import unknown_name
from game.generators.aldous_broder import aldous_broder
from game.generators.backtracker import backtracker
from game.generators.binary_tree import binary_tree
from game.generators.caves import caves
from game.generators.classic import classic
from game.generators.division import division
from game.generators.eller import eller
from game.generators.growing_tree import growing_tree
from game.generators.hunt_and_kill import hunt_and_kill
from game.generators.kruskal import kruskal
from game.generators.prim import prim
from game.generators.rooms import rooms
from game.generators.scatter import scatter, scatter_once
from game.generators.sidewinder import sidewinder
from game.generators.spiral import spiral
from game.generators.wilson import wilson
from game.i18n import N_, _
from game.maze.chance import Chance
from game.maze.grid import SHAPES, SQUARE, Maze
from game.maze.steps import Carving

Carver = Callable[[Maze, Chance], Carving]


class Generator(NamedTuple):
    name: str
    carve: Carver
    title: str  # this and `about` are translated when they are shown
    about: str  # how it works, then what it guarantees
    default_size: tuple[int, int] = (41, 27)
    perfect: bool = True  # exactly one path between any two tiles
    builds_walls: bool = False  # it begins with an open room, not with solid wall
    needs_stretch: bool = True  # it leaves the spare line of an even size to `stretch`
    places_ends: bool = False
    carve_raw: Carver | None = None  # for a level that may have no path
    on_any_lattice: bool = False  # it digs through `lattice.py`, so it suits every shape and mask

    @property
    def shapes(self) -> tuple[str, ...]:
        return SHAPES if self.on_any_lattice else (SQUARE,)


_ALL = (
    Generator(
        "classic", classic, N_("Deitel's classic"),
        N_("Carves from a door in the left wall, two tiles at a time. "
           "Exactly one path leads to the door in the right wall."),
        default_size=(12, 12), needs_stretch=False, places_ends=True,
    ),
    Generator(
        "scatter", scatter, N_("The lesson's board"),
        N_("Makes each tile a wall, three times in ten. "
           "A board with no path is drawn again, unless you ask to keep it."),
        default_size=(10, 10), perfect=False, builds_walls=True, needs_stretch=False,
        places_ends=True, carve_raw=scatter_once,
    ),
    Generator(
        "backtracker", backtracker, N_("Backtracker"),
        N_("Tunnels at random and steps back when it is stuck. "
           "It makes long winding corridors, with no loops."),
        on_any_lattice=True,
    ),
    Generator(
        "prim", prim, N_("Prim"),
        N_("Grows like a crystal, adding a random cell along its edge. "
           "It makes many short dead ends, with no loops."),
        on_any_lattice=True,
    ),
    Generator(
        "kruskal", kruskal, N_("Kruskal"),
        N_("Opens random walls between parts that are not yet joined. "
           "It makes many junctions, with no loops."),
        on_any_lattice=True,
    ),
    Generator(
        "wilson", wilson, N_("Wilson"),
        N_("Walks at random until it meets the maze, then digs that walk without its loops. "
           "Every maze without loops is equally likely."),
        on_any_lattice=True,
    ),
    Generator(
        "aldous-broder", aldous_broder, N_("Aldous-Broder"),
        N_("Wanders at random and digs whenever it enters a new cell. "
           "Every maze without loops is equally likely, but the last cells take long to find."),
        on_any_lattice=True,
    ),
    Generator(
        "hunt-and-kill", hunt_and_kill, N_("Hunt and kill"),
        N_("Tunnels until it is stuck, then hunts row by row for a new place to dig. "
           "It makes long corridors, with no loops."),
        on_any_lattice=True,
    ),
    Generator(
        "growing-tree", growing_tree, N_("Growing tree"),
        N_("Digs on from its newest cell, but often branches off from a recent one. "
           "It makes a long path with many choices, and no loops."),
        on_any_lattice=True,
    ),
    Generator(
        "eller", eller, N_("Eller"),
        N_("Makes one row at a time, remembering only which of its cells are joined. "
           "The last row joins them all, with no loops."),
    ),
    Generator(
        "sidewinder", sidewinder, N_("Sidewinder"),
        N_("Cuts each row into runs and gives each run one way up. "
           "It has no loops, and its top row is one long corridor."),
    ),
    Generator(
        "binary-tree", binary_tree, N_("Binary tree"),
        N_("Tosses a coin at each cell, to open it upward or to the left. "
           "It has no loops, and every path leans towards the top left corner."),
    ),
    Generator(
        "division", division, N_("Recursive division"),
        N_("Splits a room by a wall with one gap, then splits both halves. "
           "It makes long straight walls, with no loops."),
        builds_walls=True,
    ),
    Generator(
        "caves", caves, N_("Caves"),
        N_("Scatters rubble, then lets each tile become what most of its neighbours are. "
           "Tunnels link the caves, so that all of them can be reached."),
        default_size=(61, 41), perfect=False, builds_walls=True, needs_stretch=False,
    ),
    Generator(
        "rooms", rooms, N_("Rooms"),
        N_("Places rooms and fills the space between them with corridors. "
           "Every room has at least two doors, so there are loops."),
        perfect=False,
    ),
    Generator(
        "spiral", spiral, N_("Spiral"),
        N_("Digs a coil with breaks in it, then joins the pieces at random. "
           "Its corridors wind around the middle, with no loops."),
    ),
)  # fmt: skip

GENERATORS: Mapping[str, Generator] = MappingProxyType({each.name: each for each in _ALL})


def find_generator(name: str) -> Generator:
    if name.lower() not in GENERATORS:
        complaint = _("There is no generator “{name}”.").format(name=name)
        raise unknown_name(complaint, name, GENERATORS)
    return GENERATORS[name.lower()]


def generators_for(shape: str, masked: bool = False) -> list[Generator]:
    return [each for each in _ALL if each.on_any_lattice or (shape in each.shapes and not masked)]
