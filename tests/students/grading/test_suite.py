"""The test mazes expose each planted bug. The programs run in this process, which is quick."""

import pytest

from game.students.assignments.rows import as_input
from game.students.assignments.table import ASSIGNMENTS
from game.students.grading.suite import suite
from game.students.grading.verdicts import judge_answer
from tests.students.grading.planted import FRONTIER_BUGS, FRONTIER_STYLES, frontier_variant

SUITES = {name: [case.rows for case in suite(ASSIGNMENTS[name])] for name in FRONTIER_BUGS}
ENDLESS = ("never marked", "parent overwritten")  # these need a process of their own


def failures(assignment, name):
    code = compile(frontier_variant(assignment, name), name, "exec")
    for rows in SUITES[assignment]:
        lines, printed = iter(as_input(rows).split("\n")), []
        try:
            exec(code, {"input": lines.__next__, "print": printed.append})
        except StopIteration:  # an end was not found
            printed.clear()
        if not judge_answer("\n".join(printed), rows, ASSIGNMENTS[assignment]).is_right:
            yield rows


def each(table):
    return [(which, name) for which in table for name in table[which] if name not in ENDLESS]


@pytest.mark.parametrize(("assignment", "name"), each(FRONTIER_BUGS))
def test_a_bug_shows_on_a_small_maze(assignment, name):
    assert any(max(len(rows), len(rows[0])) <= 7 for rows in failures(assignment, name))


@pytest.mark.parametrize(("assignment", "name"), each(FRONTIER_STYLES))
def test_a_right_style_passes(assignment, name):
    assert not list(failures(assignment, name))
