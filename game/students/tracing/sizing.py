"""Crashes that no other input would cure: too little room for its data, or a look past the edge."""

import re

from game.students.programs.finding import Program
from game.students.tracing.recording import Line
from game.students.tracing.trace import Trace

_CELL = r"(\w+)\s*\)?\s*\[\s*(\w+)\s*\]\s*\[\s*(\w+)\s*\]"
_FILLED = re.compile(rf"{_CELL}(?:\.\w+)?\s*=(?!=)|(?:&|>>)\s*(?:\w+(?:\.|->))*{_CELL}")
_MADE = r"[^;\n]*?(?:alloc\s*\(|\bnew\b|\brange\b|\]\s*\*)[^;\n]*"


def is_sized_wrongly(program: Program, trace: Trace, line: Line) -> bool:
    """`line` is where it crashed."""
    code = next(source.code for source in program.sources if source.name == line.file)
    above = "\n".join(code.split("\n")[: line.number])
    edge = trace.off_edge[-1] if trace.off_edge else None
    if edge and edge.moment == len(trace.moments) - 1:
        rows, _boxes = trace.grids[edge.grid].before(edge.time)
        is_past, axis = rows and min(edge.at) >= 0, int(edge.at[0] < len(rows))
        if _looks_beside(above.rpartition("\n")[2]) or (
            is_past and _fills_past_its_size(above, axis)
        ):
            return True
    return program.language in ("c", "cpp") and (_is_sized_too_soon(above) or _has_no_room(above))


def _fills_past_its_size(above: str, axis: int) -> bool:
    """The last line fills an array in a loop that counts up to the very number that sized it."""
    line = above.rpartition("\n")[2]
    filled = _FILLED.search(line)
    if not filled or re.search(r"\]\s*\[", line.replace(filled[0], "")):
        return False  # what it copies from may be what is too short
    name, *indices = filter(None, filled.groups())
    sizes = re.findall(rf"\b{name}\b[^;=\n]*=({_MADE})", above)
    sizes += re.findall(rf"\b(?:int|char|bool|short) +{name} *(\[[^;=\n]*)", above)
    return _bound_of(indices[axis], above) in re.findall(r"[A-Za-z_]\w*", " ".join(sizes))


def _looks_beside(line: str) -> bool:
    """As in `if (maze[r + 1][c] == ' ')`, when it goes over all the cells to link them."""
    tested = re.findall(r"\[([^][]+)\] *\[([^][]+)\] *[=!]=", line)
    is_all = len(tested) == len(re.findall(r"\] *\[", line)) > 0
    return is_all and all(re.search(r"[-+] *1\b", row + " " + column) for row, column in tested)


def _bound_of(counter: str, above: str) -> str | None:
    counted = rf"\b{counter} *<=? *(?:\w+(?:\.|->))*(\w+)(?: *\+ *\d)? *;"
    ranged = rf"\bfor {counter} in range\((?:\d, *)?(?:self\.)?(\w+)(?: *\+ *\d)?\)"
    found = re.findall(f"{counted}|{ranged}", above)
    return "".join(found[-1]) if found else None


def _is_sized_too_soon(above: str) -> bool:
    """As in `int n; int maze[n][n]; scanf("%d", &n);`"""
    for made in re.finditer(r"\b(?:int|char|bool) +\w+ *\[(\w+)\] *\[\w+\]", above):
        size, before, after = made[1], above[: made.start()], above[made.end() :]
        is_unset = re.search(
            rf"\bint\b[^;(){{}}]*\b{size} *[,;](?:(?!\b{size}\b)[^(){{}}])*\Z", before
        )
        if is_unset and re.match(rf"[^{{}}]*?(?:&|>>) *{size}\b", after):
            return True
    return False


def _has_no_room(above: str) -> bool:
    """As in `char *name; scanf("%s", name);`"""
    before, _end, line = above.rpartition("\n")
    filled = re.findall(r"\b(?:scanf *\(.*, *|f?gets *\( *|cin *>> *)(\w+) *[,);]", line)
    filled += re.findall(r"^\s*\(?\*? *(\w+)\)?(?:->\w+)? *=(?!=)", line)
    return any(
        re.search(rf"[\w,] *\* *{name} *[,;](?:(?!\b{name}\b)[^{{}}])*\Z", before)
        for name in filled
    )
