"""The program's objects, as a close look reports them: what each field held at any time."""

from bisect import bisect_left
from collections.abc import Iterable

Fields = dict[str, str]  # each holds a cell, or links, as `records.py` writes them


class Heap:
    """Times are counted in records."""

    def __init__(self) -> None:
        self.classes: dict[int, str] = {}  # of each object, the oldest first
        self.born: dict[int, int] = {}
        self._history: dict[int, dict[str, list[tuple[int, str]]]] = {}

    def show(self, time: int, number: int, kind: str, fields: Iterable[str]) -> None:
        self.classes.setdefault(number, kind)
        self.born.setdefault(number, time)
        history = self._history.setdefault(number, {})
        for name, _sign, value in (field.partition("=") for field in fields):
            values = history.setdefault(name, [])
            if not values or values[-1][1] != value:
                values.append((time, value))

    def at(self, time: int, number: int) -> Fields:
        """An object that is younger than that is given as it was once it had been made."""
        history = self._history.get(number, {})
        if self.born.get(number, 0) >= time:
            return {name: values[:2][-1][1] for name, values in history.items()}
        return {
            name: values[before - 1][1]
            for name, values in history.items()
            if (before := bisect_left(values, (time, "")))
        }


def links_in(value: str) -> list[int]:
    return [int(link) for link in value.split("@")[1:]]
