"""What is known of a program before it runs: the places in it that report, by number."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.students.programs.source import Source
from game.students.tracing.recording import Line

# How a cell is used. SWEEP is any use that is no step of a search: a plain loop over the rows or
# columns, as when a board is filled or printed, or an index that is written as a number.
STORE, SWEEP, ADDRESS, THROWS, MADE = 1, 2, 4, 8, 16


@dataclass(eq=False)
class Function:
    name: str
    parameters: list[str]
    callees: set[str] = field(default_factory=set)


@dataclass(eq=False)
class Loop:
    kind: Literal["while", "for", "sweep"]
    counter: str | None = None  # the variable, if it counts rows or columns from one end
    reads_input: bool = False
    is_quiet: bool = False  # it only goes over a grid, and is shown as one statement


class Place(NamedTuple):
    line: Line
    function: Function | None
    loops: tuple[Loop, ...]  # around it in its function, outermost first


class Places:
    def __init__(
        self, sources: Sequence[Source], is_close: bool, unwatched: frozenset[str] = frozenset()
    ) -> None:
        """A close look also watches what a search with no `grid[row][column]` would use."""
        self.all: list[Place] = []
        self.is_close = is_close
        self.unwatched = unwatched  # functions, by name
        self._code = {source.name: source.code.split("\n") for source in sources}

    def code_at(self, line: Line) -> str:
        """With no comment and no string."""
        return "".join(self._code[line.file][line.number - 1 : line.number])

    def add(self, place: Place) -> int:
        self.all.append(place)
        return len(self.all) - 1

    def cycles(self) -> dict[str, frozenset[str]]:
        """For each function that may call itself, the names of those that take part."""
        callees: dict[str, set[str]] = {}
        for function in {place.function for place in self.all if place.function}:
            callees.setdefault(function.name, set()).update(function.callees)
        reaches = {name: _reachable(name, callees) for name in callees}
        return {
            name: frozenset(other for other in reached if name in reaches[other])
            for name, reached in reaches.items()
            if name in reached
        }


def _reachable(name: str, callees: dict[str, set[str]]) -> set[str]:
    reached, waiting = set(), [name]
    while waiting:
        for callee in callees[waiting.pop()]:
            if callee in callees and callee not in reached:
                reached.add(callee)
                waiting.append(callee)
    return reached
