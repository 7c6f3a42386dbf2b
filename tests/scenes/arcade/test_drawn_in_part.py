"""The arcade repaints only where something was drawn, and must leave no trace behind."""

import pygame
import pytest

from game.arcade.setup import custom_setup, stage_setup, with_hacks
from game.generators.build import generate
from game.generators.level import parse_code
from game.scenes.arcade.play import ArcadePlay


def watch(window, frames):
    """Returns how many frames were drawn in part. Some of them are drawn again, whole."""
    app, screen, in_part = window.app, pygame.display.get_surface(), 0
    for frame in range(frames):
        app.frame(0.1)
        in_part += app.undisturbed
        if frame % 4 == 0:
            kept = screen.copy()
            screen.fill("magenta")
            app.undisturbed = False
            app.draw(screen)
            same = pygame.mask.from_threshold(kept, (0, 0, 0), (1, 1, 1, 255), screen)
            same.invert()
            assert not same.get_bounding_rects(), f"stale in frame {frame}"
    return in_part


def start(window, setup):
    scene = window.open(ArcadePlay(window.app, setup))
    while scene.briefing.names:
        watch(window, 6)
        window.tap("return")
    return scene


@pytest.mark.parametrize("stage", [6, 18, 24, 29])
def test_a_stage_with_its_tricks_and_its_boss(window, stage):
    setup = with_hacks(stage_setup(stage, 3), ["sticky-trail", "echo", "siren"])
    scene = start(window, setup)
    scene.hand_to_autopilot()
    assert watch(window, 100) > 80
    assert scene.game.tricks


@pytest.mark.parametrize("rules", [1, 2])
def test_the_countdown_the_dusk_and_a_death(window, rules):
    scene = start(window, stage_setup(23, 1, players=2, rules=rules))
    while not scene.game.deaths:
        watch(window, 8)
    assert watch(window, 32) == 32


def test_a_maze_that_scrolls(window):
    maze = generate(parse_code("backtracker-101x101-1-loops50"))
    scene = start(window, custom_setup(maze))
    scene.hand_to_autopilot()
    before = scene.board.view.origin
    watch(window, 60)
    assert scene.board.view.origin != before
