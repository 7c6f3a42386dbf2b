"""The small menus before a game: a level that has a best run, and the rival for a race."""

from collections.abc import Sequence
from functools import partial

from game.arcade.races import fair_race
from game.arcade.records import best_race_ticks
from game.arcade.replay import Replay
from game.arcade.setup import Setup
from game.arcade.units import NEWEST_RULES, SECOND
from game.engine.scene import Push, Replace, Transition
from game.i18n import _, number
from game.scenes.arcade.play import ArcadePlay
from game.scenes.arcade.replay import ReplayViewer
from game.scenes.menus.dialog import Dialog, MenuScreen
from game.scenes.shell import Shell
from game.solvers.table import SOLVERS
from game.ui.bars import clock_text
from game.ui.menu import Item


def play_instead(app: Shell, setup: Setup) -> Transition:
    """Close the menu on top, and play."""
    return Replace((ArcadePlay(app, setup),))


def rematch(
    app: Shell, title: str, setup: Setup, best: Replay, others: Sequence[Item] = ()
) -> Transition:
    """Offer the level of a best run: to play against its ghost, or to watch."""
    items = [
        *others,
        Item(_("Race your ghost"), partial(play_instead, app, setup)),
        Item(_("Watch your best run"), lambda: Push(ReplayViewer(app, best))),
    ]
    text = _("Your best: {score} points in {time}").format(
        score=number(best.claim.score), time=clock_text(best.claim.ticks / SECOND)
    )
    return Push(Dialog(app, title, text, items))


class RivalMenu(MenuScreen):
    text_size = 16

    def __init__(self, app: Shell, players: int) -> None:
        super().__init__(app)
        self.players = players

    def title(self) -> str:
        return _("Choose a rival")

    def items(self) -> list[Item]:
        items = []
        for solver in SOLVERS.values():
            ticks = best_race_ticks(self.app.profile.progress, solver.name)
            beaten = _("beaten in {time}").format(time=clock_text(ticks / SECOND)) if ticks else ""
            items.append(
                Item(_(solver.title), partial(self._race, solver.name), _(solver.about), beaten)
            )
        return items

    def _race(self, solver: str) -> Transition:
        return play_instead(self.app, fair_race(solver, self.players, NEWEST_RULES))
