"""C and C++ that only its author's compiler took: Dev-C++, Turbo C, Visual Studio, or 32 bits.

Every line keeps its number. The headers that are supplied are in `assets/programs/`.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from game.assets import asset_path
from game.students.programs import outline
from game.students.programs.source import Source, code_alone

_CONSOLE_HEADERS = re.compile(
    r"conio2?\.[hc]|(?:dos|tchar|stdafx|pch|io|direct|process|mem|m?alloc|sdkddkver|crtdbg)\.h"
)
_WINDOWS_HEADERS = re.compile(r"(?:windows|mmsystem|win(?:con|user|base|def|nt)|synchapi)\.h")
# Undeclared, these would be taken to return an int, which holds a pointer only in 32 bits.
_WIDE_RESULTS = (
    ("string.h", ("strtok",)),
    ("stdlib.h", ("atof", "strtod", "getenv")),
    ("time.h", ("localtime", "ctime", "difftime")),
)
_ROWS_AS_NUMBERS = re.compile(
    r"(\* *)?(\w+)\s*=\s*(\([^()]*\))?\s*\w*alloc\s*\([^;]*?sizeof *\(( *(?:int|long|float) *)\)"
)
_A_SIZE = re.compile(r"\s*(?:\([\w ]+\)\s*)?(?:\d+\s*$|sizeof\b|_countof\b)")


def in_our_dialect(text: str, source: Source, sources: Sequence[Source]) -> str:
    """`text` is that of `source`, perhaps rewritten."""
    text = re.sub(r'#[ \t]*include *["<][^">\n]+', lambda x: re.sub(r"\\+", "/", x[0]), text)
    text = re.sub(r'(?<!\w)(locale(?: +\w+)? *\( *)"[^"\n]*"', r'\1"C"', text)  # or it may throw
    text = _with_room_for_pointers(_without_sizes(text), sources)
    declarations = "".join(_undeclared(source, sources)) if source.language == "c" else ""
    return f"{declarations}\n#line 1\n{text}" if declarations else text


def forgotten_headers(sources: Sequence[Source]) -> list[str]:
    own = set().union(*map(outline.c_functions, sources))
    return [
        header
        for header, names in _WIDE_RESULTS
        for source in sources
        if (source.words - own).intersection(names)
        and not any(header in outline.includes(one) for one in _with_headers(source, sources))
    ]


def supplied_headers(sources: Sequence[Source]) -> Iterator[tuple[str, bytes]]:
    """Those of Windows, and the student's own where only Windows forgives how they are spelled."""
    own = {source.name.rpartition("/")[2].lower(): source for source in sources}
    for source in sources:
        for path in re.findall(
            r'#[ \t]*include\s*["<]((?:[\w+-]+[/\\]+)*[\w+-]+\.\w+)', source.text
        ):
            *folders, name = re.split(r"[/\\]+", path)
            if header := own.get(name.lower()):
                data = f'#include "{"../" * len(folders)}../work/{header.name}"\n'.encode()
            else:
                data = _stand_in(name.lower())
            if data:
                yield "/".join((*folders, name)), data


def _stand_in(name: str) -> bytes:
    if name in ("iostream.h", "fstream.h", "iomanip.h"):
        return f"#include <{name[:-2]}>\nusing namespace std;\n".encode()
    kind = "everything.h" if name == "stdc++.h" else ""
    kind = "conio.h" if _CONSOLE_HEADERS.fullmatch(name) else kind
    kind = "windows.h" if _WINDOWS_HEADERS.fullmatch(name) else kind
    return Path(asset_path("programs", kind)).read_bytes() if kind else b""


def _with_headers(source: Source, sources: Sequence[Source]) -> list[Source]:
    seen = [source]
    for one in seen:  # which grows meanwhile
        seen += (x for x in sources if x not in seen and outline.is_included(x, (one,)))
    return seen


def _undeclared(source: Source, sources: Sequence[Source]) -> Iterator[str]:
    """Declarations for the functions of other files that it calls, and that return a pointer."""
    if source.is_header or outline.is_included(source, tuple(sources)):
        return
    seen = "\n".join(one.code for one in _with_headers(source, sources))
    for other in sources:
        for name in sorted(outline.c_functions(other) & source.words):
            declared = rf"\*\s*{name}\s*\("
            is_pointer = re.search(rf"^(?!static\b)\w[\w *]*{declared}", other.code, re.MULTILINE)
            if is_pointer and not re.search(rf"\w[ *]+{name}\s*\(", seen.replace("return", ";")):
                yield f"void *{name}();"


def _with_room_for_pointers(text: str, sources: Sequence[Source]) -> str:
    """In `int **rows = malloc(n * sizeof(int))`, an int is as large as a pointer in 32 bits."""
    for found in reversed(list(_ROWS_AS_NUMBERS.finditer(code_alone(text, "c")))):
        _star, name, cast, _kind = found.groups()
        is_declared = any(re.search(rf"\* *\* *{name}\b", source.code) for source in sources)
        if cast.count("*") > 1 if cast else is_declared:
            text = f"{text[: found.start(4)]}void *{text[found.end(4) :]}"
    return text


def _without_sizes(text: str) -> str:
    """`scanf_s("%c %d", &letter, 1, &number)` is told how much room each text has."""
    code = code_alone(text, "c")
    for call in reversed(list(re.finditer(r"\b[fs]?scanf_s *\(", code))):
        depth, ends = 0, []
        for sign in re.compile(r"[(),]").finditer(code, call.end()):
            ends += [sign.start()] if depth == 0 and sign[0] != "(" else []
            if (depth := depth + (sign[0] == "(") - (sign[0] == ")")) < 0:
                break
        for comma, end in reversed(list(pairwise(ends))):
            if _A_SIZE.match(code[comma + 1 : end]):
                text = text[:comma] + "\n" * text.count("\n", comma, end) + text[end:]
    return text
