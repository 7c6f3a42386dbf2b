"""The probe of the close look at a Python program: lists, dictionaries and sets report too."""

import enum
from collections import Counter
from collections.abc import Sequence
from typing import Any

from game.maze.grid import Position
from game.students.tracing import probe
from game.students.tracing.closer.telling import MOST_RESHOWN, Objects
from game.students.tracing.geometry import rook_steps
from game.students.tracing.probe import STORE, SWEEP, Cell, Probe, is_grid, is_row, is_whole, token
from game.students.tracing.records import LISTED, MOST_CELLS, MOST_SWEPT, SHORTEST_FLAT, UNLISTED

_COLLECTIONS = (dict, set, frozenset, list, tuple)
_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))


def main(script: str, arguments: Sequence[str]) -> None:
    probe.main(script, arguments, CloseProbe)


class Item:
    """Stands for `items[key]` on either side of an assignment."""

    def __init__(self, probe: "CloseProbe", place: int, use: int, items: Any, key: Any) -> None:
        self.probe, self.place, self.use, self.items, self.key = probe, place, use, items, key

    @property
    def value(self) -> Any:
        number = self.probe.touch_item(self.place, self.use & ~STORE, self.items, self.key)
        value = self.items[self.key]
        if number:
            self.probe.put(f"G{self.place}\t{number}\t0\t{self.key}\t{token(value)}")
        return value

    @value.setter
    def value(self, value: Any) -> None:
        number = self.probe.touch_item(self.place, self.use, self.items, self.key)
        self.items[self.key] = value
        if number:
            self.probe.put(f"S{self.place}\t{number}\t0\t{self.key}\t{token(value)}")


class CloseProbe(Probe):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._rows: dict[int, tuple[Any, int]] = {}  # as after `row = maze[r]`
        self._homes: dict[int, Position] = {}  # where in a grid each object lies
        self._met: dict[int, tuple[Any, int]] = {}  # collections, with their numbers
        self._shown: set[int] = set()  # those of them that were looked at in this part
        self._places: set[int] = set()
        self._swept: Counter[int] = Counter()
        self._objects = Objects(self.put, self._homes)

    def line(self, place: int) -> None:
        if not self._muted:
            self._objects.settle(self._depth)
        super().line(place)

    def passed(self, place: int, *arguments: Any) -> None:
        self._use(f"U{place}\t()", arguments)

    def changed(self, place: int, name: str, owner: Any) -> Any:
        self._use(f"U{place}\t{name}", [owner])
        return owner

    def keep(self, place: int, value: Any) -> Any:
        self._use(f"U{place}\t+", value[:4] if type(value) is tuple else [value])
        return super().keep(place, value)

    def _compare(self, place: int, one: Any, other: Any) -> None:
        self._use(f"Q{place}", [one, other])
        super()._compare(place, one, other)

    def _use(self, head: str, values: Sequence[Any]) -> None:
        if not self._muted:
            self._objects.use(head, values, self._depth)

    def round(self, place: int) -> None:
        self._show_again(place)
        super().round(place)

    def enter(self, place: int, *arguments: Any) -> None:
        if place not in self._places:
            for argument in arguments:
                self.made(argument)
        self._show_again(place)
        super().enter(place, *arguments)

    def _show_again(self, place: int) -> None:
        """Cells that are objects change unseen, so each new part of the program gets a picture."""
        if place not in self._places and not self._muted:
            self._places.add(place)
            self._objects.show_all()
            self._shown = {x for x in self._shown if len(self._met[x][0]) > MOST_RESHOWN}
            for seen in list(self._grids.values())[:20]:
                if seen.number > 0 and is_grid(seen.grid):
                    self._show(seen)

    def _show(self, seen: probe.Seen) -> None:
        super()._show(seen)
        for r, row in enumerate(seen.grid):
            if is_row(row) and len(row) and _is_object(row[0]):
                self._homes |= {id(cell): (r, c) for c, cell in enumerate(row)}

    def _describe(self, value: Any) -> str:
        home = _is_object(value) and self._homes.get(id(value))
        return f"{type(value).__name__}{home}" if home else super()._describe(value)

    def _may_be_position(self, value: Any) -> bool:
        return is_whole(value) or id(value) in self._homes or super()._may_be_position(value)

    def made(self, grid: Any) -> Any:
        if self._muted or id(grid) in self._shown or not isinstance(grid, _COLLECTIONS):
            return grid
        is_new = id(grid) not in self._met
        if len(self._met) < 500 or not is_new:
            _grid, number = self._met.setdefault(id(grid), (grid, MOST_CELLS + len(self._met)))
            self._shown.add(id(grid))
            # A short one holds directions, or the neighbours of a place.
            may_be_maze = len(grid) > 4 and (is_new or _may_be_graph(grid))
            if rows := may_be_maze and _picture_of_positions(_by_position(grid) or grid):
                self.put("\t".join([f"D{number}", *rows]))
            elif is_new:
                super().made(grid)
        return grid

    def item(self, place: int, use: int, items: Any, key: Any) -> Item | Cell:
        if is_whole(key) and is_grid(items) and 0 <= key < len(items):
            self._rows[id(items[key])] = items, key
        grid, row = self._rows.get(id(items), ((), 0))
        if row < len(grid) and grid[row] is items:
            return Cell(self, place, use, grid, row, key, False)
        return Item(self, place, use, items, key)

    def touch(self, place: int, use: int, grid: Any, row: Any, column: Any) -> int:
        number = super().touch(place, use, grid, row, column)
        if self._muted or not (is_whole(row) and is_whole(column) and is_grid(grid)):
            self.made(grid)
        elif use & SWEEP and self._swept[place] < MOST_SWEPT and 0 <= row < len(grid):
            self._swept[place] += 1
            if is_row(grid[row]) and 0 <= column < len(grid[row]):
                seen = self._seen(grid)
                if self._swept[place] == 1 and not seen.is_shown:
                    self._show(seen)
                letter = "W" if use & STORE else "P"
                self.put(
                    f"{letter}{place}\t{seen.number}\t{row}\t{column}\t{token(grid[row][column])}"
                )
        return number

    def touch_item(self, place: int, use: int, items: Any, key: Any) -> int:
        """The number of a flat array, if this use of it is to be reported, else 0."""
        if self._muted:
            return 0
        if isinstance(items, dict):
            self.made(items)
            if use == STORE:
                self.keep(place, key)
        if not (is_row(items) and is_whole(key)) or len(items) < SHORTEST_FLAT or is_grid(items):
            return 0
        seen = self._seen(items)
        seen.number = -abs(seen.number)
        if use & SWEEP:
            seen.is_shown = seen.is_shown and not use & STORE
            return 0
        if not seen.is_shown:
            seen.is_shown = True
            self.put(f"D{seen.number}\t" + "".join(f"{token(x)}," for x in items[:MOST_CELLS]))
        if 0 <= key < len(items):
            return seen.number
        self.put(f"X{place}\t{seen.number}\t0\t{key}\t")
        return 0


