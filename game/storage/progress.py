"""Stars, scores, best replays, and what the player has already seen."""

import os
import re
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, NamedTuple

from game.storage import disk, journey
from game.storage.disk import Json, file_name, is_integer
from game.storage.document import Document, Schema
from game.storage.notices import Notices
from game.storage.settings import is_label

PROGRESS_FILE, REPLAYS_FOLDER = "progress.json", "replays"
TABLE_LENGTH = 10
# The replay's own keys are at the top level of its file, so ours have names that it will not use.
BEST_SCORE, BEST_VERSION = "best_score", "best_version"
_MADE_BY_SEED = re.compile(r"(?:stage|race|daily)(?:-[a-z0-9]+)+?(?:-r([0-9]+))?\.json")
_KNOWN_RULES = (1, 2)  # the sections of any later ones are left as they are


class StageRecord(NamedTuple):
    stars: int  # the most that any run earned
    score: int
    seed: int  # of the run that made that score


class PuzzleRecord(NamedTuple):
    stars: int  # the most that any win earned
    moves: int  # the fewest


class HighScore(NamedTuple):
    initials: str
    score: int
    stage: int
    date: str  # 2026-12-25


def _is_number(key: str) -> bool:
    return key.isascii() and key.isdigit() and len(key) < 20


def _is_puzzle(number: str, record: Any) -> bool:
    return (
        _is_number(number)
        and isinstance(record, dict)
        and is_integer(record.get("stars"), 1, 3)
        and is_integer(record.get("moves"), 1)
    )


def _is_stage(number: str, record: Any) -> bool:
    return (
        _is_number(number)
        and isinstance(record, dict)
        and is_integer(record.get("stars"), 0, 3)
        and is_integer(record.get("score"))
        and type(record.get("seed")) is int
    )


def _is_high_score(entry: Any) -> bool:
    return (
        isinstance(entry, dict)
        and all(is_label(entry.get(name)) for name in ("initials", "date"))
        and all(is_integer(entry.get(name)) for name in ("score", "stage"))
    )


def _is_run(run: Any) -> bool:
    return (
        isinstance(run, dict)
        and is_label(run.get("id"))
        and isinstance(run.get("picked"), bool)
        and isinstance(run.get("level"), dict)
        and is_integer(run["level"].get("carried"), 0)
        and isinstance(run.get("tally"), dict)
        and all(is_integer(count, 0) for count in run["tally"].values())
    )


def _section(name: str, rules: int) -> str:
    return name if rules == 1 else f"{name}_{rules}"


def _salvage(data: Json) -> Json:
    valid = dict(data)

    def sift(name: str, kind: type, test: Callable[..., bool]) -> None:
        section = valid.get(name)
        if not isinstance(section, kind):
            valid.pop(name, None)
        elif isinstance(section, dict):
            valid[name] = {key: value for key, value in section.items() if test(key, value)}
        elif isinstance(section, list):
            valid[name] = list(filter(test, section))

    for rules in _KNOWN_RULES:
        sift(_section("stages", rules), dict, _is_stage)
        sift(_section("high_scores", rules), list, _is_high_score)
        sift(_section("seen", rules), list, lambda name: isinstance(name, str))
        sift(_section("bests", rules), dict, lambda name, value: is_integer(value))
        if rules > 1:
            sift(_section("runs", rules), list, _is_run)
    sift("puzzles", dict, _is_puzzle)
    sift(journey.SECTION, dict, lambda name, part: True)
    if journey.SECTION in valid:
        valid[journey.SECTION] = journey.salvage(valid[journey.SECTION])
    return valid


SCHEMA = Schema(_salvage)
REPLAY_SCHEMA = Schema(
    lambda data: data if is_integer(data.get(BEST_SCORE)) else {},
    version_key=BEST_VERSION,
    indent=None,
)


