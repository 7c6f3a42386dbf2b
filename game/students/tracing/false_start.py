"""A search that crashes, or sticks, before it has gone far enough to be told by its steps."""

from game.maze.grid import Position
from game.students.tracing import grids, sentences
from game.students.tracing.board import cells_of, read_board
from game.students.tracing.ending import Finding
from game.students.tracing.failures import Failure, repeat_length
from game.students.tracing.geometry import around, numbers_in
from game.students.tracing.goals import find_goals
from game.students.tracing.grids import NOTHING, Rows, cell_at
from game.students.tracing.recording import Call, Mistake
from game.students.tracing.search import MOST_KINDS_OF_CELL, Search
from game.students.tracing.searches import Rules
from game.students.tracing.steps import Steps
from game.students.tracing.trace import Episode, Trace
from game.students.tracing.walk import GUESS, Move, Walk

SMALLEST = 3  # columns, of which a table of directions has two


def false_start(
    trace: Trace, failure: Failure | None, rules: Rules
) -> tuple[Finding, Failure] | None:
    """None unless there was a maze, and it went wrong where a search would be."""
    if not failure or not len(trace.moments):
        return None
    mistake = _stuck(trace) if failure.doubt == sentences.on_too_long() else failure.mistake
    if not mistake:
        return None
    stack = trace.moments.stack(mistake.moment)
    cycles = trace.places.cycles()
    root = next((call for call in reversed(stack) if call.function in cycles), None)
    maze = _maze(trace)
    if not maze or not _is_searching(trace, mistake.moment, stack, root):
        return None
    grid, rows = maze
    began = root.began if root else mistake.moment
    search = Search(
        Episode([], frozenset(), root, began, None, 0, []), [], rows, grid, {}, False, False
    )
    start = rules.hints.start or _start(rows, root, mistake.at)
    walk = Walk([Move(GUESS, start, began)], [start])
    board = read_board(search, walk, rules.hints.wall)
    goals, steps = find_goals(search, walk, board, trace), Steps(reached={start: began})
    return Finding(search, walk, board, goals, steps), Failure(mistake.moment, mistake)


def _stuck(trace: Trace) -> Mistake | None:
    """It reads the same few cells for ever, or calls itself with the same arguments."""
    moments = trace.moments
    stack = moments.stack(len(moments) - 1)[::-1]
    calls = [(call.function, *call.values) for call in stack]
    if trace.stopped == "depth" and len(set(calls)) < len(calls) / 100 and trace.episodes:
        again = next(call for n, call in enumerate(stack) if calls[n] in calls[:n])
        return Mistake("endless", again.began - 1, sentences.on_endless_calls(None))
    running = next((episode for episode in trace.episodes if episode.ended is None), None)
    events = [event for event in running.events if event.grid] if running else []
    period = repeat_length(moments.lines[-3000:])
    if not period or len(events) < 1000 or not repeat_length([x[3:7] for x in events[-1000:]]):
        return None
    if edge := next((event for event in trace.off_edge if min(event.at) < 0), None):
        return Mistake("crash", edge.moment, sentences.on_off_edge(edge.at, "python"), edge.at)
    return Mistake("endless", events[0].moment + 3 * period, sentences.on_endless_loop())


def _maze(trace: Trace) -> tuple[int, Rows] | None:
    """The first grid that holds a few kinds of cell."""
    for number, grid in trace.grids.items():
        rows, boxes = grid.before((grid.shown_at or 0) + 1)
        rows = grids.in_use(rows, boxes, [(1, 1)]) if rows else []
        kinds = {cell for row in rows for cell in row} - {NOTHING}
        is_plain = not any(cell == "?" or "|" in cell for cell in kinds)
        if (
            is_plain
            and 2 <= len(kinds) <= MOST_KINDS_OF_CELL
            and len(rows[0]) >= SMALLEST <= len(rows) + (len(kinds) > 3)
        ):
            return number, rows
    return None


def _is_searching(trace: Trace, moment: int, stack: list[Call], root: Call | None) -> bool:
    """In a recursion or a `while`, rather than in a loop that reads, fills or prints the board."""
    line = trace.moments.lines[moment]
    loops = [loop for place in trace.places.all if place.line == line for loop in place.loops]
    if any(loop.kind == "sweep" or loop.reads_input for loop in loops):
        return False
    origins = {call.called_from for call in stack}
    loops += [loop for place in trace.places.all if place.line in origins for loop in place.loops]
    return bool(root) or any(loop.kind == "while" and not loop.reads_input for loop in loops)


def _start(rows: Rows, root: Call | None, off_edge: Position | None) -> Position:
    numbers = numbers_in("\t".join(root.values)) if root else []
    given = [(numbers[0], numbers[1])] if len(numbers) > 1 else []
    tiles = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]
    lettered = [at for at in tiles if cell_at(rows, at) in cells_of("IS")]
    likely = [*given, *lettered, *(around(off_edge) if off_edge else ()), *tiles]
    return next(at for at in likely if cell_at(rows, at))
