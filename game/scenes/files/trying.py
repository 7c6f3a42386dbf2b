"""Trying a level that may be unfinished, from the editor or from My levels."""

from game.editing.check import missing_end
from game.engine.scene import Push, Transition
from game.errors import LabirintoError
from game.play.maze_in_hand import MazeInHand
from game.scenes import routes
from game.scenes.shell import Shell


def try_out(app: Shell, in_hand: MazeInHand, solve: bool) -> Transition:
    """Play or solve a level over the scene in hand, or say why that cannot be done."""
    try:
        if missing := missing_end(in_hand.maze):
            raise LabirintoError(missing)
        return Push(routes.auto_solve(app, in_hand) if solve else routes.play_scene(app, in_hand))
    except LabirintoError as error:
        app.notify(str(error), bad=True)
        return None
