"""Measure the puzzles: the generated ones over many seeds, or the 40 rooms.

    python scripts/benchmark_puzzles.py generated [--seeds 100] [--difficulty N]
    python scripts/benchmark_puzzles.py rooms

Times are CPU time. The exit status is 1 if a generated puzzle misses a promise of docs/puzzles.md.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.maze.grid import FLOOR
from game.puzzles.backtracking import backtrack
from game.puzzles.codes import DIFFICULTIES, Code
from game.puzzles.drawing import LETTERS, draw
from game.puzzles.generating import LAST_RESORT, generate
from game.puzzles.judging import plain_routes, things
from game.puzzles.rooms import ROOMS
from game.puzzles.rules import Room
from game.puzzles.solving import finish, shortest

LEAST_PAR = (8, 12, 16, 20, 25)


def par_of(room: Room) -> int:
    return len(finish(shortest(room, room.start)).moves)


def faults(room: Room, least: int) -> list[str]:
    par, found = par_of(room), []
    if par < least:
        found.append(f"par {par}")
    if par <= plain_routes(room)[room.maze.goal]:
        found.append("a plain route wins")
    if draw(room, room.start) == LAST_RESORT.strip():
        found.append("the last resort")
    for thing in things(room.maze):
        maze = room.maze.copy()
        maze.tiles[thing] = FLOOR
        maze.items.pop(thing, None)
        if par_of(Room(maze)) == par:
            found.append(f"{maze.position(thing)} changes nothing")
    return found


def measure_generated(difficulty: int, seeds: int) -> bool:
    pars, times, sound = [], [], True
    held: Counter[str] = Counter()
    for seed in range(seeds):
        began = process_time()
        room = finish(generate(Code(difficulty, seed)))
        times.append(process_time() - began)
        pars.append(par_of(room))
        held.update(set(draw(room, room.start)) & {*LETTERS.values(), "~"})
        held["2+ hunters"] += len(room.start.hunters) > 1
        for fault in faults(room, LEAST_PAR[difficulty - 1]):
            print(f"{room.maze.name}: {fault}")
            sound = False
    print(
        f"difficulty {difficulty}: par {min(pars)} to {max(pars)}; "
        f"median {median(times):.2f} s, slowest {max(times):.2f} s; "
        + ", ".join(f"{name} {count}" for name, count in sorted(held.items())),
        flush=True,
    )
    return sound


def measure_rooms() -> None:
    print("room  par  solving  backtracking steps")
    for entry in ROOMS:
        room, began = entry.room(), process_time()
        par, spent = par_of(room), process_time() - began
        steps = sum(1 for _attempt in backtrack(room, room.start))
        print(f"{entry.number:4} {par:4} {spent * 1000:5.0f} ms {steps:6}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("generated", "rooms"))
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--difficulty", type=int, choices=DIFFICULTIES)
    args = parser.parse_args()
    if args.what == "rooms":
        measure_rooms()
        return 0
    chosen = [args.difficulty] if args.difficulty else DIFFICULTIES
    results = [measure_generated(difficulty, args.seeds) for difficulty in chosen]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
