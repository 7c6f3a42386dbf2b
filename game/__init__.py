"""Labirinto: make mazes, solve them, and follow a search step by step.

    >>> import game
    >>> board = game.generate("kruskal", size=(21, 11), seed=7)
    >>> game.solve(board, "bfs").outcome
    'found'

The names in `__all__` are the public API. Every module inside the package is internal.
"""

from importlib import import_module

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


def __getattr__(name: str) -> object:
    # Loaded on first use: every command imports this file, and none needs the API.
    # Type checkers and editors find the names in __init__.pyi.
    if name not in __all__:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(import_module("game.api"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
