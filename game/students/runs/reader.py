"""A program's output as a maze, moves and a claim, read as it arrives."""

import re
from collections.abc import Generator, Iterator

from game.errors import LabirintoError
from game.formats.reading import NO_HINTS, Hints
from game.formats.text import board_text
from game.i18n import _
from game.maze.grid import LESSON_ORDER, WALL, Maze
from game.maze.steps import VISIT
from game.solvers.table import SOLVERS, Solver
from game.students.judging.judge import KINDS, Judge, Mark
from game.students.judging.reach import with_diagonals
from game.students.runs import notes
from game.students.runs.boards import BoardFinder, BoardFollower, first_board
from game.students.runs.changes import ChangeReader
from game.students.runs.doubts import CannotTell, Evidence, doubt_about
from game.students.runs.headings import HeadingLog, astray
from game.students.runs.junk import SIGNATURE_LENGTH, refuse_by_signature
from game.students.runs.legend import Legend, drawn_on, is_same_maze, only_adds_ends, read_legend
from game.students.runs.lines import LineSplitter
from game.students.runs.messages import Messages
from game.students.runs.positions import Numbering
from game.students.runs.rows import layout_of, rows_in, unbracket
from game.students.runs.verdicts import LONGEST_SENTENCE

Move = list[Mark]  # one step line, or the marks that are new in one board
OVERDUE = 1.0  # seconds
CHATTER = 300_000  # characters that a program may print between two steps, besides its boards
STEP_LINES_WITHOUT_MAZE = 50  # a program may log a few before it prints its first board
NARROWEST = 3  # tiles; two numbers a line are positions

_STEP = re.compile(
    r"(?:^|[:.>!?])\s*(visit|dead|frontier) +\(?(-?\d{1,18})[ ,]+(-?\d{1,18})\)?\s*$", re.IGNORECASE
)
_BROKEN_STEP = re.compile(r"\s*(visit|dead|frontier) +-?\d", re.IGNORECASE)


