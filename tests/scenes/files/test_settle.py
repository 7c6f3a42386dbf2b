import pygame
import pytest

from game.formats.reading import Hints, Unclear
from game.formats.source import read_text
from game.maze.grid import FLOOR, WALL
from game.scenes.files.settle import Settle, doubt_of

NO_ENDS = "#######\n#     #\n# ### #\n#     #\n#######\n"


def unclear(text=NO_ENDS, **hints):
    with pytest.raises(Unclear) as caught:
        read_text(text, "class.txt", Hints(**hints))
    return caught.value


@pytest.fixture
def opened():
    return []


@pytest.fixture
def settle(window, opened):
    return window.open(Settle(window.app, unclear(), opened.append))


def click(window, row, column):
    window.click(window.scene.board.camera.to_screen(row, column))


def ends(maze):
    return maze.position(maze.start), maze.position(maze.goal)


def test_two_clicks_place_the_ends(window, settle, opened):
    click(window, 1, 1)
    click(window, 3, 5)
    assert settle.check.verdict.text == "Solvable in 6 moves."
    window.tap("return")
    assert ends(opened[0].maze) == ((1, 1), (3, 5))
    assert window.title == "Labirinto - Menu"


def test_a_pad_places_the_ends(window, settle, opened):
    window.pad("up", "a", "right", "right", "a", "x")
    assert ends(opened[0].maze) == ((1, 3), (1, 5))


def test_it_refuses_a_wall_and_a_missing_end(window, settle, opened):
    click(window, 0, 0)
    assert "That is a wall" in window.notices
    click(window, 1, 1)
    window.tap("return")
    assert "Place the goal" in window.notices
    assert not opened


def test_swapping_lifts_an_end_that_it_walls_in(window, settle):
    maze, before = settle.maze, bytes(settle.maze.tiles)
    click(window, 1, 1)
    window.tap("r")
    assert (maze.tiles[maze.tile(0, 0)], maze.tiles[maze.tile(1, 1)]) == (FLOOR, WALL)
    assert (maze.start, maze.tiles[0]) == (0, WALL)
    window.tap("r")
    assert maze.tiles == before


def test_swapping_keeps_an_end_that_the_file_marks(window):
    settle = window.open(Settle(window.app, unclear(start=(1, 1)), print))
    window.tap("r")
    assert settle.maze.position(settle.maze.start) == (1, 1)
    assert settle.maze.tiles[settle.maze.start] == FLOOR


@pytest.mark.parametrize("hints", [{}, {"start": (0, 0)}, {"goal": (99, 99)}])
def test_the_doubt_names_no_flag(hints):
    doubt = doubt_of(unclear(**hints))
    assert doubt.endswith(".")
    assert "--" not in doubt
    assert "Give" not in doubt


def test_a_dropped_file_is_settled_and_played(window, tmp_path):
    (tmp_path / "class.txt").write_text(NO_ENDS)
    window.post(pygame.DROPFILE, file=str(tmp_path / "class.txt"))
    window.until(lambda: isinstance(window.scene, Settle))
    window.frames()
    click(window, 1, 1)
    click(window, 3, 5)
    window.tap("return")
    assert window.title == "Labirinto - Play - class.txt"
