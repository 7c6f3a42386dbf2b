"""From the bytes of a file or a pipe to clean lines of text, in bounded memory."""

import codecs
import io
import os
import re
import stat
import sys
from collections.abc import Generator

from game.files import cannot_read, open_to_read, patiently
from game.students.runs.junk import refuse_by_name

CHUNK = 1 << 16
LONGEST_LINE = 1 << 16  # the widest maze fits, spaced and in three-byte symbols

# Clearing the screen or sending the cursor home starts a new line; other codes only decorate.
_NEW_SCREEN = re.compile(rb"\x1b\[[0-9;]{0,12}[HJf]|\x1bc|\f")
_LONGEST_CODE = 15  # of those, in bytes
_DECORATION = re.compile(rb"\x1b\[[0-9;?]{0,40}[@-~]|\x1b\([A-Z]|[\x00\x07\x08]|\xef\xbb\xbf")
_LINE_END = re.compile(rb"\r*\n|\r+")
# Blocks, box corners, "ã" and "ç" in the console's code page, which are rare in the desktop's.
_CONSOLE_BYTES = re.compile(rb"[\x82\x87\xb0-\xb2\xb3\xba-\xbc\xc4\xc6\xcd\xdb\xfe]")
_UNLIKELY = re.compile("[\u0100-\u1fff\u2c00-\ufdff]")  # neither Latin-1, a symbol nor an emoji


def open_chunks(source: str) -> Generator[bytes, None, None]:
    """The bytes of a file, or of standard input for "-", as soon as they come."""
    refuse_by_name(source)
    try:
        # Opening a named pipe waits for its writer, so that is left to the first read.
        if source != "-" and (os.path.isfile(source) or os.path.isdir(source)):
            open_to_read(source).close()
        elif source != "-":
            os.stat(source)
    except OSError as error:
        raise cannot_read(source, error) from error
    return _chunks(source)


def is_finite(source: str) -> bool:
    """Whether it is a file on disk. A pipe or a device may never end."""
    try:
        return stat.S_ISREG(os.stat(sys.stdin.fileno() if source == "-" else source).st_mode)
    except (OSError, AttributeError):  # standard input may be closed, or missing
        return False


def _chunks(source: str) -> Generator[bytes, None, None]:
    try:
        if source != "-":
            with patiently(io.FileIO, source) as file:
                while chunk := file.read(CHUNK):
                    yield chunk
        elif sys.stdin is not None:
            while chunk := _read_standard_input():
                yield chunk
    except OSError as error:
        raise cannot_read(source, error) from error


def _read_standard_input() -> bytes:
    try:
        # Not through sys.stdin: a thread that waits in there aborts Python when it exits.
        return os.read(sys.stdin.fileno(), CHUNK)
    except io.UnsupportedOperation:
        return sys.stdin.buffer.read(CHUNK)


class LineSplitter:
    """Takes bytes cut anywhere, in UTF-8, UTF-16 or a Windows code page."""

    def __init__(self) -> None:
        self._opening: bytes | None = b""  # the first bytes, until they tell the encoding
        self._utf16: codecs.IncrementalDecoder | None = None
        self._unfinished = b""
        self.characters = 0  # read so far, without decoration

    def feed(self, chunk: bytes) -> list[str]:
        if self._opening is not None:
            chunk = self._opening = self._opening + chunk
            if len(chunk) < 2:
                return []
            self._opening, self._utf16 = None, _utf16_decoder(chunk)
        if self._utf16:
            chunk = self._utf16.decode(chunk).encode()
        data = self._unfinished + chunk
        fresh = data[-len(chunk) - _LONGEST_CODE :]  # what came before was searched then
        if not any(byte in fresh for byte in b"\n\r\f") and not _starts_new_screen(fresh):
            self._unfinished = data[-LONGEST_LINE:]
            self.characters += len(data) - len(self._unfinished)
            return []
        body = data.rstrip(b"\r")  # its "\n" may be in the next chunk
        *lines, rest = _LINE_END.split(_NEW_SCREEN.sub(b"\n", body))
        self._unfinished = rest[-LONGEST_LINE:] + data[len(body) :][:1]
        decoded = [_decode(line[-LONGEST_LINE:]) for line in lines]
        self.characters += sum(map(len, decoded)) + len(lines) + max(0, len(rest) - LONGEST_LINE)
        return decoded

    def finish(self) -> list[str]:
        """The last line, if it had no end."""
        rest, self._unfinished = self._unfinished.rstrip(b"\r"), b""
        return [_decode(rest)] if rest else []


def _starts_new_screen(data: bytes) -> bool:
    return any(last in data for last in b"HJfc") and bool(_NEW_SCREEN.search(data))


def _utf16_decoder(opening: bytes) -> codecs.IncrementalDecoder | None:
    if opening.startswith(codecs.BOM_UTF16_LE) or (opening[0] and not opening[1]):
        return codecs.getincrementaldecoder("utf-16-le")("replace")
    if opening.startswith(codecs.BOM_UTF16_BE) or (opening[1] and not opening[0]):
        return codecs.getincrementaldecoder("utf-16-be")("replace")
    return None


def _decode(line: bytes) -> str:
    line = _DECORATION.sub(b"", line).replace(b"\t", b" ")
    try:
        text = line.decode()
    except UnicodeDecodeError:
        return line.decode("cp850" if _CONSOLE_BYTES.search(line) else "cp1252", "replace")
    if not text.isascii():
        text = _unscrambled(text).replace("\ufe0f", "")  # which only asks for an emoji in colour
    return text


def _unscrambled(text: str) -> str:
    """Windows PowerShell takes a program's UTF-8 for its own code page, and saves "█" as "Ôûê"."""
    for code_page in ("cp850", "cp437", "cp1252"):
        try:
            meant = text.encode(code_page).decode()
        except UnicodeError:
            continue
        if not _UNLIKELY.search(meant):
            return meant
    return text
