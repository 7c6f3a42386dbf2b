"""A recording as text: the board, the verdict, the line and the calls that led to it."""

from game.i18n import _, number
from game.maze.grid import FLOOR, MUD, WALL
from game.maze.steps import DEAD, FRONTIER, VISIT
from game.students.tracing import sentences
from game.students.tracing.recording import Recording

MOST_ROWS, MOST_COLUMNS, MOST_CALLS = 41, 71, 6


def report(recording: Recording) -> str:
    """A doubt is left out, since it goes to standard error."""
    parts = [_board(recording)]
    if not recording.doubt:
        parts.append(sentences.verdict(recording))
    if recording.mistake:
        parts += [_excerpt(recording), _calls(recording)]
    text = "\n\n".join(filter(None, [*parts, "\n".join(recording.notes)]))
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def _board(recording: Recording) -> str:
    maze, at = recording.maze, recording.mistake and recording.mistake.at
    symbols = {FLOOR: " ", WALL: "#", MUD: "~", VISIT: ".", DEAD: "x", FRONTIER: "o"}
    marks = {tile: kind for kind, tile in recording.steps}
    if recording.path:
        marks = {tile: DEAD if kind == VISIT else kind for tile, kind in marks.items()}
        marks |= dict.fromkeys(recording.path, VISIT)
    special = {maze.start: "I", maze.goal: "D"}
    if at and maze.contains(*at):
        special[maze.tile(*at)] = "!"
    centre = at or maze.position(recording.steps[-1][1] if recording.steps else maze.start)
    rows = _around(centre[0], maze.height, MOST_ROWS)
    columns = _around(centre[1], maze.width, MOST_COLUMNS)
    lines = []
    for row in rows:
        tiles = (maze.tile(row, column) for column in columns)
        drawn = "".join(special.get(x) or symbols[marks.get(x) or maze.tiles[x]] for x in tiles)
        lines.append(f"{row:>{len(str(rows[-1]))}} {drawn}" + (" <" if at and row == at[0] else ""))
    return "\n".join(lines)


def _around(centre: int, size: int, most: int) -> range:
    first = max(0, min(centre - most // 2, size - most))
    return range(first, min(size, first + most))


def _excerpt(recording: Recording) -> str:
    file, lit = recording.moments.lines[recording.last_moment]
    lines = recording.sources[file].expandtabs(4).split("\n")
    return "\n".join(
        f"{'>' if n == lit else ' '} {n:>4}  {lines[n - 1][:160]}".rstrip()
        for n in range(max(1, lit - 2), min(len(lines), lit + 1) + 1)
    )


def _calls(recording: Recording) -> str:
    calls = recording.moments.stack(recording.last_moment, MOST_CALLS)
    if not calls:
        return ""
    lines = [_("Open calls, the newest first:"), *(f"  {str(call)[:160]}" for call in calls)]
    if more := calls[0].depth - len(calls):
        lines.append("  " + _("and {count} more").format(count=number(more)))
    return "\n".join(lines)
