"""How things look: text, the maze view, widgets and effects."""

import game.engine  # noqa: F401  (it prepares SDL before pygame is imported)
