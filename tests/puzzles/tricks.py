"""A room's signature: what befalls each kind of hunter, and the hero, on the shortest way.

Walls, positions and lengths are left out, so a room that is redrawn round the same trick keeps its
signature. Different signatures do not prove that two rooms feel different.
"""

from itertools import pairwise

from game.maze.grid import MUD
from game.puzzles.hunters import think
from game.puzzles.rules import WAIT
from game.puzzles.solving import finish, shortest


def signature(room):
    states, events = [room.start], set()
    for move in finish(shortest(room, room.start)).moves[:-1]:
        turn = room.turn(states[-1], move)
        if move == WAIT:
            events.add("hero waits")
        if room.maze.tiles[turn.moved.hero] == MUD:
            events.add("hero wades")
        if turn.moved.locks != states[-1].locks:
            events.add("hero takes a key")
        before = turn.moved
        for run in turn.runs:
            kind = before.hunters[run.hunter].kind
            events.update(f"{kind} {event}" for event in _befalls(room, before, run))
            before = run.after
        states.append(turn.after)
    for number, hunter in enumerate(room.start.hunters):
        tiles = [state.hunters[number].tile for state in states]
        events.update(f"{hunter.kind} {habit}" for habit in _habits(tiles))
    return frozenset(events)


def _befalls(room, before, run):
    hunter, after = before.hunters[run.hunter], run.after.hunters[run.hunter]
    if hunter.stuck:
        return
    route = think(room.board(before), hunter, run.aim).route
    if after.stuck:
        yield "wades"
    elif len(run.path) < len(route):
        blocker = next(other for other in before.hunters if other.tile == route[len(run.path)])
        yield f"is blocked by {blocker.kind}"
    if not route:
        yield "finds no move"
    if run.after.locks != before.locks:
        yield "presses a plate"
    if set(run.path) & set(room.doors):
        yield "goes through the door"


def _habits(tiles):
    moved = [one != other for one, other in pairwise(tiles)]
    if not any(moved):
        yield "never moves"
    elif not any(moved[:3]):
        yield "starts late"
    yield "runs on" if any(moved[-2:]) else "is left behind"
    if any(
        a == c != b == d for a, b, c, d in zip(tiles, tiles[1:], tiles[2:], tiles[3:], strict=False)
    ):
        yield "dithers"
