import contextlib
import os
from itertools import pairwise

import pytest
from PIL import Image

TEXT = "#######\n#I ~  #\n# ### #\n#    D#\n#######\n"


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "maze.txt").write_text(TEXT)
    return tmp_path / "maze.txt"


def test_through_every_readable_format_and_back(cli, source):
    names = ["maze.txt", "a.csv", "b.json", "c.png", "d.txt"]
    for one, other in pairwise(names):
        assert cli("convert", one, other) == (0, "", "")
    assert (source.parent / "d.txt").read_text() == TEXT


def test_the_solution_is_the_cheapest_unless_a_solver_is_named(cli, source):
    assert "#....D#" in cli("convert", source, "-", "--solution").out
    source.write_text("#####\n#I D#\n#   #\n#####\n")
    assert "#...#" in cli("convert", source, "-", "--solver", "wall-follower").out


def test_a_gif_is_animated(cli, source):
    assert cli("convert", source, "search.gif", "--solver", "bfs").status == 0
    with Image.open("search.gif") as image:
        assert image.n_frames > 5


@pytest.mark.parametrize("link", [None, os.link, os.symlink])
def test_the_input_is_never_overwritten(cli, source, link):
    other = os.path.join("nowhere", os.pardir, "maze.txt")
    if link:
        other = "link.txt"
        with contextlib.suppress(OSError):
            link(source, other)
        if not os.path.exists(other):  # Wine makes no symbolic link, and reports no error
            pytest.skip("this system does not let us make such links")
    status, _, err = cli("convert", "maze.txt", other, "--format", "csv")
    assert (status, source.read_text()) == (2, TEXT)
    assert "being read" in err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [(["a.jpg"], "--format"), (["a", "--format", "pgn"], "png"), (["no/a.txt"], "Cannot write")],
)
def test_bad_targets_leave_nothing_behind(cli, source, arguments, complaint):
    status, _, err = cli("convert", source, *arguments)
    assert (status, complaint in err, os.listdir()) == (2, True, ["maze.txt"])
