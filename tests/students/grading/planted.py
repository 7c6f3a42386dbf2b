"""A class of right programs, and of programs with one planted bug each.

`python -m tests.students.grading.planted [py|c|java|shortest|cheapest]...` marks and times them.
"""

import os
import re
import sys
import tempfile
import time
from pathlib import Path

from game.students.assignments.table import ASSIGNMENTS
from game.students.grading.classroom import mark_all
from game.students.grading.submissions import submissions_in

LANGUAGES = ("py", "c", "java")
OR = r" (?:or|\|\|) "

# Each is a pattern in the recursive program of any language, and what takes its place.
BUGS = {
    "never left": (OR + r"solve\(r, c - 1\)", ""),
    "never up": (r"solve\(r - 1, c\)" + OR, ""),
    "diagonal": (rf"({OR})solve\(r, c \+ 1\)", r"\g<0>\1solve(r + 1, c + 1)"),
    "keeps dead ends": (r"maze\[r\]\[c\] = was", "was = was"),
    "forgets where it was": (OR + r"(\(r, c\) in seen|seen\[r\]\[c\])", ""),
    "no lower bound": (rf"r < 0{OR}c < 0{OR}", ""),
    "skips the last column": (r"c >= columns", "c >= columns - 1"),
    "rows for columns": (r"c >= columns", "c >= rows"),
    "starts at 1, 1": (r"solve\((\*start|sr, sc)\)", "solve(1, 1)"),
    "always found": (r"if (\(found\)|found)", "if (1 == 1)"),
    "through walls": (r"maze\[r\]\[c\] == .#." + OR, ""),
    "only 20 rows": (r"r >= rows", "r >= (20 if rows > 20 else rows)"),
    "endless with no path": (r'[\w.]+\("no path"\)', "while True: pass"),
}
IN_BRACES = {
    "only 20 rows": "r >= (rows > 20 ? 20 : rows)",
    "endless with no path": "while (rows > 0) rows = 1",
}
STYLES = {
    "plain": ("$^", ""),
    "other order": (
        r"solve\(r - 1, c\)(.*)solve\(r, c \+ 1\)",
        r"solve(r, c + 1)\1solve(r - 1, c)",
    ),
    "crosses": (r"maze\[r\]\[c\] = was", "maze[r][c] = 'x'"),
    "dots on the ends": (r"was != .I.", "1 == 1"),
    "tries every path": (r"maze\[r\]\[c\] = was", r"\g<0>; seen.remove((r, c))"),
}
UNSEE = {"c": r"\g<0>; seen[r][c] = 0", "java": r"\g<0>; seen[r][c] = false"}