class Book:
    """The records made under one version of the arcade's rules. Every change is saved at once."""

    def __init__(self, document: Document, rules: int) -> None:
        self._document = document
        self._stages, self._table, self._seen, self._bests, self._runs = (
            _section(name, rules) for name in ("stages", "high_scores", "seen", "bests", "runs")
        )

    def stage(self, number: int) -> StageRecord | None:
        record = self._document.data.get(self._stages, {}).get(str(number))
        return StageRecord(*map(record.get, StageRecord._fields)) if record else None

    def record_stage(self, number: int, stars: int, score: int, seed: int) -> None:
        """Note a win. The most stars and the best score are kept, each on its own."""

        def keep_best(data: Json) -> None:
            run = StageRecord(stars, score, seed)._asdict()
            best = data.setdefault(self._stages, {}).setdefault(str(number), run)
            best["stars"] = max(best["stars"], stars)
            if score > best["score"]:
                best.update(score=score, seed=seed)

        self._document.change(keep_best)

    def stage_seeds(self) -> dict[int, int]:
        """For each stage that was won, the seed of its best score."""
        stages = self._document.data.get(self._stages, {})
        return {int(number): best["seed"] for number, best in stages.items()}

    def unlocked_stage(self) -> int:
        """The stage after the furthest one that was won."""
        return max(map(int, self._document.data.get(self._stages, ())), default=0) + 1

    def high_scores(self, without_run: str = "") -> list[HighScore]:
        entries = _top(self._document.data.get(self._table, []))
        return [
            HighScore(*(entry[name] for name in HighScore._fields))
            for entry in entries
            if entry.get("run") != without_run
        ]

    def score_of_run(self, run: str) -> int:
        """What that run has in the table, or 0."""
        entries = self._document.data.get(self._table, [])
        return max((entry["score"] for entry in entries if entry.get("run") == run), default=0)

    def add_high_score(self, initials: str, score: int, stage: int, run: str = "") -> None:
        """A `run` that has a name holds one line at most: its best."""
        letters = "".join(filter(str.isprintable, initials))[:3]
        entry = HighScore(letters, score, stage, time.strftime("%Y-%m-%d"))._asdict()
        entry |= {"run": run} if run else {}

        def enter(data: Json) -> None:
            table = data.get(self._table, [])
            others = [line for line in table if line.get("run") != run]
            own = _top([entry, *(line for line in table if line.get("run") == run)])
            data[self._table] = _top([*others, own[0]])

        self._document.change(enter)

    def seen(self, name: str) -> bool:
        return name in self._document.data.get(self._seen, ())

    def mark_seen(self, *names: str) -> None:
        if not all(map(self.seen, names)):
            self._document.change(
                lambda data: data.update({self._seen: sorted({*data.get(self._seen, ()), *names})})
            )

    def best(self, name: str) -> int | None:
        value: int | None = self._document.data.get(self._bests, {}).get(name)
        return value

    def offer_best(self, name: str, value: int) -> bool:
        """Keep `value` if it is the highest yet, and say so. Negate one where less is better."""

        def keep_highest(data: Json) -> None:
            bests = data.setdefault(self._bests, {})
            bests[name] = max(bests.get(name, value), value)

        before = self.best(name)
        if before is not None and value <= before:
            return False
        self._document.change(keep_highest)
        return self.best(name) == value

    def runs(self) -> list[Json]:
        """The runs that wait to be resumed, the latest first."""
        return list(self._document.data.get(self._runs, ()))

    def keep_run(self, run: Json) -> None:
        """Of the others, the best stays: a quick game for a star must not cost a long run."""

        def keep(data: Json) -> None:
            others = [other for other in data.get(self._runs, ()) if other["id"] != run["id"]]
            others.sort(key=lambda other: -other["level"]["carried"])
            data[self._runs] = [run, *others[:1]]

        self._document.change(keep)

    def drop_run(self, name: str) -> None:
        def drop(data: Json) -> None:
            if self._runs in data:
                data[self._runs] = [run for run in data[self._runs] if run["id"] != name]

        self._document.change(drop)


