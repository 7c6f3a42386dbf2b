"""`--count`: a series of levels whose seeds go up by one."""

from argparse import ArgumentParser
from collections.abc import Iterator

from game.cli.options import whole_number
from game.generators.build import generate
from game.generators.level import Level
from game.i18n import _
from game.maze.grid import Maze

MOST_MAZES = 1_000_000


def add_count(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--count",
        type=whole_number(1, MOST_MAZES),
        default=1,
        metavar="N",
        help=_("how many mazes; their seeds go up by one"),
    )


def series(first: Level, count: int) -> Iterator[Maze]:
    return (generate(first.following(place)) for place in range(count))
