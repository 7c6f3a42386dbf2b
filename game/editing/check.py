"""Whether the maze in hand can be solved, worked out a little each frame."""

from collections.abc import Generator, Iterator
from functools import partial
from typing import NamedTuple

from game.arcade.setup import custom_setup
from game.arcade.structure import holding, unreachable
from game.errors import LabirintoError
from game.i18n import _, ngettext, number
from game.jobs import Job
from game.maze.distances import rings
from game.maze.grid import Maze
from game.maze.items import DOOR
from game.playback.marks import PATH, SEEN
from game.playback.pace import work_on
from game.puzzles.rules import Room
from game.puzzles.solving import Pending, shortest

MOST_DOORS_CHECKED = 40  # the orders in which doors can be opened grow too fast beyond this
_BUDGET = 0.004  # seconds of a frame
_PATIENCE = 8  # frames for which the last verdict stays, so that the words do not flicker
_REACHED = bytes([0, SEEN, SEEN, SEEN]).ljust(256, b"\0")


class Verdict(NamedTuple):
    solvable: bool | None  # None while it is not known
    text: str
    marks: bytearray | None = None  # a shortest path or, with none, all that the start reaches
    out_of_reach: tuple[int, ...] = ()


class LiveCheck:
    """Call `update` every frame until `done`. A new `revision` starts the check again."""

    def __init__(self) -> None:
        self.verdict = Verdict(None, "")
        self.done = False
        self._frames_behind = 0
        self._revision: object = object()
        self._work: Iterator[object] = iter(())
        self._job: Job[Verdict] | None = None

    def update(self, maze: Maze, revision: object) -> None:
        if revision != self._revision:
            self._revision, self._work = revision, self._judge(maze)
        self.done = work_on(self._work, _BUDGET)
        self._frames_behind = 0 if self.done else self._frames_behind + 1
        if self._frames_behind > _PATIENCE:
            self.verdict = Verdict(None, _("Checking…"))

    def _judge(self, maze: Maze) -> Iterator[object]:
        if missing := missing_end(maze):
            self.verdict = Verdict(False, missing)
        elif maze.is_puzzle:
            self.verdict = yield from puzzle_verdict(maze)
        elif maze.items:
            if self._job:  # one at a time, however fast the edits come
                yield from _awaited(self._job)
            self._job = Job(partial(arcade_verdict, maze.copy()))
            verdict = yield from _awaited(self._job)
            doors_open = yield from path_verdict(maze)
            self.verdict = verdict._replace(marks=doors_open.marks)
        else:
            self.verdict = yield from path_verdict(maze)


def _awaited(job: Job[Verdict]) -> Generator[None, None, Verdict]:
    while not job.wait(_BUDGET / 8):
        yield
    return job.result()


def missing_end(maze: Maze) -> str:
    """What to do if the maze lacks an end, else nothing."""
    if not maze.start:
        return _("Place the start.")
    return "" if maze.goal else _("Place the goal.")


def path_verdict(maze: Maze) -> Generator[object, None, Verdict]:
    # A distance modulo 3 fits in a byte, and is enough to tell which neighbour is nearer.
    depth = bytearray(len(maze.tiles))
    for moves, ring in enumerate(rings(maze, maze.start)):
        label = moves % 3 + 1
        for tile in ring:
            depth[tile] = label
            yield None
        if depth[maze.goal]:
            break
    else:
        text = _("No path: the start cannot reach the goal.")
        return Verdict(False, text, depth.translate(_REACHED), (maze.goal,))
    marks, tile = bytearray(len(depth)), maze.goal
    for left in reversed(range(moves)):
        tile = next(tile + way for way in maze.offsets if depth[tile + way] == left % 3 + 1)
        marks[tile] = PATH
        yield None
    text = ngettext("Solvable in {count} move.", "Solvable in {count} moves.", moves)
    return Verdict(True, text.format(count=number(moves)), marks)


def puzzle_verdict(maze: Maze) -> Generator[object, None, Verdict]:
    try:
        room = Room(maze)
    except LabirintoError as error:
        return Verdict(False, str(error))
    search = Pending(shortest(room, room.start))
    while (answer := search.work(_BUDGET)) is None:
        yield None
    if answer.verdict == "impossible":
        return Verdict(False, _("There is no way to win this puzzle."))
    if answer.verdict == "unknown":
        return Verdict(None, _("I cannot tell: there are too many positions to try."))
    marks, tile = bytearray(len(maze.tiles)), maze.start
    for move in answer.moves:
        tile += room.offsets[move]
        marks[tile] = PATH
    return Verdict(True, _("A puzzle with par {par}.").format(par=len(answer.moves)), marks)


def arcade_verdict(maze: Maze) -> Verdict:
    try:
        custom_setup(maze)
    except LabirintoError as error:
        return Verdict(False, str(error))
    if len(holding(maze, DOOR)) > MOST_DOORS_CHECKED:
        text = _("With more than {count} doors, only playing tells if it can be won.")
        return Verdict(None, text.format(count=MOST_DOORS_CHECKED))
    lost = tuple(unreachable(maze))
    if not lost:
        return Verdict(True, _("Solvable: every gem, every key and the goal are within reach."))
    items = len(lost) - (maze.goal in lost)
    sentences = [_("The goal is out of reach.")] if maze.goal in lost else []
    if items:
        text = ngettext(
            "{count} gem or key is out of reach.", "{count} gems or keys are out of reach.", items
        )
        sentences.append(text.format(count=number(items)))
    return Verdict(False, " ".join(sentences), None, lost)
