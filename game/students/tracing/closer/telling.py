"""Runs in the child process: numbers a Python program's objects, and reports what they hold."""

import enum
from collections.abc import Callable, Iterator, Sequence
from types import ModuleType
from typing import Any

from game.maze.grid import Position
from game.students.tracing.probe import attributes, token
from game.students.tracing.records import HOME, MOST_OBJECTS

MOST_LINKS, MOST_RESHOWN = 8, 1500
_PLAIN = frozenset({int, bool, str, float, type(None), list, tuple, dict, set})


class Objects:
    def __init__(self, put: Callable[[str], None], homes: dict[int, Position]) -> None:
        self._put, self._homes = put, homes
        self._numbers: dict[int, int] = {}
        self._all: list[Any] = []  # holding an object keeps its id() its own
        self._told: list[str] = []
        self._in_use: dict[int, int] = {}  # the depth of the call that may be changing each
        self._last_uses: dict[str, list[int]] = {}

    def use(self, head: str, values: Sequence[Any], depth: int) -> None:
        numbers = list(map(self._meet, values))
        for number in filter(None, numbers):
            self._in_use.setdefault(number, depth + (not head.endswith("()")))
        if any(numbers) and numbers != self._last_uses.get(head):
            self._show_new()
            self._last_uses[head] = numbers
            self._put("\t".join(map(str, [head, *numbers])))

    def settle(self, depth: int) -> None:
        """What the statements and calls that are now over have done to their objects."""
        while self._in_use and next(reversed(self._in_use.values())) > depth:
            self._show(self._in_use.popitem()[0])
            self._show_new()

    def show_all(self) -> None:
        for number in range(len(self._told)) if len(self._told) < MOST_RESHOWN else ():
            self._show(number + 1)
        self._show_new()

    def _show_new(self) -> None:
        while len(self._told) < len(self._all):
            self._told.append("")
            self._show(len(self._told))

    def _meet(self, value: Any) -> int:
        """Its number, or 0 if it is no object of the student's."""
        kind = type(value)
        if kind in _PLAIN:
            return 0
        if id(value) not in self._numbers and len(self._all) < MOST_OBJECTS:
            is_open = hasattr(kind, "__weakref__") or hasattr(kind, "__slots__")
            if is_open and not issubclass(kind, enum.Enum | tuple | type | ModuleType):
                self._all.append(value)
                self._numbers[id(value)] = len(self._all)
        return self._numbers.get(id(value), 0)

    def _show(self, number: int) -> None:
        one = self._all[number - 1]
        named = {HOME: self._homes[id(one)]} if id(one) in self._homes else {}
        fields = (x for pair in (named | attributes(one)).items() for x in self._fields(*pair))
        told = "".join(f"\t{field}" for field in fields)
        if told != self._told[number - 1]:
            self._told[number - 1] = told
            self._put(f"O{number}\t{type(one).__name__}{told}")

    def _fields(self, name: str, value: Any) -> Iterator[str]:
        if other := self._meet(value):
            yield f"{name}=@{other}"
        elif not issubclass(type(value), list | tuple | set | dict):
            yield f"{name}={token(value, False)}"
        elif len(value) <= MOST_LINKS:
            parts = list(value.values() if isinstance(value, dict) else value)
            inner = (x for part in parts if type(part) is tuple for x in part[:3])  # with a cost
            if links := "".join(f"@{x}" for x in map(self._meet, (*value, *parts, *inner)) if x):
                yield f"{name}=[{links}"
            elif len(parts) <= 4:
                yield from (f"{name}{n}={token(x, False)}" for n, x in enumerate(parts))
