"""Runs in the child process, and reports what a rewritten Python program does. See `records.py`."""

import builtins
import contextlib
import enum
import io
import os
import sys
import threading
import traceback
from collections.abc import Iterable, Sequence
from types import MemberDescriptorType
from typing import Any, NoReturn

from game.students.programs.child import run_script
from game.students.tracing.records import BEGIN, END, MOST_CALLS, MOST_CELLS, MOST_RECORDS, NAME

STORE, SWEEP = 1, 2  # as in rewriting/places.py
OWN_CALLS = 20  # what reporting adds to the depth of the stack
_PLAIN = {ord(letter): "_" for letter in ",*|"} | dict.fromkeys(range(32), "_")


def main(script: str, arguments: Sequence[str], kind: "type[Probe] | None" = None) -> None:
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(line_buffering=False, write_through=False)
    probe = vars(builtins)[NAME] = (kind or Probe)(sys.stdout)
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_CALLS)
    try:
        run_script(script, arguments)
    except Exception as error:
        for frame, _line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == script:
                probe.show_untouched(frame.f_locals.values())
        raise


class Seen:
    def __init__(self, grid: Any, number: int) -> None:
        self.grid, self.number = grid, number  # holding the grid keeps its id() its own
        self.first_row: Any = None
        self.is_shown = False
        self.swept: dict[int, list[int]] = {}


class Cell:
    """Stands for `grid[row][column]` on either side of an assignment."""

    __slots__ = ("column", "grid", "is_matrix", "place", "probe", "row", "use")

    def __init__(
        self, probe: "Probe", place: int, use: int, grid: Any, row: Any, column: Any, matrix: bool
    ) -> None:
        self.probe, self.place, self.use, self.is_matrix = probe, place, use, matrix
        self.grid, self.row, self.column = grid, row, column

    @property
    def value(self) -> Any:
        grid, row, column = self.grid, self.row, self.column
        number = self.probe.touch(self.place, self.use & ~STORE, grid, row, column)
        value = grid[row, column] if self.is_matrix else grid[row][column]
        if number:
            self.probe.put(f"G{self.place}\t{number}\t{row}\t{column}\t{token(value)}")
        return value

    @value.setter
    def value(self, value: Any) -> None:
        grid, row, column = self.grid, self.row, self.column
        number = self.probe.touch(self.place, self.use, grid, row, column)
        if self.is_matrix:
            grid[row, column] = value
        else:
            grid[row][column] = value
        if number:
            self.probe.put(f"S{self.place}\t{number}\t{row}\t{column}\t{token(value)}")
        elif self.is_matrix:
            self.probe.keep(self.place, (row, column))


