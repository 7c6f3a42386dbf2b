"""Win a level in a real window with real key presses. Needs X11 and xdotool.

xvfb-run -a .venv/bin/python scripts/play_with_keys.py [LEVEL CODE]
"""

import itertools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GAME = (sys.executable, str(Path(__file__).resolve().parent.parent / "main.py"))
DEFAULT_LEVEL = "kruskal-31x21-7"
ARROWS = {(-1, 0): "Up", (1, 0): "Down", (0, -1): "Left", (0, 1): "Right"}
TAPS_A_SECOND = 15
PATIENCE = 30  # seconds


def xdotool(*arguments: str) -> str:
    done = subprocess.run(["xdotool", *arguments], capture_output=True, text=True, timeout=PATIENCE)
    return done.stdout.strip()


def shortest_way(code: str) -> list[str]:
    answer = subprocess.check_output([*GAME, "solve", code, "--solver", "bfs", "--json"])
    pairs = itertools.pairwise(json.loads(answer)["path"])
    return [ARROWS[there[0] - here[0], there[1] - here[1]] for here, there in pairs]


def await_window(game: subprocess.Popen[bytes], title: str) -> str:
    deadline, titles = time.monotonic() + PATIENCE, {}
    while time.monotonic() < deadline:
        if game.poll() is not None:
            sys.exit(f"Failed: the game ended with status {game.returncode}.")
        # With no window manager, a search by name finds nothing.
        windows = xdotool("search", "--onlyvisible", "--class", ".+").split()
        titles = {xdotool("getwindowname", window): window for window in windows}
        if title in titles:
            return titles[title]
        time.sleep(0.1)
    sys.exit(f"Failed: expected the title {title!r}, but saw {list(titles)}.")


def tap(keys: list[str]) -> None:
    # One process for all of them: starting one for each tap could not keep up the pace.
    delay = 1000 // TAPS_A_SECOND - 10  # xdotool spends about 10 ms of its own on each
    subprocess.run(["xdotool", "key", "--delay", str(delay), *keys], check=True)


def main() -> None:
    if not (shutil.which("xdotool") and os.environ.get("DISPLAY")):
        sys.exit(__doc__)
    code = sys.argv[1].lower() if sys.argv[1:] else DEFAULT_LEVEL
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LABIRINTO_HOME=home, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        keys = shortest_way(code)
        with subprocess.Popen([*GAME, "play", code, "--lang", "en"]) as game:
            try:
                xdotool("windowfocus", "--sync", await_window(game, f"Labirinto - Play - {code}"))
                began = time.monotonic()
                tap(keys)
                seconds = time.monotonic() - began
                await_window(game, f"Labirinto - Level complete - {code}")
            finally:
                game.kill()
    print(f"Won {code} with {len(keys)} taps in {seconds:.1f} s.")


if __name__ == "__main__":
    main()
