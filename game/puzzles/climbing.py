"""Hill climbing: change a room a little, and keep the change unless it makes the room easier.

The exit and its door are placed last. Hunters ignore the exit, so one search of a room that has
none gives the par of every tile that could be it. Codes depend on every number here.
"""

from collections import deque
from collections.abc import Iterator

from game.maze.chance import Chance
from game.maze.distances import distances
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.items import DOOR
from game.puzzles.judging import DETOUR, dullness, plain_routes, sound_par
from game.puzzles.rules import MOVES, Room
from game.puzzles.solving import Work

WALL_PERCENT = 41
MOST_STATES = 250
PATIENCE = 80  # changes with no gain, after which we start afresh
NO_EXIT = 1  # a tile in the margin


def climb(size: tuple[int, int], cast: tuple[str, ...], pars: range, chance: Chance) -> Work[Room]:
    """A sound room that holds the items of `cast`. It goes on until it has one."""
    while True:
        best, best_score, best_end, idle = Room(_drawn(size, cast, chance)), 0, 0, 0
        while idle < PATIENCE:
            idle += 1
            yield
            room = Room(_changed(best.maze, best_end, chance))
            reached = distances(room.maze, room.maze.start)
            if any(tile not in reached for tile in room.maze.items):
                continue
            room.learn_from(best)
            ways, plain = (yield from _ways(room)), plain_routes(room)
            score, end, hard = 0, 0, list[Maze]()
            for tile, moves in ways.items():
                par, detour = len(moves), len(moves) - plain[tile]
                worth = min(par, pars[0] + 2) + 2 * min(detour, pars[0] // 3) - 3 * dullness(moves)
                if worth > score:
                    score, end = worth, tile
                if par + 2 * bool(room.start.locks) in pars and detour >= DETOUR:
                    hard += [] if dullness(moves) else _with_exits(room, tile, reached)
            for maze in hard[-2:]:
                finished = Room(maze)
                finished.learn_from(room)
                if (yield from sound_par(finished, pars, chance)):
                    return finished
            if score > best_score:
                idle = 0
            if score >= best_score:
                best, best_score, best_end = room, score, end
            if best_score < pars[0] // 2:
                idle += PATIENCE // 8  # a poor start is not worth much of it


def _drawn(size: tuple[int, int], cast: tuple[str, ...], chance: Chance) -> Maze:
    while True:
        maze = Maze(*size)
        inside = _inside(maze)
        for tile in inside:
            maze.tiles[tile] = WALL if chance.percent(WALL_PERCENT) else FLOOR
        maze.start, maze.goal = chance.choice(inside), NO_EXIT
        maze.tiles[maze.start] = FLOOR
        free = list(distances(maze, maze.start))[1:]
        if len(free) >= len(inside) // 2:
            chance.shuffle(free)
            maze.items = dict(zip(free, cast, strict=False))
            return maze


def _inside(maze: Maze) -> list[int]:
    firsts = (maze.tile(row, 1) for row in range(1, maze.height - 1))
    return [tile for first in firsts for tile in range(first, first + maze.width - 2)]


def _changed(old: Maze, end: int, chance: Chance) -> Maze:
    """With one thing moved, or a wall added or taken away, often near the `end` of the best way."""
    maze = old.copy()
    movable = [maze.start, *sorted(maze.items)]
    free = [tile for tile in _inside(maze) if tile not in movable]
    if chance.percent(60):
        if end and chance.percent(40):
            free = [tile for tile in free if maze.distance(tile, end) <= 2] or free
        tile = chance.choice(free)
        maze.tiles[tile] = FLOOR if maze.tiles[tile] == WALL else WALL
        return maze
    thing = chance.choice(movable)
    if chance.percent(60):
        free = [tile for tile in free if maze.distance(tile, thing) <= 2] or free
    tile = chance.choice(free)
    maze.tiles[tile] = FLOOR
    if thing == maze.start:
        maze.start = tile
    else:
        maze.items[tile] = maze.items.pop(thing)
    return maze


def _ways(room: Room) -> Work[dict[int, str]]:
    """For each tile, the fewest moves that leave the hero on it, alive, with every lock open."""
    ways: dict[int, str] = {}
    moves_to, queue = {room.start: ""}, deque([room.start])
    while queue:
        state = queue.popleft()
        if not state.locks:
            ways.setdefault(state.hero, moves_to[state])
        for move in MOVES:
            after = room.step(state, move)
            if after and after.outcome == "playing" and after not in moves_to:
                moves_to[after] = moves_to[state] + move
                queue.append(after)
        if len(moves_to) > MOST_STATES:
            return {}
        yield
    return ways


def _with_exits(room: Room, end: int, reached: dict[int, int]) -> Iterator[Maze]:
    """The room with its exit on `end` or, if it has a lock, behind a door dug beside `end`."""
    maze = room.maze.copy()
    for tile in _inside(maze):
        if tile not in reached:
            maze.tiles[tile] = WALL
    if not room.start.locks:
        if end not in maze.items:
            yield maze.variant(goal=end)
        return
    for door in (end + way for way in maze.offsets):
        if maze.tiles[door] == WALL and door in _inside(maze):
            for goal in (door + way for way in maze.offsets):
                if maze.tiles[goal] == WALL and not maze.exits(goal):
                    dug = maze.copy()
                    dug.tiles[door] = dug.tiles[goal] = FLOOR
                    dug.items[door], dug.goal = DOOR, goal
                    yield dug
                    break
