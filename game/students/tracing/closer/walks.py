"""A trail as the walk of a search, among tiles or between thin walls."""

from collections.abc import Iterator

from game.maze.grid import Position
from game.students.tracing.closer.trails import Trail
from game.students.tracing.geometry import around, king_moves
from game.students.tracing.thin_walls import ThinWalls, tile_of
from game.students.tracing.walk import GUESS, LEAVE, MARK, STAND, Move, Walk


def walk_along(trail: Trail) -> Walk:
    walk = Walk(sources=[trail.start], calls=trail.calls, strides=trail.strides)
    if not walk.calls:
        walk.has_queue = not _is_depth_first([trail.start, *trail.places])
        kinds = (MARK, GUESS) if walk.has_queue else (MARK,)
        walk.moves = [Move(kind, at, when) for at, when in trail.places.items() for kind in kinds]
        return walk
    places = dict(walk.calls)
    for call, at in walk.calls:
        origin = places.get(call.caller) if call.caller else None
        if origin and origin != at:
            walk.moves.append(Move(STAND, origin, call.began - 1))
        walk.moves.append(Move(MARK, at, call.began))
        if call.ended is not None and trail.places[at] == call.began:
            walk.moves.append(Move(LEAVE, at, call.ended))
    walk.moves.sort(key=lambda move: move.moment)
    return walk


def _is_depth_first(places: list[Position]) -> bool:
    stack = places[:1]
    for at in places[1 + (places[0] == places[1]) :]:
        while stack and at not in around(stack[-1]) and king_moves(at, stack[-1]):
            stack.pop()
        if not stack:
            return False
        stack.append(at)
    return True


def widened(walk: Walk, walls: ThinWalls, goals: list[Position]) -> Walk:
    """The same walk where each thin wall, and each passage, is a tile."""
    calls = [(call, tile_of(at)) for call, at in walk.calls]
    moves = list(_moves(walk, walls))
    for goal in set(goals) - {move.at for move in walk.moves}:  # it may stop a cell short
        ways = (x for x in walk.moves if x.at in around(goal) and not walls.part(x.at, goal))
        if last := next(ways, None):
            passage = goal[0] + last.at[0] + 1, goal[1] + last.at[1] + 1
            moves.insert(
                sum(x.moment <= last.moment for x in moves), Move(MARK, passage, last.moment)
            )
    return Walk(moves, [tile_of(walk.sources[0])], calls, has_queue=walk.has_queue)


def _moves(walk: Walk, walls: ThinWalls) -> Iterator[Move]:
    reached = {walk.sources[0]: -1}
    for number, move in enumerate(walk.moves):
        at = move.at
        if at not in reached:
            beside = [near for near in around(at) if near in reached] or [at]
            origin = max(beside, key=lambda near: (not walls.part(at, near), reached.get(near, 0)))
            passage = at[0] + origin[0] + 1, at[1] + origin[1] + 1
            yield Move(STAND if walls.part(at, origin) else GUESS, passage, move.moment)
        reached[at] = number
        yield move._replace(at=tile_of(at))
