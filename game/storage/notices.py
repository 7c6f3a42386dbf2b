"""Trouble with saves, put into words for the window to show."""

import os

from game.errors import LabirintoError
from game.files import reason
from game.i18n import _

Trouble = OSError | LabirintoError
TROUBLE = (OSError, LabirintoError)


def cause(error: Trouble) -> str:
    """What went wrong, without advice to choose another place: the player chose none."""
    source = error if isinstance(error, OSError) else error.__cause__
    if isinstance(source, TimeoutError):
        return _("another copy of the game is using the saves")
    if isinstance(source, NotADirectoryError):
        return _("a file is where the saves folder should be")
    return reason(source).partition(";")[0] if isinstance(source, OSError) else str(error)


class Notices:
    """Tells each thing once, so that a full disk does not interrupt every save."""

    def __init__(self) -> None:
        self.unread: list[str] = []
        self._told: set[str] = set()

    def tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self.unread.append(message)

    def cannot_save(self, error: Trouble) -> None:
        message = _("Cannot save: {reason}. What was already saved is safe.")
        self.tell(message.format(reason=cause(error)))

    def cannot_read(self, path: str, error: Trouble) -> None:
        message = _("Cannot read “{name}”: {reason}.")
        self.tell(message.format(name=os.path.basename(path), reason=cause(error)))

    def set_aside(self, path: str, kept: str) -> None:
        message = _("“{name}” was damaged. It was set aside as “{kept}”.")
        self.tell(message.format(name=os.path.basename(path), kept=os.path.basename(kept)))

    def too_new(self, path: str) -> None:
        message = _("“{name}” is from a newer Labirinto and stays as it is. Update to use it.")
        self.tell(message.format(name=os.path.basename(path)))
