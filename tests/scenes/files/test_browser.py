import errno
import os

import pytest

from game.scenes.files.browser import open_browser
from game.scenes.files.folder_view import MOST_ROWS
from game.scenes.files.folders import typed_path

MAZE = "#####\n#I D#\n#####\n"


@pytest.fixture
def browse(window, folder, idle):
    def browse(*names, then=None):
        for name in names:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(MAZE)
        window.app.apply(open_browser(window.app, then))
        idle()
        return window.scene

    return browse


def labels(browser):
    return [row.label for row in browser.rows]


def test_folders_come_first_and_numbers_in_order(browse):
    browser = browse("m10.txt", "M2.txt", "zoo/a.txt", ".hidden", "árvore.txt")
    assert labels(browser) == ["..", "zoo", "árvore.txt", "M2.txt", "m10.txt"]


def test_a_pad_goes_in_and_out_of_folders_and_plays(window, browse, idle, folder):
    browser = browse("a/x.txt", "b/y.txt")
    for button in ("down", "a", "left"):
        window.pad(button)
        idle()
    assert browser.chosen == str(folder / "b")
    window.pad("right")
    idle()
    assert browser.preview.words == "5x3"
    window.pad("a")
    window.until(lambda: window.title == "Labirinto - Play - y.txt")
    assert browse().folder == str(folder / "b")


@pytest.mark.parametrize(("key", "title"), [("f5", "Auto-solve"), ("f2", "Editor")])
def test_typing_finds_a_file_to_solve_or_edit(window, browse, key, title):
    browse("a.txt", "Árvore.txt")
    window.type("arv")
    window.tap(key)
    window.until(lambda: window.title == f"Labirinto - {title} - Árvore.txt")


def test_a_pasted_path_is_handed_over(window, browse, folder, monkeypatch):
    opened, path = [], folder / "deep" / "my maze.txt"
    browse("deep/my maze.txt", then=opened.append)
    monkeypatch.setattr(window.app.window, "paste", lambda: f'"{path}"\n')
    window.tap("ctrl+v", "return")
    window.until(lambda: opened)
    assert (opened[0].path, window.title) == (str(path), "Labirinto - Menu")


def test_paths_as_file_managers_copy_them(tmp_path):
    path = tmp_path / "my maze.txt"
    for text in (path.as_uri(), f"'{path}'", " my maze.txt ", "x/../my maze.txt"):
        assert typed_path(text, str(tmp_path)) == str(path)


def test_one_click_chooses_and_the_second_opens(window, browse):
    browser = browse("a.txt", "b.txt")
    row = browser.menu._rows[2].center
    window.click(row)
    assert (window.scene, os.path.basename(browser.chosen)) == (browser, "b.txt")
    window.click(row)
    window.until(lambda: window.title == "Labirinto - Play - b.txt")


def test_trouble_is_told_and_the_browser_stays(window, browse, folder, idle, monkeypatch):
    (folder / "notes.txt").write_text("Buy milk.")
    browser = browse("locked/a.txt")

    def refuse(path):
        raise PermissionError(errno.EACCES, "")

    monkeypatch.setattr(os, "scandir", refuse)
    for text, words in (("locked", "permission denied"), ("no/such", "no file or folder")):
        window.type(text)
        window.tap("return")
        idle()
        assert words in window.notices
        window.tap("escape")
    window.type("notes")
    idle()
    assert browser.preview.words == "This does not look like a maze."
    assert (window.scene, browser.folder) == (browser, str(folder))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a POSIX file system")
def test_odd_names_are_shown_and_pipes_are_not(window, browse, folder):
    os.mkfifo(folder / "pipe")
    (folder / "loop").symlink_to(folder / "loop")
    browser = browse("{x}\n😀.txt", "w" * 250)
    assert len(browser.rows) == 3
    window.tap("end", "return")
    window.until(lambda: window.title.startswith("Labirinto - Play"))


def test_the_end_of_a_huge_folder_is_reached_by_typing(window, browse, folder):
    for number in range(MOST_ROWS + 5):
        (folder / f"m{number}").touch()
    browser = browse()
    assert labels(browser)[-1] == "5 more: type part of a name"
    window.type(f"m{MOST_ROWS + 4}")
    assert labels(browser) == [f"m{MOST_ROWS + 4}"]


def test_an_unexpected_error_in_a_preview_is_logged_and_shown(browse, monkeypatch, home):
    monkeypatch.setattr("game.scenes.files.browser.open_maze", lambda path, progress: 1 / 0)
    words = browse("a.txt").preview.words
    (log,) = (home / "crashes").iterdir()
    assert str(log) in words and "ZeroDivisionError" in log.read_text()
