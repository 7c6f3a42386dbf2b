"""The files that a class is given: a statement, starter code, and samples with their answers."""

import os
import textwrap
from collections.abc import Mapping
from pathlib import Path
from string import Template
from types import MappingProxyType
from typing import NamedTuple

from game.assets import asset_path
from game.errors import LabirintoError
from game.files import make_folder, reason, write_atomically
from game.i18n import _, language, pgettext
from game.students.assignments.page import bullets, figures, page, picture, table, tag
from game.students.assignments.rows import Rows, as_input, right_answer
from game.students.assignments.table import Assignment

LARGEST_SIDE = 50  # promised in the statement


class Starter(NamedTuple):
    extension: str
    comment: str  # what begins a line of the comment at its top
    commands: str  # that build it and run it on a sample


STARTERS: Mapping[str, Starter] = MappingProxyType(
    {
        "java": Starter(".java", "// ", "javac -encoding UTF-8 {file}\njava {stem} < {sample}"),
        "c": Starter(".c", "// ", "gcc {file} -o {stem}\n./{stem} < {sample}"),
        "python": Starter(".py", "# ", "python {file} < {sample}"),
    }
)

# None of these is among the mazes that give the mark.
_SAMPLES: tuple[Rows, ...] = (
    ("#########", "#I ~~~ D#", "# ##### #", "#       #", "# # ### #", "# #   # #", "#########"),
    ("#######", "#I  # #", "### # #", "#   #D#", "#######"),
    ("  #   D", "~ # ## ", "I    # ", " ### ~ "),
    ("######", "# DI #", "######"),
    (
        "###############",
        "#D  #     ~   #",
        "### # ### ### #",
        "#   ~~#   #   #",
        "# ### # ### # #",
        "#   #   ~~  # #",
        "# # ### # ### #",
        "# #     #    I#",
        "###############",
    ),
)


def starter_name(starter: Starter) -> str:
    stem = "labirinto" if language() == "pt" else "maze"
    return (stem.title() if starter.extension == ".java" else stem) + starter.extension


def statement_name() -> str:
    return pgettext("file name", "statement") + ".html"


def handout(assignment: Assignment, starter: Starter) -> dict[str, bytes]:
    """Each file's bytes, by its name."""
    code = Path(asset_path("starters", language(), f"starter{starter.extension}.txt"))
    task = textwrap.wrap(f"{_(assignment.task)} {_(assignment.advice)}", 88)
    comment = "\n".join(starter.comment + line for line in task)
    files = {
        statement_name(): _statement(assignment, starter),
        starter_name(starter): Template(code.read_text("utf-8")).substitute(task=comment).encode(),
    }
    for number, rows in enumerate(_samples(assignment), 1):
        files[_sample_name(number)] = as_input(rows).encode()
        files[_sample_name(number, is_answer=True)] = _printed(rows, assignment).encode()
    return files


def write_handout(files: Mapping[str, bytes], folder: str) -> None:
    """All or nothing, if a file that is there already holds something else."""
    paths = {os.path.join(folder, *name.split("/")): data for name, data in files.items()}
    try:
        for path, data in paths.items():
            if os.path.lexists(path) and not (
                os.path.isfile(path) and Path(path).read_bytes() == data
            ):
                message = _("“{path}” is there already, and may hold work. Choose another folder.")
                raise LabirintoError(message.format(path=path))
        for path in paths:
            make_folder(os.path.dirname(path))
    except OSError as error:
        message = _("Cannot write “{path}”: {reason}.")
        raise LabirintoError(message.format(path=folder, reason=reason(error))) from error
    for path, data in paths.items():
        write_atomically(path, data)


def _samples(assignment: Assignment) -> list[Rows]:
    mud = "~" if assignment.has_mud else " "
    return [tuple(line.replace("~", mud) for line in rows) for rows in _SAMPLES]


def _sample_name(number: int, is_answer: bool = False) -> str:
    ending = "-" + pgettext("file name", "answer") if is_answer else ""
    return pgettext("file name", "samples") + f"/{number}{ending}.txt"


def _printed(rows: Rows, assignment: Assignment) -> str:
    return "\n".join(right_answer(rows, assignment) or [pgettext("answer", "no path")]) + "\n"


def _statement(assignment: Assignment, starter: Starter) -> bytes:
    file, sample = starter_name(starter), _sample_name(1)
    symbols = [("#", _("Wall")), (_("a space"), _("Floor"))]
    symbols += [("~", _("Mud"))] * assignment.has_mud
    symbols += [("I", _("The start")), ("D", _("The destination"))]
    rules = [
        _("A move goes one tile up, down, left or right, and never onto a wall."),
        _(
            "The border may be open, so a row may begin or end with spaces. "
            "You cannot leave the maze."
        ),
        _("There may be loops and dead ends, and the two ends may be anywhere, even side by side."),
        _(
            "A maze has at most {side} rows and {side} columns, "
            "and needs no more than 500 nested calls."
        ).format(side=LARGEST_SIDE),
    ]
    examples = [
        figures(
            (_("Input"), tag("pre", as_input(rows))),
            (_("Output"), tag("pre", _printed(rows, assignment))),
            (_("As a picture"), picture(rows, right_answer(rows, assignment))),
        )
        for rows in _samples(assignment)[:3]
    ]
    reads = _(
        "Your program reads standard input: a line with the number of rows and the number of "
        "columns, and then the maze, a row on each line."
    )
    prints = _(
        "Print the maze with a dot on each tile of your path, between I and D. The path enters no "
        "tile twice, and no other tile may have a dot. You may leave an x on tiles that you tried "
        "in vain. If there is no path, print: no path"
    )
    begin = _(
        "Begin with {file}, which already reads and prints the maze. Beside each sample is one "
        "right answer; another path may be just as right."
    )
    shells = _("On Windows, type this in the Command Prompt, not in PowerShell.")
    if "./" in starter.commands:
        shells += " " + _("Leave out the ./ there.")
    marks = _(
        "Your mark is the share of the test mazes that your program gets right, each within a few "
        "seconds. If you have Labirinto, this runs those tests, and shows the smallest maze on "
        "which your program goes wrong:"
    )
    stem = file.removesuffix(starter.extension)
    return page(
        _(assignment.title),
        [
            tag("p", _(assignment.task), "lead"),
            tag("p", _(assignment.advice)),
            *(tag("h2", _("Input")), tag("p", reads)),
            *(table([_("Symbol"), _("Meaning")], symbols), bullets(rules)),
            *(tag("h2", _("Output")), tag("p", prints)),
            *(tag("h2", _("Examples")), *examples),
            *(tag("h2", _("Test it yourself")), tag("p", begin.format(file=file))),
            tag("pre", starter.commands.format(file=file, stem=stem, sample=sample)),
            *(tag("p", shells), tag("p", marks)),
            tag("pre", f"labirinto grade {file} --assignment {assignment.name}"),
            tag("h2", _("What to hand in")),
            tag("p", _("Your source file, or a zip if there are several. Use no outside library.")),
        ],
    )
