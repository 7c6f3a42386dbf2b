"""A student's file as text: compiling it, and pointing at one of its lines."""

import linecache
import warnings
from types import CodeType

from game.errors import LabirintoError
from game.files import cannot_read, open_to_read
from game.i18n import _

LARGEST_FILE = 1 << 22


def compile_solver(path: str) -> CodeType:
    try:
        with open_to_read(path) as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise cannot_read(path, error) from error
    if len(data) > LARGEST_FILE:
        raise LabirintoError(_("{file} is too large to be a solver.").format(file=path))
    source = _decode(data)
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    try:
        with warnings.catch_warnings(action="ignore"):
            return compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise at_line(path, error.lineno, f"{type(error).__name__}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise at_line(path, None, f"{type(error).__name__}: {error}") from None


def _decode(data: bytes) -> str:
    """Notepad saves in UTF-8, UTF-16 or the desktop's code page."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def words_in(code: CodeType) -> set[str]:
    """The names and strings that the code uses."""
    words: set[str] = set()
    waiting: list[object] = [code]
    while waiting:
        item = waiting.pop()
        if isinstance(item, CodeType):
            waiting += [*item.co_consts, *item.co_names]
        elif isinstance(item, str):
            words.add(item)
    return words


def at_line(path: str, number: int | None, complaint: str) -> LabirintoError:
    """An error that names the file and quotes the line."""
    if number:
        where = _("{file}, line {number}").format(file=path, number=number)
        lines = [f"{where}: {complaint[:500]}", f"    {linecache.getline(path, number).strip()}"]
    else:
        lines = [f"{path}: {complaint[:500]}"]
    shown = ("".join(one if one.isprintable() else " " for one in line[:800]) for line in lines)
    return LabirintoError("\n".join(shown).rstrip())
