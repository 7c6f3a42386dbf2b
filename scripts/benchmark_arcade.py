"""Measure the arcade: that every stage can be won, that reading and tricks pay, and the races.

    python scripts/benchmark_arcade.py autopilot [--stages 1-30] [--seeds 0-19] [--rules 2]
    python scripts/benchmark_arcade.py bots [--stages 1-30] [--seeds 0-99]
    python scripts/benchmark_arcade.py races [--seeds 0-19]

Times are CPU time. The exit status is 1 if a target of docs/arcade.md is missed.
"""

import argparse
import sys
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, product
from pathlib import Path
from statistics import mean, median
from time import process_time
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.arcade.autopilot import winning_replay
from game.arcade.second.bosses.boss import Blast
from game.arcade.second.bots.player import Nature, play_like_a_person
from game.arcade.second.bots.sight import View
from game.arcade.second.game import SecondGame
from game.arcade.second.ladder import LADDER
from game.arcade.setup import race_setup, stage_setup
from game.arcade.stage import STAGES_PER_WORLD
from game.arcade.units import NEWEST_RULES, SECOND
from game.arcade.versions import new_game

READER, TRICKSTER, BODIES, BLIND = "reads routes", "goes for tricks", "sees bodies", "blind"
BOTS = {
    READER: Nature(),
    TRICKSTER: Nature(wants_tricks=True),
    BODIES: Nature(reads_routes=False),
    BLIND: Nature(reads_routes=False, attention=0),
}
WARNING = SECOND * 2 // 5


class Outcome(NamedTuple):
    won: bool
    score: int
    ticks: int
    tricks: int
    deaths: int
    caught: int  # deaths that were not the clock's
    warned: int  # of those, how many were announced in time


def report(name: str, figure: str, holds: bool) -> bool:
    print(f"{name}: {figure}{'' if holds else '  MISSED'}")
    return holds


def autopilot(args: argparse.Namespace) -> bool:
    levels = list(product(args.stages, args.seeds or range(20), [args.rules]))
    with ProcessPoolExecutor(args.processes) as pool:
        runs = list(pool.map(_autopilot_run, levels, chunksize=4))
    for (stage, seed, _), (tricks, seconds) in zip(levels, runs, strict=True):
        if tricks is None or seconds > 4 or (args.rules > 1 and not tricks):
            print(f"Stage {stage}, seed {seed}: {tricks} tricks, {seconds:.1f} s")
    wins, times = [tricks for tricks, _ in runs if tricks is not None], [time for _, time in runs]
    searches = f"median {median(times):.2f} s, slowest {max(times):.2f} s"
    tricks_made = f"fewest {min(wins)}, median {median(wins):.0f}"
    return all(
        [
            report("Won", f"{len(wins)} of {len(runs)}", len(wins) == len(runs)),
            report("Tricks", tricks_made, args.rules == 1 or min(wins) > 0),
            report("Search", searches, max(times) < 8),
        ]
    )


def _autopilot_run(level: tuple[int, int, int]) -> tuple[int | None, float]:
    """The tricks in its win as played again from its inputs, and how long finding it took."""
    began = process_time()
    replay = winning_replay(stage_setup(level[0], level[1], rules=level[2]))
    seconds = process_time() - began
    game = replay.play() if replay else None
    return len(game.tricks) if game and game.won else None, seconds


def bots(args: argparse.Namespace) -> bool:
    results: dict[str, dict[int, list[Outcome]]] = {bot: {} for bot in BOTS}
    print("| Stage | " + " | ".join(BOTS) + " |  (wins, deaths, seconds a win)")
    with ProcessPoolExecutor(args.processes) as pool:
        for stage in args.stages:
            levels = product([stage], args.seeds or range(100))
            played = list(pool.map(_bots_run, levels, chunksize=4))
            for bot, outcomes in zip(BOTS, zip(*played, strict=True), strict=True):
                results[bot][stage] = list(outcomes)
            cells = (_cell(results[bot][stage]) for bot in BOTS)
            print(f"| {stage:2} | {' | '.join(cells)} |", flush=True)
    return _judge(results)


def _cell(runs: Sequence[Outcome]) -> str:
    length = mean([run.ticks / SECOND for run in runs if run.won] or [0])
    return f"{_win_rate(runs):3.0f}% {mean(run.deaths for run in runs):.1f} {length:3.0f}"


def _win_rate(runs: Sequence[Outcome]) -> float:
    return 100 * mean(run.won for run in runs)


