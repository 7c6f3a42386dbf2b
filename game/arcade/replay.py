"""A replay is a setup and timed inputs. Its result is only a claim until the inputs are run."""

import json
from datetime import date
from typing import Any, NamedTuple, TypeVar

from game.arcade import setup as setups
from game.arcade.events import Event
from game.arcade.game import Game, StageResult
from game.arcade.setup import CUSTOM, DAILY, RACE, STAGE, Drawing, Setup
from game.arcade.units import ACTIONS, NEWEST_RULES, SECOND, command
from game.arcade.versions import new_game
from game.errors import LabirintoError
from game.i18n import _

FORMAT, FORMAT_VERSION = "labirinto-replay", 1
LAST_TICK = 3600 * SECOND  # far beyond the longest game that the rules allow
LARGEST_FILE = 16_000_000

T = TypeVar("T")


class NewerReplay(LabirintoError):
    """Not damaged, but from a later version of the game: leave the file as it is."""


class Replay(NamedTuple):
    setup: Setup
    inputs: tuple[tuple[int, str], ...]
    claim: StageResult

    @classmethod
    def of(cls, game: Game) -> "Replay":
        return cls(game.setup, tuple(game.inputs), game.result)

    def play(self) -> Game:
        """The game that the inputs really come to. The clock ends every game, so this ends too."""
        playback = Playback(self)
        while not playback.game.over:
            playback.step()
        return playback.game

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "rules": self.setup.rules,
            "level": level_to_json(self.setup),
            **self.claim._asdict(),
            "inputs": [list(entry) for entry in self.inputs],
        }

    def to_bytes(self) -> bytes:
        return json.dumps(self.to_json()).encode() + b"\n"

    @classmethod
    def from_json(cls, data: object) -> "Replay":
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise _not_a_replay()
        for field, known in (("version", FORMAT_VERSION), ("rules", NEWEST_RULES)):
            if _field(data, field, int) > known:
                raise NewerReplay(_("This replay is from a newer Labirinto. Update to use it."))
            if data[field] < 1:
                raise _damaged(field)
        setup = level_from_json(_field(data, "level", dict), data["rules"])
        claim = StageResult(
            _field(data, "won", bool), _field(data, "score", int), _field(data, "ticks", int)
        )
        return cls(setup, _inputs(_field(data, "inputs", list), setup.players), claim)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Replay":
        if len(data) > LARGEST_FILE:
            raise _not_a_replay()
        try:
            parsed = json.loads(data)
        except (ValueError, RecursionError):
            raise _not_a_replay() from None
        return cls.from_json(parsed)


class Playback:
    """A replay being played, to be watched or to run beside a live game as its ghost."""

    def __init__(self, replay: Replay) -> None:
        self.replay, self.game = replay, new_game(replay.setup)
        self._commands: dict[int, list[str]] = {}
        for tick, given in replay.inputs:
            self._commands.setdefault(tick, []).append(given)

    def step(self) -> list[Event]:
        return self.game.step(self._commands.get(self.game.tick, ()))


def _not_a_replay() -> LabirintoError:
    return LabirintoError(_("This is not a whole Labirinto replay. Choose one that it saved."))


def _damaged(field: str) -> LabirintoError:
    message = _("This replay is damaged: “{field}” is missing or wrong. Get a new copy.")
    return LabirintoError(message.format(field=field))


def _field(data: dict[str, Any], field: str, kind: type[T]) -> T:
    value = data.get(field)
    if not isinstance(value, kind) or type(value) is not kind:  # to Python, True is an int
        raise _damaged(field)
    return value


def _shaped(entry: object, *kinds: type) -> bool:
    return isinstance(entry, list) and tuple(map(type, entry)) == kinds


def _inputs(entries: list[Any], players: int) -> tuple[tuple[int, str], ...]:
    known = {command(action, player) for action in ACTIONS for player in range(players)}
    last = 0
    for number, entry in enumerate(entries):
        if not (_shaped(entry, int, str) and last <= entry[0] <= LAST_TICK and entry[1] in known):
            raise _damaged(f"inputs[{number}]")
        last = entry[0]
    return tuple((tick, given) for tick, given in entries)


def level_to_json(setup: Setup) -> dict[str, Any]:
    level: dict[str, Any] = {"mode": setup.mode, "players": setup.players}
    if setup.drawing is not None:
        rows, start, goal, items = setup.drawing
        places = {"start": list(start), "goal": list(goal), "items": [list(i) for i in items]}
        return level | {"rows": list(rows)} | places
    if setup.mode == DAILY:
        return level | {"date": date.fromisoformat(f"{setup.seed:08}").isoformat()}
    if setup.mode == RACE:
        return level | {"solver": setup.solver, "seed": setup.seed}
    carried = {"lives": setup.lives, "carried": setup.score}
    hacks = {"hacks": list(setup.hacks)} if setup.rules > 1 else {}
    return level | {"stage": setup.stage, "seed": setup.seed} | carried | hacks


def level_from_json(level: dict[str, Any], rules: int) -> Setup:
    mode, players = _field(level, "mode", str), _field(level, "players", int)
    if mode == STAGE:
        number, seed = _field(level, "stage", int), _field(level, "seed", int)
        lives, carried = _field(level, "lives", int), _field(level, "carried", int)
        hacks = _field(level, "hacks", list) if rules > 1 else []
        if not all(isinstance(hack, str) for hack in hacks):
            raise _damaged("hacks")
        setup = setups.stage_setup(number, seed, players, lives, carried, rules)
        return setups.with_hacks(setup, hacks)
    if mode == RACE:
        return setups.race_setup(
            _field(level, "solver", str), _field(level, "seed", int), players, rules
        )
    if mode == CUSTOM:
        return setups.custom_setup(_drawing(level).maze(), players, rules)
    if mode != DAILY:
        raise _damaged("mode")
    try:
        day = date.fromisoformat(_field(level, "date", str))
    except ValueError:
        raise _damaged("date") from None
    return setups.daily_setup(day, players, rules)


def _drawing(level: dict[str, Any]) -> Drawing:
    rows, items = _field(level, "rows", list), _field(level, "items", list)
    if not rows or not all(
        isinstance(row, str) and len(row) == len(rows[0]) and not row.strip(" #~") for row in rows
    ):
        raise _damaged("rows")

    def placed(entry: Any, *more: type) -> bool:
        shaped = _shaped(entry, int, int, *more)
        return shaped and 0 <= entry[0] < len(rows) and 0 <= entry[1] < len(rows[0])

    for end in ("start", "goal"):
        if not placed(level.get(end)):
            raise _damaged(end)
    if not all(placed(item, str) for item in items):
        raise _damaged("items")
    return Drawing(
        tuple(rows), tuple(level["start"]), tuple(level["goal"]), tuple(map(tuple, items))
    )
