"""The one error that bad input raises."""

from collections.abc import Iterable

from game.i18n import _


class LabirintoError(Exception):
    """Bad input. The message names the cause and the fix, in the user's language."""

    def __init__(self, message: str) -> None:
        # It may quote a name with a lone surrogate, which could be neither printed nor drawn.
        super().__init__(message.encode("utf-8", "backslashreplace").decode())


def unknown_name(complaint: str, name: str, known: Iterable[str]) -> LabirintoError:
    """`complaint`, followed by the nearest known name or, if none is near, all of them."""
    from difflib import get_close_matches

    names = list(known)
    if nearest := get_close_matches(name.lower(), names, n=1, cutoff=0.5):
        advice = _("Did you mean “{name}”?").format(name=nearest[0])
    else:
        advice = _("Choose from: {names}.").format(names=", ".join(names))
    return LabirintoError(f"{complaint} {advice}")
