"""Ways into the arcade from other parts of the game."""

from game.arcade.setup import custom_setup, stage_setup
from game.maze.grid import Maze
from game.scenes.arcade.play import ArcadePlay
from game.scenes.shell import Screen, Shell


def custom_game(app: Shell, maze: Maze) -> Screen:
    """A game on a level with items. Raises LabirintoError if the arcade cannot play it."""
    return ArcadePlay(app, custom_setup(maze), maze.name)


def autopilot_game(app: Shell, stage: int, seed: int) -> ArcadePlay:
    """A stage that the autopilot plays from its first frame, for benchmarks and pictures."""
    scene = ArcadePlay(app, stage_setup(stage, seed))
    scene.hand_to_autopilot()
    return scene
