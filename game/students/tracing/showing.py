"""A judged run as the recording that is shown, with notes on how it was read."""

from collections.abc import Sequence

from game.i18n import _, number
from game.maze.grid import Position
from game.maze.steps import DEAD, FOUND, NO_PATH, VISIT
from game.students.judging.sentences import place
from game.students.programs.finding import Program
from game.students.tracing import sentences
from game.students.tracing.answers.checking import Answer
from game.students.tracing.board import Board, maze_of, shown
from game.students.tracing.ending import Ending, Finding
from game.students.tracing.recording import Recording
from game.students.tracing.records import LISTED, UNLISTED
from game.students.tracing.trace import Trace
from game.students.tracing.walk import OVERWRITE


def recording_of(
    program: Program, trace: Trace, findings: Sequence[Finding], finding: Finding, ending: Ending
) -> Recording:
    maze, mistake = maze_of(finding.board, finding.walk.sources[0], ending.goal), ending.mistake
    taken = [step for step in _shown_steps(finding, ending) if maze.contains(*step[1])]
    kept = [step for step in taken if not mistake or step[2] <= mistake.moment]
    recording = Recording(
        program.language,
        {source.name: source.text for source in program.sources},
        trace.moments,
        trace.depth,
        maze,
        [(kind, maze.tile(*at)) for kind, at, _moment in kept],
        [moment for _kind, _at, moment in kept],
        len(taken),
        mistake,
        notes=_notes(trace, findings, finding, ending),
    )
    if not mistake:
        recording.doubt, recording.outcome = ending.doubt, ending.outcome
    if recording.outcome == FOUND and ending.goal:
        path = finding.steps.path_to(ending.goal)
        recording.path = [maze.tile(*at) for at in path if maze.contains(*at)]
    return recording


def _shown_steps(finding: Finding, ending: Ending) -> list[tuple[int, Position, int]]:
    """Calls that return with the news of the goal give no tile up."""
    taken = finding.steps.taken
    if ending.outcome != FOUND:
        return taken
    last = max((moment for kind, _at, moment in taken if kind != DEAD), default=0)
    arrival = finding.goals.noticed.get(ending.goal or (0, 0), 0)
    arrival = max(last, arrival, finding.search.looked.get(ending.goal or (0, 0), 0))
    return [step for step in taken if step[2] <= arrival]


def _notes(
    trace: Trace, findings: Sequence[Finding], finding: Finding, ending: Ending
) -> list[str]:
    board, episode = finding.board, finding.search.episode
    message = _("The search begins in {where}, on a maze of {rows} rows and {columns} columns.")
    notes = [
        message.format(
            where=sentences.where(trace.moments.lines[episode.began]),
            rows=number(len(board.rows)),
            columns=number(len(board.rows[0])),
        )
    ]
    notes.append(_reading(board, finding.walk.sources[0], ending.goal))
    if len(findings) > 1:
        message = _("The program made {count} searches. All were judged, and one is shown.")
        notes.append(message.format(count=number(len(findings))))
    start = finding.walk.sources[0]
    is_seen = bool(finding.walk.calls) or any(
        move.at == start and move.kind == OVERWRITE for move in finding.walk.moves
    )
    is_walled_in = is_seen and board.is_wall(start) and start not in episode.touched_before
    if board.is_sure and is_walled_in and not ending.mistake:
        notes.append(_("It sets out from {start}, which is a wall.").format(start=place(start)))
    if ending.note:
        notes.append(ending.note)
    if board.is_widened:
        notes.append(sentences.on_widening())
    if finding.walk.is_reconstructed:
        notes.append(_("I saw no marks, so the steps are reconstructed from the cells it read."))
    return notes


def recording_of_answer(program: Program, trace: Trace, answer: Answer) -> Recording:
    """With no search to show, the path appears when the program ends."""
    maze, last = maze_of(answer.board, answer.start, answer.goal), len(trace.moments) - 1
    path = [maze.tile(*at) for at in answer.path]
    steps = [(VISIT, tile) for tile in dict.fromkeys(path[1:])]
    sources = {source.name: source.text for source in program.sources}
    recording = Recording(
        program.language,
        sources,
        trace.moments,
        trace.depth,
        maze,
        steps,
        [last] * len(steps),
        len(steps),
    )
    recording.outcome, recording.path = FOUND if path else NO_PATH, path or None
    recording.is_answer_only = True
    recording.notes = [_reading(answer.board, answer.start, answer.goal)]
    return recording


def _reading(board: Board, start: Position, goal: Position | None) -> str:
    message = _("Read as wall: {walls}. Start: {start}. Goal: {goal}.")
    walls = " ".join(map(shown, board.walls[:8])) or "-"
    sets = {LISTED: _("its set of positions"), UNLISTED: _("what is not in its set of positions")}
    walls = sets.get(board.walls[0], walls) if board.walls else walls
    reading = message.format(walls=walls, start=place(start), goal=place(goal) if goal else "?")
    return reading + " " + _("If that is wrong, give --wall, --start or --goal.")