class Probe:
    def __init__(self, out: io.TextIOWrapper) -> None:
        self._out, self._thread = out, threading.get_ident()
        self._grids: dict[int, Seen] = {}
        self._records = self._depth = self._muted = 0
        self._result = "R"

    def put(self, record: str) -> None:
        if self._muted:
            return
        self._records += 1
        if self._records > MOST_RECORDS:
            self._stop("length")
        self._out.write(f"{BEGIN}{record}{END}")

    def _stop(self, why: str) -> NoReturn:
        self._out.write(f"{BEGIN}Z{why}{END}")
        self._out.flush()
        os._exit(0)

    def line(self, place: int) -> None:
        self.put(f"L{place}")

    def round(self, place: int) -> None:
        self.put(f"N{place}")

    def enter(self, place: int, *arguments: Any) -> None:
        if threading.get_ident() != self._thread:
            self._stop("threads")
        self._depth += 1
        if self._depth > MOST_CALLS:
            self._stop("depth")
        self.put("\t".join([f"C{place}", *map(self._describe, arguments)]))

    def result(self, value: Any) -> Any:
        self._result = "R" + ("" if value is None else describe(value))
        return value

    def thrown(self) -> None:
        self._result = "T"

    def leave(self) -> None:
        self._depth -= 1
        self.put(self._result)
        self._result = "R"

    def pair(self, place: int, sides: Any) -> bool:
        """`sides` gives what is about to be compared, which may fail where the program does not."""
        self._muted += 1
        try:
            one, other = sides()
        except Exception:
            one = other = None
        self._muted -= 1
        self._compare(place, one, other)
        return True

    def _compare(self, place: int, one: Any, other: Any) -> None:
        if self._may_be_position(one) and self._may_be_position(other):
            self.put(f"E{place}\t{self._describe(one)}\t{self._describe(other)}")

    def keep(self, place: int, value: Any) -> Any:
        if self._may_be_position(value):
            self.put(f"K{place}\t{self._describe(value)}")
        return value

    def _describe(self, value: Any) -> str:
        return describe(value)

    def _may_be_position(self, value: Any) -> bool:
        if isinstance(value, tuple | list):
            return 2 <= len(value) <= 4
        if isinstance(value, str):
            return len(value) < 10 and sum(map(str.isdigit, value)) >= 2
        return not isinstance(value, int | enum.Enum) and bool(attributes(value))

    def made(self, grid: Any) -> Any:
        if not self._muted and is_grid(grid):
            self._show(self._seen(grid))
        return grid

    def show_untouched(self, values: Iterable[Any]) -> None:
        """A search may crash before it has read its maze."""
        for value in values:
            if id(value) not in self._grids:
                self.made(value)

    def at(self, place: int, use: int, grid: Any, row: Any, column: Any, matrix: bool) -> Cell:
        return Cell(self, place, use, grid, row, column, matrix)

    def touch(self, place: int, use: int, grid: Any, row: Any, column: Any) -> int:
        """The grid's number if this use of it is to be reported, else 0."""
        if self._muted or not (is_whole(row) and is_whole(column) and is_grid(grid)):
            return 0
        seen = self._seen(grid)
        is_inside = 0 <= row < len(grid) and is_row(grid[row]) and 0 <= column < len(grid[row])
        if is_inside and use & SWEEP:
            box = seen.swept.get(place)
            if box is None or [row, column] == box[:2]:
                box = [row, column, row, column]
            top, left, bottom, right = box
            box = [min(top, row), min(left, column), max(bottom, row), max(right, column)]
            seen.swept[place] = box
            seen.is_shown = seen.is_shown and not use & STORE
            return 0
        if not seen.is_shown or (isinstance(grid, list) and grid[0] is not seen.first_row):
            self._show(seen)
        if is_inside:
            return seen.number
        if not (use & SWEEP and min(row, column) < 0):  # as in grid[-1][column]
            if use & SWEEP:
                self.line(place)  # a plain loop reports no lines
            self.put(f"X{place}\t{seen.number}\t{row}\t{column}\t")
        return 0

    def _seen(self, grid: Any) -> Seen:
        if id(grid) not in self._grids:
            self._grids[id(grid)] = Seen(grid, len(self._grids) + 1)
        return self._grids[id(grid)]

    def _show(self, seen: Seen) -> None:
        seen.is_shown, seen.first_row = True, seen.grid[0]
        for place, box in seen.swept.items():
            self.put("\t".join(map(str, [f"B{place}", seen.number, *box])))
        rows = seen.grid[: MOST_CELLS // max(1, len(seen.first_row))]
        cells = ("".join(f"{token(one)}," for one in row) if is_row(row) else "" for row in rows)
        self.put("\t".join([f"D{seen.number}", *cells]))


def _is_numpys(value: Any) -> bool:
    return type(value).__module__ == "numpy"


def is_whole(value: Any) -> bool:
    return type(value) is int or (_is_numpys(value) and "int" in type(value).__name__)


def is_row(value: Any) -> bool:
    return type(value) in (list, str, tuple, bytearray) or (_is_numpys(value) and value.ndim == 1)


def is_grid(value: Any) -> bool:
    if type(value) in (list, tuple):
        return bool(value) and is_row(value[0])
    return _is_numpys(value) and value.ndim == 2 and len(value) > 0


def attributes(value: Any) -> dict[str, Any]:
    """Of an object of the student's, read without running any of their code."""
    if callable(value):
        return {}
    with contextlib.suppress(AttributeError):
        return dict(object.__getattribute__(value, "__dict__"))
    slots = {}
    for kind in reversed(type(value).__mro__):
        for name, slot in vars(kind).items() if "__slots__" in vars(kind) else ():
            if isinstance(slot, MemberDescriptorType):
                with contextlib.suppress(AttributeError):
                    slots[name] = slot.__get__(value)
    return slots


def token(value: Any, opens_objects: bool = True) -> str:
    if type(value) is int:
        return str(value) if abs(value) < 1 << 62 else "?"
    if isinstance(value, enum.Enum):
        return f"w{value.name}"
    if isinstance(value, str):
        text = value.strip() or value or " "
        return f"c{ord(text[0])}" if len(set(text)) == 1 else f"w{text[:20].translate(_PLAIN)}"
    if _is_numpys(value) and value.ndim == 0:
        return token(value.item())
    if isinstance(value, float):
        return str(int(value)) if abs(value) < 1e15 else "winf"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if type(value) in (dict, list, tuple) and len(value) == 4:  # a wall on each side, maybe
        sides = list(value.values() if type(value) is dict else value)
        if all(type(side) in (bool, int) and side in (0, 1) for side in sides):
            return "|".join(["wsides", *map(token, sides)])
    if opens_objects and type(value) is dict and len(value) < 8:
        return "|".join(["wdict", *(token(part, False) for part in value.values())])
    if opens_objects and (parts := attributes(value)):
        return "|".join([f"w{type(value).__name__}", *(token(x, False) for x in parts.values())])
    return "?"


def describe(value: Any, levels: int = 2) -> str:
    kind = type(value)
    if kind is int and abs(value) >= 1 << 62:
        return "int"
    if value is None or kind in (int, bool, float):
        return repr(value)
    if kind is str:
        return repr(value if len(value) <= 24 else value[:24] + "…")
    if isinstance(value, enum.Enum):
        return value.name
    if _is_numpys(value) and getattr(value, "ndim", 1) == 0:
        return describe(value.item())
    if isinstance(value, tuple | list):
        is_flat = kind is not list or all(map(is_whole, value[:4]))
        if len(value) > 4 or not levels or not is_flat:
            return "[…]" if isinstance(value, list) else "(…)"
        inside = ", ".join(describe(item, levels - 1) for item in value)
        return f"[{inside}]" if isinstance(value, list) else f"({inside})"
    parts = [
        f"{name}={describe(part, levels - 1)}"
        for name, part in (attributes(value).items() if levels else ())
        if part is not None and type(part) is not kind
    ]
    return f"{kind.__name__}({', '.join(parts[:4])})" if parts else kind.__name__