def _is_object(value: Any) -> bool:
    """Of a class of the student's, and not one that many cells share."""
    has_fields = hasattr(type(value), "__weakref__") or hasattr(type(value), "__slots__")
    return has_fields and not isinstance(value, enum.Enum | tuple)


def _may_be_graph(items: Any) -> bool:
    """Other collections that grow are marks."""
    first = next(iter(items.values() if isinstance(items, dict) else items))
    return isinstance(first, list | set | dict)


def _by_position(rooms: Any) -> dict[tuple[int, int], list[tuple[int, int]]] | None:
    """A graph of numbered rooms, if they were numbered row by row on a grid."""
    doors = rooms if isinstance(rooms, dict) else dict(enumerate(rooms))
    for room, others in doors.items():
        if not (isinstance(others, _COLLECTIONS) and 0 < len(others) <= 4):
            return None
        if not all(map(is_whole, (room, *others))):
            return None
    first = min(doors)
    width = max(abs(other - room) for room, others in doors.items() for other in others)
    if width < 3 or len(doors) % width or max(doors) - first + 1 != len(doors):
        return None
    graph = {
        divmod(room - first, width): [divmod(x - first, width) for x in doors[room]]
        for room in doors
    }
    is_grid_like = all(rook_steps(at, near) == 1 for at in graph for near in graph[at])
    return graph if is_grid_like else None


def _is_position(value: Any) -> bool:
    is_pair = isinstance(value, tuple) and len(value) == 2
    return is_pair and all(is_whole(part) and 0 <= part < 1000 for part in value)


def _picture_of_positions(items: Any) -> list[str]:
    """A set of walls, or a dictionary by row and column, as the rows of a grid."""
    if not all(map(_is_position, items)):
        return []
    height, width = (max(at[axis] for at in items) + 1 for axis in (0, 1))
    cells = {at: _entry(at, items[at]) if isinstance(items, dict) else LISTED for at in items}
    if len(cells) < (height - 1) * (width - 1) and len({x[:6] for x in cells.values()}) == 1:
        cells = dict.fromkeys(cells, LISTED)  # the walls are the cells that it leaves out
    return ["".join(f"{cells.get((r, c), UNLISTED)}," for c in range(width)) for r in range(height)]


def _entry(at: tuple[int, int], value: Any) -> str:
    """A list of neighbours tells which sides are open."""
    if isinstance(value, _COLLECTIONS) and all(map(_is_position, value)):
        sides = ((at[0] + down, at[1] + right) in value for down, right in _SIDES)
        return "|".join(["wsides", *map(token, sides)])
    return token(value)
