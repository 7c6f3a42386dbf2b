from itertools import combinations

import pygame
import pytest

from game.arcade.events import Happened
from game.arcade.setup import custom_setup, stage_setup
from game.arcade.versions import new_game
from game.generators.build import generate
from game.generators.level import parse_code
from game.ui.arcade.scenery import Scenery
from tests.arenas import arena
from tests.ui.arcade.screens import Screen, lightness, pixels

ROOM = ("#########", "#I  #   #", "# # # # #", "#      D#", "#########")


def scenery_of(screen, scenery, dusk=0):
    screen.board.view.look((0, 0))
    scenery.draw(screen.canvas, screen.canvas.rect, 0, dusk, [])
    return pixels(screen.canvas.surface)


def huge():
    maze = generate(parse_code("backtracker-101x101-1"))
    maze.start = maze.tile(51, 51)
    return custom_setup(maze)


@pytest.mark.parametrize("stage", [6, 18, 19, 26, 30, "scrolling"])
def test_a_patched_layer_is_the_same_as_a_fresh_one(stage):
    screen = Screen(new_game(huge() if stage == "scrolling" else stage_setup(stage, 1))).fly()
    screen.draw()
    kept, dusk = Scenery(screen.game, screen.board.view), int(bool(screen.game.light))
    first = scenery_of(screen, kept, dusk)
    for _ in range(90):
        screen.play(7)
        last = scenery_of(screen, kept, dusk)
    assert first != last
    assert last == scenery_of(screen, Scenery(screen.game, screen.board.view), dusk)


def test_worlds_differ_in_the_shape_of_their_walls_and_not_only_in_colour():
    shapes = []
    for world in range(5):
        grey = pixels(pygame.transform.grayscale(Screen(arena(*ROOM, world=world)).tile(2, 4, 3)))
        half = max(grey) / 2
        shapes.append([shade > half for shade in grey[::3]])
    for one, other in combinations(shapes, 2):
        shared = sum(a and b for a, b in zip(one, other, strict=True))
        assert shared < 0.5 * (sum(one) + sum(other) - shared)


@pytest.mark.parametrize("world", range(5))
@pytest.mark.parametrize(("calm", "stark"), [(False, False), (True, False), (False, True)])
def test_the_background_moves_unless_it_is_asked_not_to(world, calm, stark):
    screen = Screen(arena(*ROOM, world=world), (1280, 480), stark, calm)
    margin = screen.draw().subsurface(0, 0, screen.board.view.bounds.left, 480)
    before = pixels(margin)
    screen.board.update(0.4)
    screen.draw()
    assert (pixels(margin) == before) == (calm or stark)
    assert lightness(margin) < 0.03


@pytest.mark.parametrize("stage", [6, 12, 24])
def test_a_boss_marks_in_red_the_tiles_that_it_will_strike(stage):
    screen = Screen(new_game(stage_setup(stage, 1)), calm=True).until_event(Happened.BOSS_WARNS)
    tiles = {tile for blast in screen.game.goal.blasts for tile in blast.tiles}
    shades = [
        pygame.transform.average_color(screen.tile(*screen.game.maze.position(tile), share=1))
        for tile in tiles
    ]
    # The boss itself, and other things, stand on some.
    assert sum(red > 90 and red > 1.3 * green for red, green, *_ in shades) > len(tiles) / 2
