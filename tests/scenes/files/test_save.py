import threading

import pytest

from game.editing.sizing import blank
from game.formats.source import open_maze
from game.formats.writing import FORMATS
from game.maze.steps import WAITING
from game.scenes.files.export import KINDS, safe_name
from game.scenes.files.save import SaveMenu, save_maze
from game.scenes.loading import Waiting
from game.solvers.table import SOLVERS


@pytest.fixture
def maze():
    maze = blank(7, 5)
    maze.name = "class.txt"
    return maze


@pytest.fixture
def menu(window, maze, folder):
    window.app.apply(save_maze(window.app, maze, source=str(folder / "source.txt")))
    window.frames()
    return window.scene


def choose(window, label):
    window.choose(label)
    window.until(lambda: not isinstance(window.scene, Waiting))


def name_it(window, name):
    window.choose("File name")
    window.tap(*["backspace"] * len(window.scene.text))
    window.type(name)
    window.tap("return")


def test_every_format_is_offered():
    assert sorted(kind.format for kind in KINDS) == sorted(FORMATS)


@pytest.mark.parametrize("name", ["a.txt", "a.json", "a.csv", "a.png"])
def test_a_saved_file_reads_back(window, menu, maze, folder, name):
    name_it(window, name)
    choose(window, "Save as a file")
    back = open_maze(str(folder / name)).maze
    assert (back.tiles, back.start, back.goal) == (maze.tiles, maze.start, maze.goal)
    assert name in window.notices
    assert window.title == "Labirinto - Menu"


@pytest.mark.parametrize(
    ("name", "sign"), [("a.gif", b"GIF8"), ("a.pdf", b"%PDF"), ("a.svg", b"<svg")]
)
def test_the_extension_chooses_the_format(window, menu, folder, name, sign):
    name_it(window, name)
    choose(window, "Save as a file")
    assert sign in (folder / name).read_bytes()[:200]


def test_the_solution_goes_into_a_chosen_folder(window, menu, folder, idle):
    (folder / "answers").mkdir()
    window.choose("With the solution")
    window.choose("Folder")
    idle()
    choose(window, "answers")
    window.choose("Use this folder")
    choose(window, "Save as a file")
    assert (folder / "answers" / "class.txt").read_text().count(".") == 5


def test_it_asks_before_replacing(window, menu, folder):
    (folder / "class.txt").write_text("mine")
    choose(window, "Save as a file")
    window.tap("return")
    assert (folder / "class.txt").read_text() == "mine"
    choose(window, "Save as a file")
    choose(window, "Replace")
    assert (folder / "class.txt").read_text().startswith("#######")


def test_the_source_is_never_overwritten_even_by_another_name(window, menu, folder):
    (folder / "source.txt").write_text("mine")
    (folder / "class.txt").hardlink_to(folder / "source.txt")
    choose(window, "Save as a file")
    assert "opened from that file" in window.notices
    assert window.scene is menu


@pytest.mark.parametrize("name", ["", "../up", "a:b", "con", "NUL.txt", "dots..."])
def test_a_name_that_some_system_refuses_is_refused(window, menu, name):
    name_it(window, name)
    assert "cannot be a file's name" in window.scene.error
    assert safe_name(safe_name(name)) == safe_name(name)


def test_a_file_that_loses_items_warns_and_does_not_count_as_saved(window, maze, folder):
    saved, maze.items = [], {maze.tile(2, 2): "gem"}
    window.open(SaveMenu(window.app, maze, None, "", saved.append))
    name_it(window, "a.txt")
    choose(window, "Save as a file")
    assert "Only JSON holds arcade items" in window.scene.introduction()
    assert saved == []


def test_a_missing_folder_is_told(window, menu, folder):
    folder.rmdir()
    choose(window, "Save as a file")
    assert "Cannot write" in window.notices
    assert window.scene is menu


def test_cancelling_stops_the_solver_and_writes_nothing(window, maze, folder):
    stopped = threading.Event()

    def endless(maze):
        try:
            while True:
                yield WAITING
        finally:
            stopped.set()

    window.app.apply(save_maze(window.app, maze, SOLVERS["bfs"]._replace(search=endless)))
    name_it(window, "a.gif")
    window.choose("Save as a file")
    window.tap("escape")
    assert stopped.wait(20)
    assert list(folder.iterdir()) == []


def test_my_levels_suggests_a_free_name_and_asks_before_replacing(window, menu):
    levels = window.app.profile.levels
    levels.save("class", blank(9, 9))
    window.choose("Save to My levels")
    assert window.scene.text == "class 2"
    window.tap("backspace", "backspace", "return")
    assert levels.load("class").width == 9
    choose(window, "Replace")
    assert levels.load("class").width == 7
    assert window.title == "Labirinto - Menu"
