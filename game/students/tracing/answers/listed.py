"""A path that is printed as its positions or as its moves."""

from collections.abc import Iterator
from itertools import product

from game.maze.grid import Position
from game.students.runs.headings import HeadingLog
from game.students.runs.positions import Numbering, PositionLog
from game.students.tracing.answers.charts import Chart
from game.students.tracing.geometry import around

SHORTEST = 5  # tiles; fewer may fit a maze by chance
MOST_LISTS = 20  # from the last


class PrintedLists:
    def __init__(self, text: str, is_diagonal: bool) -> None:
        positions, self._headings = PositionLog(), HeadingLog()
        for line in text.split("\n"):
            positions.feed(line)
            self._headings.feed(line)
        runs: list[list[Position]] = [[]]
        for pair in positions.pairs:
            if runs[-1] and pair not in (runs[-1][-1], *around(runs[-1][-1], is_diagonal)):
                runs.append([])
            runs[-1] += [] if runs[-1][-1:] == [pair] else [pair]
        self._runs = [run for run in runs if len(run) >= SHORTEST - 2][-MOST_LISTS:]

    def paths(self, chart: Chart) -> Iterator[list[Position]]:
        numberings = [Numbering(first, base) for base in (0, 1, -1) for first in (False, True)]
        walks = [list(map(way.position, run)) for way, run in product(numberings, self._runs)]
        for start in chart.ends[:8]:
            walks += self._headings.walks_from(start, MOST_LISTS)
        for walk in walks:
            if not chart.free.issuperset(walk):
                continue
            for start, goal in product(chart.ends_near(walk[0]), chart.ends_near(walk[-1])):
                path = [start] * (start != walk[0]) + walk + [goal] * (goal != walk[-1])
                if chart.may_join(start, goal) and len(set(path)) >= SHORTEST:
                    yield path
