"""Arcade scenes for tests."""

from game.arcade.autopilot import winning_replay
from game.arcade.setup import custom_setup
from game.scenes.arcade.play import ArcadePlay
from tests.arenas import level

KEYS = {"up": "up", "down": "down", "left": "left", "right": "right", "use": "space"}


def begin(window, setup):
    """Open a game, and skip to the end of its countdown."""
    return get_ready(window.open(ArcadePlay(window.app, setup)))


def get_ready(scene):
    scene.briefing.put_away()
    while scene.opening.waiting:
        scene.opening.update(1)
    return scene


def begin_on(window, *rows, players=1, rules=2):
    return begin(window, custom_setup(level(*rows), players, rules))


def play_out(window, inputs=()):
    """Press keys at those ticks until the game is over, and wait for its result. Draws little."""
    scene, app, due = get_ready(window.scene), window.app, list(inputs)
    slow_motion, app.settings.slow_motion = app.settings.slow_motion, False
    while not scene.game.over:
        while due and due[0][0] <= scene.game.tick:
            key = KEYS[due.pop(0)[1]]
            window.hold(key)
            window.let_go(key)
        app._read_input(0)
        scene.update(1 / 60 if due else 1)
    app.settings.slow_motion = slow_motion
    app.apply(scene.update(2))
    app.frame(0)
    return scene.game


def win(window):
    """Win the game on top with the keys that the autopilot would press."""
    replay = winning_replay(window.scene.game.setup)
    game = play_out(window, replay.inputs)
    assert game.result == replay.claim
    return game


def walk_over(window, tricks=()):
    """Win the game on top at once, for tests of what comes after. Its replay does not verify."""
    scene = get_ready(window.scene)
    game = scene.game
    game.step()
    game.award(game.heroes[0], 2000)
    game.tricks, game.over, game.won = tuple(tricks), True, True
    scene.run.finish_stage()
    window.app.apply(scene.update(2))
    window.app.frame(0)
    return game


def shown_text(window, monkeypatch):
    """Everything that one frame writes."""
    canvas, written = window.app.canvas, []
    text = canvas.text
    canvas.forget()
    with monkeypatch.context() as patch:
        patch.setattr(canvas, "text", lambda s, *a, **k: written.append(s) or text(s, *a, **k))
        window.app.frame(0)
    return " ".join(written)
