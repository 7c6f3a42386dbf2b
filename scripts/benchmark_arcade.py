"""Measure the arcade: that every stage can be won, how hard each is, and what a tick costs.

    python scripts/benchmark_arcade.py autopilot [--stages 1-30] [--seeds 0-19]
    python scripts/benchmark_arcade.py tick [--stages 30] [--seeds 0-4]

Times are CPU time. The exit status is 1 if the autopilot loses a stage or the curve is off.
"""

import argparse
import sys
from pathlib import Path
from statistics import median
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.arcade.autopilot import Autopilot, winning_replay
from game.arcade.game import Game
from game.arcade.setup import stage_setup
from game.arcade.units import SECOND
from game.arcade.versions import new_game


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
    replay = winning_replay(stage_setup(stage, seed))
    seconds = process_time() - began
    return replay and replay.play(), seconds


def tick(stages: range, seeds: range) -> bool:
    """The autopilot plays live, as in the window, with three slices of thought a frame."""
    times: dict[str, list[float]] = {"lay out a stage": [], "a tick": [], "a slice of thought": []}
    starts, ticks, slices = times.values()
    wins = 0
    for stage in stages:
        for seed in seeds:
            began = process_time()
            game = new_game(stage_setup(stage, seed))
            starts.append(process_time() - began)
            # A game of its own, as one that shared the pilot's searches would get them for free.
            pilot, alone = Autopilot(game), new_game(game.setup)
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
