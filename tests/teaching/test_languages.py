"""The listings are real programs: built and run, they pass the lines that the panel lights."""

import re
import shutil
import subprocess
import sys

import pytest

from game.formats.source import read_text
from game.i18n import _, use_language
from game.maze.steps import FOUND
from game.playback.search_tape import SearchTape
from game.solvers.table import SOLVERS
from game.teaching.explain import listing
from game.teaching.languages import NAMES, code_in, renamed, section
from game.teaching.table import notes_on

OPEN = (
    "###########",
    "#I  ~~  # #",
    "# ## ## # #",
    "# #     ~ #",
    "# # ### ###",
    "#     #   #",
    "### ### # #",
    "#   #   #D#",
    "###########",
)
SHUT = (*OPEN[:6], "### ### ###", *OPEN[7:])
CALLS = {
    "backtracking": "search(1, 1)",
    "wall-follower": "search(start, 1)",
    "pledge": "search(start, 1)",
    "tremaux": "search(start)",
    "random-mouse": "search(start)",
    "flood-fill": "search(start)",
}
# Chance or a tie takes these along other tiles than ours.
OWN_WAY = {"random-mouse", "flood-fill"}
GIVE_UP_LATER = {"pledge", "wall-follower", "bidirectional"}


def tape_of(name, rows):
    return SearchTape(read_text("\n".join(rows)).maze, SOLVERS[name])


def marks_of(name, language):
    return code_in(language, notes_on(SOLVERS[name]).listing.code).line_of


def traced(name, language):
    """The listing on screen, made to print the number of each marked line as it gets there."""
    lines, marked, code = listing(tape_of(name, OPEN), language)[0], marks_of(name, language), []
    for index, line in enumerate(lines):
        say = f"System.out.println({index})" if language == "java" else f'puts("{index}")'
        if index not in marked.values():
            code.append(line)
        elif language == "python":
            code += [f"{re.match(' *', line)[0]}print({index})", line]
        elif lines[index - 1][-1] in "{;}":
            code.append(f"{say}; {line}")
        elif line.endswith(";"):
            code.append(f"{{ {say}; {line} }}")
        else:
            code.append(line.replace("if (", f"if (say({index}) && ", 1))
    return "\n".join(code)


def source(name, language):
    def local(text):
        return renamed(text, _(NAMES))

    call = CALLS.get(name, "search()")
    main = {
        "python": f"import sys\nmaze += map(list, sys.argv[1:])\nprepare()\n{call}",
        "c": "int main(int n, char **v) { for (int r = 1; r < n; r++) strcpy(maze[r - 1], v[r]);"
        f"prepare(); {call}; }}",
        "java": "void go(String[] v) { maze = new char[v.length][];"
        f"for (int r = 0; r < v.length; r++) maze[r] = v[r].toCharArray(); prepare(); {call}; }}",
    }
    say = {
        "python": "",
        "c": '#include <stdio.h>\nbool say(int n) { return printf("%d\\n", n); }',
        "java": "boolean say(int n) { System.out.println(n); return true; }",
    }
    parts = (local(section("helpers", language)), say[language], traced(name, language))
    return "\n".join([*parts, local(main[language])])


def output(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def runs_in(language, folder):
    """For each solver in turn, what it prints on OPEN and then on SHUT."""
    if language == "java":
        classes = [f"static class S{n} {{ {source(s, 'java')} }}" for n, s in enumerate(SOLVERS)]
        boards = ['new String[] {"' + '", "'.join(rows) + '"}' for rows in (OPEN, SHUT)]
        calls = [
            f'new S{n}().go({board}); System.out.println("-");'
            for n in range(len(SOLVERS))
            for board in boards
        ]
        main = f"public static void main(String[] v) {{ {' '.join(calls)} }}"
        path = folder / "All.java"
        path.write_text(f"import java.util.*; class All {{ {main} {' '.join(classes)} }}")
        return output("java", "-XX:TieredStopAtLevel=1", str(path)).split("-")[:-1]
    printed = []
    for name in SOLVERS:
        path, program = folder / ("a.py" if language == "python" else "a.c"), str(folder / "a.exe")
        path.write_text(source(name, language))
        if language == "c":
            output("gcc", "-std=c99", "-Wall", "-Werror", "-Wno-unused", str(path), "-o", program)
        command = [program] if language == "c" else [sys.executable, "-S", str(path)]
        printed += [output(*command, *rows) for rows in (OPEN, SHUT)]
    return printed


def lit_lines(tape, language):
    lines = []
    while not tape.at_end:
        if tape.forward(1) and not tape.at_end:
            lines.append(listing(tape, language)[1])
    return lines, listing(tape, language)[1]


def as_steps(passed, name, marks):
    """Lines that a program passes, less those that make no step of the tape."""
    text = "".join(f"{line} " for line in passed)
    if name == "backtracking":  # every call that fails ends on the line that ends a failed search
        text = re.sub(rf"\b{marks['lost']} ", "", text)
    if "stale" in marks:
        text = re.sub(rf"\b\d+ {marks['stale']} ", "", text)
    if name == "iterative-deepening":  # the return from the start is no step
        text = re.sub(rf"\b{marks['7']} (?={marks['1']} |$)", "", text)
    if name == "tremaux":  # into a loop and out again is two
        text = re.sub(rf"\b{marks['4']} ", r"\g<0>\g<0>", text)
    return [int(line) for line in text.split()]


@pytest.mark.parametrize(("language", "tongue"), [("java", "pt"), ("c", "pt"), ("python", "en")])
def test_a_listing_runs_through_the_lines_that_are_lit(language, tongue, tmp_path):
    if language != "python" and not shutil.which({"java": "javac", "c": "gcc"}[language]):
        pytest.skip("needs a compiler")
    use_language(tongue)
    printed = iter(runs_in(language, tmp_path))
    for name in SOLVERS:
        for rows in (OPEN, SHUT):
            *passed, last = map(int, next(printed).split())
            tape, marks = tape_of(name, rows), marks_of(name, language)
            steps, ending = lit_lines(tape, language)
            assert (tape.run.outcome == FOUND) == (rows is OPEN)
            assert last == ending == marks["won" if rows is OPEN else "lost"], name
            passed = as_steps(passed, name, marks)
            if name in OWN_WAY or (name in GIVE_UP_LATER and rows is SHUT):
                assert set(steps) - {0} <= set(passed), name
                continue
            # Only one step can be missing from a tape: onto the goal, or back from the start.
            assert len(passed) - len(steps) in (0, 1), name
            skip = name == "wall-follower"  # whose first step is no turn
            assert passed[skip : len(steps)] == steps[skip:], name


def test_portuguese_names_stay_distinct():
    use_language("pt")
    assert len(set(_(NAMES).split())) == len(NAMES.split())
    assert code_in("java", "backtracking").lines[0] == "boolean busca(int lin, int col) {"
