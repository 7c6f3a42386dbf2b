"""A class of right programs, and of programs with one planted bug each.

`python -m tests.students.grading.planted [LANGUAGE...]` marks them all, and times it.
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


def main(languages):
    with tempfile.TemporaryDirectory() as folder:
        for language in languages:
            for name in BUGS | STYLES:
                Path(folder, f"{name}.{language}").write_text(variant(language, name))
        began = time.monotonic()
        with submissions_in(folder) as submissions:
            marks = mark_all(submissions, ASSIGNMENTS["backtracking"])
    misjudged = 0
    for mark in marks:
        name, rows = mark.submission.name, mark.failing
        is_fine = mark.score == 100 if name in STYLES else bool(rows and mark.score is not None)
        misjudged += not is_fine
        size = f"{len(rows[0])}x{len(rows)}" if rows else ""
        print("ok " if is_fine else "BAD", mark.language, name, mark.score, size, mark.sentence)
    processor = sum(os.times()[:4])
    print(f"{len(marks)} programs, {misjudged} misjudged.", end=" ")
    print(f"{time.monotonic() - began:.0f} s, and {processor:.0f} s of the processor.")
    return bool(misjudged)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or LANGUAGES))