def _judge(results: dict[str, dict[int, list[Outcome]]]) -> bool:
    every = {bot: [run for runs in results[bot].values() for run in runs] for bot in BOTS}

    def total(bot: str, field: str) -> int:
        return sum(getattr(run, field) for run in every[bot])

    holds = []
    a_game = total(READER, "deaths") / max(1, total(BODIES, "deaths"))
    a_minute = a_game * total(BODIES, "ticks") / total(READER, "ticks")
    figure = f"{a_game:.0%} a game, {a_minute:.0%} a minute"
    holds.append(report("Deaths, routes against bodies", figure, max(a_game, a_minute) <= 0.5))
    score = total(TRICKSTER, "score") / total(READER, "score")
    holds.append(report("Score, tricks against gems", f"{score:.2f}x", score >= 2))
    warned, caught = (sum(total(bot, field) for bot in BOTS) for field in ("warned", "caught"))
    holds.append(report("Deaths announced", f"{warned} of {caught}", warned >= 0.95 * caught))
    for bot, by_stage in results.items():
        worlds: dict[int, list[Outcome]] = {}
        for stage, runs in by_stage.items():
            worlds.setdefault((stage - 1) // STAGES_PER_WORLD + 1, []).extend(runs)
        rates = {world: _win_rate(runs) for world, runs in worlds.items()}
        in_range = bot != READER or (rates.get(1, 100) > 90 and 30 <= rates.get(5, 45) <= 60)
        figure = " ".join(f"{rate:.0f}%" for rate in rates.values())
        holds.append(report(f"Wins by world, {bot}", figure, in_range))
        falls = [
            (_win_rate(by_stage[one]) - _win_rate(by_stage[other]), other)
            for one, other in pairwise(by_stage)
        ]
        fall, stage = max(falls, default=(0, 0))
        holds.append(report("  steepest fall", f"{fall:.0f} points, at stage {stage}", fall <= 25))
    return all(holds)


def _bots_run(level: tuple[int, int]) -> list[Outcome]:
    start, outcomes = new_game(stage_setup(*level)), []
    assert isinstance(start, SecondGame)
    for nature in BOTS.values():
        game, deaths, caught, warned = start.copy(), 0, 0, 0
        views: deque[View] = deque(maxlen=WARNING + 1)
        for view in play_like_a_person(game, nature, level[1]):
            if game.deaths > deaths and game.death and game.death.cause:
                caught, warned = caught + 1, warned + _was_announced(game, views)
            deaths = game.deaths
            views.append(view)
        outcomes.append(Outcome(*game.result, len(game.tricks), deaths, caught, warned))
    return outcomes


def _was_announced(game: SecondGame, views: Sequence[View]) -> bool:
    """Whether, in every frame of the last 400 ms, the killer or its route was on the fatal spot."""
    assert game.death
    tile, killer = game.death.tile, game.death.killer

    def glows(blasts: Sequence[Blast]) -> bool:
        return any(tile in blast.tiles for blast in blasts)

    if killer is None:
        return all(glows(view.blasts) for view in views)
    hunter = game.hunters[killer]
    spot = {tile, hunter.tile}
    return all(
        any(
            seen.hunter is hunter and not spot.isdisjoint((*seen.under, *seen.plan))
            for seen in view.hunters
        )
        for view in views
    )


def races(args: argparse.Namespace) -> bool:
    """The autopilot walks a race without a slip; then the rival is left to finish alone."""
    holds = []
    for solver in LADDER:
        margins = []
        for seed in args.seeds or range(20):
            setup = race_setup(solver, seed)
            flawless, alone = winning_replay(setup), new_game(setup)
            while not alone.over:
                alone.step()
            margins.append(alone.tick / flawless.claim.ticks - 1 if flawless else 0)
        figure = f"{min(margins):.0%} to {max(margins):.0%}"
        holds.append(report(solver, figure, min(margins) >= 0.1 and max(margins) <= 0.4))
    return all(holds)


def _span(text: str) -> range:
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def main() -> int:
    parts = {"autopilot": autopilot, "bots": bots, "races": races}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("part", choices=parts)
    parser.add_argument("--stages", type=_span, default="1-30", metavar="FIRST-LAST")
    parser.add_argument("--seeds", type=_span, metavar="FIRST-LAST")
    parser.add_argument("--rules", type=int, default=NEWEST_RULES, help="for the autopilot")
    parser.add_argument("--processes", type=int, default=1)
    args = parser.parse_args()
    return 0 if parts[args.part](args) else 1


if __name__ == "__main__":
    sys.exit(main())