# For the other assignments: what to replace in frontier.py.
SEARCHES = {"shortest": "bfs()", "cheapest": "best_first(3)"}
HEAP, PRIORITY = ("\nbfs()", "\nbest_first(1)"), "(cost, ahead)"
A_STAR, TWICE = (
    (PRIORITY, "(cost + away(ahead), ahead)"),
    (PRIORITY, "(cost + 2 * away(ahead), ahead)"),
)
GREEDY, ONCE = (PRIORITY, "(away(ahead), ahead)"), (" or cost < best[ahead]", "")
LATE = ("if ahead not in parent:", "if ahead not in done:")
AT_FIRST_SIGHT = ("if here == goal:", "if goal in parent:")
STACK = ("popleft()", "pop()")
FRONTIER_BUGS = {
    "shortest": {
        "a stack": [STACK],
        "a stack, marked late": [STACK, LATE],
        "never marked": [(LATE[0], "if ahead != parent[here]:")],
        "parent overwritten": [
            ("parent[ahead] = here\n                q", "q"),
            (LATE[0], "fresh, parent[ahead] = ahead not in parent, here\n            if fresh:"),
        ],
        "path one short": [("tile = parent[goal]", "tile = parent[parent[goal]] or start")],
        "skips the last row": [("r in range(rows)", "r in range(rows - 1)")],
        "mud as wall": [('!= "#"', 'not in "#~"')],
        "mud costs 3": [(HEAP[0], "\nbest_first(3)")],
        "greedy": [HEAP, GREEDY, ONCE],
        "twice the heuristic": [HEAP, TWICE],
        "A star never relaxes": [HEAP, A_STAR, ONCE],
    },
    "cheapest": {
        "breadth first": [("best_first(3)", "bfs()")],
        "mud costs 1": [("first(3)", "first(1)")],
        "mud costs 2": [("first(3)", "first(2)")],
        "mud costs 4": [("first(3)", "first(4)")],
        "mud as wall": [('!= "#"', 'not in "#~"')],
        "a list for a heap": [("heapq.heappop(heap)", "heap.pop(0)")],
        "a stack for a heap": [("heapq.heappop(heap)", "heap.pop()")],
        "only the last step's cost": [("best[here] + (", "(")],
        "greedy": [GREEDY],
        "twice the heuristic": [TWICE],
        "squared heuristic": [(PRIORITY, "(cost + away(ahead) ** 2, ahead)")],
        "A star never relaxes": [A_STAR, ONCE],
        "relaxes, keeps the parent": [A_STAR, ("= cost, here", "= cost, parent.get(ahead, here)")],
        "queue stops at first sight": [
            ("heapq.heappop(heap)", "heap.pop(0)"),
            ("heapq.heappush(heap, ", "heap.append("),
            AT_FIRST_SIGHT,
        ],
    },
}
# A move's cost depends only on the tile entered, so Dijkstra's first offer for a tile is its best.
FRONTIER_STYLES = {
    "shortest": {
        "plain": [],
        "marked late": [LATE],
        "stops at first sight": [AT_FIRST_SIGHT],
        "A star": [HEAP, A_STAR],
    },
    "cheapest": {
        "plain": [],
        "A star": [A_STAR],
        "never relaxes": [ONCE],
        "stops at first sight": [AT_FIRST_SIGHT],
        "pays on leaving": [("tiles[ahead] ==", "tiles[here] ==")],
        "relaxes to the end": [("heapq.heappop(heap)", "heap.pop(0)"), ("here == goal", "False")],
    },
}


def program(name):
    return (Path(__file__).parent / "programs" / f"{name}.txt").read_text()


def variant(language, name):
    pattern, replacement = (BUGS | STYLES)[name]
    if language != "py":
        replacement = (
            UNSEE[language] if name == "tries every path" else IN_BRACES.get(name, replacement)
        )
    text, count = re.subn(pattern, replacement, program(f"recursive.{language}"))
    assert count == (name != "plain"), name
    return text


def frontier_variant(assignment, name):
    text = program("frontier.py").replace("SEARCH", SEARCHES[assignment])
    for old, new in (FRONTIER_BUGS[assignment] | FRONTIER_STYLES[assignment])[name]:
        assert old in text, name
        text = text.replace(old, new)
    return text


def _class(which):
    """The assignment, the right programs' names, and every file."""
    if which in LANGUAGES:
        files = {f"{name}.{which}": variant(which, name) for name in BUGS | STYLES}
        return "backtracking", STYLES, files
    names = FRONTIER_BUGS[which] | FRONTIER_STYLES[which]
    return which, FRONTIER_STYLES[which], {f"{n}.py": frontier_variant(which, n) for n in names}


def _misjudged(which):
    assignment, styles, files = _class(which)
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text)
        with submissions_in(folder) as submissions:
            marks = mark_all(submissions, ASSIGNMENTS[assignment])
    for mark in marks:
        name, rows = mark.submission.name, mark.failing
        is_fine = mark.score == 100 if name in styles else bool(rows and mark.score is not None)
        size = f"{len(rows[0])}x{len(rows)}" if rows else ""
        print("ok " if is_fine else "BAD", which, name, mark.score, size, mark.sentence)
        yield not is_fine


def main(classes):
    began = time.monotonic()
    misjudged = [is_wrong for which in classes for is_wrong in _misjudged(which)]
    print(f"{len(misjudged)} programs, {sum(misjudged)} misjudged.", end=" ")
    print(f"{time.monotonic() - began:.0f} s, and {sum(os.times()[:4]):.0f} s of the processor.")
    return any(misjudged)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or [*LANGUAGES, *SEARCHES]))
