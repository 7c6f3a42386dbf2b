"""Pages for a class: mazes to solve or searches to trace by hand, then the answer key."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.errors import LabirintoError
from game.formats.export.pdf import BOLD, PAPERS, Area, Paper
from game.formats.export.shapes import verdict
from game.i18n import _, ngettext
from game.maze.grid import MUD, Maze
from game.maze.steps import DEAD, VISIT
from game.solvers.solution import Solution, SolverRun, solve
from game.solvers.table import SOLVERS, Solver
from game.teaching.table import notes_on

LARGEST_MAZE, LARGEST_TRACE = 201, 25  # tiles a side that a pencil can still follow
TRACED_STEPS = 96

_COLUMNS = 6
_GAP = 22.0


class Exercise(NamedTuple):
    number: int
    maze: Maze
    solution: Solution
    steps: list[tuple[int, int]]  # the first visits and dead ends, to be traced

    @property
    def verdict(self) -> str:
        return verdict(self.solution.outcome, self.solution.path)


def check_printable(width: int, height: int, trace: bool) -> None:
    largest = LARGEST_TRACE if trace else LARGEST_MAZE
    if max(width, height) > largest:
        message = _("That maze is too large for this worksheet. Give a --size up to {side}x{side}.")
        raise LabirintoError(message.format(side=largest))


def worksheet_bytes(
    mazes: Sequence[Maze], paper: str = "a4", solver: Solver | None = None, trace: bool = False
) -> bytes:
    """With no `solver`, the key shows the cheapest path, or a trace of backtracking."""
    solver = solver or SOLVERS["backtracking" if trace else "dijkstra"]
    if trace and solver.uses_chance:
        raise LabirintoError(_("Nobody can trace random choices. Choose another --solver."))
    exercises = [
        Exercise(number, maze, solve(maze, solver), _first_steps(maze, solver) if trace else [])
        for number, maze in enumerate(mazes, 1)
    ]
    book = _Book(paper, mud=any(MUD in maze.tiles for maze in mazes))
    if trace:
        book.traces(exercises, solver, key=False)
        book.traces(exercises, solver, key=True)
    else:
        book.mazes(exercises, solver, key=False)
        book.mazes(exercises, solver, key=True)
    return book.paper.finish()


def _first_steps(maze: Maze, solver: Solver) -> list[tuple[int, int]]:
    """One step more than fits on the page, if there are that many."""
    run = SolverRun(maze, solver)
    steps = list(islice((step for step in run.steps if step[0] in (VISIT, DEAD)), TRACED_STEPS + 1))
    run.steps.close()
    return steps


class _Book:
    def __init__(self, paper: str, mud: bool) -> None:
        self.paper, self.mud, self.pages = Paper(_("Mazes"), PAPERS[paper]), mud, 0

    def page(self, title: str, instructions: str, key: bool) -> Area:
        """Begin a page, and return the room that is left on it."""
        paper, page = self.paper, self.paper.area
        if self.pages:
            paper.canvas.showPage()
        self.pages += 1
        y = page.top + 14
        heading = _("Answer key: {title}").format(title=title) if key else title
        paper.write(heading, page.left, y, 18, font=BOLD, room=page.width - 70)
        paper.write("Labirinto", page.right, y, 10, anchor=1, grey=0.35)
        y += 10
        paper.rule(page.left, page.right, y, 1)
        if not key:
            y += 28
            split = page.left + 0.72 * page.width
            self.blank(_("Name"), page.left, split - 14, y)
            self.blank(_("Date"), split, page.right, y)
            y = paper.paragraph(instructions, page.below(y + 10), 10.5)
        paper.legend(page.left, page.bottom, self.mud)
        paper.write(str(self.pages), page.right, page.bottom, 9.5, anchor=1, grey=0.35)
        return Area(page.left, y + 16, page.width, page.bottom - y - 40)

    def blank(self, label: str, left: float, right: float, y: float) -> None:
        self.paper.rule(left + self.paper.write(label, left, y, 10.5) + 6, right, y + 2)

    def caption(self, exercise: Exercise, area: Area, answer: str) -> None:
        y = area.top + 10
        taken = self.paper.write(f"{exercise.number}.", area.left, y, 12, font=BOLD) + 6
        room = area.width - taken - 8 - self.paper.write(answer, area.right, y, 9, anchor=1)
        self.paper.write(exercise.maze.name, area.left + taken, y, 9, grey=0.3, room=room)

    def mazes(self, exercises: list[Exercise], solver: Solver, key: bool) -> None:
        instructions = (
            _("Draw the cheapest path from the start to the goal. A move costs 1, or 3 into mud.")
            if self.mud and solver.guarantee == "lowest cost"  # or the key would be wrong
            else _("Draw a path from the start to the goal, moving up, down, left or right.")
        )
        if any(exercise.solution.path is None for exercise in exercises):
            instructions += " " + _("Some mazes may have no path: if so, write that down.")
        waiting = list(exercises)
        while waiting:
            body = self.page(_("Mazes"), instructions, key)
            for area in _layout(body, waiting[0].maze, len(exercises), 4.5 if key else 10.0):
                if waiting:
                    self.maze(waiting.pop(0), area, key)

    def maze(self, exercise: Exercise, area: Area, key: bool) -> None:
        path = exercise.solution.path if key else None
        answer = exercise.verdict if key else ""
        if path and self.mud:
            answer += ", " + _("cost {cost}").format(cost=exercise.maze.cost(path))
        box = self.paper.maze(exercise.maze, area.below(area.top + 18), path)
        heading = box if box.width > min(area.width, 220) else area
        self.caption(exercise, heading._replace(top=box.top - 18), answer)

    def traces(self, exercises: list[Exercise], solver: Solver, key: bool) -> None:
        for exercise in exercises:
            steps = exercise.steps[:TRACED_STEPS]
            body = self.page(_(solver.title), _instructions(solver, exercise), key)
            self.caption(exercise, body, exercise.verdict if key else "")
            # The number of blanks must not give the answer away.
            rows = TRACED_STEPS // _COLUMNS if len(steps) > 54 else 10
            table = body.below(body.bottom - 26 - (16.5 if rows > 10 else 22) * rows)
            board = Area(body.left + 16, body.top + 32, body.width - 32, table.top - body.top - 44)
            self.board(exercise, board, key)
            self.table(exercise.maze, steps if key else [], table, rows)
            if not key:
                self.blank(_("Moves in the path found, if any"), body.left, body.right, body.bottom)

    def board(self, exercise: Exercise, area: Area, key: bool) -> None:
        paper, maze = self.paper, exercise.maze
        box = paper.maze(maze, area, exercise.solution.path if key else None, squared=True)
        tile = box.width / maze.width
        size = min(9.0, 0.6 * tile)
        for column in range(maze.width):
            paper.write(
                str(column), box.left + (column + 0.5) * tile, box.top - 4, size, anchor=0.5
            )
        for row in range(maze.height):
            paper.write(
                str(row), box.left - 5, box.top + (row + 0.5) * tile + size / 3, size, anchor=1
            )
        seen = {maze.start, maze.goal}
        for number, (_kind, place) in enumerate(exercise.steps[:TRACED_STEPS] if key else (), 1):
            if place not in seen:
                seen.add(place)
                row, column = maze.position(place)
                x, y = box.left + (column + 0.5) * tile, box.top + (row + 0.64) * tile
                paper.write(str(number), x, y, 0.42 * tile, anchor=0.5)

    def table(self, maze: Maze, steps: list[tuple[int, int]], area: Area, rows: int) -> None:
        width, height = area.width / _COLUMNS, (area.height - 26) / rows
        for index in range(rows * _COLUMNS):
            left, y = area.left + index // rows * width, area.top + (index % rows + 1) * height
            self.paper.write(str(index + 1), left + 13, y - 1, 8, anchor=1, grey=0.35)
            self.paper.rule(left + 17, left + width - 8, y + 2, 0.4, 0.55)
            if index < len(steps):
                kind, tile = steps[index]
                text = "{}, {}".format(*maze.position(tile)) + ("  x" if kind == DEAD else "")
                self.paper.write(text, left + 22, y - 1, 10.5)


def _instructions(solver: Solver, exercise: Exercise) -> str:
    parts = [_(solver.about)]
    if (notes := notes_on(solver)) and notes.worksheet_hint:
        parts.append(_(notes.worksheet_hint))
    parts.append(_("Write the row and the column of each tile that it visits, in order."))
    maze, steps = exercise.maze, exercise.steps
    if steps:
        first = "{}, {}".format(*maze.position(steps[0][1]))
        parts.append(_("The first is {position}.").format(position=first))
    if solver.memory == "stack" or any(kind == DEAD for kind, _tile in steps):
        parts.append(_("When it gives a tile up, write that tile again, with an x."))
    if len(steps) > TRACED_STEPS:
        message = ngettext("Stop after {count} step.", "Stop after {count} steps.", TRACED_STEPS)
        parts.append(message.format(count=TRACED_STEPS))
    return " ".join(parts)


def _layout(body: Area, maze: Maze, count: int, smallest_tile: float) -> Iterator[Area]:
    """As many mazes to a page as leave each tile large enough, but no more room than is needed."""
    columns, rows = 1, 1
    for across, down in ((1, 2), (2, 2), (2, 3)):
        width, height = _share(body.width, across), _share(body.height, down) - 18
        if (
            count > columns * rows
            and min(width / maze.width, height / maze.height) >= smallest_tile
        ):
            columns, rows = across, down
    width, height = _share(body.width, columns), _share(body.height, rows)
    for place in range(columns * rows):
        row, column = divmod(place, columns)
        yield Area(
            body.left + column * (width + _GAP), body.top + row * (height + _GAP), width, height
        )


def _share(length: float, parts: int) -> float:
    return (length - _GAP * (parts - 1)) / parts
