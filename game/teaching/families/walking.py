"""The walkers that keep no map: they steer by the wall at their right hand, or by chance."""

from cmath import phase
from math import degrees
from typing import Literal

from game.i18n import N_, _
from game.maze.grid import WALL, Maze
from game.playback.search_tape import ENTER, REVISIT, SearchTape
from game.solvers.pledge import right_hand_turn
from game.teaching.notes import LOST, WON, Listing, Notes, Quiz
from game.teaching.prediction import Prediction
from game.teaching.words import direction_name, filled_in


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


def _last_turn(tape: SearchTape) -> int | None:
    """How a walker turned to take this step: 0 right, 1 not at all, 2 left, 3 round."""
    first, second, third = (tape.current_at(tape.position - ago) for ago in (2, 1, 0))
    clockwise = tape.maze.clockwise
    if not clockwise:
        return _turn_among_cells(tape.maze, first, second, third)
    if second - first not in clockwise or third - second not in clockwise:
        return None
    return (1 - clockwise.index(third - second) + clockwise.index(second - first)) % 4


def _turn_among_cells(maze: Maze, first: int, second: int, third: int) -> int | None:
    """The same, by the angle between the two moves."""
    if second not in maze.exits(first) or third not in maze.exits(second):
        return None
    one, two, three = (complex(*maze.centre(cell)) for cell in (first, second, third))
    to_the_right = degrees(phase((three - two) / (two - one)))
    return 3 if third == first else 1 if abs(to_the_right) < 32 else 0 if to_the_right > 0 else 2


def _line_of_turn(tape: SearchTape) -> int | None:
    turn = _last_turn(tape)
    return None if turn is None else 1 + turn


def _why_wall_follower(tape: SearchTape) -> str:
    turn = _last_turn(tape)
    if turn is None:
        return filled_in(_("Set off to {tile}, looking for a wall for the right hand."), tape)
    if turn == 3 and not tape.maze.offsets:
        return _("This is a dead end, so turn round.")
    return (
        _("The right is open, so turn right."),
        _("There is a wall on the right, so go straight on."),
        _("There are walls on the right and ahead, so turn left."),
        _("There are walls on three sides, so turn round."),
    )[turn]


def _why_pledge(tape: SearchTape) -> str:
    sentence = _("Holding the course, or following a wall until the turns cancel, leads to {tile}.")
    return filled_in(sentence, tape)


def _why_random(tape: SearchTape) -> str:
    return filled_in(_("Chance picks {tile}."), tape)


WALL_FOLLOWER = Notes(
    Listing(
        N_(
            "until at the goal:\n"
            "  if right is open: turn right\n"
            "  else if ahead is open: go on\n"
            "  else if left is open: turn left\n"
            "  else: turn round\n"
            "  if repeating ourselves: give up"
        ),
        {WON: 0, LOST: 5},
        "wall-follower",
        _line_of_turn,
    ),
    _why_wall_follower,
    Quiz(
        WallFollowing,
        N_(
            "Look where it faces. Turn to its right if you can, else go straight, else left, else "
            "back."
        ),
    ),
)
PLEDGE = Notes(
    Listing(
        N_(
            "choose a course; turns = 0\n"
            "until at the goal:\n"
            "  if turns = 0: hold the course\n"
            "  else: follow the wall, counting\n"
            "  take one step\n"
            "  if repeating ourselves: give up"
        ),
        {WON: 1, ENTER: 4, REVISIT: 4, LOST: 5},
        "pledge",
    ),
    _why_pledge,
    Quiz(
        Pledge,
        N_(
            "While the sum is 0, hold the course; at a wall, turn left until the way is open. With "
            "any other sum, follow the wall: its right (+1), else straight, else left (-1), else "
            "back (-2)."
        ),
    ),
)
RANDOM_MOUSE = Notes(
    Listing(
        N_(
            "until at the goal:\n"
            "  pick any exit but the way back\n"
            "  step through it\n"
            "  if too tired: give up"
        ),
        {WON: 0, ENTER: 2, REVISIT: 2, LOST: 3},
        "random-mouse",
    ),
    _why_random,
)
