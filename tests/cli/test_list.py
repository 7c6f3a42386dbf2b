import json
import subprocess
import sys
from pathlib import Path


def listing(*arguments):
    command = [sys.executable, Path(__file__).parents[2] / "main.py", "list", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def test_the_names_are_those_that_scripts_rely_on():
    names = json.loads(listing("--json"))
    released = {
        "generators": "classic scatter backtracker prim kruskal wilson aldous-broder hunt-and-kill "
        "growing-tree eller sidewinder binary-tree division caves rooms spiral",
        "solvers": "backtracking wall-follower bfs dijkstra astar greedy bidirectional "
        "iterative-deepening dead-end-filling tremaux flood-fill pledge random-mouse jump-point",
        "formats": "text lesson deitel csv json png svg pdf gif",
    }
    for kind, first in released.items():
        assert names[kind][: len(first.split())] == first.split()


def test_people_get_a_description_in_their_language():
    assert "Spreads like a wave" in listing()
    assert "Geradores:" in listing("--lang", "pt")
