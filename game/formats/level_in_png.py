"""A maze that is drawn in lines travels inside its PNG, so that the picture opens as that maze."""

import zlib

from game.formats.limits import MAX_BYTES

# By the case of its letters: private, and to be dropped by a program that changes the pixels.
CHUNK = b"lbRN"


def packed(level: bytes) -> bytes:
    return zlib.compress(level)


def level_in(png: bytes) -> str | None:
    """The JSON of the level, if the picture holds one."""
    at = 8
    while (kind := png[at + 4 : at + 8]) and kind != b"IDAT":
        length = int.from_bytes(png[at : at + 4])
        if kind == CHUNK:
            try:
                level = zlib.decompressobj().decompress(png[at + 8 : at + 8 + length], MAX_BYTES)
            except zlib.error:
                return None
            return level.decode(errors="replace")
        at += length + 12
    return None
