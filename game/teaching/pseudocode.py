"""Each solver in a few lines, and which line a step belongs to."""

from typing import NamedTuple

from game.i18n import N_, _
from game.maze.steps import FOUND
from game.playback.search_tape import ENTER, EXPAND, FILL, QUEUE, RETURN, REVISIT, SearchTape

WON, LOST = -1, -2  # beside the tape's events: the line on which the search ends


class Listing(NamedTuple):
    text: str
    line_of: dict[int, int]


_RECURSIVE = Listing(
    N_(
        "search(tile):\n"
        "  for each direction:\n"
        "    if next is the goal:\n"
        "      return true\n"
        "    if next is free:\n"
        "      mark next\n"
        "      if search(next):\n"
        "        return true\n"
        "  cross tile out\n"
        "  return false"
    ),
    {WON: 3, ENTER: 6, RETURN: 8, LOST: 9},
)
_DEEPENING = Listing(
    N_(
        "for limit = 1, 2, 3...:\n"
        "  search(start, limit)\n"
        "search(tile, left):\n"
        "  if left = 0: return false\n"
        "  for each free neighbour:\n"
        "    if it is the goal: return true\n"
        "    search(neighbour, left - 1)\n"
        "  return false"
    ),
    {REVISIT: 1, WON: 5, ENTER: 6, RETURN: 7, LOST: 7},
)
_WAVE = Listing(
    N_(
        "queue = [start]\n"
        "while the queue has tiles:\n"
        "  take the oldest tile\n"
        "  if it is the goal: found\n"
        "  for each new neighbour:\n"
        "    add it to the queue\n"
        "no path"
    ),
    {EXPAND: 2, WON: 3, QUEUE: 5, LOST: 6},
)
_TWO_WAVES = Listing(
    N_(
        "start a wave at each end\n"
        "the waves take turns:\n"
        "  take each tile of the ring\n"
        "    if it touches the other: found\n"
        "    for each new neighbour:\n"
        "      add it to the next ring\n"
        "no path"
    ),
    {EXPAND: 2, WON: 3, QUEUE: 5, LOST: 6},
)
_BEST_FIRST = Listing(
    N_(
        "heap = [start];  f = {f}\n"
        "while the heap has tiles:\n"
        "  take the tile with lowest f\n"
        "  if it is the goal: found\n"
        "  for each neighbour:\n"
        "    if new, or now cheaper:\n"
        "      put it in the heap\n"
        "no path"
    ),
    {EXPAND: 2, WON: 3, QUEUE: 6, LOST: 7},
)
_LEAPING = Listing(
    N_(
        "heap = [start];  f = {f}\n"
        "while the heap has tiles:\n"
        "  take the tile with lowest f\n"
        "  if it is the goal: found\n"
        "  for each direction:\n"
        "    leap to where a turn opens\n"
        "    put that tile in the heap\n"
        "no path"
    ),
    {EXPAND: 2, WON: 3, QUEUE: 6, LOST: 7},
)
_FILLING = Listing(
    N_(
        "for each tile:\n"
        "  while it has only one exit:\n"
        "    fill it, and go to the exit\n"
        "search what is left:\n"
        "  take the oldest tile\n"
        "  if it is the goal: found\n"
        "  queue its new neighbours\n"
        "no path"
    ),
    {FILL: 2, EXPAND: 4, WON: 5, QUEUE: 6, LOST: 7},
)
_CHALK = Listing(
    N_(
        "until at the goal:\n"
        "  if a passage has no chalk:\n"
        "    chalk it and walk it\n"
        "    if we were here before:\n"
        "      turn back\n"
        "  else: leave the way we came\n"
        "no path"
    ),
    {WON: 0, ENTER: 2, REVISIT: 4, RETURN: 5, LOST: 6},
)
_RIGHT_HAND = Listing(
    N_(
        "until at the goal:\n"
        "  if right is open: turn right\n"
        "  else if ahead is open: go on\n"
        "  else if left is open: turn left\n"
        "  else: turn round\n"
        "  if repeating ourselves: give up"
    ),
    {WON: 0, LOST: 5},
)
_PLEDGE = Listing(
    N_(
        "choose a course; turns = 0\n"
        "until at the goal:\n"
        "  if turns = 0: hold the course\n"
        "  else: follow the wall, counting\n"
        "  take one step\n"
        "  if repeating ourselves: give up"
    ),
    {WON: 1, ENTER: 4, REVISIT: 4, LOST: 5},
)
_MICROMOUSE = Listing(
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
)
_RANDOM = Listing(
    N_(
        "until at the goal:\n"
        "  pick any exit but the way back\n"
        "  step through it\n"
        "  if too tired: give up"
    ),
    {WON: 0, ENTER: 2, REVISIT: 2, LOST: 3},
)
_LISTINGS = {
    "backtracking": _RECURSIVE,
    "wall-follower": _RIGHT_HAND,
    "bfs": _WAVE,
    "dijkstra": _BEST_FIRST,
    "astar": _BEST_FIRST,
    "greedy": _BEST_FIRST,
    "bidirectional": _TWO_WAVES,
    "iterative-deepening": _DEEPENING,
    "dead-end-filling": _FILLING,
    "tremaux": _CHALK,
    "flood-fill": _MICROMOUSE,
    "pledge": _PLEDGE,
    "random-mouse": _RANDOM,
    "jump-point": _LEAPING,
}
_PRIORITIES = {"dijkstra": "g", "greedy": "h"}


def pseudocode(tape: SearchTape) -> tuple[list[str], int]:
    """The solver's lines, and the one that made the current step. None for a student's solver."""
    name = tape.solver.name
    if name not in _LISTINGS:
        return [], 0
    text, line_of = _LISTINGS[name]
    lines = _(text).format(f=_PRIORITIES.get(name, "g + h")).split("\n")
    if tape.at_end:
        return lines, line_of[WON if tape.run.outcome == FOUND else LOST]
    if name == "wall-follower" and (turn := last_turn(tape)) is not None:
        return lines, 1 + turn
    return lines, line_of.get(tape.entry(tape.position)[0], 0)


def last_turn(tape: SearchTape) -> int | None:
    """How a walker turned to take this step: 0 right, 1 not at all, 2 left, 3 round."""
    first, second, third = (tape.current_at(tape.position - ago) for ago in (2, 1, 0))
    clockwise = tape.maze.clockwise
    if second - first not in clockwise or third - second not in clockwise:
        return None
    return (1 - clockwise.index(third - second) + clockwise.index(second - first)) % 4
