"""Which moves look best to someone who ignores the hunters."""

from game.maze.distances import distances
from game.puzzles.rules import MOVES, Room, State


class Compass:
    """Points to the nearest key that is left, or else to the exit, as if the doors were open."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._maps = {tile: distances(room.maze, tile) for tile in (room.maze.goal, *room.keys)}

    def best_first(self, state: State) -> list[str]:
        room = self._room
        targets = [tile for tile in state.locks if tile in room.keys] or [room.maze.goal]

        def distance(move: str) -> int:
            tile = state.hero + room.offsets[move]
            return min(self._maps[target].get(tile, len(room.maze.tiles)) for target in targets)

        return sorted(MOVES, key=distance)
