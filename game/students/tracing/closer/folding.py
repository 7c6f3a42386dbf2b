"""A maze in a flat array, as in `maze[row * width + column]`, folded back into rows."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from game.maze.grid import MAX_SIZE
from game.students.tracing.grids import row_of
from game.students.tracing.records import BEGIN, END, SHORTEST_FLAT

SAMPLE = 200
_FLAT = re.compile(rf"{BEGIN}(?:([GSXB])(\d+)\t|(D))-(\d+)\t([^{END}]*){END}")
_SINGLES = re.compile(rf"{BEGIN}E(\d+)\t(\d+)\t(\d+){END}")


def width_of(indices: Sequence[int], length: int = 0) -> int | None:
    """The length of a row, if there is one with which each new index lies beside an earlier one."""
    order = list(dict.fromkeys(indices))[:SAMPLE]
    if len(order) < 4 or is_counting(order):
        return None
    gaps = Counter(abs(one - x) for n, one in enumerate(order) for x in order[max(0, n - 8) : n])

    def joined(width: int) -> int:
        earlier, count = set[int](), 0
        for index in order:
            count += any(index + step in earlier for step in (-1, 1, -width, width))
            earlier.add(index)
        return count

    def wholeness(width: int) -> tuple[int, ...]:
        left, pieces = set(order), 0
        while left:
            waiting, pieces = [left.pop()], pieces + 1
            for index in waiting:
                waiting += (near := left & {index + step for step in (-1, 1, -width, width)})
                left -= near
        stacked = len({*order} & {index + width for index in order})
        # Where a search takes diagonals, the widths next to the true one fit as well.
        return -pieces, stacked * (3 if length % width == 0 else 2)

    widths = (gap for gap, _count in gaps.most_common(30) if 2 < gap <= MAX_SIZE)
    best = max(widths, key=wholeness, default=None)
    return best if best and joined(best) >= max(3, 0.85 * len(order) - 4) else None


def is_counting(numbers: Sequence[int]) -> bool:
    """As do the end of a queue, and a loop that fills an array."""
    return sum(abs(b - a) == 1 for a, b in pairwise(numbers)) > 0.9 * (len(numbers) - 1)


def folded(output: bytes, stops_at_edge: bool) -> bytes:
    """The records, with the flat arrays that are walked as grids, and the others left out."""
    text = output.decode("latin-1")
    indices: dict[str, list[int]] = defaultdict(list)
    lengths: dict[str, int] = {}
    for kind, _place, whole, grid, rest in _FLAT.findall(text):
        if whole and grid not in lengths:
            lengths[grid] = len(row_of(rest))
        if kind in ("G", "S"):
            indices[grid].append(int(rest.split("\t")[1]))
    indices = {grid: _without_sweeps(used) for grid, used in indices.items()}
    widths = {
        x: width for x, used in indices.items() if (width := width_of(used, lengths.get(x, 0)))
    }
    largest = max(widths, key=lambda grid: len(set(indices[grid])), default="")
    width = widths.get(largest, 0)

    def fold(record: re.Match[str]) -> str:
        kind, place, _whole, grid, rest = record.groups()
        if not width or widths.get(grid) != width:
            return ""
        number = int(grid) + (1 << 32)
        if not kind:
            cells = [f"{cell}," for cell in row_of(rest)]
            rows = ("".join(cells[n : n + width]) for n in range(0, len(cells), width))
            return BEGIN + "\t".join([f"D{number}", *rows]) + END
        fields = rest.split("\t")
        if kind == "B":
            box = int(fields[1]) // width, 0, int(fields[3]) // width, width - 1
            return BEGIN + "\t".join(map(str, [f"B{place}", number, *box])) + END
        row, column = divmod(int(fields[1]), width)
        stop = f"{BEGIN}Zedge{END}" if kind == "X" and stops_at_edge else ""
        return f"{BEGIN}{kind}{place}\t{number}\t{row}\t{column}\t{fields[2]}{END}{stop}"

    text = _FLAT.sub(fold, text)
    if width:
        text = _with_positions_compared(text, width, set(indices[largest]))
    head, stop, _rest = text.partition(f"{BEGIN}Zedge{END}")
    return (head + stop).encode("latin-1")


def _without_sweeps(indices: list[int]) -> list[int]:
    """A plain loop may fill or print the array through the same function that the search uses."""
    runs = groupby(enumerate(indices), lambda pair: pair[1] - pair[0])
    stretches = ([index for _n, index in run] for _step, run in runs)
    return [index for run in stretches if len(run) < SHORTEST_FLAT for index in run]


def _with_positions_compared(text: str, width: int, touched: set[int]) -> str:
    """As in `here == goal`, where one side takes the indices that the search touches."""
    sides: dict[tuple[str, int], set[int]] = defaultdict(set)
    for place, one, other in _SINGLES.findall(text):
        sides[place, 0].add(int(one))
        sides[place, 1].add(int(other))
    places = {
        place
        for (place, _side), values in sides.items()
        if len(values) > 2 and max(values) >= width and len(values - touched) <= 1
    }

    def fold(record: re.Match[str]) -> str:
        one, other = (divmod(int(side), width) for side in record.groups()[1:])
        return f"{BEGIN}E{record[1]}\t{one}\t{other}{END}" if record[1] in places else ""

    return _SINGLES.sub(fold, text)