class RunReader:
    """Feed it bytes and take the moves. `maze` is set before the first of them."""

    def __init__(
        self,
        maze: Maze | None = None,
        hints: Hints = NO_HINTS,
        order: str = LESSON_ORDER,
        reference: Solver | None = None,
        diagonal: bool = False,
    ) -> None:
        self._given = self.maze = maze.variant(order=order) if maze else None
        self.has_step_lines = False
        self.is_over = False  # the program went on to another maze
        self.evidence = Evidence(has_given_maze=maze is not None)
        self._hints, self._order, self._reference, self._diagonal = (
            hints,
            order,
            reference,
            diagonal,
        )
        self._splitter, self._finder = LineSplitter(), BoardFinder()
        self._messages, self._headings = Messages(self.evidence), HeadingLog()
        self._opening = b""
        self._first: list[str] = []  # the board on which no step has been seen yet
        self._legend: Legend | None = None
        self._boards: tuple[BoardFollower, ChangeReader] | None = None
        self._numbering: Numbering | None = None  # of a run that is given as positions
        self._complaint: LabirintoError | None = None  # about a board that was of no use
        self._moves = self._lines = self._stray_step_lines = 0
        self._characters_at_move = self._board_characters = 0

    @property
    def claim(self) -> str | None:
        return self._messages.claim

    @property
    def walls_checked(self) -> bool:
        return not self.wall_note()

    def wall_note(self) -> str:
        """Why the output could not have shown a wall being crossed, if it could not."""
        if self.evidence.has_calls_on_walls:
            return notes.on_calls_on_walls()
        # A mark hides what was under it. Many programs first print after their first mark.
        may_hide = self.evidence.first_board_steps > (self._moves > 1)
        return notes.on_walls() if may_hide and not self._given else ""

    @property
    def is_flooded(self) -> bool:
        """Whether it has gone on for far too long with no step, as an endless loop would.

        A walker that goes back over its own marks prints the same board each time.
        """
        boards = self._board_characters * (4 + 4 * self._moves) + 4 * self._finder.characters
        return self._splitter.characters - self._characters_at_move > CHATTER + boards

    def feed(self, chunk: bytes) -> Iterator[Move]:
        if len(self._opening) < SIGNATURE_LENGTH:
            self._opening += chunk[:SIGNATURE_LENGTH]
            refuse_by_signature(self._opening)
        for line in self._splitter.feed(chunk):
            yield from self._read(line)

    def pause(self, seconds: float) -> Iterator[Move]:
        """The program is silent, so a first board that looks whole need not wait for more."""
        if self._boards is None and not self.has_step_lines:
            yield from self._take_block(self._finder.peek(is_overdue=seconds > OVERDUE))
            if self._boards:
                self._finder = BoardFinder()

    def finish(self) -> Iterator[Move]:
        """The input has ended. Raises if it held no run."""
        for line in self._splitter.finish():
            yield from self._read(line)
        if not self.is_over and not self.has_step_lines:
            yield from self._take_block(self._finder.flush())
        messages = self._messages
        if not self._moves and not self._complaint:
            yield from self._take_headings()
        if not self._moves and not self._complaint and len(messages.positions.pairs) > 1:
            yield from self._take_positions()
        if self._moves:
            return
        if self._boards and not self._complaint and (messages.claim or messages.crash):
            return
        if self._stray_step_lines or (messages.has_trace_verdict and not self.maze):
            raise self._complaint or _needs_maze()
        if messages.has_trace_verdict and not self._complaint:
            self.has_step_lines = self.evidence.is_exact = True
        elif self._headings.has_path() and not self._boards and not self._complaint:
            message = _("Moves such as DDRR need their maze: print it first, or give --maze.")
            raise astray() if self.maze else LabirintoError(message)
        elif self._boards and not self._complaint:
            message = _(
                "There is a board but no run: print it again after each move. "
                "If it is a path as ones and zeros, give its maze with --maze."
            )
            raise LabirintoError(message)
        else:
            message = _("No run found: print a board after each move, or lines like “visit 1 2”.")
            raise self._complaint or LabirintoError(message)

    def judge(self) -> Judge:
        """A judge for this run, once its first move has come or it has ended."""
        assert self.maze
        maze, named = self.maze, self._messages.solver
        if named and not self._reference and sorted(named[1]) == sorted(LESSON_ORDER):
            maze = maze.variant(order=named[1])
        return Judge(
            maze, self._solver(), sees_every_step=self.has_step_lines, diagonal=self._diagonal
        )

    def conclude(self, judge: Judge) -> None:
        """Give the judge the program's claim. Raises `CannotTell` if its finding is in doubt."""
        judge.finish(self.claim, self._messages.crash)
        if doubt := doubt_about(judge, self.claim, self.evidence):
            message = _("I cannot tell whether this run is right.")
            raise CannotTell(" ".join(filter(None, (message, doubt, self.reading()))))

    def reading(self) -> str:
        """How the output was read, for the user to correct."""
        parts = [self._legend and notes.on_board(self._legend)]
        return " ".join(
            filter(None, [*parts, self._numbering and notes.on_positions(self._numbering)])
        )

    def _solver(self) -> Solver | None:
        named = self._messages.solver
        return self._reference or (SOLVERS.get(named[0]) if named else None)

    def _read(self, line: str) -> Iterator[Move]:
        self._lines += 1
        if self.is_over:
            return
        if not self._moves:
            self._headings.feed(line)
        step = _STEP.search(line[-LONGEST_SENTENCE:]) if line.rstrip(" )")[-1:].isdigit() else None
        if not self.has_step_lines:
            rows = ["(step)"] if step else rows_in(line)  # which ends a board, and is no row
            for row in rows:
                rest = yield from self._read_as_row(bare := unbracket(row))
                line = line if rest == bare else rest
        if step and (self.has_step_lines or not self._moves):
            yield from self._take_step((KINDS[step[1].lower()], int(step[2]), int(step[3])))
        elif self.has_step_lines and _BROKEN_STEP.match(line):
            message = _("Line {number} is not a step; write it like “visit 1 2”.")
            raise LabirintoError(message.format(number=self._lines))
        elif line and not self.is_over:
            self._messages.take(line)

    def _read_as_row(self, line: str) -> Generator[Move, None, str]:
        """Returns what is left of the line as a message."""
        followed = self._boards
        yield from self._take_block(self._finder.feed(line))
        if self._boards is None or self.is_over:
            return line
        if self._boards is not followed and self._finder.took_last_line:
            return ""
        message, board = self._boards[0].feed(line)
        if self._boards[0].has_lost_rows and self.evidence.steps_at_loss is None:
            self.evidence.steps_at_loss = self._messages.steps
        if board:
            self._finder = BoardFinder()
            yield from self._take_later(board)
        return message

    def _take_block(self, block: list[str] | None) -> Iterator[Move]:
        """Start on the first board, or on another maze if the run has not begun."""
        if not block:
            return
        # The follower has not had the newest line yet.
        unseen = self._finder.took_last_line and bool(self._moves)
        if self._boards and self._boards[0].rows_so_far + unseen >= len(block):
            return
        lines = first_board(block)
        layout = layout_of(lines)
        if layout.width < NARROWEST:
            return
        first = board = [layout.tiles(line) for line in lines]
        if not self._moves:
            clean = self._first or (board_text(self._given).splitlines() if self._given else [])
            if drawn := drawn_on(clean, board):
                first, board = clean, drawn
            elif is_same_maze(self._first, board) and not only_adds_ends(self._first, board):
                first = self._first
            self._first = self._first if self._boards else first
        try:
            legend = self._read_legend(first, None if first is board else board)
        except LabirintoError as error:
            self._complaint = error
            return
        if self._moves:
            self.is_over = self.evidence.has_another_maze = True
            return
        self._first = first
        follower = BoardFollower(lines, layout, legend.walls, legend.floor)
        self._board_characters, is_another = sum(map(len, lines)), self._boards is not None
        yield from self._begin(legend, follower, first)
        if first is not board:
            yield from self._take_changes(board)
        elif is_another and not self._moves:
            self._messages.claim = None  # that was about the maze before
        for line in block[len(lines) :]:
            if second := follower.feed(line)[1]:
                yield from self._take_later(second)

    def _take_later(self, board: list[str]) -> Iterator[Move]:
        assert self._boards
        if not self._moves and board != self._first:
            board = drawn_on(self._first, board) or board
            if only_adds_ends(self._first, board):
                self._first = board
            try:
                legend = self._read_legend(self._first, board)
            except LabirintoError as error:
                self._complaint = error
                return
            self._boards[0].walls, self._boards[0].floor = legend.walls, legend.floor
            yield from self._begin(legend, self._boards[0], self._first)
        yield from self._take_changes(board)

    def _read_legend(self, board: list[str], later: list[str] | None) -> Legend:
        legend = read_legend(board, self._hints, self._messages.announced, self._given, later)
        return (
            legend if self._given else legend._replace(maze=legend.maze.variant(order=self._order))
        )

    def _begin(self, legend: Legend, follower: BoardFollower, first: list[str]) -> Iterator[Move]:
        evidence, solver = self.evidence, self._solver()
        self.maze, self._legend, self._complaint = legend.maze, legend, None
        evidence.ends, evidence.knows_walls = legend.ends, legend.knows_walls
        changes = ChangeReader(legend, evidence, self._diagonal, bool(solver and solver.fills))
        self._boards = follower, changes
        for move in self._take_changes(first):
            evidence.first_board_steps = len(move)
            yield move

    def _take_changes(self, board: list[str]) -> Iterator[Move]:
        assert self.maze and self._boards
        if steps := self._boards[1].steps_to(board):
            yield self._counted([(kind, *self.maze.position(tile)) for kind, tile in steps])

    def _take_headings(self) -> Iterator[Move]:
        if self._legend:
            self._headings.forget({*self._legend.walls, self._legend.floor})
        if self.maze and (walk := self._headings.walk(self.maze, self.evidence.ends.may_turn)):
            yield self._counted([(VISIT, *position) for position in walk])

    def _take_positions(self) -> Iterator[Move]:
        if not self.maze:
            raise LabirintoError(_("Positions need their maze: print it first, or give --maze."))
        maze, may_turn = self.maze, self.evidence.ends.may_turn
        walk = self._messages.positions.walk(with_diagonals(maze, self._diagonal), may_turn)
        if walk.is_turned:
            maze.start, maze.goal = maze.goal, maze.start
        self._numbering, self.evidence.knows_positions = walk.numbering, walk.is_sure
        self.evidence.has_calls_on_walls = not walk.is_whole
        if len(set(walk.positions)) == len(self.maze.tiles) - self.maze.tiles.count(WALL):
            self.evidence.first_board_steps = len(walk.positions)  # that board may be just the path
        if walk.positions:
            newest, (row, column) = [*dict.fromkeys(walk.positions)][-1], maze.position(maze.goal)
            is_away = abs(newest[0] - row) + abs(newest[1] - column) > 1
            self.evidence.ends_elsewhere = is_away and walk.positions[-1] != (row, column)
            yield self._counted([(VISIT, *position) for position in walk.positions])

    def _take_step(self, mark: Mark) -> Iterator[Move]:
        if self.maze:
            self.has_step_lines, self.evidence.is_exact = True, self._given is not None
            yield self._counted([mark])
        else:
            self._stray_step_lines += 1
            if self._stray_step_lines > STEP_LINES_WITHOUT_MAZE:
                raise _needs_maze()

    def _counted(self, move: Move) -> Move:
        assert self.maze
        row, column = self.maze.position(self.maze.goal)
        is_at_goal = any(abs(mark[1] - row) + abs(mark[2] - column) <= 1 for mark in move)
        self._messages.count_move(len(move), is_at_goal)
        self._moves, self._characters_at_move = self._moves + 1, self._splitter.characters
        return move


def _needs_maze() -> LabirintoError:
    message = _("Step lines need their maze: “check FILE --maze MAZE” or “watch MAZE --run FILE”.")
    return LabirintoError(message)
