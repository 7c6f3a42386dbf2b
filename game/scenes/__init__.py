"""The scenes, one to a file. They import each other late, so start-up loads only the first."""

import game.engine  # noqa: F401  (it prepares SDL before pygame is imported)
