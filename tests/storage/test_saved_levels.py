import json
import os
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import LabirintoError
from game.formats.level_json import from_json, to_json
from game.maze.grid import Maze
from game.storage.disk import file_name
from game.storage.profile import Profile
from tests.boards import board

NAMES = ["maze", "Maze", "maze ", "maze.", "con", "NUL.txt", "../up", "a/b", "a\\b", "C:x", "?*|"]
NAMES += ['"name": "x"', "nível", "ni\u0301vel", "nivel", "😀" * 200, "a" * 199, "a" * 200, "."]


def test_awkward_names_are_kept_exactly_and_apart(home):
    levels = Profile().levels
    for number, name in enumerate(NAMES):
        path = Path(levels.save(name, Maze(5 + number, 5)))
        os.utime(path, (number, 1e9 + number))
        assert path.parent == home / "levels"
    assert [entry.name for entry in levels.entries()] == NAMES[::-1]
    assert [levels.load(name).width - 5 for name in NAMES] == list(range(len(NAMES)))


@given(st.text(), st.text())
def test_file_names_are_plain_and_differ(one, other):
    assert re.fullmatch(r"[a-z0-9_-]{1,80}\.json", file_name(one))
    assert (file_name(one) == file_name(other)) == (one == other)


def test_a_level_comes_back_whole_and_the_one_passed_in_is_unchanged():
    maze = board("I~ ", "# D")
    maze.items[maze.tile(0, 2)] = "gem"
    Profile().levels.save("Meu nível", maze)
    assert to_json(Profile().levels.load("Meu nível")) == to_json(maze) | {"name": "Meu nível"}
    assert maze.name == ""


@pytest.mark.parametrize("name", ["", "  ", "a" * 201])
def test_a_name_is_needed_and_bounded(name):
    with pytest.raises(LabirintoError, match="name"):
        Profile().levels.save(name, board("I D"))


def test_replaced_and_deleted_levels_are_in_the_trash(home):
    levels = Profile().levels
    levels.save("one", Maze(5, 5))
    levels.save("one", Maze(6, 5))
    levels.delete("one")
    levels.save("one", Maze(7, 5))
    levels.delete("one")
    levels.delete("one")
    assert not levels.exists("one") and levels.entries() == []
    trash = [from_json(json.loads(path.read_text())) for path in (home / "trash").iterdir()]
    assert sorted(maze.width for maze in trash) == [5, 6, 7]
    with pytest.raises(LabirintoError, match="no saved level"):
        levels.load("one")


def test_a_file_copied_into_the_folder_goes_by_its_file_name(home):
    levels = Profile().levels
    saved = Path(levels.save("Mine", board("I D")))
    (home / "levels" / "From a friend.json").write_bytes(saved.read_bytes())
    assert {entry.name for entry in levels.entries()} == {"Mine", "From a friend"}
    assert levels.load("From a friend").name == "From a friend"


def test_saving_never_destroys_a_damaged_or_newer_level():
    profile = Profile()
    path = Path(profile.levels.save("one", board("I D")))
    path.write_text("{oops")
    with pytest.raises(LabirintoError, match="damaged"):
        profile.levels.load("one")
    profile.levels.save("one", board("I D"))
    assert Path(f"{path}.damaged-1").read_text() == "{oops" and len(profile.notices) == 1
    path.write_text('{"version": 99}')
    with pytest.raises(LabirintoError, match="newer"):
        profile.levels.save("one", board("I D"))
    assert path.read_text() == '{"version": 99}'


def test_a_damaged_draft_is_set_aside(home):
    (home / "drafts").mkdir(parents=True)
    (home / "drafts" / "a.json").write_text("{oops")
    profile = Profile()
    assert profile.levels.load_draft() is None and "damaged" in profile.notices.pop()
    assert (home / "drafts" / "a.json.damaged-1").read_text() == "{oops"
