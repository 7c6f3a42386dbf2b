"""Time the command line against other Python libraries, and print the tables.

docs/speed.md sums them up. Every figure is the CPU time of a whole process, start-up included: the
best of three runs, taken in turns with the peer's. The exit status is 1 if a target is missed.
Needs Linux or macOS.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "scripts" / "peers"
OURS = (sys.executable, ROOT / "main.py")
ROUNDS = 3
SIDE, TENTH_SIDE, MEMORY_SIDE = 1001, 317, 2001
MOST_MEGABYTES, MOST_GROWTH = 120, 13
# Kruskal's maze makes a search visit nearly every tile; the backtracker's has a very long path.
SOLVED_MAZES = ("kruskal", "backtracker")
# As installed, numpy starts threads whose idle spinning counts against a peer.
ONE_THREAD = ("env", "OPENBLAS_NUM_THREADS=1")
NOT_LINEAR = ("aldous-broder", "iterative-deepening", "flood-fill", "random-mouse")

Command = Sequence[str | int | Path]


class Usage(NamedTuple):
    seconds: float
    megabytes: float
    output: Path


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.missed = 0
        self.environment = {**os.environ, "LABIRINTO_HOME": str(folder / "home")}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)

    def run(self, command: Command, output_name: str, status: int = 0) -> Usage:
        output, words = self.folder / output_name, [str(word) for word in command]
        with output.open("wb") as file:
            process = subprocess.Popen(words, stdout=file, env=self.environment)
            _, ending, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(ending)
        if process.returncode != status:
            sys.exit(f"Exit status {process.returncode} from: {' '.join(words)}")
        memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Usage(usage.ru_utime + usage.ru_stime, memory / 1e6, output)

    def in_turns(self, *commands: Command, status: int = 0) -> list[Usage]:
        rounds = [
            [self.run(command, f"output-{n}", status) for n, command in enumerate(commands)]
            for _ in range(ROUNDS)
        ]
        return [min(runs) for runs in zip(*rounds, strict=True)]

    def maze(self, generator: str, side: int) -> Path:
        file = self.folder / f"{generator}-{side}.txt"
        return file if file.exists() else self.run(generating(generator, side), file.name).output

    def report(self, *cells: str, met: bool) -> None:
        self.missed += not met
        row(*cells, "yes" if met else "**no**")


def generating(generator: str, side: int) -> Command:
    return [*OURS, "generate", "--generator", generator, "--size", f"{side}x{side}", "--seed", 1]


def solving(solver: str, file: Path) -> Command:
    return [*OURS, "solve", file, "--solver", solver, "--json"]


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def heading(*titles: str) -> None:
    print()
    row(*titles)
    print("|" + "---|" * len(titles))


def install_peers(folder: Path) -> Path:
    python = folder / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    install = ["-m", "pip", "install", "--quiet", "-r", str(PEERS / "requirements.txt")]
    subprocess.run([python, *install], check=True, stdout=sys.stderr)
    return python


def against_peers(bench: Bench, python: Path, part: str) -> None:
    def race(
        work: str, ours: Command, peer: str, target: float, *arguments: str | int | Path
    ) -> None:
        script = PEERS / f"with_{peer.removesuffix('-py')}.py"
        we, they = bench.in_turns(ours, [*ONE_THREAD, python, script, *arguments])
        if part == "solve" and moves_in(we.output) != moves_in(they.output):
            sys.exit(f"{peer} and Labirinto disagree on: {work}")
        ratio = they.seconds / we.seconds
        figures = f"{we.seconds:.2f} s", peer, f"{they.seconds:.2f} s", f"{ratio:.1f}x"
        bench.report(work, *figures, f"{target}x", met=ratio >= target)

    heading(f"`{part}`", "Labirinto", "Peer", "Peer's time", "Ratio", "Target", "Met")
    if part == "generate":
        for name in ("backtracker", "prim"):
            race(name, generating(name, SIDE), "labyrinth-py", 12, name, SIDE)
        return
    for name in SOLVED_MAZES:
        file = bench.maze(name, SIDE)
        race(f"bfs, {name} maze", solving("bfs", file), "networkx", 6, "bfs", file)
        race(f"bfs, {name} maze", solving("bfs", file), "scipy", 1.2, file)
        race(f"astar, {name} maze", solving("astar", file), "networkx", 3.5, "astar", file)


def moves_in(output: Path) -> int:
    # Only the head is read: a child process inherits the peak memory of this one.
    with output.open() as file:
        return int(file.read(500).partition('"moves": ')[2].partition(",")[0])


def linear(bench: Bench, kind: str) -> list[str]:
    listing = json.loads(bench.run([*OURS, "list", "--json"], "list").output.read_text())
    return [name for name in listing[kind] if name not in NOT_LINEAR]


def memory(bench: Bench) -> None:
    heading(f"`solve` at {MEMORY_SIDE}x{MEMORY_SIDE}", "Peak memory", "Target", "Met")
    files = [bench.maze(name, MEMORY_SIDE) for name in SOLVED_MAZES]
    for solver in linear(bench, "solvers"):
        if solver != "pledge":  # it may give up, and holds the same trail as the wall follower
            most = max(bench.run(solving(solver, file), "output").megabytes for file in files)
            bench.report(
                solver, f"{most:.0f} MB", f"{MOST_MEGABYTES} MB", met=most < MOST_MEGABYTES
            )


def growth(bench: Bench) -> None:
    def grow(work: str, commands: list[Command], status: int) -> None:
        idle, small, large = (use.seconds for use in bench.in_turns(*commands, status=status))
        figures = f"{small:.2f} s", f"{large:.2f} s", f"{large / small:.1f}x"
        net = f"{(large - idle) / (small - idle):.1f}x" if small > 1.2 * idle else "-"
        bench.report(work, *figures, net, met=large / small <= MOST_GROWTH)

    sizes = (f"{side}x{side}" for side in (TENTH_SIDE, SIDE))
    heading("Algorithm", *sizes, "Growth", "Without start-up", f"Within {MOST_GROWTH}x")
    sides = (9, TENTH_SIDE, SIDE)
    for name in linear(bench, "generators"):
        grow(f"generator {name}", [generating(name, side) for side in sides], 0)
    files = [with_goal_walled_off(bench.maze("kruskal", side)) for side in sides]
    for name in linear(bench, "solvers"):
        if name != "bidirectional":  # its wave from a walled-off goal ends at once
            grow(f"solver {name}", [solving(name, file) for file in files], 1)


def with_goal_walled_off(file: Path) -> Path:
    """With no path, how much a solver explores does not depend on its luck."""
    rows = file.read_text().replace("D", " ").splitlines()
    rows += ["#D".ljust(len(rows[0]), "#"), rows[-1]]
    walled = file.with_suffix(".walled")
    walled.write_text("\n".join(rows) + "\n")
    return walled


def main() -> int:
    parts = ("generate", "solve", "memory", "growth")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="default: every part")
    parser.add_argument("--venv", type=Path, help="keep the peers here, to reuse them next time")
    args = parser.parse_args()
    if sys.platform == "win32":
        parser.error("Windows has no wait4 to measure a process with; use Linux or macOS")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for part in args.only or parts:
            if part == "memory":
                memory(bench)
            elif part == "growth":
                growth(bench)
            else:
                against_peers(bench, install_peers(args.venv or bench.folder / "peers"), part)
    return 1 if bench.missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
