"""For each language: writing the copy of a program, compiling it, and the command that runs it."""

import os
import re
import sys
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.assets import asset_path
from game.errors import LabirintoError
from game.i18n import _
from game.students.programs import dialects, outline, stand_ins, tools, waits
from game.students.programs.finding import Program
from game.students.programs.layout import Layout
from game.students.programs.locating import TOP
from game.students.programs.process import Limits, run_bounded
from game.students.programs.source import Source, decode, in_windows_1252

COMPILER_LIMITS = Limits(seconds=60, clock_seconds=300, memory=2 << 30)
_QUICK_JAVA = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")
_JAVA_PROPERTIES = (
    *(f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr")),
    "-Djava.awt.headless=true",
)
# Its streams are UTF-8 already, and a second wrapper would lose what the first one holds.
_REWRAPPED = r"\bio\.TextIOWrapper\((sys\.std\w+)\.(?:buffer|detach\(\))[^()\n]*\)"
# Newer compilers refuse what those of first courses only warn about.
_LENIENT_C = (
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "return-type",
    "incompatible-pointer-types",
)


@dataclass(frozen=True)
class Changes:
    """`rewrite` gives a source's new text, in which every line must keep its number.

    `support` is more files, by name: Java and C are compiled in, headers can be included.
    `python_runner` names a module whose `main(script, arguments)` runs a Python program.
    """

    rewrite: Callable[[Source], str] = lambda source: source.text
    support: Mapping[str, str] = field(default_factory=dict)
    compiler_options: Sequence[str] = ()
    java_options: Sequence[str] = ()
    python_runner: str = "-"


class Compiled(NamedTuple):
    command: list[str]
    names: dict[str, str]
    environment: dict[str, str]


class BuildError(LabirintoError):
    """`file` and `line` are the student's own, where the compiler named them."""

    def __init__(self, complaint: str, source: Source | None = None, line: int = 0) -> None:
        self.complaint = complaint[:400]
        self.file = source.name if source and line else None
        self.line = line if self.file else None
        lines = [_("The program does not build.") + " " + self.complaint]
        if source and line:
            where = _("{file}, line {number}").format(file=source.name, number=line)
            lines = [_("The program does not build.") + f" {where}: {self.complaint}"]
            lines += [
                f"    {text.strip()[:200]}" for text in source.text.split("\n")[line - 1 : line]
            ]
        shown = ("".join(one if one.isprintable() else " " for one in text) for text in lines)
        super().__init__("\n".join(shown).rstrip())


def compile_in(
    place: Path, program: Program, layout: Layout, changes: Changes, skips_waits: bool
) -> Compiled:
    place.mkdir()
    for name, text in changes.support.items():
        _write(place / "support" / name, text.encode())
    if program.language == "python":
        return _python(layout.copy_of(program.folder, place), program, changes)
    if program.language == "java":
        return _java(place, program, layout, changes, skips_waits)
    return _c(place, program, changes, skips_waits)


def _resource_folders(place: Path, program: Program, layout: Layout) -> list[str]:
    """Where an IDE lets `getResource` look: the top of the packages, and `resources/`."""
    depth = len([*filter(None, outline.package_of(program.main).split("."))])
    top = Path(os.path.normpath(Path(program.folder, program.main.folder, *[os.pardir] * depth)))
    held = dict.fromkeys(folder for file in layout.files for folder in Path(file).parents)
    folders = (x for x in held if x == top or x.name.lower() in ("resources", "res", "recursos"))
    return [str(layout.copy_of(str(folder), place)) for folder in folders][:8]


def _python(folder: Path, program: Program, changes: Changes) -> Compiled:
    names = {}
    for source in program.sources:
        # The copy is UTF-8, whatever its first lines say.
        text = re.sub(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]", r"\1", changes.rewrite(source))
        text = re.sub(_REWRAPPED, r"\1", text)
        names[_write(folder / source.name, text.encode())] = source.name
        if source is program.main:
            _check_syntax(source, text)
    command = [*tools.python_command(), changes.python_runner, next(iter(names))]
    unused = stand_ins.unused_imports(source.code for source in program.sources)
    environment = {"PYTHONHASHSEED": "0", TOP: str(folder), stand_ins.UNUSED: " ".join(unused)}
    return Compiled(command, names, environment)


def _check_syntax(source: Source, text: str) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, source.name, "exec", dont_inherit=True)
    except SyntaxError as error:
        complaint = f"{type(error).__name__}: {error.msg}"
        raise BuildError(complaint, source, error.lineno or 0) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise BuildError(f"{type(error).__name__}: {error}") from None


