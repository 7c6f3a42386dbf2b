"""What makes a generated room a puzzle worth playing. Codes depend on every number here."""

import re

from game.maze.chance import Chance
from game.maze.distances import distances
from game.maze.grid import FLOOR, MUD, Maze
from game.puzzles.compass import Compass
from game.puzzles.rules import Room
from game.puzzles.solving import Work, shortest

DETOUR = 4  # moves that the hunters must add to the plain route, at least
MOST_STATES = 600  # a room with more is too loose to be a good puzzle, and slow to judge

_IDLING = re.compile("(?=W|UDU|DUD|LRL|RLR)")  # a wait, or a shuffle to and fro


def dullness(moves: str) -> int:
    """How many more waits and shuffles there are than a player will enjoy finding."""
    return max(0, len(_IDLING.findall(moves)) - 2)


def things(maze: Maze) -> list[int]:
    """The tiles of hunters and devices."""
    return sorted(maze.items) + [tile for tile, kind in enumerate(maze.tiles) if kind == MUD]


def plain_routes(room: Room) -> dict[int, int]:
    """Moves to each tile, by way of the key, with no hunters and no doors."""
    first = room.keys[0] if room.keys else room.maze.start
    before = distances(room.maze, room.maze.start)[first] if room.keys else 0
    return {tile: before + moves for tile, moves in distances(room.maze, first).items()}


def sound_par(room: Room, pars: range, chance: Chance) -> Work[int]:
    """Its par, if that is in `pars`, takes thought and depends on all in the room; else 0."""
    moves = (yield from shortest(room, room.start, MOST_STATES)).moves
    par = len(moves)
    if par not in pars or dullness(moves) or par < plain_routes(room)[room.maze.goal] + DETOUR:
        return 0
    for thing in things(room.maze):
        maze = room.maze.copy()
        maze.tiles[thing] = FLOOR
        maze.items.pop(thing, None)
        bare = Room(maze)
        bare.learn_from(room)
        answer = yield from shortest(bare, bare.start, MOST_STATES)
        if answer.verdict == "unknown" or len(answer.moves) == par:
            return 0
    return 0 if (yield from _rushing_wins(room, chance)) else par


def _rushing_wins(room: Room, chance: Chance) -> Work[bool]:
    """Whether a player who looks one move ahead, and now and then wanders, wins in a few tries."""
    compass = Compass(room)
    for _try in range(5):
        state = room.start
        for _move in range(50):
            options = (room.step(state, move) for move in compass.best_first(state))
            safe = [after for after in options if after and after.outcome != "caught"]
            if not safe:
                break
            state = chance.choice(safe) if chance.percent(20) else safe[0]
            if state.outcome == "won":
                return True
            yield
    return False
