"""What help costs on the journey, in words: before it is taken, and after."""

from game.engine.input import Input
from game.i18n import _, ngettext
from game.play.journey.trip import Trip
from game.play.walk import Walk
from game.ui.bars import key_caps


def priced(label: str, stars: int) -> str:
    """`label` with the `stars` that it would take away, if any."""
    if stars <= 0:
        return label
    price = ngettext("costs {count} star", "costs {count} stars", stars).format(count=stars)
    return f"{label} ({price})"


def why_fewer_stars(trip: Trip, walk: Walk) -> str:
    """Empty if no help has cost any."""
    if walk.solver_used:
        return _("The computer's search cost two stars.")
    if walk.hints:
        return _("The hint cost a star.")
    return _("Seeing the answer cost a star.") if trip.answer_seen else ""


def way_to_three_stars(source: Input) -> str:
    if caps := key_caps("new", source):
        return _("{key} gives a maze that can earn three.").format(key=caps[0])
    return _("Another maze can earn three.")
