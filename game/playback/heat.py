"""Numbers laid over the floor: the order of the visits, or the distance from the start."""

from array import array
from collections.abc import Iterator

from game.maze.distances import rings
from game.playback.pace import work_on
from game.playback.search_tape import QUEUE, SearchTape

SHADES = 255
_BUDGET = 0.003


class Heat:
    """`shades` holds 1 to 255 where a tile has a number, and is filled a little each frame."""

    def __init__(self, tape: SearchTape) -> None:
        self.tape = tape
        self.shades = bytearray(len(tape.layer))
        self.numbers = tape.maze.numbers()
        self.settled = False

    def update(self) -> None:
        raise NotImplementedError


class VisitOrder(Heat):
    def __init__(self, tape: SearchTape) -> None:
        super().__init__(tape)
        self._open_tiles = tape.maze.floor_count()
        self._step = tape.first
        self._firsts = array("Q")  # the steps that came to a tile for the first time

    def update(self) -> None:
        self.settled = work_on(self._catch_up(), _BUDGET)

    def _catch_up(self) -> Iterator[None]:
        tape = self.tape
        self._step = max(self._step, tape.first)
        while self._firsts and self._firsts[-1] > tape.position:
            self.shades[tape.entry(self._firsts.pop())[1]] = 0
            yield
        self._step = min(self._step, tape.position)
        while self._step < tape.position:
            self._step += 1
            event, tile = tape.entry(self._step)
            if event != QUEUE and not self.shades[tile]:
                self._firsts.append(self._step)
                self.numbers[tile] = rank = len(self._firsts)
                self.shades[tile] = min(SHADES, 1 + rank * (SHADES - 1) // self._open_tiles)
            yield


class Distances(Heat):
    def __init__(self, tape: SearchTape) -> None:
        super().__init__(tape)
        self._work = self._measure()

    def update(self) -> None:
        self.settled = self.settled or work_on(self._work, _BUDGET)

    def _measure(self) -> Iterator[None]:
        maze, reached = self.tape.maze, array("I")
        for moves, ring in enumerate(rings(maze, maze.start)):
            reached.extend(ring)
            for tile in ring:
                self.numbers[tile] = moves
                yield
        farthest = max(1, self.numbers[reached[-1]])
        for tile in reached:
            self.shades[tile] = 1 + self.numbers[tile] * (SHADES - 1) // farthest
            yield
