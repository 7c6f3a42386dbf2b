"""Making a maze on which a program fails as small and as plain as it can be."""

from collections.abc import Callable, Iterator

from game.students.assignments.rows import (
    Rows,
    best_path,
    ends,
    is_walled_in,
    places,
    transposed,
    with_symbol,
)
from game.students.grading.suite import is_fair

SMALLEST_SIDE = 3
MOST_TILES = 40  # that are worth walling up one at a time


def size(rows: Rows) -> tuple[int, int, int]:
    return max(len(rows), len(rows[0]), 7), len(rows) * len(rows[0]), len(places(rows, " ~"))


def shrink(
    rows: Rows,
    fails: Callable[[Rows], bool],
    has_time: Callable[[], bool],
    expect: Callable[[list[Rows]], object] = len,
) -> Rows:
    """A wall all round is kept, as opening it could show another bug in this one's place.

    `expect` is told which mazes `fails` is likely to be asked about next.
    """
    tried = {rows}
    while True:
        untried = [smaller for smaller in dict.fromkeys(_simpler(rows)) if smaller not in tried]
        expect(untried)
        for smaller in untried:
            if not has_time():
                return rows
            tried.add(smaller)
            if is_fair(smaller) and fails(smaller):
                rows = smaller
                break
        else:
            return rows


def _simpler(rows: Rows) -> Iterator[Rows]:
    """The boldest first."""
    border, count = int(is_walled_in(rows)), max(len(rows), len(rows[0])) // 2
    while count:
        yield from _without_rows(rows, count, border)
        yield from map(transposed, _without_rows(transposed(rows), count, border))
        count = count // 2 if count > 3 else count - 1
    path = best_path(rows) or []
    aside = [tile for tile in places(rows, " ~") if tile not in path]
    yield with_symbol(rows, aside, "#")
    yield with_symbol(rows, places(rows, "~"), " ")
    if len(aside) > MOST_TILES:
        return
    for tile in aside:
        yield with_symbol(rows, [tile], "#")
    for tile in places(rows, "~"):
        yield with_symbol(rows, [tile], " ")


def _without_rows(rows: Rows, count: int, border: int) -> Iterator[Rows]:
    """An end that is cut away moves to the nearest floor."""
    if len(rows) - count < SMALLEST_SIDE:
        return
    last = len(rows) - border - count
    for first in (last, *range(border, last, count)):
        smaller = rows[:first] + rows[first + count :]
        for letter, (_row, column) in zip("ID", ends(rows), strict=True):
            if not places(smaller, letter):
                floor = [
                    (abs(r - first + 0.5) + abs(c - column), (r, c))
                    for r, c in places(smaller, " ~")
                ]
                smaller = with_symbol(smaller, [min(floor)[1]] if floor else [], letter)
        if len(places(smaller, "ID")) == 2:
            yield smaller
