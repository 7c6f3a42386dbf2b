"""A page for each student: the mark, the smallest maze that went wrong, and why."""

import os
from collections.abc import Iterator, Sequence
from itertools import count

from game.files import write_atomically
from game.i18n import _, pgettext
from game.students.assignments.page import figures, page, picture, table, tag
from game.students.assignments.rows import Rows, as_input, right_answer
from game.students.assignments.table import Assignment
from game.students.grading.archives import safe_name
from game.students.grading.marking import Mark
from game.students.grading.verdicts import Verdict

SHOWN_LINES = 55


def write_pages(marks: Sequence[Mark], assignment: Assignment, folder: str) -> None:
    taken: set[str] = set()
    for mark in marks:
        stem = safe_name(mark.submission.name)
        names = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        data = page(mark.submission.student, _parts(mark, assignment))
        write_atomically(os.path.join(folder, f"{name}.html"), data)


def headline(mark: Mark) -> str:
    if mark.score is None:
        return _("No mark: I cannot tell whether this program is right.")
    return _("Mark: {score} of 100.").format(score=mark.score)


def _parts(mark: Mark, assignment: Assignment) -> Iterator[str]:
    yield tag("p", f"{_(assignment.title)}. {_(assignment.task)}")
    yield tag("p", headline(mark), "lead")
    sentence, _newline, quoted = mark.sentence.partition("\n")
    if mark.failing:
        yield tag("h2", _("The smallest maze on which I saw your program go wrong"))
    yield tag("p", sentence or _("Right on every maze. Well done!"))
    if quoted:
        yield tag("pre", quoted.strip())
    if mark.failing and mark.verdict:
        yield from _failure(mark.failing, mark.verdict, assignment)
    elif mark.verdict and mark.verdict.printed:
        yield figures((_("What it printed"), _printed(mark.verdict)))
    if mark.results and mark.score is not None:
        yield tag("h2", _("The tests"))
        yield table([_("Kind of maze"), pgettext("answers", "Right")], _by_topic(mark))


def _failure(rows: Rows, verdict: Verdict, assignment: Assignment) -> Iterator[str]:
    answer = right_answer(rows, assignment)
    theirs = _("Your answer") if verdict.board else _("The maze")
    pictures = [(theirs, picture(rows, verdict.board, verdict.at))]
    if answer:
        pictures.append((_("A right answer"), picture(rows, answer)))
    yield figures(*pictures)
    if verdict.at:
        yield tag("p", _("A ring shows each mistake. Positions are (row, column), from 0."))
    yield tag("h2", _("Try it yourself"))
    yield figures(
        (_("Input"), tag("pre", as_input(rows))),
        (_("What it printed"), _printed(verdict)),
        (_("A right answer"), tag("pre", "\n".join(answer or [pgettext("answer", "no path")]))),
    )


def _printed(verdict: Verdict) -> str:
    lines = [line[:100] for line in verdict.printed.rstrip().splitlines()]
    shown = ["…"] * (len(lines) > SHOWN_LINES) + lines[-SHOWN_LINES:]
    return tag("pre", "\n".join(shown) or _("(nothing)"))


def _by_topic(mark: Mark) -> Iterator[tuple[str, str]]:
    topics: dict[str, list[bool]] = {}
    for case, verdict in mark.results:
        if not verdict.is_in_doubt:
            topics.setdefault(case.topic, []).append(verdict.is_right)
    for topic, rights in topics.items():
        yield _(topic), f"{'✓' if all(rights) else '✗'} {sum(rights)} / {len(rights)}"
