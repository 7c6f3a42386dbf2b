"""Opening the window on the arcade, or on a replay."""

from typing import TYPE_CHECKING

from game.arcade.replay import Replay
from game.arcade.setup import daily_setup, stage_setup
from game.cli.window import open_window

if TYPE_CHECKING:
    from game.engine.scene import Transition
    from game.scenes.shell import Shell


def open_arcade(stage: int | None, seed: int | None, daily: bool, rules: int) -> int:
    """With neither a stage nor a seed, play goes on from the furthest stage reached."""

    def play(app: "Shell") -> "Transition":
        from game.arcade.records import furthest_stage
        from game.engine.scene import Home
        from game.scenes.arcade.menu import ArcadeMenu
        from game.scenes.arcade.play import ArcadePlay

        first = stage or (furthest_stage(app.profile.progress) if seed is None else 1)
        setup = daily_setup(rules=rules) if daily else stage_setup(first, seed, rules=rules)
        return Home((ArcadeMenu(app), ArcadePlay(app, setup)))

    return open_window(play)


def open_replay(replay: Replay, name: str) -> int:
    def watch(app: "Shell") -> "Transition":
        from game.engine.scene import Push
        from game.scenes.arcade.replay import ReplayViewer

        return Push(ReplayViewer(app, replay, name))

    return open_window(watch)
