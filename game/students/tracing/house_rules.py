"""Rules of its own, under which a search may rightly enter a wall, or stop short of a path."""

import re
from collections import defaultdict

from game.students.tracing.board import Board
from game.students.tracing.claims import speaks_of_a_limit
from game.students.tracing.geometry import numbers_in
from game.students.tracing.search import Search
from game.students.tracing.trace import CALL, KEEP, LOOK, STORE, Event, Trace

_NAMES = re.compile(
    r"broke|breaks|can_?break|(?:break|remov|destr|smash)\w*(?:wall|obst|parede|muro)"
    r"|(?:wall|obst|parede|muro)\w*(?:break|remov|destr)|eliminat|demoli|bomb|quebr|d[iy]namit",
    re.IGNORECASE,
)
_BUDGETS = re.compile(
    r"max\w*(?:mov|step|pass|depth|prof|tries|tent|iter|cost|cust)|(?:depth|prof\w*)_?lim"
    r"|\b(?:depth|profundidade|moves|steps|passos|movimentos)\)? *[<>]=? *[1-9a-z]"
    r"|energ|stamina|fuel|combust|batter|bateria|\bvidas?\b|\blives\b|health|\bhp\b|budget",
    re.IGNORECASE,
)


def may_be_held_back(search: Search, trace: Trace) -> bool:
    """It has only so many moves, or it keeps to a map that an earlier search made, as of a fire."""
    last = search.events[-1].moment if search.events else search.episode.began
    said = trace.moments.output[trace.moments.printed_before[last] :]
    if speaks_of_a_limit(said) or any(map(_BUDGETS.search, search.code(trace))):
        return True
    read: dict[int, set[str]] = defaultdict(set)
    for event in search.episode.events[:20_000]:
        if event.kind == LOOK and event.at in search.looked:
            read[event.grid].add(event.value)
    written = {event.grid for event in search.episode.events if event.kind == STORE}
    others = read.keys() - written - {search.grid}
    return bool(search.grid) and any(len(read[grid]) > 4 for grid in others)


def may_break_walls(search: Search, board: Board, trace: Trace) -> bool:
    """It speaks of breaking, or it keeps out of some walls and keeps count of the others."""
    if any(map(_NAMES.search, search.code(trace))):
        return True
    events = search.episode.events[:20_000]
    has_layers = any(event.kind == LOOK and event.value == "?" for event in events)
    return (has_layers and board.refuses) or _counts_walls(events, board)


def _counts_walls(events: list[Event], board: Board) -> bool:
    """Some number of its state has a value that it keeps along the floor, and never on a wall."""
    for kind in (KEEP, CALL):
        states = [_numbers(event) for event in events if event.kind == kind]
        states = [state for state in states if len(state) > 2]
        walls = [state for state in states if board.is_wall((state[0], state[1]))]
        for slot in range(2, min(map(len, states), default=0) if walls else 0):
            values = {state[slot] for state in states}
            unspent = values - {state[slot] for state in walls}
            if len(values) < 4 and len({(x[0], x[1]) for x in states if x[slot] in unspent}) > 2:
                return True
    return False


def _numbers(event: Event) -> list[int]:
    text = "\t".join(event.call.values) if event.call else event.value
    return numbers_in(re.sub("[Tt]rue", "1", re.sub("[Ff]alse", "0", text)))
