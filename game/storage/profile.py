"""Everything that one player keeps on disk."""

import os
from functools import cached_property
from typing import TYPE_CHECKING

from game.storage import disk
from game.storage.home import DRAFTS_FOLDER, home_folder
from game.storage.language import SETTINGS_FILE
from game.storage.notices import Notices
from game.storage.progress import Progress
from game.storage.settings import SettingsFile

if TYPE_CHECKING:
    from game.storage.levels import Levels


class Profile:
    """Trouble with the disk becomes a line in `notices`, and the game goes on from memory."""

    def __init__(self, folder: str | None = None) -> None:
        self.folder = os.path.abspath(folder or home_folder())
        self._notices = Notices()
        self.notices = self._notices.unread  # the window pops them
        self._settings_file = SettingsFile(os.path.join(self.folder, SETTINGS_FILE), self._notices)
        self.settings = self._settings_file.settings
        self.progress = Progress(self.folder, self._notices)

    @cached_property
    def levels(self) -> "Levels":
        from game.storage.levels import Levels  # the first frame does not need the formats

        return Levels(self.folder, self._notices)

    def has_drafts(self) -> bool:
        """Whether the editor, in any copy of the game, has unsaved work on disk."""
        try:
            return bool(disk.newest_first(os.path.join(self.folder, DRAFTS_FOLDER)))
        except OSError:
            return False

    def save_settings(self) -> None:
        """Save the settings that changed, and retry earlier saves that failed. Call it on exit."""
        self._settings_file.save()
        self.progress.flush()
