"""When a judgement rests on a guess about the output, there is no judgement."""

from dataclasses import dataclass, field

from game.errors import LabirintoError
from game.i18n import _
from game.maze.grid import WALL
from game.maze.steps import DEAD, FOUND, NO_PATH
from game.students.judging.judge import Judge, Problem
from game.students.judging.sentences import place
from game.students.runs.boards import FEWEST_ROWS
from game.students.runs.ends import FEW_OPENINGS, Ends, rim_of

_FEW_STEPS = 2  # a misreading shows at once; after more legal steps, it is the program that erred

_FEW_TILES = 2  # the ends


class CannotTell(LabirintoError):
    """The output was read, but not surely enough to pass or fail the program."""


@dataclass
class Evidence:
    """What reading a run showed, besides its steps."""

    ends: Ends = field(default=Ends(may_turn=False, knows_start=True, knows_goal=True))
    knows_walls: bool = True
    knows_positions: bool = True
    has_given_maze: bool = False
    is_exact: bool = False  # step lines, which leave nothing to guess
    is_reconstructed: bool = False  # some board held several new marks
    marks: set[str] = field(default_factory=set)  # the symbols that it drew
    first_board_steps: int = 0
    odd_tiles: set[int] = field(default_factory=set)  # changed in a way that no search would
    steps_at_verdict: int | None = None  # the first verdict that came after a step
    steps_at_loss: int | None = None  # the first rows that fitted no board
    has_two_verdicts: bool = False
    has_another_maze: bool = False  # or a board that we took for one
    ends_elsewhere: bool = False  # the last new position is not at the goal
    has_calls_on_walls: bool = False  # logged positions that were taken to return at once
    unread: str = ""  # a late message that may be a verdict in words that we do not know


def doubt_about(judge: Judge, claim: str | None, seen: Evidence) -> str | None:
    """Why the judge's finding cannot be trusted, and what would settle it."""
    problem = judge.problem
    if seen.is_exact:
        return None
    loss = None if judge.has_crashed else seen.steps_at_loss
    if problem and loss is not None and (problem.kind == "verdict" or problem.step > loss):
        return _("Some of the boards do not match the first, so steps may be missing.")
    if problem and problem.kind != "verdict":
        return _about_step(judge, problem, seen)
    if seen.has_two_verdicts:
        return _("The output says both that there is a path and that there is none.")
    if problem:
        return _about_verdict(judge, claim, seen)
    knows_ends = seen.ends.knows_start and seen.ends.knows_goal
    is_sure = seen.knows_walls and (knows_ends or (claim and judge.has_tried_all()))
    if judge.outcome == NO_PATH and (not is_sure or _is_false_door(judge, seen)):
        return _guessed()
    if claim is None and judge.outcome == NO_PATH and seen.unread:
        return _not_understood(seen)
    if claim is None and judge.outcome == FOUND and seen.ends_elsewhere:
        return _past_the_goal()
    if claim is None and seen.is_reconstructed and len(seen.marks) == 1 and judge.has_flooded():
        return _("Every tile is marked alike, with no verdict. Print the path, or “Path found”.")
    return None


def _about_step(judge: Judge, problem: Problem, seen: Evidence) -> str | None:
    maze, tile, where = judge.maze, problem.tile or 0, place(problem.at or (0, 0))
    is_early = problem.step <= max(_FEW_STEPS, seen.first_board_steps)
    if not seen.knows_positions:
        return _("The printed positions do not form a walk on this maze, in any numbering.")
    if seen.steps_at_verdict is not None and problem.step > seen.steps_at_verdict:
        return _("More boards follow the verdict. Save one run to a file.")
    if tile in seen.odd_tiles:
        return _("The board changes at {tile} in a way that is no step.").format(tile=where)
    if problem.kind == "wall":
        # A board with no wall at all has only its floor to be taken for one.
        has_floor = len(maze.tiles) - maze.tiles.count(WALL) > seen.first_board_steps + _FEW_TILES
        is_sure = seen.knows_walls and (has_floor or seen.has_given_maze)
        return None if is_sure and not _is_loose(judge, seen) else _guessed()
    if is_early and not (seen.knows_walls and seen.ends.knows_start):
        return _guessed()
    if problem.kind == "differs":
        is_sure = seen.ends.knows_goal and not (seen.ends.may_turn and seen.is_reconstructed)
        return None if is_sure else _guessed()
    if maze.distance(tile, maze.goal) == 1 and judge.reach.path():
        return _past_the_goal()  # through it, as a letter may never be marked
    if judge.reach.touches_corner(tile):
        return None
    if _is_loose(judge, seen):
        return _guessed()
    is_shut_in = not maze.exits(maze.start)
    if is_early and (is_shut_in or seen.ends.may_turn or maze.distance(tile, maze.goal) <= 1):
        return _guessed()
    if seen.is_reconstructed and (problem.step == 1 or judge.reach.path()):
        return _("The mark at {tile} is apart from the path, and may be no step.").format(
            tile=where
        )
    return None


def _about_verdict(judge: Judge, claim: str | None, seen: Evidence) -> str | None:
    maze, marks = judge.maze, judge.reach.marks
    if judge.has_crashed:
        return None
    if not seen.knows_positions:
        return _("The printed positions do not form a walk on this maze, in any numbering.")
    if claim is None and seen.has_another_maze:
        return _("Some of the boards do not match the first, so steps may be missing.")
    if not (seen.knows_walls and seen.ends.knows_goal and (seen.ends.knows_start or judge.steps)):
        return _guessed()
    if seen.unread and claim != FOUND:
        return _not_understood(seen)
    if claim is None and judge.reach.path():
        is_plain = marks[maze.goal] or DEAD in (marks[tile] for tile in maze.exits(maze.goal))
        if seen.is_reconstructed or not (is_plain and judge.has_tried_all()):
            return _past_the_goal()
    elif claim != NO_PATH:
        if any(marks[tile] for tile in rim_of(maze) if tile != maze.start) and _has_border(judge):
            return _guessed()  # it may have left by another opening
        if claim is None and _is_loose(judge, seen):
            return _guessed()
        around = [tile for beside in maze.exits(maze.goal) for tile in maze.exits(beside)]
        is_unshown = not judge.steps or any(marks[tile] for tile in around)
        if is_unshown and judge.reach.has_way():
            return _("The output does not show the way to the goal. Print the board at the end.")
    return None


def _is_loose(judge: Judge, seen: Evidence) -> bool:
    """Whether boards may have been cut in the wrong place: only a border shows where one ends."""
    if seen.has_given_maze:
        return False
    return judge.maze.height <= FEWEST_ROWS or (seen.is_reconstructed and not _has_border(judge))


def _is_false_door(judge: Judge, seen: Evidence) -> bool:
    """An opening that leads nowhere at all suggests that floor was taken for a border."""
    maze = judge.maze
    return seen.ends.may_turn and not maze.exits(maze.start) and maze.start in rim_of(maze)


def _has_border(judge: Judge) -> bool:
    return len(rim_of(judge.maze)) <= FEW_OPENINGS


def _guessed() -> str:
    return _("I may have misread the board; settle it with --wall CHARS, --start R,C, --goal R,C.")


def _past_the_goal() -> str:
    return _("The run goes on past the goal, and gives no verdict. Print “Path found”.")


def _not_understood(seen: Evidence) -> str:
    message = _("I do not know whether “{line}” is a verdict. Print “Path found” or “No path”.")
    line = "".join(letter for letter in seen.unread.strip()[:60] if letter.isprintable())
    return message.format(line=line)
