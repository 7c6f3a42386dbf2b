"""The folder for saves and settings."""

import os
import sys

NAME = "Labirinto"

DRAFTS_FOLDER = "drafts"


def home_folder() -> str:
    if moved := os.environ.get("LABIRINTO_HOME"):
        return os.path.expanduser(moved)
    from platformdirs import user_data_dir

    return user_data_dir(NAME, appauthor=False)


def likely_home_folder() -> str:
    """`home_folder` without importing platformdirs, which outweighs a small text command.

    For reading only. A set-up that is at all unusual is left to platformdirs.
    """
    if os.environ.get("LABIRINTO_HOME"):
        return home_folder()
    data_home = os.environ.get("XDG_DATA_HOME")
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA", "")
    elif sys.platform == "darwin":
        base = "" if data_home else os.path.expanduser("~/Library/Application Support")
    else:
        base = data_home or os.path.expanduser("~/.local/share")
    return os.path.join(base, NAME) if os.path.isabs(base) else home_folder()
