"""argparse, speaking the user's language and failing with one short message."""

import argparse
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NoReturn

from game import __version__
from game.errors import LabirintoError, unknown_name
from game.i18n import LANGUAGES, N_, _

COMMANDS: Mapping[str, str] = MappingProxyType(
    {
        "play": N_("walk a maze with the arrow keys"),
        "watch": N_("watch a solver, a race, or your own program's output"),
        "arcade": N_("the arcade game, where the hunters are algorithms"),
        "puzzle": N_("outwit the algorithms, one move at a time"),
        "edit": N_("draw a maze"),
        "generate": N_("print or save new mazes"),
        "solve": N_("print a maze solved, with the verdict"),
        "compare": N_("a table of solvers over one maze or many"),
        "check": N_("judge what another program printed"),
        "run": N_("run a student's program, and find its first mistake"),
        "assignment": N_("write a statement and starter code for a class"),
        "grade": N_("run and mark the programs that a class handed in"),
        "convert": N_("save a maze as text, CSV, JSON, PNG, SVG, PDF or GIF"),
        "worksheet": N_("printable mazes with an answer key"),
        "replay": N_("show or verify an arcade replay"),
        "list": N_("name the generators, solvers and formats"),
    }
)

# argparse's own words, listed so that they get into our translations.
_ARGPARSE_WORDS = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("unrecognized arguments: %s"),
    N_("the following arguments are required: %s"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("expected at least one argument"),
    N_("not allowed with argument %s"),
    N_("ignored explicit argument %r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
)


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        vars(argparse)["_"] = _  # argparse has no other way to be given a translator
        super().__init__(
            prog=prog,
            description=description,
            epilog=epilog,
            allow_abbrev=False,
            # A fixed width spares every command the import that asking the terminal takes.
            formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=79),
        )
        self.add_argument(
            "--lang",
            metavar="en|pt",
            help=_("language (default: the saved setting, else the system's)"),
        )

    def read(self, arguments: list[str]) -> argparse.Namespace:
        """Options and arguments in any order. Values and file names may begin with a dash."""
        options = self._option_string_actions
        words: list[str] = []
        passed_on: list[str] = []
        rest = iter(arguments)
        for word in rest:
            name, equals, value = word.partition("=")
            if word == "--" and self.get_default("passed_on") is not None:
                passed_on += rest  # to the program that the command runs
            elif word == "--":
                words += map(_as_file, rest)
            elif name not in options or options[name].nargs is not None:
                words.append(word)
            elif (given := value if equals else next(rest, "--")) == "--" or (
                not equals and given.partition("=")[0] in options
            ):
                complaint = {"argument_name": name, "message": _("expected one argument")}
                self.error(_("argument %(argument_name)s: %(message)s") % complaint)
            else:
                words += [f"{name}={given}"] if given else [name, given]
        # Left to itself, this cuts seven letters off the usage, whatever "usage: " has become.
        self.usage = self.format_usage().removeprefix(_("usage: ")).replace("%", "%%")
        given_on = argparse.Namespace(passed_on=passed_on) if passed_on else None
        return self.parse_intermixed_args(words, given_on)

    def error(self, message: str) -> NoReturn:
        advice = _("See “{command} --help”.").format(command=self.prog)
        raise LabirintoError(f"{message.rstrip('.')}. {advice}")


def _as_file(word: str) -> str:
    """A name that argparse cannot take for an option. It loses "--" among mixed arguments."""
    return f"./{word}" if word.startswith("-") and word != "-" else word


def command_parser(name: str) -> Parser:
    return Parser(f"labirinto {name}", _(COMMANDS.get(name, "")))


def overview_parser() -> Parser:
    listing = [f"  {name:<12}{_(summary)}" for name, summary in COMMANDS.items()]
    parser = Parser(
        "labirinto",
        _("A maze game, and a lab for seeing how search works. With no command, opens the menu."),
        "\n".join([_("commands (each has its own --help):"), *listing]),
    )
    parser.add_argument(
        "--version", action="version", version=f"Labirinto {__version__}", help=_("the version")
    )
    return parser


def language_option(arguments: Sequence[str]) -> str | None:
    """The value of `--lang`, which is needed before any parser can be worded."""
    chosen = None
    for word, following in zip(arguments, [*arguments[1:], None], strict=False):
        if word == "--":
            break
        if word == "--lang":
            chosen = following
        elif word.startswith("--lang="):
            chosen = word.partition("=")[2]
    if chosen is None:
        return None
    code = chosen.lower().replace("_", "-").partition("-")[0]
    if code not in LANGUAGES:
        raise unknown_name(_("There is no language “{name}”.").format(name=chosen), code, LANGUAGES)
    return code
