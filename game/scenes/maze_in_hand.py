"""The old home of `game.play.maze_in_hand`."""

from game.play.maze_in_hand import MazeInHand

__all__ = ["MazeInHand"]
