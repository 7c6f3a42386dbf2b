"""Measure the arcade: that every stage can be won, how hard each is, and what a tick costs.

    python scripts/benchmark_arcade.py autopilot [--stages 1-30] [--seeds 0-19]
    python scripts/benchmark_arcade.py difficulty [--stages 1-30] [--seeds 0-59]
    python scripts/benchmark_arcade.py tick [--stages 30] [--seeds 0-4]

Times are CPU time. The exit status is 1 if the autopilot loses a stage or the curve is off.
"""

import argparse
import sys
from pathlib import Path
from statistics import mean, median, quantiles
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.arcade.autopilot import Autopilot, winning_replay
from game.arcade.bots import play_blind_to_hunters, play_like_a_person
from game.arcade.game import Game
from game.arcade.setup import stage_setup
from game.arcade.stages import LAST_STAGE, STAGES_PER_WORLD
from game.arcade.units import SECOND
from game.cli.arcade import THINKING_SECONDS

STANDARD_ERRORS = 3  # how far a win rate may stray from its aim before chance is no excuse


def autopilot(stages: range, seeds: range) -> bool:
    print("| Stage | Won | With no life lost | Median length | Slowest search |")
    print("|---|---|---|---|---|")
    wins = 0
    searches: list[float] = []
    for stage in stages:
        tries = [_search(stage, seed) for seed in seeds]
        won = [game for game, _ in tries if game is not None and game.won]
        length = median(game.tick for game in won) / SECOND if won else 0
        times = [seconds for _, seconds in tries]
        wins, searches = wins + len(won), searches + times
        print(
            f"| {stage} | {len(won)}/{len(seeds)} | {sum(not game.deaths for game in won)} "
            f"| {length:.0f} s | {max(times):.2f} s |",
            flush=True,
        )
    print(f"\nWon {wins} of {len(searches)}.", end=" ")
    print(f"Search: median {median(searches):.2f} s, slowest {max(searches):.2f} s.")
    return wins == len(searches)


def _search(stage: int, seed: int) -> tuple[Game | None, float]:
    """The autopilot's replay as played again from its inputs, and how long finding it took."""
    began = process_time()
    replay = winning_replay(
        stage_setup(stage, seed), give_up=lambda: process_time() - began > THINKING_SECONDS
    )
    seconds = process_time() - began
    return replay and replay.play(), seconds


def wanted_win_rate(stage: int) -> float:
    """All of the first world's lone hunters are beaten, then a straight line down to a third."""
    return min(100, 100 - (stage - 5) * (100 - 33) / (LAST_STAGE - 5))


def difficulty(stages: range, seeds: range) -> bool:
    print("| Stage | Aim | Person-like bot | Its wins take (10% to 90%) | Bot blind to hunters |")
    print("|---|---|---|---|---|")
    holds = True
    for stage in stages:
        games = [Game(stage_setup(stage, seed)) for seed in seeds]
        blind = 100 * mean(play_blind_to_hunters(game.copy()).won for game in games)
        played = [play_like_a_person(game, game.setup.seed) for game in games]
        lengths = [game.tick / SECOND for game in played if game.won]
        rate, aim = 100 * len(lengths) / len(games), wanted_win_rate(min(stage, LAST_STAGE))
        tenths = quantiles(lengths, n=10, method="inclusive") if len(lengths) > 1 else [0.0] * 9
        print(
            f"| {stage} | {aim:.0f}% | {rate:.0f}% "
            f"| {tenths[4]:.0f} s ({tenths[0]:.0f} to {tenths[-1]:.0f}) | {blind:.0f}% |",
            flush=True,
        )
        scatter = (max(aim * (100 - aim), 95 * 5) / len(games)) ** 0.5
        holds &= stage > LAST_STAGE or abs(rate - aim) <= STANDARD_ERRORS * scatter
        holds &= stage <= STAGES_PER_WORLD or blind < 50
    return holds


def tick(stages: range, seeds: range) -> bool:
    """The autopilot plays live, as in the window, with three slices of thought a frame."""
    times: dict[str, list[float]] = {"lay out a stage": [], "a tick": [], "a slice of thought": []}
    starts, ticks, slices = times.values()
    wins = 0
    for stage in stages:
        for seed in seeds:
            began = process_time()
            game = Game(stage_setup(stage, seed))
            starts.append(process_time() - began)
            # A game of its own, as one that shared the pilot's searches would get them for free.
            pilot, alone = Autopilot(game), Game(game.setup)
            while not game.over:
                for _ in range(3):
                    began, thought_to = process_time(), pilot.ahead.tick
                    pilot.think()
                    if pilot.ahead.tick != thought_to:
                        slices.append(process_time() - began)
                if game.tick or pilot.ready:
                    commands = pilot.commands()
                    game.step(commands)
                    began = process_time()
                    alone.step(commands)
                    ticks.append(process_time() - began)
            wins += game.won
    for name, seconds in times.items():
        ordered = sorted(1000 * value for value in seconds)
        print(
            f"{name}: median {median(ordered):.3f} ms, "
            f"99th percentile {ordered[len(ordered) * 99 // 100]:.3f} ms"
        )
    print(f"Won live: {wins} of {len(starts)}.")
    return True


def _span(text: str) -> range:
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def main() -> int:
    parts = {
        "autopilot": (autopilot, "1-30", "0-19"),
        "difficulty": (difficulty, "1-30", "0-59"),
        "tick": (tick, "30", "0-4"),
    }
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("part", nargs="?", choices=parts, default="autopilot")
    parser.add_argument("--stages", type=_span, metavar="FIRST-LAST")
    parser.add_argument("--seeds", type=_span, metavar="FIRST-LAST")
    args = parser.parse_args()
    measure, stages, seeds = parts[args.part]
    return 0 if measure(args.stages or _span(stages), args.seeds or _span(seeds)) else 1


if __name__ == "__main__":
    sys.exit(main())