class Progress(Book):
    """The first rules' book, which the rest of the game shares, and the replays of all rules."""

    def __init__(self, folder: str, notices: Notices) -> None:
        super().__init__(Document(os.path.join(folder, PROGRESS_FILE), SCHEMA, notices), 1)
        self._folder, self._notices = folder, notices
        self._replays: dict[str, Document] = {}
        self.journey = journey.JourneyBook(self._document)

    def under(self, rules: int) -> Book:
        return Book(self._document, rules)

    def puzzles(self) -> dict[int, PuzzleRecord]:
        """The rooms that were solved, by number."""
        rooms = self._document.data.get("puzzles", {})
        return {int(key): PuzzleRecord(best["stars"], best["moves"]) for key, best in rooms.items()}

    def record_puzzle(self, number: int, stars: int, moves: int) -> None:
        """Note a win. The most stars and the fewest moves are kept, each on its own."""

        def keep_best(data: Json) -> None:
            win = PuzzleRecord(stars, moves)._asdict()
            best = data.setdefault("puzzles", {}).setdefault(str(number), win)
            best.update(stars=max(best["stars"], stars), moves=min(best["moves"], moves))

        self._document.change(keep_best)

    def replay_path(self, key: str) -> str:
        return os.path.join(self._folder, REPLAYS_FOLDER, file_name(key))

    def best_replay(self, key: str) -> Json | None:
        data = self._replay(key).data
        return {name: data[name] for name in data if name != BEST_SCORE} if data else None

    def offer_replay(self, key: str, score: int, replay: Json) -> bool:
        """Keep `replay` if `score` is the highest yet for `key`, and say so."""
        offered = {BEST_SCORE: score} | replay

        def keep_highest(data: Json) -> None:
            if not data or (score > data[BEST_SCORE] and not _is_newer(data, replay)):
                data.clear()
                data.update(offered)

        document = self._replay(key)
        if _is_newer(document.data, replay):
            self._notices.too_new(document.path)
            return False
        if document.data and score <= document.data[BEST_SCORE]:
            return False
        document.change(keep_highest)
        return document.data == offered

    def thin_replays(self, most: int, spared: Collection[str], rules: int = 1) -> None:
        """Of those rules' replays, delete all but the `most` latest and the `spared` keys'."""
        folder, names = os.path.join(self._folder, REPLAYS_FOLDER), set(map(file_name, spared))
        with suppress(OSError), os.scandir(folder) as entries:  # it is tried again after each win
            files = [e for e in entries if _rules_of(e.name) == rules and e.name not in names]
            for entry in sorted(files, key=lambda e: -e.stat().st_mtime_ns)[most:]:
                kept = disk.parse(disk.read_file(entry.path) or b"") or {}
                if kept.get(BEST_VERSION) == REPLAY_SCHEMA.version:  # never a newer game's
                    os.remove(entry.path)

    def flush(self) -> None:
        """Try again whatever could not be saved."""
        for document in (self._document, *self._replays.values()):
            document.flush()

    def _replay(self, key: str) -> Document:
        if key in self._replays:
            self._replays[key].reload()
        else:
            self._replays[key] = Document(self.replay_path(key), REPLAY_SCHEMA, self._notices)
        return self._replays[key]


def _rules_of(name: str) -> int | None:
    """The rules of a replay that a seed made, by its file's name. None for any other file."""
    match = _MADE_BY_SEED.fullmatch(name)
    return int(match[1] or 1) if match else None


def _top(entries: list[Json]) -> list[Json]:
    return sorted(entries, key=lambda entry: -entry["score"])[:TABLE_LENGTH]  # a tie: older first


def _is_newer(kept: Json, offered: Json) -> bool:
    """Whether a later game recorded `kept`, going by the version numbers that replays carry."""
    pairs = ((kept.get(name), offered.get(name)) for name in ("version", "rules"))
    return any(is_integer(theirs) and is_integer(ours) and theirs > ours for theirs, ours in pairs)
