"""A frame that reuses the last one, or a cached picture, must equal one that is drawn afresh."""

import random

import pygame
import pytest

from game.i18n import use_language
from game.scenes.lab.auto_solve import AutoSolve
from game.scenes.lab.race import Race
from game.scenes.play.scene import Play
from game.solvers.table import SOLVERS
from tests.window import level_in_hand

MUDDY, FLAT, FAR = "prim-21x15-1-loops30-mud25", "prim-201x151-1", "binary-tree-901x701-1"


def settle(window, views):
    """Overviews and overlays catch up within a budget of real time, so count no frames."""
    heat = isinstance(window.scene, AutoSolve) and window.scene.search.heat
    window.until(lambda: all(view.settled for view in views) and (not heat or heat.settled))


def lagging(scene):
    """While steps fly by, the bars, the timeline and the panel may be a few frames behind."""
    if not isinstance(scene, AutoSolve):
        return []
    hidden = [] if scene.app.settings.panel else ["panel"]
    return [
        part.behind for name, part in scene.seldom.items() if part.behind and name not in hidden
    ]


def assert_as_if_afresh(window, views, doing=""):
    app, screen = window.app, pygame.display.get_surface()
    if not window.scene.opaque:
        app.frame(0)  # under a menu the loop sleeps, while the goal's time runs on
    kept, buttons, behind = screen.copy(), list(app.canvas.buttons), lagging(window.scene)
    seldom = getattr(window.scene, "seldom", {}).values()
    state = [
        (vars(holder), dict(vars(holder)))
        for holder in (app, app.canvas, *views, *seldom, getattr(window.scene, "panel", app))
    ]
    # On another surface and with other caches, so that the game's own go on as they were.
    type(app.canvas).__init__(app.canvas)
    for view in views:
        view._chunks = None
    fresh = pygame.Surface(screen.get_size())
    fresh.fill("magenta")  # shows wherever nothing is painted
    app.draw(fresh)
    fresh_buttons = app.canvas.buttons
    for now, before in state:
        now.update(before)
    for area in behind:
        kept.blit(fresh, area, area)
    if pygame.image.tobytes(kept, "RGB") != pygame.image.tobytes(fresh, "RGB"):
        differing = pygame.mask.from_threshold(kept, (0, 0, 0), (1, 1, 1, 255), fresh)
        differing.invert()
        pytest.fail(f"{doing}: stale in {differing.get_bounding_rects()[:5]}")
    assert buttons == fresh_buttons, doing


def resize(window, size):
    pygame.display.set_mode(size, pygame.RESIZABLE)
    window.post(pygame.WINDOWSIZECHANGED)


def disturbances(window):
    app = window.app

    def setting(name):
        setattr(app.settings, name, not getattr(app.settings, name))
        window.post(pygame.WINDOWEXPOSED)

    def speak(language):
        use_language(language)
        window.post(pygame.WINDOWEXPOSED)

    def point_at_a_button(number):
        window.post(pygame.MOUSEMOTION, pos=app.canvas.buttons[number][0].center)

    def rebind():
        app.input.keymap.rebind("new", "j")
        window.post(pygame.WINDOWEXPOSED)

    return {
        "nothing": lambda: None,
        "a notice": lambda: app.notify("Copied"),
        "a notice ends": lambda: [app.frame(0.1) for _ in range(22)],
        "help opens": lambda: window.tap("f1"),
        "help closes": lambda: window.tap("escape"),
        "larger": lambda: resize(window, (1003, 701)),
        "Portuguese": lambda: speak("pt"),
        "high contrast": lambda: setting("high_contrast"),
        "usual contrast": lambda: setting("high_contrast"),
        "reduced motion": lambda: setting("reduced_motion"),
        "full motion": lambda: setting("reduced_motion"),
        "the first button lit": lambda: point_at_a_button(0),
        "the last button lit": lambda: point_at_a_button(-1),
        "a key rebound": rebind,
        "a gamepad": lambda: window.pad("up"),
        "zoomed": lambda: window.tap("+", "+", "+", "+"),
        "smaller": lambda: resize(window, (800, 600)),
        "English": lambda: speak("en"),
    }


def check_through(window, views, steps, frames=3):
    for doing, step in steps.items():
        step()
        for _ in range(frames):
            window.frames()
            settle(window, views)
            assert_as_if_afresh(window, views, doing)


def keys(window, *names):
    return {f"{n}: {name}": lambda name=name: window.tap(name) for n, name in enumerate(names)}


@pytest.mark.parametrize(
    ("code", "solver"),
    [("prim-41x27-1-mud25", "backtracking"), (FLAT, "astar"), (FAR, "bfs")],
)
def test_auto_solve_whatever_happens_to_the_window(window, code, solver):
    window.app.settings.panel = True
    scene = window.open(AutoSolve(window.app, level_in_hand(code), SOLVERS[solver]))
    check_through(window, [scene.view], disturbances(window))


