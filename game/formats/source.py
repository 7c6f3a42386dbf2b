"""From a file, standard input or a level code to a maze. The kind is told by content."""

import json
import os
import sys

from game.errors import LabirintoError
from game.files import reason
from game.formats.level_json import from_json
from game.formats.reading import NO_HINTS, Hints, Progress, Reading
from game.formats.text import read_own
from game.i18n import _


def open_maze(source: str, hints: Hints = NO_HINTS, progress: Progress | None = None) -> Reading:
    if source == "-":
        return read_bytes(sys.stdin.buffer.read(), "", hints, progress)
    if not os.path.exists(source):
        from game.generators.level import looks_like_code, parse_code

        if looks_like_code(source):
            from game.generators.build import generate

            return _with_hints(Reading(generate(parse_code(source))), hints)
    try:
        with open(source, "rb") as file:
            data = file.read()
    except OSError as error:
        message = _("Cannot read “{path}”: {reason}.")
        raise LabirintoError(message.format(path=source, reason=reason(error))) from error
    return read_bytes(data, os.path.basename(source), hints, progress)


def read_bytes(
    data: bytes, name: str = "", hints: Hints = NO_HINTS, progress: Progress | None = None
) -> Reading:
    reading = Reading(from_json(json.loads(data))) if data[:2] == b'{"' else read_own(data)
    if reading is None:
        raise LabirintoError(_("There is no maze in this text."))
    reading.maze.name = name
    return _with_hints(reading, hints)


def read_text(
    text: str, name: str = "", hints: Hints = NO_HINTS, progress: Progress | None = None
) -> Reading:
    return read_bytes(text.encode("utf-8", "replace"), name, hints, progress)


def _with_hints(reading: Reading, hints: Hints) -> Reading:
    if hints.start:
        reading.maze.start = reading.maze.tile(*hints.start)
    if hints.goal:
        reading.maze.goal = reading.maze.tile(*hints.goal)
    return reading