def _java(
    place: Path, program: Program, layout: Layout, changes: Changes, skips_waits: bool
) -> Compiled:
    javac, java = tools.java_tools()
    copies, support = {}, [f"support/{name}" for name in changes.support if name.endswith(".java")]
    for number, source in enumerate(program.sources):
        text = changes.rewrite(source)
        text = waits.java_without_waits(text, source) if skips_waits else text
        name = outline.public_type(source) or next(iter(outline.java_types(source)), "Main")
        copies[f"java/{number}/{name}.java"] = source
        _write(place / f"java/{number}/{name}.java", text.encode())
        for used in set(re.findall(r"labirinto_support\.(Desktop|Pair)\b", text)):
            support.append(asset_path("programs", f"{used}.java"))
    (place / "classes").mkdir()
    options = [
        "-encoding",
        "UTF-8",
        "-g",
        "-nowarn",
        "-proc:none",
        "-cp",
        os.pathsep.join(("classes", *layout.libraries)),
        "-d",
        "classes",
    ]
    options += ["-XDstringConcat=inline"]  # which spares each run a fifth of its start
    options += [f"-J{option}" for option in (*_QUICK_JAVA, *_JAVA_PROPERTIES)]
    _compile([javac, *options, *changes.compiler_options, *copies, *set(support)], place, copies)
    command = [java, *_QUICK_JAVA, *_JAVA_PROPERTIES, "-Xss8m", "-Xmx384m", *changes.java_options]
    command += ["-Xss256m"] if any(map(waits.lone_worker, program.sources)) else []
    resources = [*_resource_folders(place, program, layout), *layout.libraries]
    command += ["-cp", os.pathsep.join((str(place / "classes"), *resources, "."))]
    names = {str(place / copy): source.name for copy, source in copies.items()}
    return Compiled([*command, outline.main_class(program.main) or "Main"], names, {})


def _c(place: Path, program: Program, changes: Changes, skips_waits: bool) -> Compiled:
    is_cpp = program.language == "cpp"
    compiler = tools.c_compiler(is_cpp)
    own = set().union(*map(outline.c_functions, program.sources))
    copies = {f"work/{source.name}": source for source in program.sources}
    for copy, source in copies.items():
        text = dialects.in_our_dialect(changes.rewrite(source), source, program.sources)
        text = waits.c_without_waits(text, own) if skips_waits else text
        # In Windows-1252, a letter with an accent fits a char.
        _write(place / copy, text.encode() if source.is_unicode else in_windows_1252(text))
    for name, data in dialects.supplied_headers(program.sources):
        _write(place / "missing" / name, data)
    files = [
        copy
        for copy, source in copies.items()
        if not (source.is_header or outline.is_included(source, program.sources))
    ]
    files += [f"support/{name}" for name in changes.support if name.endswith((".c", ".cpp"))]
    options = ["-w", "-g", "-fsigned-char", "-Isupport", "-idirafter", "missing"]
    options += [f"-iquote{folder}" for folder in sorted(set(map(os.path.dirname, copies)))]
    options += ["-include", asset_path("programs", "desktop.h"), *changes.compiler_options]
    options += [f"-DLBWATCH_OWN_{name}" for name in sorted(own) if name.isascii()]
    if sys.platform == "win32":
        options += ["-Wl,--stack,8388608"]
    executable = place / "program.exe"
    files = [*files, asset_path("programs", "desktop.c"), "-o", executable.name, "-lm"]
    lenient = ["-include", asset_path("programs", "lenient.h")]
    if any("GetStdHandle" in x.words for x in program.sources):  # and includes it only on Windows
        lenient += ["-include", asset_path("programs", "windows.h")] * (sys.platform != "win32")
    if is_cpp:
        ways = [["-std=gnu++17"], ["-std=gnu++20", *lenient], ["-std=gnu++14", *lenient]]
        options += ["-fpermissive", "-x", "c++"]
    else:
        ways = [["-std=gnu11", "-fgnu89-inline"], ["-std=gnu2x", *lenient]]
        ways.append(["-x", "c++", "-fpermissive", *lenient])
        options += (f"-include{name}" for name in dialects.forgotten_headers(program.sources))
        options += ["-fcommon", *(f"-Wno-error={name}" for name in _LENIENT_C), "-x", "c"]
    _compile_in_any([[compiler, *options, *way, *files] for way in ways], place, copies)
    names = {str(place / copy): source.name for copy, source in copies.items()}
    return Compiled([str(executable)], names, _path_with(compiler))


def _path_with(tool: str) -> dict[str, str]:
    """On Windows, a compiler and what it builds need the libraries that lie beside it."""
    return {"PATH": os.pathsep.join((os.path.dirname(tool), *os.get_exec_path()))}


def _compile_in_any(commands: list[list[str]], place: Path, copies: Mapping[str, Source]) -> None:
    """We cannot know which dialect its author's compiler spoke. The first one's error is told."""
    errors = []
    for command in commands:
        try:
            return _compile(command, place, copies)
        except BuildError as error:
            errors.append(error)
    raise errors[0]


def _compile(command: list[str], place: Path, copies: Mapping[str, Source]) -> None:
    environment = _path_with(command[0]) | {"LANGUAGE": "en"}
    outcome = run_bounded(command, str(place), b"", COMPILER_LIMITS, environment)
    if outcome.ending != "exit":
        raise LabirintoError(_("The compiler did not finish. Is the computer very busy?"))
    if outcome.status:
        raise _first_error(decode(outcome.errors + outcome.output), copies)


def _first_error(report: str, copies: Mapping[str, Source]) -> BuildError:
    report = report.replace("\r", "")
    pattern = r"^(.+?):(\d+):(?:\d+:)? (?:fatal )?(?:error: |(?=undefined ref|multiple def))(.*)"
    for found in re.finditer(pattern + r"(?:\n.*\n.*\n +symbol: +(.*))?", report, re.MULTILINE):
        path, line, complaint, symbol = found.groups()
        for copy, source in copies.items():
            if path.replace("\\", "/").endswith(copy):
                return BuildError(
                    f"{complaint}: {symbol}" if symbol else complaint, source, int(line)
                )
    telling = re.search(r"(undefined ref|multiple def|Undefined sym|error: ).*", report)
    return BuildError(telling[0] if telling else report.strip().rpartition("\n")[2])


def _write(path: Path, data: bytes) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return str(path)
