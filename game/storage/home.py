"""The folder for saves and settings."""

import os


def home_folder() -> str:
    if moved := os.environ.get("LABIRINTO_HOME"):
        return os.path.expanduser(moved)
    from platformdirs import user_data_dir

    return user_data_dir("Labirinto", appauthor=False)
