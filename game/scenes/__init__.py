"""The scenes, one to a file. Their packages meet through routes.py."""

import game.engine  # noqa: F401  (it prepares SDL before pygame is imported)
