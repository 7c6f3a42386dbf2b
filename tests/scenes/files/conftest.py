import pytest

from game.scenes.files.folders import remember_folder


@pytest.fixture
def folder(tmp_path, home):
    """Where the browser and Save begin."""
    folder = tmp_path / "mazes"
    folder.mkdir()
    remember_folder(str(home), str(folder))
    return folder


@pytest.fixture
def idle(window):
    """Run until the threads behind the top scene are done."""
    return lambda: window.until(lambda: not window.scene.animating())
