"""Predicting the flood fill, from the distances on the map that it knows so far."""

from collections import deque

from game.i18n import _, number
from game.maze.grid import WALL
from game.teaching.prediction import Prediction

_MARGIN = 8  # tiles that are numbered beyond those that it has stood on


class Flooding(Prediction):
    def _begin(self) -> None:
        self._stood_on: set[int] = set()
        self._known_walls: set[int] = set()
        self._look_round(self.maze.start)

    def facts(self) -> list[tuple[str, str]]:
        distance = self._distances.get(self.tape.current)  # none once known walls cut it off
        return [
            (_("Distance from here"), _("no path") if distance is None else number(distance)),
            (_("Walls seen"), number(len(self._known_walls))),
        ]

    def numbers(self) -> dict[int, int]:
        return self._distances

    def _note_step(self) -> None:
        self._look_round(self.answer)

    def _look_round(self, tile: int) -> None:
        maze = self.maze
        self._stood_on.add(tile)
        for beside in (tile + way for way in maze.offsets):
            if maze.tiles[beside] == WALL and maze.contains(*maze.position(beside)):
                self._known_walls.add(beside)
        self._distances = self._flood()

    def _flood(self) -> dict[int, int]:
        """Only a box round its walk: no wall is known outside, so no way gains by leaving it."""
        maze = self.maze
        walked_rows, walked_columns = zip(*map(maze.position, self._stood_on), strict=True)
        rows, columns = _around(walked_rows, maze.height), _around(walked_columns, maze.width)
        dry = {maze.tile(row, column) for row in rows for column in columns} - self._known_walls
        source = min(dry, key=lambda tile: maze.distance(tile, maze.goal))
        distances, wave = {source: maze.distance(source, maze.goal)}, deque([source])
        while wave:
            tile = wave.popleft()
            for ahead in (tile + way for way in maze.offsets):
                if ahead in dry and ahead not in distances:
                    distances[ahead] = distances[tile] + 1
                    wave.append(ahead)
        return distances

    def _tie(self, tile: int) -> str:
        is_beside = tile - self.tape.current in self.maze.offsets
        if is_beside and self._distances.get(tile) == self._distances[self.answer]:
            return _("{tile} ties for the lowest number, so it counts. This solver takes {answer}.")
        return ""

    def _why(self) -> str:
        sentence = _("{tile} has the lowest number beside it, {distance}.")
        return self._filled(sentence, self.answer, distance=self._distances[self.answer])

    def _why_not_moved(self, tile: int) -> str:
        sentence = _("On the map known so far {tile} is uphill, at {distance}.")
        return self._filled(sentence, tile, distance=self._distances[tile])


def _around(values: tuple[int, ...], size: int) -> range:
    return range(max(0, min(values) - _MARGIN), min(size, max(values) + _MARGIN + 1))
