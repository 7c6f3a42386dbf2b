"""The quick structural test: what can be reached and how soon, with no hunter and no play."""

from collections import Counter

from game.maze.distances import distances, rings
from game.maze.grid import COST, FLOOR, WALL, Maze
from game.maze.items import DOOR, GEM, KEY

MOST_WORK = 1_000_000  # the orders in which doors can be opened are countless: stop in time


def holding(maze: Maze, *names: str) -> list[int]:
    """The tiles that hold one of these items."""
    return [tile for tile, name in maze.items.items() if name in names]


def with_doors_shut(maze: Maze) -> Maze:
    """A copy in which doors are wall: the maze as a solver has to see it."""
    shut = maze.copy()
    for door in holding(maze, DOOR):
        shut.tiles[door] = WALL
    return shut


def unreachable(maze: Maze) -> list[int]:
    """The gems, keys and exit that stay out of reach even if each key is spent on the best door.

    Pickaxes are left out. With dozens of doors and too few keys it may miss the best order.
    """
    room_of, doors = _rooms(maze), holding(maze, DOOR)
    wanted = sorted({*holding(maze, GEM, KEY), maze.goal})
    keys = [room_of[key] for key in holding(maze, KEY) if key in room_of]
    behind = {door: [room_of[tile] for tile in maze.exits(door)] for door in doors}
    rooms_wanted = Counter(room_of.get(tile) for tile in wanted)

    # A door is a room of one tile that costs a key to enter.
    best = first = frozenset([room_of.get(maze.start, 0)])
    untried, tried, work = [first], {first}, 0
    while untried and work < MOST_WORK:
        rooms = untried.pop()
        best = max(best, rooms, key=lambda reached: sum(rooms_wanted[room] for room in reached))
        if best.issuperset(rooms_wanted):
            break
        spare = sum(room in rooms for room in keys) - sum(door in rooms for door in doors)
        near = [door for door in doors if door not in rooms and not rooms.isdisjoint(behind[door])]
        choices = [[door] for door in near] if spare else []
        if near and spare >= sum(door not in rooms for door in doors):
            choices = [near]  # keys enough for every door, so the order cannot matter
        work += len(keys) + 3 * len(doors) + len(choices) * len(rooms)
        for opened in choices:
            beyond = [room for door in opened for room in behind[door] if room not in behind]
            if (more := rooms.union(opened, beyond)) not in tried:
                tried.add(more)
                untried.append(more)
    return [tile for tile in wanted if room_of.get(tile) not in best]


def _rooms(maze: Maze) -> dict[int, int]:
    """For each open tile, the first tile of the area that it shares with no door between."""
    shut = with_doors_shut(maze)
    room_of = {door: door for door in holding(maze, DOOR)}
    for tile, terrain in enumerate(shut.tiles):
        if terrain != WALL and tile not in room_of:
            room_of.update(dict.fromkeys(distances(shut, tile), tile))
    return room_of


def tour(maze: Maze) -> int | None:
    """About how many moves it takes to go to the nearest gem or key again and again, then out."""
    shut, left = with_doors_shut(maze), holding(maze, GEM, KEY)
    tile, keys, moves = maze.start, 0, 0
    while tile != maze.goal or left:
        wanted = set(left or [maze.goal])
        reached = (
            (far, found)
            for far, ring in enumerate(rings(maze if keys else shut, tile))
            for found in ring
            if found in wanted
        )
        far, tile = next(reached, (0, 0))
        if not tile:
            return None
        moves += far
        if left:
            left.remove(tile)
        keys += maze.items.get(tile) == KEY
        if not shut.exits(tile):  # a stage's vault is one tile, with nothing but its door beside it
            keys, shut.tiles[maze.exits(tile)[0]] = keys - 1, FLOOR
    return moves + sum(COST[terrain] - 1 for terrain in maze.tiles if terrain != WALL)
