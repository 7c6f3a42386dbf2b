"""A quick look at the saved language, for text commands that need no other setting."""

import json
import os

from game.i18n import LANGUAGES
from game.storage.home import home_folder

SETTINGS_FILE = "settings.json"


def saved_language() -> str | None:
    try:
        with open(os.path.join(home_folder(), SETTINGS_FILE), "rb") as file:
            code = json.load(file)["language"]
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None  # the window deals with a damaged file, and tells the player
    return str(code) if code in LANGUAGES else None
