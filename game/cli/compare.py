"""`labirinto compare`: a table of solvers over one maze or many."""

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import chain

from game.cli import options
from game.cli.progress import progress_bar
from game.cli.series import add_count, series
from game.cli.tables import Cell, print_table, write_csv
from game.errors import LabirintoError
from game.formats.reading import Hints
from game.generators.level import looks_like_code, parse_code
from game.i18n import N_, _, number
from game.maze.grid import Maze
from game.maze.steps import FOUND, GAVE_UP, NO_PATH
from game.playback.comparison import Summary, measure
from game.solvers.table import SOLVERS, Solver
from game.students.lookup import find_solver

_COUNTS = {
    "explored": N_("Explored"),
    "steps": N_("Steps"),
    "moves": N_("Path"),
    "cost": N_("Cost"),
    "peak_memory": N_("Memory"),
}
_OUTCOMES = {FOUND: N_("found"), NO_PATH: N_("no path"), GAVE_UP: N_("gave up")}


def configure(parser: ArgumentParser) -> None:
    options.add_maze(parser, required=False)
    options.add_level(parser)
    add_count(parser)
    parser.add_argument(
        "--solver",
        metavar="S",
        action="append",
        help=_(
            "a solver or your own .py file; repeat it for more (default: all the built-in ones)"
        ),
    )
    options.add_order(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help=_("print JSON, an object a solver"))
    output.add_argument("--csv", action="store_true", help=_("print CSV, a row a solver"))


def run(args: Namespace) -> int:
    chosen = [find_solver(name) for name in dict.fromkeys(args.solver or ())]
    mazes = _mazes(args)
    first = next(mazes)
    summaries = [Summary(solver) for solver in chosen or _quick_solvers(first)]
    for summary in summaries:
        options.warn_if_slow(summary.solver, first)
    with progress_bar(_("Comparing"), args.count * len(summaries)) as advance:
        for maze in chain([first], mazes):
            for summary in summaries:
                summary.add(measure(maze.variant(order=args.order), summary.solver))
                advance()
    records = [_record(summary) for summary in summaries]
    if args.json:
        print(json.dumps(records))
    elif args.csv:
        write_csv(list(records[0]), [list(record.values()) for record in records])
    else:
        _print_for_people(records, first.name, args.count)
    return 0


def _quick_solvers(maze: Maze) -> list[Solver]:
    """The built-in solvers, without those that would hold up the whole table."""
    if slow := [name for name, solver in SOLVERS.items() if solver.is_slow_on(maze)]:
        message = _("Left out, as too slow on a maze this large: {names}. --solver runs any.")
        options.tell(message.format(names=", ".join(slow)))
    return [solver for name, solver in SOLVERS.items() if name not in slow]


def _mazes(args: Namespace) -> Iterator[Maze]:
    options.refuse_maze_with_level(args)
    hinted = options.hints_from(args) != Hints()
    if args.count == 1 and (args.maze is not None or hinted):
        return iter([options.read_maze(args).maze])
    if hinted:
        raise LabirintoError(
            _("--start, --goal, --wall and --margin are for one maze. Leave out --count.")
        )
    if args.maze is None:
        return series(options.level_from(args), args.count)
    if os.path.exists(args.maze) or not looks_like_code(args.maze):
        raise LabirintoError(_("--count needs a level code or options such as --size, not a file."))
    return series(parse_code(args.maze), args.count)


def _record(summary: Summary) -> dict[str, Cell]:
    record: dict[str, Cell] = {
        "solver": summary.solver.name,
        "outcome": summary.outcome,
        "mazes": summary.mazes,
        **{outcome.replace("-", "_"): count for outcome, count in summary.outcomes.items()},
    }
    for name in _COUNTS:
        mean = summary.mean(name)
        record[name] = None if mean is None else round(mean, 2 if summary.mazes > 1 else None)
    record["milliseconds"] = round(1000 * (summary.mean("seconds") or 0.0), 3)
    return record


def _print_for_people(records: list[dict[str, Cell]], name: str, count: int) -> None:
    rows = []
    for record in records:
        result = record["found"] if count > 1 else _(_OUTCOMES[str(record["outcome"])])
        figures = [record[field] for field in (*_COUNTS, "milliseconds")]
        rows.append([record["solver"], result, *figures])
    if count > 1:
        message = _("Means over {count} mazes, from {code} on. Path and cost: of the paths found.")
        print(message.format(count=number(count), code=name))
    elif looks_like_code(name) and name.isprintable():
        print(_("Level code: {code}").format(code=name))
    result_title = _("Found") if count > 1 else _("Result")
    print_table([_("Solver"), result_title, *map(_, _COUNTS.values()), "ms"], rows)
    print(_("Memory is the most tiles held at once in the stack, queue, heap or trail."))