@pytest.mark.parametrize("solver", ["backtracking", "bfs", "astar"])
def test_auto_solve_whatever_is_done_to_the_search(window, solver):
    scene = window.open(AutoSolve(window.app, level_in_hand("prim-61x41-1-mud25"), SOLVERS[solver]))
    steps = keys(
        window, "p", "up", "up", "up", "b", "b", "o", "+", "+", "+", "o", "o", "p", "p", "r"
    )
    check_through(window, [scene.view], steps, frames=6)


def test_the_end_of_a_search_and_a_change_of_walls(window):
    window.app.settings.panel = True
    scene = window.open(AutoSolve(window.app, level_in_hand(MUDDY), SOLVERS["bfs"], speed=30))
    for names in ((), ("e",), ("right", "down", "space"), ("right", "space")):
        window.tap(*names)
        window.until(lambda: scene.tape.at_end and scene.search.settled)
        assert_as_if_afresh(window, [scene.view], names)


def test_dragging_the_timeline_the_view_and_a_brush(window):
    window.app.settings.panel = True
    scene = window.open(AutoSolve(window.app, level_in_hand(MUDDY), SOLVERS["backtracking"]))
    window.frames(100)

    def drag(start, step):
        window.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        for moves in range(12):
            at = (start[0] + moves * step[0], start[1] + moves * step[1])
            window.post(pygame.MOUSEMOTION, pos=at)
            window.frames()
            if scene.search.settled:  # else the next drawing reveals more of the path
                assert_as_if_afresh(window, [scene.view], (start, moves))
        window.post(pygame.MOUSEBUTTONUP, pos=at, button=1)

    drag(scene.timeline.area.move(-1, 0).midright, (-30, 0))
    window.tap("+", "+", "+")
    drag(scene.view.camera.area.center, (-17, -13))
    window.tap("0", "e")
    drag(tuple(map(round, scene.view.centre_of(scene.maze.tile(1, 3)))), (0, 20))
    assert scene.edited


def test_a_search_too_fast_to_list_and_long_enough_to_keep_its_plot(window):
    window.app.settings.panel = True
    scene = window.open(AutoSolve(window.app, level_in_hand(FLAT), SOLVERS["bfs"], speed=100))
    check_through(window, [scene.view], keys(window, "up", "up", *["down"] * 7))


def test_the_panel_lags_only_while_steps_fly_by_and_never_once_they_stop(window):
    window.app.settings.panel = True
    scene = window.open(AutoSolve(window.app, level_in_hand(MUDDY), SOLVERS["bfs"]))
    lags = []
    while not scene.tape.at_end:
        window.frames()
        lags.append("-" if scene.seldom["panel"].behind else "x")
    assert max(map(len, "".join(lags).split("x"))) == 4
    assert not lagging(scene)
    window.tap("r", "down")
    for _ in range(10):
        window.frames()
        assert not lagging(scene)


def test_a_race(window):
    rivals = [SOLVERS["bfs"], SOLVERS["backtracking"]]
    scene = window.open(Race(window.app, level_in_hand("prim-41x27-1"), rivals))
    check_through(window, [lane.view for lane in scene.lanes], disturbances(window), frames=1)


@pytest.mark.parametrize("code", ["prim-41x27-1-mud25", FLAT])
def test_play_whatever_happens_to_the_window(window, code):
    scene = window.open(Play(window.app, level_in_hand(code)))
    check_through(window, [scene.view], disturbances(window))


def test_play_skips_no_frame_in_which_something_changes(window):
    scene = window.open(Play(window.app, level_in_hand("backtracker-201x151-1-mud20")))
    window.app.settings.reduced_motion = True  # or the goal's pulse would hide a missed frame
    turns = random.Random(1)
    runs = [f"shift+{turns.choice(('right', 'down', 'down', 'up'))}" for _ in range(12)]
    check_through(window, [scene.view], keys(window, *runs), frames=12)
    assert scene.walk.moves > 20
    window.tap("h")
    window.until(lambda: scene.hint)
    for _ in range(40):  # the hint goes out, the clock ticks and the camera comes to rest
        window.app.frame(0.1)
        assert_as_if_afresh(window, [scene.view])


def test_a_hero_that_stands_still_costs_few_frames(window, monkeypatch):
    scene, flips = window.open(Play(window.app, level_in_hand(MUDDY))), []
    monkeypatch.setattr(pygame.display, "flip", lambda: flips.append(1))
    for _ in range(60):
        window.frames()
        assert_as_if_afresh(window, [scene.view])
    assert 7 <= len(flips) <= 10
