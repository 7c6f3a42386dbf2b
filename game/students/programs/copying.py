"""The files that a program reads, copied to where it will look for them."""

import contextlib
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from game.students.programs.finding import Program, files_in
from game.students.programs.layout import DATA, Layout
from game.students.programs.source import decode

LARGEST_FILE = 8 << 20
MOST_BYTES = 32 << 20
_OWN_ENCODING = re.compile(r"(?i)latin|8859|1252|cp\d|utf.?16|^rb$")
_OF_WINDOWS = re.compile(r'(?i)\b(?:windows|conio|stdafx)\.h|system *\( *"(?:cls|pause)')
_AS_BYTES = re.compile(r'"r\+?b\+?"|::binary|\bO_RDONLY\b|\\r[\'"]|[=!]= *13\b')


def copy_data(program: Program, layout: Layout, place: Path) -> list[str]:
    """The copies, the likeliest first. One that cannot be made is the program's to complain of."""
    copies, room = [], MOST_BYTES
    for folder in (layout.home, *layout.folders):
        with contextlib.suppress(OSError):
            layout.copy_of(folder, place).mkdir(parents=True, exist_ok=True)
    is_recoded, line_end = _reads_utf_8(program), line_end_for(program)
    for seen_at, original in layout.files.items():
        with contextlib.suppress(OSError):
            target = layout.copy_of(seen_at, place)
            if Path(original).stat().st_size > min(room, LARGEST_FILE) or target.exists():
                continue
            data = Path(original).read_bytes()
            if original.lower().endswith(DATA) and b"\0" not in data:
                data = _in_utf_8(data) if is_recoded else data
                data = re.sub(rb"\r?\n", line_end, data) if line_end else data
            target.parent.mkdir(parents=True, exist_ok=True)
            room -= target.write_bytes(data)
            copies.append(str(target))
    return copies


def as_typed(program: Program, given: bytes) -> bytes:
    """Input as a keyboard would give it, although it was saved in Windows-1252."""
    return _in_utf_8(given) if _reads_utf_8(program) else given


def data_of(program: Program, largest: int) -> Iterator[bytes]:
    """What the first few of its data files hold."""
    files = (file for file in files_in(program.folder, 3) if file.lower().endswith(DATA))
    for file in islice(files, 30):
        with contextlib.suppress(OSError), open(file, "rb") as data:
            yield data.read(largest)


def line_end_for(program: Program) -> bytes | None:
    """What its author saw at the end of a line of a file, where this computer may show another."""
    texts = "\n".join(source.text for source in program.sources)
    if program.language == "java":
        return b"\r\n" if re.search(r'(?:split|useDelimiter)\("\\r\\n"', texts) else None
    # On Windows, C drops the "\r" from a file that is opened as text.
    is_from_windows = any(x.had_returns for x in program.sources) or _OF_WINDOWS.search(texts)
    is_dropped = program.language != "python" and is_from_windows and not _AS_BYTES.search(texts)
    return b"\n" if is_dropped else None


def _reads_utf_8(program: Program) -> bool:
    """Java and Python do here, where on their author's Windows they read Windows-1252."""
    texts = [text for source in program.sources for text in source.strings if len(text) < 14]
    texts += (word for source in program.sources for word in source.words if "8859" in word)
    return program.language in ("java", "python") and not any(map(_OWN_ENCODING.search, texts))


def _in_utf_8(data: bytes) -> bytes:
    try:
        data.decode()
    except UnicodeDecodeError:
        return decode(data + b"\n")[:-1].encode()
    return data
