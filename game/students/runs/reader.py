"""A program's output as a maze, moves and a claim, read as it arrives."""

import re
from collections.abc import Generator, Iterator

from game.errors import LabirintoError
from game.formats.reading import NO_HINTS, Hints
from game.i18n import _
from game.maze.grid import LESSON_ORDER, Maze
from game.solvers.table import Solver
from game.students.judging.judge import KINDS, Judge, Mark
from game.students.runs.boards import BoardFinder, BoardFollower, first_board
from game.students.runs.changes import ChangeReader
from game.students.runs.legend import read_legend
from game.students.runs.lines import LineSplitter
from game.students.runs.rows import layout_of, rows_in, unbracket
from game.students.runs.verdicts import LONGEST_SENTENCE, claim_in, crash_in

Move = list[Mark]  # one step line, or the marks that are new in one board
OVERDUE = 1.0  # seconds
CHATTER = 300_000  # characters that a program may print between two steps, besides its boards
STEP_LINES_WITHOUT_MAZE = 50  # a program may log a few before it prints its first board

_STEP = re.compile(
    r"(?:^|[:.>!?])\s*(visit|dead|frontier) +\(?(-?\d{1,18})[ ,]+(-?\d{1,18})\)?\s*$", re.IGNORECASE
)
_BROKEN_STEP = re.compile(r"\s*(visit|dead|frontier) +-?\d", re.IGNORECASE)
_ENDS = re.compile(
    r"\b(?:(start|entr\w+|in\S{1,2}cio)|exit|goal|destino|sa\S{1,2}da)\W+(\d{1,4})\D{1,3}(\d{1,4})",
    re.IGNORECASE,
)


