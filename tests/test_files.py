import os

import pytest

from game.errors import LabirintoError
from game.files import write_atomically


def test_a_name_that_ends_in_a_slash_is_a_folder(tmp_path):
    with pytest.raises(LabirintoError, match="it is a folder"):
        write_atomically(f"{tmp_path}/new/", b"maze")
    assert not (tmp_path / "new").exists()


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "maze.txt").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(LabirintoError, match="the disk is full"):
        write_atomically(tmp_path / "maze.txt", b"new")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("maze.txt", "old")]
