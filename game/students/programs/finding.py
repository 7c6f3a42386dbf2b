"""Which of some files and folders make up a program, and where it begins."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from game.errors import LabirintoError
from game.files import cannot_read, read_up_to
from game.i18n import _
from game.students.programs import outline
from game.students.programs.source import Language, Source, language_of, source_from

LARGEST_SOURCE = 1 << 20
MOST_FILES = 3000
MOST_SOURCES = 300
SOURCE_FOLDERS = ("src", "source", "sources", "app", "fontes")
_HEADER_FOLDERS = ("include", "includes", "inc", "header", "headers", "hdr")
_JUNK = ("__macosx", "__pycache__", "node_modules", "venv", "site-packages", "cmakefiles")
_STALE = re.compile(
    r"(?:^|/)(?:old|antigos?|backups?|bak|bin|build|out|target|dist)/"
    r"|[ _-](?:copy|c[oó]pia|old|antigo|backup)(?: ?\(?\d\)?)?[./]",
    re.IGNORECASE,
)


class NoProgram(LabirintoError):
    """There is no source in a language that we know, or it has no main."""


@dataclass(frozen=True)
class Program:
    language: Language
    folder: str  # the student's own, which is only ever read
    sources: tuple[Source, ...]  # the main one, then all that it needs
    is_whole_folder: bool  # or else only files were named, and the folder may hold anything

    @property
    def main(self) -> Source:
        return self.sources[0]


def find_program(paths: Sequence[str]) -> Program:
    """The one program there. Of several, the one that is plainly meant, or else an error."""
    best, *others = programs = find_programs(paths)
    if others and _likelihood(others[0])[:-1] == _likelihood(best)[:-1]:
        names = ", ".join(program.main.name for program in programs[:8])
        message = _("There are several programs here: {names}. Name the file to run.")
        raise LabirintoError(message.format(names=names))
    return best


def find_programs(paths: Sequence[str]) -> list[Program]:
    """One for each main, the likeliest first. A named file brings the neighbours that it uses."""
    paths = [os.path.abspath(path) for path in paths]
    named = [file for path in paths for file in _sources_at(path)]
    if not named:
        message = _("There is no Java, C, C++ or Python source in “{path}”.")
        raise NoProgram(message.format(path=os.path.basename(paths[0])))
    try:
        folder = os.path.commonpath([p if os.path.isdir(p) else os.path.dirname(p) for p in paths])
    except ValueError:
        raise NoProgram(_("The files are on different drives. Put them in one folder.")) from None
    is_whole_folder = folder in paths
    top = os.path.commonpath([folder, *(_top_for(file, _read(file, folder)) for file in named)])
    folder, is_whole_folder = top, is_whole_folder and top == folder
    if os.path.basename(folder).lower() in SOURCE_FOLDERS and _has_headers_beside(folder):
        folder, is_whole_folder = os.path.dirname(folder), False
    sources = [_read(file, folder) for file in dict.fromkeys(named)]
    known = sources if is_whole_folder else [*sources, *_neighbours(folder, sources)]
    mains = [source for source in sources if outline.has_main(source)]
    mains = mains or [source for source in sources if source.language == "python"]
    programs = [_program(main, known, folder, is_whole_folder) for main in mains]
    if not programs:
        message = _("“{path}” has no main, so there is nothing to run. Add the file that has it.")
        raise NoProgram(message.format(path=os.path.basename(paths[0])))
    used = {source.name for program in programs for source in program.sources[1:]}
    programs = [program for program in programs if program.main.name not in used] or programs
    programs.sort(key=_likelihood, reverse=True)
    distinct: dict[frozenset[str], Program] = {}
    for program in programs:
        distinct.setdefault(frozenset(source.text for source in program.sources), program)
    return list(distinct.values())


def is_junk(name: str) -> bool:
    """What systems and editors leave in a folder."""
    return name.startswith((".", "~$")) or name.lower() in (*_JUNK, "thumbs.db", "desktop.ini")


def files_in(folder: str, depth: int = 12) -> Iterator[str]:
    """Plain files, the nearest first. Links are left out, as they may lead anywhere."""
    level = [folder]
    for _level in range(depth):
        entries = [entry for place in level for entry in _entries(place)]
        yield from (entry.path for entry in entries if entry.is_file(follow_symlinks=False))
        level = [entry.path for entry in entries if entry.is_dir(follow_symlinks=False)][:200]


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            kept = (entry for entry in entries if not is_junk(entry.name))
            return sorted(islice(kept, MOST_FILES), key=lambda entry: entry.name)
    except OSError:
        return []


def _sources_at(path: str) -> list[str]:
    if os.path.isdir(path):
        return [*filter(language_of, islice(files_in(path), MOST_FILES))][:MOST_SOURCES]
    try:
        os.stat(path)
    except OSError as error:
        raise cannot_read(os.path.basename(path), error) from error
    return [path] if language_of(path) and os.path.isfile(path) else []


def _read(path: str, folder: str) -> Source:
    name = os.path.relpath(path, folder).replace(os.sep, "/")
    data = read_up_to(path, LARGEST_SOURCE, name)
    if len(data) > LARGEST_SOURCE:
        raise NoProgram(_("“{path}” is too large to be a program's source.").format(path=name))
    return source_from(name, data, language_of(path) or "c")


def _top_for(file: str, source: Source) -> str:
    """The highest folder in which it expects its other sources to lie."""
    folder = os.path.dirname(file)
    parts = folder.split(os.sep)
    levels = 0
    if source.language == "java":  # a class of package a.b lies in a/b
        package = outline.package_of(source).split(".")
        levels = len(package) if parts[-len(package) :] == package else 0
    elif source.language == "python":
        own = rf"^[ \t]*(?:from|import) +{re.escape(parts[-1])}(?:\.| +import\b)"
        is_inside = any(os.path.exists(os.path.join(folder, parts[-1] + x)) for x in ("", ".py"))
        is_in_package = re.search(own, source.code, re.MULTILINE) and not is_inside
        looks_up = re.search(r"sys\.path\..*(?:\.\.|parent\.parent|dirname.*dirname)", source.text)
        levels = int(bool(is_in_package or looks_up))
    else:
        return os.path.commonpath([folder, *map(os.path.dirname, _included(file))])
    return os.path.normpath(os.path.join(folder, *[os.pardir] * levels))


def _included(first: str) -> list[str]:
    """The files that it includes by their paths, and those that they include."""
    files = [first]
    for file in islice(files, MOST_SOURCES):  # which grows meanwhile
        folder = os.path.dirname(file)
        for path in re.findall(r'#[ \t]*include *"(?![/\\])([^":\n]+)"', _read(file, folder).text):
            path = os.path.normpath(os.path.join(folder, path.replace("\\", "/")))
            if path not in files and language_of(path) and os.path.isfile(path):
                files.append(path)
    return files


def _has_headers_beside(folder: str) -> bool:
    """As in a project with `src/` and `include/`."""
    beside = _entries(os.path.dirname(folder))
    return any(entry.name.lower() in _HEADER_FOLDERS and entry.is_dir() for entry in beside)


def _neighbours(folder: str, sources: list[Source]) -> Iterator[Source]:
    has_packages = any(source.language in ("java", "python") for source in sources)
    depth = (5 if has_packages else 2) + max(source.name.count("/") for source in sources)
    names = {source.name for source in sources}
    files = filter(language_of, islice(files_in(folder, depth), MOST_FILES))
    for file in islice(files, MOST_SOURCES):
        try:
            source = _read(file, folder)
        except LabirintoError:
            continue
        if source.name not in names:
            yield source


def _program(main: Source, known: list[Source], folder: str, is_whole_folder: bool) -> Program:
    family = ("c", "cpp") if main.language in ("c", "cpp") else (main.language,)
    chosen = [main]
    known = sorted(known, key=lambda source: bool(_STALE.search(source.name)))
    for source in chosen:  # which grows meanwhile
        others = [one for one in known if one.language in family and one not in chosen]
        chosen += outline.needs(source, others, chosen)
    for source in chosen[1:] if main.language == "java" else ():
        others = [one for one in chosen if one is not source]
        if outline.is_duplicate(source, others):
            chosen = others
    language = main.language
    cpp = r"\busing\s+namespace\b|\bstd::|#include *<\w+>"
    if language == "c" and any(s.language == "cpp" or re.search(cpp, s.code) for s in chosen):
        language = "cpp"
    return Program(language, folder, tuple(chosen), is_whole_folder)


def _likelihood(program: Program) -> tuple[bool, bool, bool, bool, int]:
    name = program.main.stem.lower()
    is_test = bool(re.match(r"test|setup$|conftest$", name) or name.endswith(("test", "teste")))
    is_main = name in ("main", "__main__", "principal", "app")
    # An IDE begins each project with a Main that only greets, and it is often left there.
    is_greeting = not any(re.search(r"\[ *[^ \]]|\bwhile\b", x.code) for x in program.sources)
    is_stale = bool(_STALE.search(program.main.name))
    size = sum(len(source.text) for source in program.sources)
    return not is_test, not is_greeting, not is_stale, is_main, size
