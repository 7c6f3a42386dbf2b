"""One source file: its language, its text whatever it was saved as, and its code alone."""

import codecs
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Literal

Language = Literal["java", "c", "cpp", "python"]

LANGUAGE_OF: Mapping[str, Language] = MappingProxyType(
    {
        ".java": "java",
        ".py": "python",
        ".pyw": "python",
        ".c": "c",
        ".h": "c",
        ".cpp": "cpp",
        ".cc": "cpp",
        ".cxx": "cpp",
        ".c++": "cpp",
        ".hpp": "cpp",
        ".hh": "cpp",
        ".hxx": "cpp",
        ".tpp": "cpp",
        ".ipp": "cpp",
        ".inl": "cpp",
    }
)
HEADERS = (".h", ".hpp", ".hh", ".hxx", ".tpp", ".ipp", ".inl")

# Windows leaves five bytes of its code page undefined. Here they stand for themselves.
_WINDOWS = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))
_QUOTED = r'"(?:\\.|[^"\\\n])*"' + r"|'(?:\\.|[^'\\\n])*'"
_PYTHON_PROSE = re.compile(r'#[^\n]*|""".*?"""|' + r"'''.*?'''|" + _QUOTED, re.DOTALL)
_C_PROSE = re.compile(r'//[^\n]*|/\*.*?\*/|""".*?"""|R"\(.*?\)"|' + _QUOTED, re.DOTALL)


@dataclass(frozen=True)
class Source:
    name: str  # within the program's folder, with "/" between folders
    text: str  # its lines end in "\n" alone
    language: Language
    is_unicode: bool = True  # or else it was saved in Windows-1252
    had_returns: bool = field(default=False, compare=False)  # its lines ended as on Windows

    @property
    def stem(self) -> str:
        return os.path.splitext(self.name.rpartition("/")[2])[0]

    @property
    def folder(self) -> str:
        return self.name.rpartition("/")[0]

    @property
    def is_header(self) -> bool:
        return self.name.lower().endswith(HEADERS)

    @cached_property
    def code(self) -> str:
        return code_alone(self.text, self.language)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(re.findall(r"\w+", self.code))

    @cached_property
    def strings(self) -> tuple[str, ...]:
        """What stands between quotes, with its escapes as written."""
        found = _prose(self.language).findall(self.text)
        return tuple(text[1:-1] for text in found if text[0] in "\"'")


def language_of(name: str) -> Language | None:
    return LANGUAGE_OF.get(os.path.splitext(name)[1].lower())


def source_from(name: str, data: bytes, language: Language) -> Source:
    text, is_unicode = _decoded(data)
    plain = re.sub(r"\r+\n|\r", "\n", text).rstrip("\x1a\0")
    return Source(name, plain, language, is_unicode, "\r\n" in text)


def decode(data: bytes) -> str:
    """Source or output in UTF-8, UTF-16 or Windows-1252."""
    return _decoded(data)[0]


def _decoded(data: bytes) -> tuple[str, bool]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace"), True
    try:
        # Output that was cut short may end in half a letter, which this decoder leaves out.
        return codecs.getincrementaldecoder("utf-8-sig")().decode(data), True
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("latin-1").translate(_WINDOWS), False


def in_windows_1252(text: str) -> bytes:
    return bytes(_WINDOWS.find(letter) if letter in _WINDOWS else ord("?") for letter in text)


def code_alone(text: str, language: Language) -> str:
    """`text` with comments and the insides of quotes as spaces, so every offset is the same."""

    def blank(match: re.Match[str]) -> str:
        spaces = re.sub(r"[^\n]", " ", match[0])
        return match[0][0] + spaces[2:] + match[0][0] if match[0][0] in "\"'" else spaces

    return _prose(language).sub(blank, text)


def _prose(language: Language) -> re.Pattern[str]:
    return _PYTHON_PROSE if language == "python" else _C_PROSE
