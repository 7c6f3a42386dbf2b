"""From bytes to plain text, however they were saved."""

import codecs
import re

from game.errors import LabirintoError
from game.formats.limits import check_rows_end
from game.i18n import _

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 65536
_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u2800\u3000"
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\x1a"
_LOOKALIKES = (
    *((space, " ") for space in _SPACES),
    *((mark, "") for mark in _INVISIBLE),
    *((end, "\n") for end in "\r\f\v\x85\u2028\u2029"),
    *((quote, '"') for quote in "“”"),
    *((quote, "'") for quote in "‘’"),
    *((dash, "-") for dash in "−–—"),
    ("…", "..."),
)


def decode(data: bytes) -> str:
    """The text, with one kind of line end, one kind of space, and no terminal colours."""
    _refuse_documents(data)
    check_rows_end(data)
    text = _characters(data).rstrip("\0")
    if "\x1b" in text:
        text = _without_colours(text)
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    for odd, usual in _LOOKALIKES:
        text = text.replace(odd, usual)
    if "\0" in text or re.search(r"[\x01-\x08\x0e-\x1f]", text[:_SAMPLE]):
        raise LabirintoError(
            _("This file is binary, not a maze. Use text, CSV, JSON, PNG, JPEG, GIF or BMP.")
        )
    if not text or text.isspace():
        raise LabirintoError(_("The file is empty: there is no maze in it."))
    return text


def _without_colours(text: str) -> str:
    """A part at a time: `re.sub` keeps every piece between two codes as a string of its own."""
    parts = re.finditer(r"(?s).{1,100000}[^\x1b]*", text)
    return "".join(re.sub(r"\x1b\[[0-9;?]{0,40}[A-Za-z]", "", part[0]) for part in parts)


def _refuse_documents(data: bytes) -> None:
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise LabirintoError(
            _("This is an office document or an archive. Save the maze as CSV or plain text.")
        )
    if data.startswith(b"%PDF-") or b"<svg" in data[:1000]:
        raise LabirintoError(_("PDF and SVG cannot be read. Save the maze as a PNG picture."))


def _characters(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    sample = data[:_SAMPLE]
    for encoding in ("utf-16-le", "utf-16-be") if b"\0" in sample.rstrip(b"\0") else ():
        text = sample.decode(encoding, "ignore")
        if ("\n" in text or text.isascii()) and len(set(text)) < 150:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Words never repeat an accented letter, but walls drawn in a DOS console do.
        drawn = re.search(rb"([\xb0-\xb2\xc4\xcd\xdb\xfe]) ?\1 ?\1", sample)
        return data.decode("cp437" if drawn else "cp1252", "replace")
