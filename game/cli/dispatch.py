"""Finding the command that was asked for, running it, and ending well whatever happens."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.parser import COMMANDS, command_parser, language_option, overview_parser
from game.errors import LabirintoError, unknown_name
from game.files import reason
from game.i18n import _, system_language, use_language
from game.storage.language import saved_language

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments[:1] == ["--student-child"]:  # a stand-alone build has no Python to start
        from game.playback import student_child

        return student_child.main(arguments[1:])
    _prepare_streams()
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except LabirintoError as error:
        print(f"labirinto: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:
        _discard_output()
        print(f"labirinto: {reason(error)}", file=sys.stderr)
        return BAD_INPUT
    return status


def _run(arguments: list[str]) -> int:
    use_language(language_option(arguments) or saved_language() or system_language())
    name = _take_command(arguments)
    if name is None:
        overview_parser().parse_args(arguments)
        name = "menu"
    elif name not in COMMANDS:
        raise unknown_name(_("There is no command “{name}”.").format(name=name), name, COMMANDS)
    command = import_module(f"game.cli.{name}")
    parser = command_parser(name)
    command.configure(parser)
    status: int = command.run(parser.parse_intermixed_args(arguments))
    return status


def _take_command(arguments: list[str]) -> str | None:
    """Remove the command's name from `arguments`; only `--lang` may stand before it."""
    for place, word in enumerate(arguments):
        if not word.startswith("-") and arguments[place - 1 : place] != ["--lang"]:
            return arguments.pop(place)
    return None


def _prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or pipe gets the same bytes on every system; a terminal keeps its encoding.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace", newline="\n")


def _discard_output() -> None:
    # Otherwise Python tries to flush once more on exit, and complains aloud.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
