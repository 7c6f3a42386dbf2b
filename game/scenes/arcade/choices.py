"""The small menu before a level that has a best run."""

from functools import partial

from game.arcade.replay import Replay
from game.arcade.setup import Setup
from game.arcade.units import SECOND
from game.engine.scene import Push, Replace, Transition
from game.i18n import _, number
from game.scenes.arcade.play import ArcadePlay
from game.scenes.arcade.replay import ReplayViewer
from game.scenes.menus.dialog import Dialog
from game.scenes.shell import Shell
from game.ui.bars import clock_text
from game.ui.menu import Item


def play_instead(app: Shell, setup: Setup) -> Transition:
    """Close the menu on top, and play."""
    return Replace((ArcadePlay(app, setup),))


def rematch(app: Shell, title: str, setup: Setup, best: Replay | None, old: Replay | None) -> Push:
    """Offer `setup` against the `best` run's ghost. `old` was made under earlier rules."""

    def watch(label: str, run: Replay) -> Item:
        about = _("Your best: {score} points in {time}").format(
            score=number(run.claim.score), time=clock_text(run.claim.ticks / SECOND)
        )
        return Item(label, lambda: Push(ReplayViewer(app, run)), about, number(run.claim.score))

    about = _("The same maze, against your own ghost.") if best else ""
    label = _("Race your ghost") if best else _("Play")
    items = [Item(label, partial(play_instead, app, setup), about)]
    if best:
        items.append(watch(_("Watch your best run"), best))
    if old:
        items.append(watch(_("Watch your best of the first rules"), old))
    return Push(Dialog(app, title, "", items))
