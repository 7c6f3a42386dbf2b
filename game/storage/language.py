"""A quick look at the saved language, for text commands that need no other setting."""

import os

from game.files import open_to_read
from game.i18n import LANGUAGES
from game.storage.home import likely_home_folder

SETTINGS_FILE = "settings.json"


def saved_language() -> str | None:
    try:
        with open_to_read(os.path.join(likely_home_folder(), SETTINGS_FILE)) as file:
            import json  # only once we know that there is something to read

            code = json.load(file)["language"]
    except (OSError, ValueError, LookupError, TypeError, RecursionError, MemoryError):
        return None  # the window deals with a damaged file, and tells the player
    return str(code) if code in LANGUAGES else None
