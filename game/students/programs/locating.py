"""Finding a program's data file where it names a path that only its author's computer has.

The path may be absolute, have backslashes, or differ in case. The copies of the data files are
listed in the environment, and one with the same name stands in for a file that is not there.
If there is none, that is told on standard error, so that nothing that follows is blamed.
"""

import os
import re
from collections.abc import Mapping
from itertools import islice
from typing import Any

from game.students.programs.source import code_alone

VARIABLE = "LABIRINTO_FILES"
TELLS_MISSING = "LABIRINTO_TELLS_MISSING"
TOP = "LABIRINTO_TOP"  # the copy of a Python program's folder
_MISSING = re.compile(r"\x1emissing (.*?)\r?\n")
LONGEST_LIST = 20_000  # Windows allows little more
_STREAMS = r"\b(?:std::)?i?fstream\s+(\w+)"


def listing(paths: list[str], tells_missing: bool) -> Mapping[str, str]:
    text = "".join(f"{path}\n" for path in islice(paths, 300))[:LONGEST_LIST]
    listed = {VARIABLE: text[: text.rfind("\n") + 1]}
    return listed | {TELLS_MISSING: "1"} if tells_missing else listed


def missing_in(errors: str) -> tuple[list[str], str]:
    """The files that it did not find, and what else it wrote on standard error."""
    return _MISSING.findall(errors), _MISSING.sub("", errors)


def less_those_made(errors: bytes, folder: str) -> bytes:
    """A file that is there after the run was one to write, and was never missed."""

    def kept(told: re.Match[bytes]) -> bytes:
        is_made = os.path.exists(os.path.join(folder, told[1].decode(errors="replace")))
        return b"" if is_made else told[0]

    return re.sub(_MISSING.pattern.encode(), kept, errors)


def located(path: Any) -> Any:
    """For a Python program. `Desktop.java` and `desktop.c` do the same."""
    if not isinstance(path, str | os.PathLike) or os.path.exists(path):
        return path
    text = os.fsdecode(path).replace("\\", "/").strip()
    if os.path.exists(text):
        return text
    name = text.rpartition("/")[2].lower()
    for copy in os.environ.get(VARIABLE, "").splitlines():
        if os.path.basename(copy).lower() == name:
            return copy
    if TELLS_MISSING in os.environ:
        os.write(2, f"\x1emissing {text}\n".encode(errors="replace"))
    return path


def placed(path: Any) -> Any:
    """A file to be written in a folder of another computer goes in the current one."""
    if not isinstance(path, str) or os.path.isdir(os.path.dirname(path) or "."):
        return path
    return re.split(r"[/\\]", path)[-1] if re.match(r"/|\w:", path) else path


def java_locating(text: str) -> str:
    openers = r"\bnew +(?:java\.io\.)?File(?:Reader|InputStream)? *\(|\b(?:Paths\.get|Path\.of) *\("
    text = _wrapped(text, openers, "labirinto_support.Desktop.located", is_alone=True)
    writers = r"\bnew +(?:java\.io\.)?(?:FileWriter|FileOutputStream|PrintWriter) *\("
    return _wrapped(text, writers, "labirinto_support.Desktop.placed")


def c_locating(text: str) -> str:
    text = _wrapped(text, r"(?<![\w.>])(?:std::)?f(?:re)?open *\(", "lbwatch_located")
    if names := "|".join(re.findall(_STREAMS, code_alone(text, "c"))):
        openers = rf"{_STREAMS} *\((?![\w: ]+[\s&*]+\w+ *[,)])|\b(?:{names})\.open *\("
        text = _wrapped(text, openers, "lbwatch_located")
    return text


def _wrapped(text: str, opener: str, function: str, is_alone: bool = False) -> str:
    """With the first argument of each such call passed through `function`."""
    code = code_alone(text, "c")
    for call in reversed(list(re.finditer(opener, code))):
        depth = 0
        for sign in re.finditer(r"[(),]", code[call.end() :]):
            if depth == 0 and sign[0] != "(":
                start, end = call.end(), call.end() + sign.start()
                if code[start:end].strip() and not (is_alone and sign[0] == ","):
                    text = f"{text[:start]}{function}({text[start:end]}){text[end:]}"
                    code = code_alone(text, "c")
                break
            depth += (sign[0] == "(") - (sign[0] == ")")
    return text
