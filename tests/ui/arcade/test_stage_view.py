from itertools import pairwise

import pygame
import pytest

from game.arcade.events import Happened
from game.arcade.setup import stage_setup
from game.arcade.shifting import PERIOD
from game.arcade.versions import new_game
from game.assets import asset_path
from game.maze.items import HUNTERS, ITEMS
from game.scenes.arcade.sounds import Sounds
from game.ui.arcade.sprites import draw_item, item_title
from game.ui.arcade.stage_view import StageView
from tests.arenas import arena, run, until

AREA = pygame.Rect(0, 0, 800, 600)


def brightest(window, board, row, column):
    """The brightest colour channel on a tile, after drawing the board."""
    canvas = window.app.canvas
    canvas.surface.fill((0, 0, 0))
    board.draw(canvas, AREA)
    tile = pygame.Rect(0, 0, board.view.tile_size * 0.6, board.view.tile_size * 0.6)
    tile.center = board.view.to_screen(row, column)
    return max(pygame.image.tobytes(canvas.surface.subsurface(tile), "RGB"))


def test_every_item_has_a_title_and_an_outline_of_its_own(window):
    canvas, outlines = window.app.canvas, set()
    canvas.glow = lambda at, pixels, colour: None
    for name in ITEMS:
        canvas.surface = pygame.Surface((60, 60), pygame.SRCALPHA)
        draw_item(canvas, name, (30, 30), 40)
        outlines.add(tuple(pygame.mask.from_surface(canvas.surface).outline()))
    assert len(outlines) == len({item_title(name) for name in ITEMS}) == len(ITEMS)


def test_the_dark_hides_a_hunter_until_it_is_heard(window):
    game = arena("#" * 24, "#I" + " " * 7 + "G" + " " * 8 + "G  .D#", "#" * 24, light=3)
    board = StageView(game, window.app.settings)
    assert brightest(window, board, 1, 18) > 100  # the lights are on for the countdown
    run(game, 5)
    board.update(1)
    assert [bool(hunter.heard) for hunter in game.hunters] == [True, False]
    assert brightest(window, board, 1, 9) > 240  # its eyes
    assert brightest(window, board, 1, 18) < 20
    assert brightest(window, board, 1, 21) > 60  # a gem glints


def test_a_wall_glows_before_it_shuts(window):
    game = arena("#######", "#I # .#", "# ### #", "#    D#", "#######", shifters=[(1, 3)])
    board = StageView(game, window.app.settings)
    quiet = brightest(window, board, 1, 3)
    run(game, PERIOD - 10)
    assert brightest(window, board, 1, 3) > quiet + 100


@pytest.mark.parametrize("kind", HUNTERS)
def test_the_marks_on_the_floor_are_the_hunters_own_search(window, kind):
    game = new_game(stage_setup(HUNTERS.index(kind) + 1, 1))
    (thoughts,), (hunter,) = StageView(game, window.app.settings).thoughts, game.hunters
    assert hunter.kind == kind
    searched, most = set(), 0
    for _ in range(200):
        game.step()
        thoughts.follow(game.tick)
        marked = {(tile, mark) for tile, mark in enumerate(hunter.marks) if mark}
        shown = {(tile, mark) for tile, (mark, _) in thoughts.shown.items()}
        assert marked - searched <= shown <= searched | marked
        searched, most = searched | marked, max(most, len(shown))
    assert most > 5


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_keeps_the_words_and_drops_sparks_and_shake(window, calm):
    window.app.settings.reduced_motion = calm
    game = arena("#####", "#I.D#", "#####")
    board = StageView(game, window.app.settings)
    board.play(2, lambda: game.step(["right"]))
    assert "+10" in [pop_up.text for pop_up in board.effects.pop_ups]
    assert bool(board.effects.particles) is not calm
    assert any(board.effects.shake(1)) is not calm


def test_the_hero_glides_between_ticks(window):
    game = arena("#########", "#I    .D#", "#########")
    board, columns = StageView(game, window.app.settings), []
    for _ in range(40):
        board.play(1 / 144, lambda: game.step(["right"]))
        columns.append(board.cast.place(game.heroes[0])[1])
    steps = [after - before for before, after in pairwise(columns[5:])]
    assert steps == pytest.approx([7.5 / 144] * len(steps))


def test_every_event_that_sounds_has_a_file_and_each_hunter_its_own(window, monkeypatch):
    played, game = set(), arena("#####", "#I.D#", "#####", light=3)
    monkeypatch.setattr(window.app.audio, "play", lambda name, volume=1: played.add(name))
    event = until(game, Happened.GEM, "right")
    names = {Happened.PICKUP: ("key", "pickaxe", "freeze", "charge", "oil")}
    events = [
        event._replace(kind=kind, name=name)
        for kind in Happened
        for name in names.get(kind, HUNTERS)
    ]
    Sounds(game, window.app.audio).play(events)
    assert played > {f"hunter-{kind}" for kind in HUNTERS}
    for name in played:
        with open(asset_path("sounds", f"{name}.wav"), "rb") as file:
            assert file.read(4) == b"RIFF"
