"""The assignments. A row says all that code may ask of one."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from game.errors import unknown_name
from game.i18n import N_, _

Measure = Literal["moves", "cost"]


class Assignment(NamedTuple):
    name: str
    title: str
    task: str
    advice: str
    least: Measure | None  # what the path must have least of; with None, any path will do
    has_mud: bool


_ROWS = (
    Assignment(
        "backtracking",
        N_("A way out of the maze"),
        N_("Find any path from the start to the destination."),
        N_(
            "Use backtracking: mark the tile that you stand on, and try each neighbour that is "
            "free and not yet marked. If none leads to the destination, take the tile off the "
            "path and go back."
        ),
        None,
        False,
    ),
    Assignment(
        "shortest",
        N_("The shortest way out of the maze"),
        N_("Find a path from the start to the destination with the fewest moves."),
        N_(
            "Use breadth-first search: keep a queue of tiles, and note from where you first "
            "reached each one. Then follow those notes back from the destination. A move onto "
            "mud counts as one, like any other."
        ),
        "moves",
        True,
    ),
    Assignment(
        "cheapest",
        N_("The cheapest way out of the maze"),
        N_("Find a path of the lowest cost: entering mud costs 3, and any other tile 1."),
        N_(
            "Use Dijkstra's algorithm: always go on from the tile that is cheapest to reach, and "
            "note from where you reached it. Then follow those notes back from the destination."
        ),
        "cost",
        True,
    ),
)
ASSIGNMENTS: Mapping[str, Assignment] = MappingProxyType({row.name: row for row in _ROWS})


def find_assignment(name: str) -> Assignment:
    if name.lower() not in ASSIGNMENTS:
        raise unknown_name(
            _("There is no assignment “{name}”.").format(name=name), name, ASSIGNMENTS
        )
    return ASSIGNMENTS[name.lower()]
