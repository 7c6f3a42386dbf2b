"""The flood fill, which goes by the distances on the map that it knows so far."""

from game.i18n import N_, _, number
from game.maze.distances import distances
from game.maze.grid import FLOOR, WALL, Maze
from game.playback.search_tape import ENTER, REVISIT, SearchTape
from game.teaching.notes import LOST, WON, Listing, Notes, Quiz
from game.teaching.prediction import Prediction
from game.teaching.words import filled_in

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
        box = Maze(len(columns), len(rows), FLOOR)
        real = {
            box.tile(row - rows[0], column - columns[0]): maze.tile(row, column)
            for row in rows
            for column in columns
        }
        for spot, tile in real.items():
            if tile in self._known_walls:
                box.tiles[spot] = WALL
        source = min(real, key=lambda spot: maze.distance(real[spot], maze.goal))
        beyond = maze.distance(real[source], maze.goal)
        return {real[spot]: beyond + moves for spot, moves in distances(box, source).items()}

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


def _why_flood_fill(tape: SearchTape) -> str:
    return filled_in(_("On the map known so far {tile} is nearer the goal, so step there."), tape)


FLOOD_FILL = Notes(
    Listing(
        N_(
            "flood a map that has no walls\n"
            "until at the goal:\n"
            "  add the walls beside us\n"
            "  if no neighbour is lower:\n"
            "    flood the map again\n"
            "  step to a lower neighbour\n"
            "no path"
        ),
        {WON: 1, ENTER: 5, REVISIT: 5, LOST: 6},
        "flood-fill",
    ),
    _why_flood_fill,
    Quiz(
        Flooding,
        N_(
            "Step to the neighbour with the lowest number: its distance to the goal on the map "
            "known so far. A wall that it has not yet stood beside counts as floor."
        ),
    ),
)
