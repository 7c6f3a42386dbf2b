"""Labirinto: make mazes, solve them, and follow a search step by step.

    >>> import game
    >>> board = game.generate("kruskal", size=(21, 11), seed=7)
    >>> game.solve(board, "bfs").outcome
    'found'

The names in `__all__` are the public API. Every module inside the package is internal.
"""

from typing import TYPE_CHECKING

__version__ = "1.0.0"
__all__ = [
    "Board",
    "LabirintoError",
    "Result",
    "Step",
    "generate",
    "load",
    "save",
    "solve",
    "steps",
]

if TYPE_CHECKING:
    from game.api import Board, Result, Step, generate, load, save, solve, steps
    from game.errors import LabirintoError
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use: every command imports this file, and none needs the API.
        if name not in __all__:
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        from game import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
