"""The light theme, larger text, the rulers, the languages of the listing, and a clicker."""

import pygame
import pytest

from game import theme
from game.engine.scene import Home
from game.i18n import use_language
from game.scenes import routes
from game.scenes.lab.auto_solve import AutoSolve
from game.scenes.lab.race import Race
from game.scenes.learn.lesson import LessonScene
from game.scenes.learn.lessons import LESSONS
from game.solvers.table import SOLVERS
from game.storage.profile import Profile
from game.storage.settings import LISTINGS
from game.ui.rulers import Ruler
from tests.legibility import faults
from tests.window import level_in_hand

MUDDY = "prim-21x15-3-loops30-mud10"


def lab(window, solver="backtracking", code=MUDDY):
    return window.open(AutoSolve(window.app, level_in_hand(code), SOLVERS[solver], paused=True))


def tour(window):
    """Stops at each screen of a lecture."""
    app = window.app
    window.frames(3)
    yield
    for route in (routes.level_options, routes.more_mazes, routes.settings_menu, routes.learn_menu):
        scene = window.open(route(app))
        for _ in scene.items():
            window.tap("down")
            yield
        window.tap("escape")
    for route in (routes.help_page, routes.my_levels):
        window.open(route(app))
        yield
        window.tap("escape")
    app.apply(routes.open_editor(app))
    yield
    app.apply(Home((routes.play_scene(app, level_in_hand(MUDDY)),)))
    for key in ("right", "escape", "escape", "f1", "escape"):
        window.tap(key)
        yield
    for number in (1, 14, 30):
        window.open(routes.journey(app, number))
        window.frames(5)
        yield
    window.open(routes.journey_map(app, 14))
    yield
    app.settings.panel = True
    for number, name in enumerate(SOLVERS):
        app.settings.listing = LISTINGS[number % len(LISTINGS)]
        lab(window, name)
        window.tap(*["right"] * 6)
        yield
    for shape in ("hex", "round", "weave"):
        lab(window, code=f"prim-21x15-3-{shape}-mud10")
        window.tap(*["right"] * 12)
        window.until(lambda: window.scene.search.settled)
        yield
    for key in ("f1", "escape", "l", "escape", "c", "escape", "g", "escape"):
        window.tap(key)
        yield
    for name in ("backtracking", "astar", "pledge", "bidirectional", "iterative-deepening"):
        window.open(routes.prediction(app, level_in_hand("prim-9x9-1"), SOLVERS[name], "UDLR"))
        yield
    race = window.open(Race(app, level_in_hand(MUDDY), list(SOLVERS.values())[:4]))
    window.tap("end")
    window.until(lambda: race.transport.at_end)
    yield
    for lesson in LESSONS:
        window.open(LessonScene(app, lesson))
        for _ in lesson.pages:
            yield
            window.scene.activity.succeed()
            yield
            window.tap("page down")


@pytest.mark.parametrize(("size", "tongue"), [((1024, 768), "pt"), ((1366, 768), "en")])
def test_nothing_is_cut_crowded_or_left_dark(window, size, tongue):
    use_language(tongue)
    pygame.display.set_mode(size)
    window.app.settings.light_theme = window.app.settings.large_text = True
    assert {f"{window.title}: {fault}" for _ in tour(window) for fault in faults(window)} == set()


def test_the_light_colours_have_the_contrast_that_is_promised():
    grounds = [theme.on_light(ground) for ground in (theme.GROUND, theme.PANEL, theme.RAISED)]
    assert theme.contrast((119, 119, 119), (255, 255, 255)) == pytest.approx(4.48, abs=0.01)
    for name in ("TEXT", "MUTED", "ACCENT", "GOOD", "BAD", "GOLD", "GOAL", "FRONTIER"):
        ink = theme.on_light(getattr(theme, name))
        tinted = theme.on_light(theme.mix(theme.PANEL, getattr(theme, name), 0.14))
        assert min(theme.contrast(ink, ground) for ground in [*grounds, tinted]) >= 4.5, name
    paper = theme.on_paper(theme.NEON)
    for mark in (theme.GOLD, theme.DEAD_END, theme.FRONTIER, theme.SEEN, theme.GOAL, paper.outline):
        for under in (paper.floor, paper.ink(theme.MUD)):
            assert theme.contrast(paper.ink(mark), under) >= 3, mark


def test_the_settings_apply_at_once_and_are_kept(window):
    window.choose("Settings")
    narrow = window.app.canvas.width_of("maze", 14)
    for label in ("Light theme", "Larger text", "Code in"):
        window.choose(label)
    assert pygame.display.get_surface().get_at((1, 1))[:3] == (255, 255, 255)
    assert window.app.canvas.width_of("maze", 14) > narrow * 1.1
    kept = Profile().settings
    assert (kept.light_theme, kept.large_text, kept.listing) == (True, True, "java")
    window.tap("escape")
    window.choose("Arcade")
    assert max(pygame.display.get_surface().get_at((1, 1))[:3]) < 60


def test_k_opens_the_panel_and_then_changes_its_language(window):
    scene = lab(window)
    window.tap("k")
    assert window.app.settings.panel
    assert scene.language == "pseudocode"
    window.tap("k", "k")
    assert "Code in C" in [command.label for command in scene.commands()]


@pytest.mark.parametrize(("code", "stride"), [("prim-9x9-1", 1), ("prim-101x101-1", 5)])
def test_rulers_number_as_many_rows_as_fit(window, code, stride):
    camera, canvas = lab(window, code=code).view.camera, window.app.canvas
    assert Ruler(canvas, camera, 0).numbered == range(0, camera.height, stride)

    def beside_the_last_row():
        x, y = camera.origin()[0], camera.to_screen(camera.height - 1, 0)[1]
        return {tuple(canvas.surface.get_at((x - n, round(y)))) for n in range(3, 24)}

    assert len(beside_the_last_row()) > 1
    window.app.settings.rulers = False
    window.app.frame(0)
    assert len(beside_the_last_row()) == 1


def test_a_clicker_turns_the_pages_and_never_closes_an_unfinished_lesson(window):
    scene = window.open(LessonScene(window.app, LESSONS[2]))
    window.tap("page down", "page down", "page up")
    assert scene.number == 1
    window.tap(*["page down"] * 5)
    assert window.scene is scene
    assert scene.number == 3
