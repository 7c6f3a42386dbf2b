"""Measure the window: work in a frame, top speed, rewinding, and the first frame.

    python scripts/benchmark_frames.py

It draws on SDL's dummy display unless SDL_VIDEODRIVER says otherwise, so it measures our work and
not the graphics driver's. Frame times are CPU time of the main thread.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ["SDL_AUDIODRIVER"] = "dummy"

from game.engine.events import Press
from game.engine.scene import Home, Push, Scene
from game.generators.build import generate
from game.generators.level import parse_code
from game.play.maze_in_hand import MazeInHand
from game.playback.pace import TOP_SPEED
from game.playback.search_tape import SearchTape
from game.scenes.arcade.entry import autopilot_game
from game.scenes.lab.auto_solve import AutoSolve
from game.scenes.lab.race import Race
from game.scenes.menus.main import MainMenu
from game.scenes.play.scene import Play
from game.scenes.shell import Shell
from game.solvers.table import SOLVERS
from game.storage.profile import Profile

FRAME, FRAMES = 1 / 60, 600
BUSIEST_STAGE = 33  # dark, of the largest size, with every hunter
BARE_WINDOW = "import pygame; pygame.display.set_mode((1280, 720)); pygame.display.flip()"
STOP_AT_FLIP = "import os, pygame; pygame.display.flip = lambda: os._exit(0); "
OUR_WINDOW = "from game.cli import main; main([])"


def frame_times(
    app: Shell, each_frame: Callable[[], object] = lambda: None, frames: int = FRAMES
) -> list[float]:
    times = []
    for _ in range(frames):
        began = time.thread_time()
        each_frame()
        app.frame(FRAME)
        times.append(time.thread_time() - began)
    return sorted(times)


def report(name: str, times: list[float]) -> None:
    median, high = times[len(times) // 2], times[len(times) * 99 // 100]
    print(f"{name:58} median {median * 1000:5.1f} ms   99% {high * 1000:5.1f} ms")


def show(app: Shell, scene: Scene) -> None:
    app.apply(Home((scene,)))


def run_somewhere() -> Press:
    return Press(random.choice(("up", "down", "left", "right")), shift=True)


def frames(app: Shell, small: MazeInHand, huge: MazeInHand) -> None:
    report("menu", frame_times(app))
    for in_hand in (small, huge):
        size = f"{in_hand.maze.width}x{in_hand.maze.height}"
        show(app, Play(app, in_hand))
        report(f"play {size}", frame_times(app, lambda: app.dispatch(run_somewhere())))
        rivals = [SOLVERS[name] for name in ("backtracking", "bfs", "astar", "greedy")]
        show(app, Race(app, in_hand, rivals))
        report(f"race of four {size}", frame_times(app))
    show(app, autopilot_game(app, BUSIEST_STAGE, seed=1))
    report(f"arcade stage {BUSIEST_STAGE}, autopilot", frame_times(app, frames=2400))
    app.settings.panel = True
    for name in ("backtracking", "astar"):
        for tile_size in (None, 0.9, 1, 3, 9, 32):
            scene = AutoSolve(app, huge, SOLVERS[name])
            scene.view.camera.chosen = tile_size
            while scene.tape.position < 50_000:
                scene.tape.forward(50_000)
            scene.view.camera.follow(*huge.maze.position(scene.tape.current))
            show(app, scene)
            report(f"{name} 2001x2001, panel, {tile_size or 'fitted'} px a tile", frame_times(app))
    app.settings.panel = False


def top_speed(app: Shell, huge: MazeInHand) -> None:
    for name in ("backtracking", "bfs", "astar"):
        scene = AutoSolve(app, huge, SOLVERS[name], TOP_SPEED)
        show(app, scene)
        times: list[float] = []
        while not scene.tape.at_end and len(times) < FRAMES:
            began = time.perf_counter()
            app.frame(FRAME)
            times.append(time.perf_counter() - began)
        rate = scene.tape.end / sum(max(seconds, FRAME) for seconds in times)
        report(f"top speed, {name}: {rate:,.0f} steps a second", sorted(times))


def rewind(huge: MazeInHand) -> None:
    for name in ("backtracking", "bfs"):
        tracemalloc.start()
        tape = SearchTape(huge.maze.variant(goal=0), SOLVERS[name])  # no goal: it explores all
        before = tracemalloc.get_traced_memory()[0]
        while tape.position < 2_000_000:
            tape.forward(2_000_000 - tape.position)
        tape.close()
        memory = tracemalloc.get_traced_memory()[0] - before
        tracemalloc.stop()
        chance, times = random.Random(1), []
        for _ in range(200):
            began = time.thread_time()
            tape.seek(chance.randrange(tape.end))
            times.append(time.thread_time() - began)
        slowest, per_step = max(times) * 1000, memory / tape.end
        print(f"rewind, {name}: slowest seek {slowest:.1f} ms, {per_step:.1f} bytes a step")


def first_frame() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a user's Python keeps what it has compiled
    best = dict.fromkeys((BARE_WINDOW, OUR_WINDOW), float("inf"))
    for _ in range(7):
        for program in best:
            began = time.perf_counter()
            command = [sys.executable, "-c", STOP_AT_FLIP + program]
            subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
            best[program] = min(best[program], time.perf_counter() - began)
    bare, ours = best.values()
    print(f"first frame: {ours * 1000:.0f} ms, {ours / bare:.2f} times a bare window")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["LABIRINTO_HOME"] = home
        first_frame()
        app = Shell(Profile())
        app.apply(Push(MainMenu(app)))
        codes = ("growing-tree-41x27-1", "backtracker-2001x2001-1")
        small, huge = (MazeInHand(generate(parse_code(code))) for code in codes)
        frames(app, small, huge)
        top_speed(app, huge)
        rewind(huge)
        app.shut_down()


if __name__ == "__main__":
    main()