class RunReader:
    """Feed it bytes and take the moves. `maze` is set before the first of them."""

    def __init__(
        self, maze: Maze | None = None, hints: Hints = NO_HINTS, order: str = LESSON_ORDER
    ) -> None:
        self._given = self.maze = maze.variant(order=order) if maze else None
        self.claim: str | None = None
        self.crash: str | None = None  # the error that it died of
        self.has_step_lines = False
        self.is_over = False  # the program went on to another maze
        self._hints, self._announced, self._order = hints, NO_HINTS, order
        self._splitter, self._finder = LineSplitter(), BoardFinder()
        self._boards: tuple[BoardFollower, ChangeReader] | None = None
        self._complaint: LabirintoError | None = None  # about a board that was of no use
        self._moves = self._moves_at_claim = self._lines = self._stray_step_lines = 0
        self._has_trace_verdict = False
        self._characters_at_move = self._board_characters = 0
        self._last_message: tuple[str, str | None] = ("", None)  # prompts repeat

    @property
    def is_flooded(self) -> bool:
        """Whether it has gone on for far too long with no step, as an endless loop would.

        A walker that goes back over its own marks prints the same board each time.
        """
        boards = self._board_characters * (4 + 4 * self._moves) + 4 * self._finder.characters
        return self._splitter.characters - self._characters_at_move > CHATTER + boards

    def feed(self, chunk: bytes) -> Iterator[Move]:
        for line in self._splitter.feed(chunk):
            yield from self._read(line)

    def pause(self, seconds: float) -> Iterator[Move]:
        """The program is silent, so a first board that looks whole need not wait for more."""
        if self._boards is None and not self.has_step_lines:
            yield from self._take_board(self._finder.peek(is_overdue=seconds > OVERDUE))
            if self._boards:
                self._finder = BoardFinder()

    def finish(self) -> Iterator[Move]:
        """The input has ended. Raises if it held no run."""
        for line in self._splitter.finish():
            yield from self._read(line)
        if not self.is_over and not self.has_step_lines:
            yield from self._take_board(self._finder.flush())
        if self._moves or (self._boards and (self.claim or self.crash)):
            return
        if self._stray_step_lines or (self._has_trace_verdict and not self.maze):
            raise self._complaint or _needs_maze()
        if self._has_trace_verdict and not self._complaint:
            self.has_step_lines = True
        elif self._boards:
            raise LabirintoError(_("There is a board but no run: print it again after each move."))
        else:
            message = _("No run found: print a board after each move, or lines like “visit 1 2”.")
            raise self._complaint or LabirintoError(message)

    def judge(self, reference: Solver | None) -> Judge:
        """A judge for this run, once its first move has come or it has ended."""
        assert self.maze
        return Judge(self.maze, reference, sees_every_step=self.has_step_lines)

    def _read(self, line: str) -> Iterator[Move]:
        self._lines += 1
        if self.is_over:
            return
        step = _STEP.search(line[-LONGEST_SENTENCE:]) if line.rstrip(" )")[-1:].isdigit() else None
        if not self.has_step_lines:
            for row in rows_in(line):
                line = yield from self._read_as_row(unbracket(row))
        if step and (self.has_step_lines or not self._moves):
            yield from self._take_step((KINDS[step[1].lower()], int(step[2]), int(step[3])))
        elif self.has_step_lines and _BROKEN_STEP.match(line):
            message = _("Line {number} is not a step; write it like “visit 1 2”.")
            raise LabirintoError(message.format(number=self._lines))
        elif line and not self.is_over:
            self._take_message(line)

    def _read_as_row(self, line: str) -> Generator[Move, None, str]:
        """Returns what is left of the line as a message."""
        followed = self._boards
        yield from self._take_board(self._finder.feed(line))
        if self._boards is None or self.is_over:
            return line
        follower, changes = self._boards
        if self._boards is not followed and self._finder.took_last_line:
            return ""
        message, board = follower.feed(line)
        if board:
            self._finder = BoardFinder()
            yield from self._take_changes(changes, board)
        return message

    def _take_board(self, block: list[str] | None) -> Iterator[Move]:
        """Start on the first board, or on another maze if the run has not begun."""
        if not block or (self._boards and self._boards[0].rows_so_far >= len(block)):
            return
        lines = first_board(block)
        layout = layout_of(lines)
        board = [layout.tiles(line) for line in lines]
        try:
            legend = read_legend(board, self._hints, self._announced, self._given)
        except LabirintoError as error:
            self._complaint = error
            return
        if self._moves:
            self.is_over = True
            return
        if not self._given:
            legend = legend._replace(maze=legend.maze.variant(order=self._order))
        if self._boards:
            self.claim = None
        self.maze, self._complaint = legend.maze, None
        follower = BoardFollower(lines, layout, legend.walls, legend.floor)
        changes = ChangeReader(legend)
        self._boards, self._board_characters = (follower, changes), sum(map(len, lines))
        yield from self._take_changes(changes, board)
        for line in block[len(lines) :]:
            if second := follower.feed(line)[1]:
                yield from self._take_changes(changes, second)

    def _take_changes(self, changes: ChangeReader, board: list[str]) -> Iterator[Move]:
        assert self.maze
        if steps := changes.steps_to(board):
            self._count_move()
            yield [(kind, *self.maze.position(tile)) for kind, tile in steps]

    def _take_step(self, mark: Mark) -> Iterator[Move]:
        if self.maze:
            self.has_step_lines = True
            self._count_move()
            yield [mark]
        else:
            self._stray_step_lines += 1
            if self._stray_step_lines > STEP_LINES_WITHOUT_MAZE:
                raise _needs_maze()

    def _count_move(self) -> None:
        self._moves, self.crash = self._moves + 1, None
        self._characters_at_move = self._splitter.characters
        if self._moves > self._moves_at_claim + 1:
            self.claim = None  # a last board may follow a verdict; more, and it was none

    def _take_message(self, line: str) -> None:
        if line != self._last_message[0]:
            self.crash = crash_in(line) or self.crash
            if self.crash:
                return  # a stack trace quotes the source, verdicts included
            self._last_message = line, claim_in(line)
        if claim := self._last_message[1]:
            self.claim, self._moves_at_claim = claim, self._moves
            self._has_trace_verdict = line.strip().lower() in ("found", "no path", "gave up")
        if not self._moves:
            for is_start, row, column in _ENDS.findall(line[:LONGEST_SENTENCE]):
                position, ends = (int(row), int(column)), self._announced
                ends = ends._replace(start=position) if is_start else ends._replace(goal=position)
                self._announced = ends


def _needs_maze() -> LabirintoError:
    message = _("Step lines need their maze: “check FILE --maze MAZE” or “watch MAZE --run FILE”.")
    return LabirintoError(message)
