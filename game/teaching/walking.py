"""Predicting the walkers that steer by the wall at their right hand."""

from typing import Literal

from game.i18n import _
from game.maze.grid import WALL
from game.solvers.wall_follower import right_hand_turn
from game.teaching.explain import direction_name
from game.teaching.prediction import Prediction


class WallFollowing(Prediction):
    @property
    def heading(self) -> int:
        """The offset of the way that it faces."""
        return self.tape.current - self.came_from

    def signs(self) -> list[tuple[int, Literal["arrow", "chalk"]]]:
        return [(self.heading, "arrow")]

    def _begin(self) -> None:
        self._has_wall = False

    def _note_step(self) -> None:
        self._has_wall = self._has_wall or len(self.maze.exits(self.came_from)) < 4

    def _can_be_worked_out(self) -> bool:
        """It has to find a wall first."""
        return self._has_wall

    def _why_not_moved(self, tile: int) -> str:
        turn = self._quarters_to(tile)
        if turn == 0:
            return _("{tile} is straight ahead, and its own right comes before that.")
        if turn == 2:
            return _("{tile} is behind it, and it turns round only in a dead end.")
        return _("{tile} is on its left, which comes after its right and straight ahead.")

    def _quarters_to(self, tile: int) -> int:
        """Quarter turns to the right that would make it face `tile`."""
        clockwise = self.maze.clockwise
        return (clockwise.index(tile - self.tape.current) - clockwise.index(self.heading)) % 4


class Pledge(WallFollowing):
    def _begin(self) -> None:
        maze = self.maze
        distances = [maze.distance(maze.start + way, maze.goal) for way in maze.clockwise]
        self._course = distances.index(min(distances))
        self.turns = 0

    @property
    def heading(self) -> int:
        return self.maze.clockwise[(self._course + self.turns) % 4]

    def facts(self) -> list[tuple[str, str]]:
        course = direction_name(self.maze, self.maze.clockwise[self._course])
        return [(_("Course"), course), (_("Sum of turns"), str(self.turns))]

    def _can_be_worked_out(self) -> bool:
        return True

    def _note_step(self) -> None:
        self.turns = self._turns_on_leaving(self.came_from)

    def _turns_on_leaving(self, tile: int) -> int:
        if not self.turns and self.maze.tiles[tile + self.heading] != WALL:
            return 0
        turns = self.turns or -1
        return turns + right_hand_turn(self.maze, tile, self._course + turns)

    def _why(self) -> str:
        turns = self._turns_on_leaving(self.tape.current)
        if self.turns:
            sentence = (
                _("It follows the wall straight on, and the sum stays at {turns}."),
                _("Its right is open, so it turns right, and the sum becomes {turns}."),
                _("It is in a dead end, so it turns round, and the sum becomes {turns}."),
                _("With walls on its right and ahead it turns left, and the sum becomes {turns}."),
            )[self._quarters_to(self.answer)]
        elif turns:
            sentence = _("A wall blocks its course: it turns left until the sum is {turns}.")
        else:
            sentence = _("The sum is 0 and its course is open, so it holds the course.")
        return sentence.format(turns=turns)

    def _why_not_moved(self, tile: int) -> str:
        if self.turns:
            return super()._why_not_moved(tile)
        if self._quarters_to(self.answer) == 0:
            return _("{tile} is off its course, and it follows no wall now.")
        return _("Turning left, it faces {answer} before {tile}.")
