"""Helpers that use up a trace and tell nothing of the search, as one that draws every step."""

import re
from collections import Counter

from game.students.tracing.records import BEGIN
from game.students.tracing.rewriting.places import Places

_RECORD = re.compile(rf"{BEGIN}([LNCGSK])(\d+)".encode())
_OF_A_SEARCH = (b"G", b"S", b"K")


def chatty_functions(output: bytes, places: Places) -> frozenset[str]:
    """None, unless together they made most of the records."""
    counts, needed = Counter[str](), set(places.cycles())
    for (kind, number), count in Counter(_RECORD.findall(output)).items():
        if int(number) >= len(places.all):
            continue  # another thread or process printed into the record
        _line, function, loops = places.all[int(number)]
        name = function.name if function else "main"
        counts[name] += count
        if kind in _OF_A_SEARCH or any(loop.kind == "while" for loop in loops):
            needed.add(name)
    total = counts.total()
    chatty = {name for name, count in counts.items() if count > total / 50} - needed - {"main"}
    return frozenset(chatty if sum(counts[name] for name in chatty) > total / 2 else ())
