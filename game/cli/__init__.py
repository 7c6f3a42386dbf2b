"""The command line: one file per command, imported only when that command runs."""

from game.cli.dispatch import main

__all__ = ["main"]
