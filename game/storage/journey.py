"""The journey's section of the progress file: stars, totals, and a maze left half walked."""

from typing import Any, NamedTuple

from game.storage.disk import Json, is_integer
from game.storage.document import Document

SECTION = "journey"
_MOST_DIGITS = 6  # of a level's number


class LevelRecord(NamedTuple):
    stars: int  # the most that any win earned
    seconds: int | None  # the quickest win with three stars


class Totals(NamedTuple):
    """Over the mazes that were won without being shown the way."""

    mazes: int = 0
    moves: int = 0
    beaten: int = 0  # those in which backtracking did worse


class Bookmark(NamedTuple):
    number: int
    seed: int
    code: str  # to tell if a later version has changed that level
    route: str  # a digit a move
    seconds: int
    hints: int
    solver_used: bool
    answer_seen: bool


def _is_level(number: str, record: Any) -> bool:
    return (
        number.isascii()
        and number.isdigit()
        and len(number) <= _MOST_DIGITS
        and isinstance(record, dict)
        and is_integer(record.get("stars"), 1, 3)
        and is_integer(record.get("seconds", 0), 0)
    )


def _is_totals(totals: Any) -> bool:
    return isinstance(totals, dict) and all(is_integer(totals.get(n), 0) for n in Totals._fields)


def _is_bookmark(mark: Any) -> bool:
    return (
        isinstance(mark, dict)
        and is_integer(mark.get("number"), 1, 10**_MOST_DIGITS)
        and all(is_integer(mark.get(name), 0) for name in ("seed", "seconds", "hints"))
        and all(isinstance(mark.get(name), str) for name in ("code", "route"))
        and not mark["route"].strip("0123456789")
        and all(isinstance(mark.get(name), bool) for name in ("solver_used", "answer_seen"))
    )


def salvage(section: Json) -> Json:
    tests = {
        "levels": lambda levels: isinstance(levels, dict),
        "totals": _is_totals,
        "bookmark": _is_bookmark,
    }
    valid = {name: part for name, part in section.items() if name not in tests or tests[name](part)}
    if "levels" in valid:
        valid["levels"] = {n: best for n, best in valid["levels"].items() if _is_level(n, best)}
    return valid


class JourneyBook:
    """Every change is saved at once."""

    def __init__(self, document: Document) -> None:
        self._document = document

    @property
    def _section(self) -> Json:
        section: Json = self._document.data.get(SECTION, {})
        return section

    def levels(self) -> dict[int, LevelRecord]:
        """Those that were won, by number."""
        levels = self._section.get("levels", {}).items()
        return {int(n): LevelRecord(best["stars"], best.get("seconds")) for n, best in levels}

    def furthest(self) -> int:
        """The level after the last that was won."""
        return max(self.levels(), default=0) + 1

    def totals(self) -> Totals:
        totals = self._section.get("totals", {})
        return Totals(*(totals.get(name, 0) for name in Totals._fields))

    def record_win(self, number: int, stars: int, seconds: int, adds: Totals) -> None:
        def keep_best(data: Json) -> None:
            section = data.setdefault(SECTION, {})
            best = section.setdefault("levels", {}).setdefault(str(number), {"stars": stars})
            best["stars"] = max(best["stars"], stars)
            if stars == 3:
                best["seconds"] = min(best.get("seconds", seconds), seconds)
            totals = section.setdefault("totals", Totals()._asdict())
            for name, more in adds._asdict().items():
                totals[name] += more
            section.pop("bookmark", None)

        self._document.change(keep_best)

    def bookmark(self) -> Bookmark | None:
        mark = self._section.get("bookmark")
        return Bookmark(*map(mark.get, Bookmark._fields)) if mark else None

    def keep_bookmark(self, mark: Bookmark | None) -> None:
        def keep(data: Json) -> None:
            data.get(SECTION, {}).pop("bookmark", None)
            if mark:
                data.setdefault(SECTION, {})["bookmark"] = mark._asdict()

        if mark != self.bookmark():
            self._document.change(keep)

    def ending_seen(self) -> bool:
        return self._section.get("ending_seen") is True

    def note_ending_seen(self) -> None:
        if not self.ending_seen():
            self._document.change(
                lambda data: data.setdefault(SECTION, {}).update(ending_seen=True)
            )

    def where_left(self) -> int:
        """The level that Play opens."""
        mark = self.bookmark()
        return mark.number if mark else self.furthest()
