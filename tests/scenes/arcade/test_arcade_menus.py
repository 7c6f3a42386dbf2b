import time
from itertools import count

import pygame
import pytest

from game.arcade.autopilot import winning_replay
from game.arcade.races import fair_race
from game.arcade.records import Campaign
from game.arcade.setup import daily_setup, race_setup, stage_setup
from game.arcade.stage import HIGHEST_STAGE
from game.arcade.units import SECOND, TILE
from game.arcade.versions import new_game
from game.i18n import use_language
from game.scenes.arcade.demo import DEMO_FRAMES, Demo
from game.scenes.arcade.ending import GameOver, StageClear
from game.scenes.arcade.menu import ArcadeMenu
from game.scenes.arcade.play import ArcadePlay
from game.scenes.arcade.replay import ReplayViewer
from game.scenes.shell import Shell
from tests.arenas import arena, run
from tests.boards import cheapest


def test_playing_is_one_key_away_and_goes_on_from_the_furthest_stage(window):
    window.app.profile.progress.record_stage(4, 1, 100, 1)
    window.open(ArcadeMenu(window.app))
    window.tap("return")
    assert window.scene.game.setup.stage == 5


def test_two_players_can_race_a_solver_with_a_pad(window):
    window.open(ArcadeMenu(window.app))
    window.pad(*["down"] * 4, "right", "up", "a", "down", "down", "a")
    setup = window.scene.game.setup
    assert (setup.solver, setup.players) == ("bfs", 2)


def test_a_race_is_never_lost_before_it_starts():
    def can_be_won(setup):
        game = new_game(setup)
        perfect = cheapest(game.maze) * TILE // game.stage.speed
        run(game, perfect + SECOND)
        return not game.over

    unlucky = next(seed for seed in range(50) if not can_be_won(race_setup("astar", seed)))
    assert can_be_won(fair_race("astar", 1, 1, count(unlucky).__next__))


def test_the_map_opens_only_the_stages_that_were_reached(window):
    window.app.profile.progress.record_stage(1, 2, 100, 1)
    window.open(ArcadeMenu(window.app))
    window.choose("Stage map")
    stage_map = window.scene
    window.click(stage_map.areas[3].center)
    assert window.scene is stage_map
    assert "Win stage 2" in window.notices
    window.click(stage_map.areas[2].center)
    assert window.scene.game.setup.stage == 2


def test_the_end_of_the_map_is_the_furthest_endless_stage(window):
    window.app.profile.progress.record_stage(41, 2, 100, 1)
    window.open(ArcadeMenu(window.app))
    window.choose("Stage map")
    window.tap("down", "right", "return")
    assert window.scene.game.setup.stage == 42


def test_a_replay_pauses_changes_speed_and_ends_as_it_claims(window):
    replay = winning_replay(stage_setup(1, 1), give_up=lambda: False)
    scene = window.open(ReplayViewer(window.app, replay, "run.json"))
    assert window.title == "Labirinto - Replay - run.json"
    window.tap("space", "up", "up")
    assert (scene.game.tick, scene.animating()) == (0, False)
    window.tap("space")
    window.frames(9)
    assert scene.game.tick == pytest.approx(40, abs=1)
    while scene.animating():
        scene.update(1)
    assert scene.game.result == replay.claim
    window.tap("r")
    assert scene.game.tick < 5


def test_the_demo_plays_in_silence_inside_its_area_and_ends(window, monkeypatch):
    sounds = []
    monkeypatch.setattr(window.app.audio, "play", sounds.append)
    demo, surface = Demo(window.app, 6, 1), window.app.canvas.surface
    while demo.update() and demo.board is None:
        time.sleep(0.001)
    frames = sum(1 for _ in iter(demo.update, False))
    assert DEMO_FRAMES / 2 < frames <= DEMO_FRAMES
    assert demo.board.game.score > 0
    assert sounds == []
    area = pygame.Rect(370, 20, 410, 520)
    surface.fill((1, 2, 3))
    demo.draw(area)
    drawn = pygame.mask.from_threshold(surface, (1, 2, 3), (1, 1, 1))
    drawn.invert()
    assert drawn.count() > 50_000
    assert all(map(area.contains, drawn.get_bounding_rects()))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--stage", 7, "--seed", 3], stage_setup(7, 3)),
        (["--seed", 3], stage_setup(1, 3)),
        (["--daily"], daily_setup()),
    ],
)
def test_the_command_line_opens_the_game_over_its_menu(cli, monkeypatch, arguments, expected):
    opened = []
    monkeypatch.setattr(Shell, "run", lambda app: opened.extend(app.stack.scenes))
    monkeypatch.setattr("signal.signal", lambda number, handler: None)
    assert cli("arcade", *arguments).status == 0
    assert isinstance(opened[-2], ArcadeMenu)
    assert opened[-1].game.setup == expected


@pytest.mark.parametrize("language", ["en", "pt"])
def test_no_text_is_cut_short(window, language):
    use_language(language)
    app, cut = window.app, []
    app.profile.progress.add_high_score("WWW", 9_999_990, 120)
    app.profile.progress.record_stage(30, 3, 88_880, 1)

    def look(scene=None, *keys):
        if scene:
            window.open(scene)
        for key in ("f13", *keys):  # the first only redraws
            window.tap(key)
            cut.extend(app.canvas.cut_short)

    look(ArcadeMenu(app), *["down"] * 8)
    look(ArcadeMenu(app), "up", "return", "escape", "up", "return", "escape")
    look(ArcadeMenu(app), "down", "down", "return", "escape", "down", "down", "return", "up")
    for stage in (1, 2, 3, 4, 5, 7, 13, 19, 25):
        look(ArcadePlay(app, stage_setup(stage, 1)))
    look(ArcadePlay(app, race_setup("iterative-deepening", 1, 2)), "left", "escape", *["down"] * 6)
    scene = ArcadePlay(app, stage_setup(HIGHEST_STAGE, 1, 2, 9, 99_999_990))
    game = scene.game
    game.keys = game.heroes[0].pickaxes = game.heroes[1].pickaxes = game.multiplier = 3
    game.freeze = game.charge = game.oil = 100
    look(scene, "f1")
    look(GameOver(app, scene.run), "return")
    look(GameOver(app, Campaign(app.profile, new_game(race_setup("bfs", 1, 2)))))
    look(StageClear(app, Campaign(app.profile, arena("I.D", players=2)), new_best=True))
    assert cut == []
