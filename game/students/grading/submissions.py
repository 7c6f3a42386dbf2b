"""Who handed in what, in a folder as Moodle or Classroom gives it."""

import os
import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.errors import LabirintoError
from game.files import cannot_read
from game.i18n import _
from game.students.grading.archives import ARCHIVE, Unpacker, safe_name
from game.students.programs.finding import NoProgram, Program, files_in, find_programs, is_junk
from game.students.programs.scratch import scratch_folder
from game.students.programs.source import language_of

LARGEST_CLASS = 2 << 30  # bytes, unpacked
_MOODLE = re.compile(r"((.+)_\d+_assignsubmission)_(?:file|onlinetext)_?(.*)")

_OTHER_LANGUAGE = re.compile(r"\.(?:cs|go|hs|ipynb|js|kt|lua|pas|php|por|rb|rs|swift|ts)$", re.I)


class Submission(NamedTuple):
    name: str  # of the file or folder, less its extension
    student: str  # the same, less what Moodle adds
    paths: tuple[str, ...]
    is_alone: bool = False  # one file, which a student tests where it lies


@contextmanager
def submissions_in(path: str, skipped: Collection[str] = ()) -> Iterator[list[Submission]]:
    """`path` is a folder, the zip of one, or a single source file."""
    if os.path.isfile(path) and language_of(path):
        name = _less_extension(path)
        yield [Submission(name, name, (path,), is_alone=True)]
    elif os.path.isfile(path) and ARCHIVE.search(path):
        with scratch_folder() as folder:
            Unpacker(LARGEST_CLASS).unpack_class(path, folder)
            inside = list(folder.iterdir())
            is_wrapped = (
                len(inside) == 1 and inside[0].is_dir() and not _MOODLE.match(inside[0].name)
            )
            yield _listed(str(inside[0] if is_wrapped else folder), path, ())
    elif os.path.isfile(path):
        message = _("“{path}” is not a folder, a zip or a source file. Name the class's folder.")
        raise LabirintoError(message.format(path=path))
    else:
        yield _listed(path, path, skipped)


@contextmanager
def programs_in(submission: Submission) -> Iterator[list[Program]]:
    """The likeliest first. If there is none, the error says what was handed in."""
    if submission.is_alone:
        yield find_programs(submission.paths)
        return
    with scratch_folder() as scratch:
        folder, unpacker = scratch / safe_name(submission.student)[:40].strip(), Unpacker()
        for path in submission.paths:
            moodle = _MOODLE.match(os.path.basename(path))
            name = safe_name(moodle[3] if moodle and moodle[3] else os.path.basename(path))
            unpacker.gather(path, folder if os.path.isdir(path) else folder / name)
        if not any(files_in(str(folder))):
            raise _no_source(unpacker.others)
        yield find_programs([str(folder)])


def _listed(folder: str, shown: str, skipped: Collection[str]) -> list[Submission]:
    try:
        names = sorted(os.listdir(folder), key=_alphabetical)
    except OSError as error:
        raise cannot_read(shown, error) from error
    skipped = {os.path.realpath(path) for path in skipped}
    groups: dict[str, list[str]] = {}
    for name in names:
        path, moodle = os.path.join(folder, name), _MOODLE.match(name)
        is_plain = os.path.isfile(path) or os.path.isdir(path)
        if is_plain and not is_junk(name) and os.path.realpath(path) not in skipped:
            groups.setdefault(moodle[1] if moodle else name, []).append(path)
    if not groups:
        raise LabirintoError(_("There is no submission in “{path}”.").format(path=shown))
    submissions = []
    for key, paths in groups.items():
        name = _less_extension(paths[0]) if len(paths) == 1 else key
        moodle = _MOODLE.match(os.path.basename(paths[0]))
        submissions.append(Submission(name, moodle[2] if moodle else name, tuple(paths)))
    return submissions


def _less_extension(path: str) -> str:
    name = os.path.basename(path)
    if os.path.isdir(path):
        return name
    return ARCHIVE.sub("", name) if ARCHIVE.search(name) else os.path.splitext(name)[0]


def _alphabetical(name: str) -> tuple[str, str]:
    letters = unicodedata.normalize("NFD", name.casefold())
    return "".join(one for one in letters if not unicodedata.combining(one)), name


def _no_source(others: list[str]) -> LabirintoError:
    if not others:
        return NoProgram(_("It holds no file."))
    message = _("It holds no Java, C, C++ or Python source, only: {names}.")
    message = message.format(names=", ".join(others[:4] + ["…"] * (len(others) > 4)))
    if any(name.lower().endswith((".rar", ".7z")) for name in others):
        return LabirintoError(message + " " + _("Unpack it into a folder, and mark again."))
    is_our_limit = any(map(_OTHER_LANGUAGE.search, others))
    return LabirintoError(message) if is_our_limit else NoProgram(message)
