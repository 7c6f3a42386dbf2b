"""A generator's steps, recorded as changes to the walls."""

from itertools import islice

from game.generators.build import begin
from game.generators.level import Level
from game.maze.grid import WALL
from game.maze.steps import VISIT, WAIT
from game.playback.tape import TILE_SHIFT, Tape


class CarvingTape(Tape):
    """Its `sizes` count the open tiles."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.result, self._steps = begin(level)  # complete once the tape is finished
        self.maze = self.result.copy()  # as it was at the tape's position
        super().__init__(self.maze.tiles, len(self.maze.tiles) - self.maze.tiles.count(WALL))

    @property
    def current(self) -> int:
        return self.entry(self.position)[1]

    def _record(self, count: int) -> None:
        tiles, open_tiles, taken = self.layer, self.sizes[-1], 0
        for kind, tile in islice(self._steps, count):
            if kind == WAIT:
                return
            old = tiles[tile]
            new = tiles[tile] = old if kind == VISIT else kind
            open_tiles += (old == WALL) - (new == WALL)
            self.entries.append(tile << TILE_SHIFT | old ^ new)
            self.sizes.append(open_tiles)
            taken += 1
        self.finished = taken < count
