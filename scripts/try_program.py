"""Proves that an installed or bundled `labirinto` works far from the checkout."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from environment import ROOT

LEVEL = "kruskal-21x15-7"
SECONDS_OPEN = 4


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise SystemExit(f"Failed: {complaint}")


def try_program(program: Path, installed_in: Path) -> None:
    _compare_assets(installed_in)
    with tempfile.TemporaryDirectory() as scratch:
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        environment |= {
            "LABIRINTO_HOME": scratch,
            "LANGUAGE": "en",
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }

        def run(*arguments: str, seconds: int = 120) -> bytes:
            command = [str(program), *arguments]
            done = subprocess.run(
                command, cwd=scratch, env=environment, capture_output=True, timeout=seconds
            )
            require(done.returncode == 0, f"{command}: {done.stderr.decode(errors='replace')}")
            return done.stdout

        run("generate", "--generator", "prim", "--seed", "1", "-o", "maze.txt")
        require(json.loads(run("solve", "maze.txt", "--json"))["outcome"] == "found", "solve")
        require(b"CAMINHO" in run("solve", "maze.txt", "--lang", "pt").upper(), "no Portuguese")
        require(b"bfs" in run("compare", LEVEL), "compare")
        for name, signature in (("png", b"\x89PNG"), ("pdf", b"%PDF"), ("gif", b"GIF8")):
            run("convert", LEVEL, f"maze.{name}")
            require(Path(scratch, f"maze.{name}").read_bytes().startswith(signature), name)
        for arguments in ((), ("play", LEVEL, "--lang", "pt")):
            try:
                run(*arguments, seconds=SECONDS_OPEN)
            except subprocess.TimeoutExpired as still_open:  # drawing text, so it has its fonts
                require(not still_open.stderr, f"the window complained: {still_open.stderr!r}")
            else:
                require(False, f"the window closed by itself: {arguments}")
        require(not Path(scratch, "crashes").exists(), "the window crashed")


def _compare_assets(installed_in: Path) -> None:
    copies = list(installed_in.rglob("game/_assets"))
    require(copies, f"no game/_assets in {installed_in}")
    for pattern in ("*.ttf", "*.mo", "*.wav", "*.ogg"):
        originals = list((ROOT / "assets").rglob(pattern))
        require(originals, f"no {pattern} in assets")
        for original in originals:
            copy = copies[0] / original.relative_to(ROOT / "assets")
            require(
                copy.is_file() and copy.read_bytes() == original.read_bytes(), f"{copy} differs"
            )
