from itertools import pairwise

import pygame
import pytest

from game.play.maze_in_hand import MazeInHand
from game.scenes.play.scene import Play
from game.solvers.solution import solve
from game.solvers.table import SOLVERS
from tests.boards import board
from tests.window import level_in_hand

CODE = "kruskal-15x11-3"
CORRIDOR = (
    "########################",
    "########## #############",
    "########## #############",
    "#I                    D#",
    "########################",
)


def start(window, *rows):
    return window.open(Play(window.app, MazeInHand(board(*rows))))


def place(play):
    return play.maze.position(play.walk.tile)


def shortest_keys(maze):
    names = {maze.up: "up", maze.down: "down", maze.left: "left", maze.right: "right"}
    path = solve(maze, SOLVERS["bfs"]).path
    return [names[b - a] for a, b in pairwise(path)]


def win(window):
    window.tap(*shortest_keys(window.scene.maze.variant(start=window.scene.walk.tile)))
    window.until(lambda: "Level complete" in window.title and window.scene.stars)
    return window.scene


def test_enter_on_the_menu_starts_a_level(window):
    assert window.title == "Labirinto - Menu"
    window.tap("return")
    assert window.title.startswith("Labirinto - Play - growing-tree-15x11-")


def test_no_tap_is_lost_even_within_one_frame(window):
    play = start(window, *CORRIDOR)
    for _ in range(7):
        window.hold("d")
        window.let_go("d")
    window.wait(1)
    assert (place(play), play.glide.place()) == ((3, 8), (3, 8))


@pytest.mark.parametrize("seconds", [0.02, 0.1, 0.16])
def test_a_tap_moves_exactly_one_tile(window, seconds):
    play = start(window, *CORRIDOR)
    window.hold("right")
    window.wait(seconds)
    window.let_go("right")
    window.wait(1)
    assert place(play) == (3, 2)


def test_holding_moves_eight_tiles_a_second_with_no_stop(window):
    play = start(window, *CORRIDOR)
    window.hold("right")
    columns = []
    for _ in range(120):
        window.frames()
        columns.append(play.glide.place()[1])
    assert 15 <= play.walk.moves <= 17
    assert all(columns[n + 2] > columns[n] for n in range(118))


def test_the_opposite_key_reverses_at_once(window):
    play = start(window, *CORRIDOR)
    window.hold("right")
    window.wait(0.75)
    before = play.glide.place()[1]
    window.hold("left")
    window.frames(2)
    assert play.glide.place()[1] < before


@pytest.mark.parametrize(("tiles_early", "turns"), [(1, True), (3, False)])
def test_only_a_recent_press_takes_the_turn(window, tiles_early, turns):
    play = start(window, *CORRIDOR)
    window.hold("right")
    window.until(lambda: place(play) == (3, 10 - tiles_early))
    window.tap("up")
    window.wait(0.8)
    assert (place(play)[0] < 3) == turns


def test_shift_runs_round_bends_to_the_next_junction(window):
    play = start(window, "#######", "#I  # #", "### # #", "###   #", "##### #", "#####D#")
    window.tap("shift+right")
    assert place(play) == (3, 5)


def test_the_thread_winds_up_when_the_hero_goes_back(window):
    play = start(window, *CORRIDOR)
    window.tap("right", "right", "right", "left", "left")
    window.wait(1)
    assert [play.maze.position(tile) for tile in play.glide.thread] == [(3, 1), (3, 2)]


def test_the_mouse_steers(window):
    play = start(window, *CORRIDOR)
    window.click(play.view.centre_of(play.maze.goal))
    assert place(play) == (3, 2)


def test_a_gamepad_walks_and_pauses(window):
    play = start(window, *CORRIDOR)
    window.pad("right", "right", "start")
    assert (place(play), window.title) == ((3, 3), "Labirinto - Paused")


def test_the_shortest_route_earns_three_stars_and_a_larger_level(window):
    window.open(Play(window.app, level_in_hand(CODE)))
    assert win(window).stars == 3
    assert window.title == f"Labirinto - Level complete - {CODE}"
    window.tap("return")
    assert "Play - kruskal-19x13-" in window.title
    assert len(window.app.stack.scenes) == 2


def test_a_hint_shows_the_next_tiles_and_costs_a_star(window):
    play = window.open(Play(window.app, level_in_hand(CODE)))
    window.tap("h")
    window.until(lambda: play.hint)
    assert play.hint == solve(play.maze, SOLVERS["bfs"]).path[:9]
    assert win(window).stars == 2


def test_a_hint_with_no_path_says_so(window):
    start(window, "#####", "#I#D#", "#####")
    window.tap("h")
    assert "no path" in window.notices


def test_a_long_way_round_earns_one_star(window):
    start(window, "######", "#I  D#", "######")
    window.tap(*["right", "left"] * 3)
    assert win(window).stars == 1


def test_losing_the_focus_pauses_and_lets_go_of_the_keys(window):
    play = start(window, *CORRIDOR)
    window.hold("right")
    window.frames(2)
    window.post(pygame.WINDOWFOCUSLOST)
    window.wait(1)
    assert window.title == "Labirinto - Paused"
    assert not window.app.frame(1 / 60)
    window.tap("escape")
    window.wait(1)
    assert place(play) == (3, 2)


def test_a_large_maze_is_followed_close_up(window):
    play = window.open(Play(window.app, level_in_hand("prim-151x151-1")))
    assert not play.view.camera.shows_all
    assert play.view.camera.area.collidepoint(play.view.centre_of(play.maze.start))
    window.tap("0")
    assert play.view.camera.shows_all
