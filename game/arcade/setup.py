"""Everything that decides how a game begins. With the inputs, it decides how the game ends."""

import zlib
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.arcade.second.hacks import GENERAL_HACKS, HACKS, MOST_HACKS
from game.arcade.stage import HIGHEST_STAGE, STAGES_PER_WORLD
from game.arcade.units import MOST_PLAYERS, NEWEST_RULES
from game.errors import LabirintoError
from game.i18n import _
from game.maze.chance import Chance, fresh_seed
from game.maze.grid import WALL, Maze
from game.maze.items import DOOR, HUNTERS, ITEMS
from game.solvers.table import built_in_solver

STAGE, DAILY, RACE, CUSTOM = "stage", "daily", "race", "custom"
LIVES, MOST_LIVES = 3, 9
HIGHEST_SEED, HIGHEST_SCORE = 2**64 - 1, 10**15
LARGEST_CUSTOM, MOST_HUNTERS = 101, 20
_DAILY_STAGES = tuple(stage for stage in range(8, 27) if stage % STAGES_PER_WORLD)  # no boss
_SYMBOLS = b" #~"  # floor, wall, mud


class Drawing(NamedTuple):
    """A level from the editor, frozen. Places are (row, column)."""

    rows: tuple[str, ...]
    start: tuple[int, int]
    goal: tuple[int, int]
    items: tuple[tuple[int, int, str], ...]

    def maze(self) -> Maze:
        maze = Maze.from_rows(bytes(map(_SYMBOLS.index, row.encode())) for row in self.rows)
        maze.start, maze.goal = maze.tile(*self.start), maze.tile(*self.goal)
        maze.items = {maze.tile(row, column): name for row, column, name in self.items}
        return maze


class Setup(NamedTuple):
    """Make one with the functions below, which check it."""

    mode: str
    stage: int = 0  # 0 in a race or a custom level
    seed: int = 0
    players: int = 1
    lives: int = LIVES
    score: int = 0  # brought from earlier stages
    solver: str = ""  # the rival in a race
    drawing: Drawing | None = None
    rules: int = NEWEST_RULES
    hacks: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """The same for games on the same level, so it can name a best run; safe as a file name."""
        if self.mode == CUSTOM:
            level = f"{zlib.crc32(repr(self.drawing).encode()):08x}"
        elif self.mode == DAILY:
            level = str(self.seed)
        else:
            level = f"{self.solver or self.stage}-{self.seed}"
        players = f"-{self.players}p" if self.players > 1 else ""
        return f"{self.mode}-{level}{players}" + (f"-r{self.rules}" if self.rules > 1 else "")


def stage_setup(
    stage: int,
    seed: int | None = None,
    players: int = 1,
    lives: int = LIVES,
    score: int = 0,
    rules: int = NEWEST_RULES,
) -> Setup:
    _check("stage", stage, 1, HIGHEST_STAGE)
    _check("lives", lives, 1, MOST_LIVES)
    _check("score", score, 0, HIGHEST_SCORE)
    return Setup(STAGE, stage, _seed(seed), _players(players), lives, score, rules=_rules(rules))


def with_hacks(setup: Setup, hacks: Sequence[str]) -> Setup:
    most = MOST_HACKS if setup.mode == STAGE and setup.rules > 1 else 0
    if len(hacks) > most or len(set(hacks) & set(HACKS)) < len(hacks):
        message = _("“hacks” must name at most {count} different hacks that this game knows.")
        raise LabirintoError(message.format(count=most))
    return setup._replace(hacks=tuple(hacks))


def daily_setup(day: date | None = None, players: int = 1, rules: int = NEWEST_RULES) -> Setup:
    """The level of `day` (today, by default), the same for everyone. Its seed reads YYYYMMDD."""
    day = day or date.today()
    seed = day.year * 10_000 + day.month * 100 + day.day
    chance = Chance(seed)
    if _rules(rules) == 1:
        return Setup(DAILY, chance.between(7, 26), seed, _players(players), rules=rules)
    stage = chance.choice(_DAILY_STAGES)
    hacks = (chance.choice(GENERAL_HACKS),)
    return Setup(DAILY, stage, seed, _players(players), rules=rules, hacks=hacks)


def race_setup(
    solver: str, seed: int | None = None, players: int = 1, rules: int = NEWEST_RULES
) -> Setup:
    name = built_in_solver(solver).name
    return Setup(RACE, 0, _seed(seed), _players(players), 1, 0, name, rules=_rules(rules))


def custom_setup(maze: Maze, players: int = 1, rules: int = NEWEST_RULES) -> Setup:
    """A game on a level from the editor. It need not be winnable: see `structure.unreachable`."""
    if max(maze.width, maze.height) > LARGEST_CUSTOM:
        message = _("An arcade level can be at most {size}x{size} tiles. Make this one smaller.")
        raise LabirintoError(message.format(size=LARGEST_CUSTOM))
    ends = (maze.start, maze.goal)
    if maze.start == maze.goal or any(
        maze.tiles[end] == WALL or maze.items.get(end) == DOOR for end in ends
    ):
        raise LabirintoError(_("Put the start and the exit on two different floor tiles."))
    if sum(name in HUNTERS for name in maze.items.values()) > MOST_HUNTERS:
        message = _("An arcade level can have at most {count} hunters. Remove some.")
        raise LabirintoError(message.format(count=MOST_HUNTERS))
    for tile, name in maze.items.items():
        if name not in ITEMS or maze.tiles[tile] == WALL:
            message = _("The item at {place} is unknown or inside a wall. Remove it.")
            raise LabirintoError(message.format(place="({}, {})".format(*maze.position(tile))))
    drawing = Drawing(
        tuple(bytes(map(_SYMBOLS.__getitem__, row)).decode() for row in maze.rows()),
        maze.position(maze.start),
        maze.position(maze.goal),
        tuple((*maze.position(tile), name) for tile, name in sorted(maze.items.items())),
    )
    return Setup(CUSTOM, players=_players(players), drawing=drawing, rules=_rules(rules))


def _seed(seed: int | None) -> int:
    return fresh_seed() if seed is None else _check("seed", seed, 0, HIGHEST_SEED)


def _rules(rules: int) -> int:
    return _check("rules", rules, 1, NEWEST_RULES)


def _players(players: int) -> int:
    return _check("players", players, 1, MOST_PLAYERS)


def _check(field: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        message = _("“{field}” must be a whole number from {low} to {high}.")
        raise LabirintoError(message.format(field=field, low=low, high=high))
    return value
