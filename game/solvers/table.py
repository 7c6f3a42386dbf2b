"""Every built-in solver. Its row says all that code may ask of it: no code tests a solver's name.

What is left out of a row is not known, and then the game claims nothing about it.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from game.errors import LabirintoError, unknown_name
from game.i18n import N_, _
from game.maze.grid import SHAPES, SQUARE, Maze
from game.maze.steps import Search

# How a solver remembers where to go next, which also tells how to read its steps:
#   stack        VISIT pushes a tile and DEAD pops it
#   queue, heap  FRONTIER adds a neighbour of the tile last visited, and VISIT takes one out
#   walker       VISIT is a move of one tile, repeats included
Memory = Literal["stack", "queue", "heap", "walker"]

# Any but "nothing" also means that it finds a path whenever there is one, and never gives up.
Guarantee = Literal["nothing", "a path", "fewest moves", "lowest cost"]


class HeapOrder(NamedTuple):
    """Next is the lowest f = g_weight * g + h_weight * h, as in `best_first.py`.

    A tie goes to the lowest h, if h counts, and then to the first tile in reading order.
    """

    g_weight: int
    h_weight: int
    counts_mud: bool = True  # if not, g is a number of moves


class Solver(NamedTuple):
    name: str
    search: Callable[[Maze], Search]
    memory: Memory  # of someone else's program, a guess: its "queue" may be in any order
    title: str  # this and `about` are translated when they are shown
    about: str  # how it works, then what it guarantees
    turns_back: bool = False  # a walker that, on meeting its own trail, keeps the trail whole
    guarantee: Guarantee = "nothing"
    heap_order: HeapOrder | None = None
    holds_plainly: bool = False  # one stack or queue, which a student can keep on paper
    fills: bool = False  # it gives up tiles that it never entered
    uses_chance: bool = False
    is_built_in: bool = False
    shapes: tuple[str, ...] = SHAPES  # those that it can search

    @property
    def has_known_queue(self) -> bool:
        """Whether the tile that has waited longest is sure to be next."""
        return self.is_built_in and self.memory == "queue"


def _search_in_file(name: str) -> Callable[[Maze], Search]:
    """The function that is named like its file. It is imported when it first runs."""
    module = name.replace("-", "_")

    def search(maze: Maze) -> Search:
        steps: Search = getattr(import_module(f"game.solvers.{module}"), module)(maze)
        return steps

    return search


def _built_in(name: str, memory: Memory, title: str, about: str, **facts: Any) -> Solver:
    """`facts` are the other fields of `Solver`."""
    return Solver(name, _search_in_file(name), memory, title, about, is_built_in=True, **facts)


_ALL = (
    _built_in(
        "backtracking", "stack", N_("Backtracking"),
        N_("Goes as deep as it can and steps back when it is stuck. "
           "It finds a path if there is one, but seldom the shortest."),
        guarantee="a path", holds_plainly=True,
    ),
    _built_in(
        "wall-follower", "walker", N_("Wall follower"),
        N_("Keeps its right hand on the wall. "
           "It solves any maze without loops, but can circle an island and give up."),
    ),
    _built_in(
        "bfs", "queue", N_("Breadth-first"),
        N_("Spreads like a wave, nearest tiles first. Its path has the fewest moves."),
        guarantee="fewest moves", holds_plainly=True,
    ),
    _built_in(
        "dijkstra", "heap", N_("Dijkstra"),
        N_("Expands the tile that was cheapest to reach, so its wave slows down in mud. "
           "Its path has the lowest cost."),
        guarantee="lowest cost", heap_order=HeapOrder(g_weight=1, h_weight=0),
    ),
    _built_in(
        "astar", "heap", N_("A*"),
        N_("Adds a guess at the distance left to the cost so far, and expands the lowest sum. "
           "Its path has the lowest cost."),
        guarantee="lowest cost", heap_order=HeapOrder(g_weight=1, h_weight=1),
    ),
    _built_in(
        "greedy", "heap", N_("Greedy"),
        N_("Expands the tile that looks nearest to the goal. "
           "It finds a path if there is one, but pockets can fool it into a long one."),
        guarantee="a path", heap_order=HeapOrder(g_weight=0, h_weight=1),
    ),
    _built_in(
        "bidirectional", "queue", N_("Bidirectional"),
        N_("Sends one wave from the start and one from the goal until they touch. "
           "Its path has the fewest moves."),
        guarantee="fewest moves",
    ),
    _built_in(
        "iterative-deepening", "stack", N_("Iterative deepening"),
        N_("Backtracks again and again, allowed one move deeper each round. "
           "Its path has the fewest moves, at the price of much repeated work."),
        guarantee="fewest moves",
    ),
    _built_in(
        "dead-end-filling", "queue", N_("Dead-end filling"),
        N_("Fills every blind alley, then searches what is left. "
           "In a maze without loops, what is left is the path."),
        guarantee="fewest moves", fills=True,
    ),
    _built_in(
        "tremaux", "walker", N_("Trémaux"),
        N_("Chalks each passage that it takes, and turns back when it closes a loop. "
           "It finds a path if there is one, and walks no passage more than twice."),
        guarantee="a path",
        turns_back=True,
    ),
    _built_in(
        "flood-fill", "walker", N_("Flood fill"),
        N_("Walks downhill on a map of distances, and floods it again as it learns the walls. "
           "Like a micromouse, it finds a path if there is one without seeing the maze first."),
        guarantee="a path", shapes=(SQUARE, "hex", "triangle", "round"),
    ),
    _built_in(
        "pledge", "walker", N_("Pledge"),
        N_("Holds one course, and follows a wall only until its turns add up to zero. "
           "It gets away from islands, but can miss a goal that is not on the outer wall."),
        shapes=(SQUARE,),
    ),
    _built_in(
        "random-mouse", "walker", N_("Random mouse"),
        N_("Picks at random at every junction and remembers nothing. "
           "It guarantees nothing, and gives up when it has walked for too long."),
        uses_chance=True,
    ),
    _built_in(
        "jump-point", "heap", N_("Jump point"),
        N_("Works like A*, but leaps along straight lines and stops only where it could turn. "
           "Its path has the fewest moves."),
        guarantee="fewest moves", heap_order=HeapOrder(g_weight=1, h_weight=1, counts_mud=False),
        shapes=(SQUARE,),
    ),
)  # fmt: skip

SOLVERS: Mapping[str, Solver] = MappingProxyType({solver.name: solver for solver in _ALL})
DEFAULT_SOLVER = "backtracking"


def built_in_solver(name: str) -> Solver:
    if name.lower() not in SOLVERS:
        raise unknown_name(_("There is no solver “{name}”.").format(name=name), name, SOLVERS)
    return SOLVERS[name.lower()]


def solvers_for(shape: str) -> list[Solver]:
    return [solver for solver in _ALL if shape in solver.shapes]


def check_suits(solver: Solver, shape: str) -> None:
    if shape not in solver.shapes:
        message = _("“{name}” cannot search a maze of shape “{shape}”. These can: {names}.")
        names = ", ".join(each.name for each in solvers_for(shape))
        raise LabirintoError(message.format(name=solver.name, shape=shape, names=names))
