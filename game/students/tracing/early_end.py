"""A run that ends with no search: whether the cause is the program's, its files' or ours."""

import contextlib
import os
import re
from collections import Counter
from collections.abc import Callable

from game.i18n import _
from game.maze.grid import FLOOR, WALL, Maze
from game.students.programs.copying import data_of, line_end_for
from game.students.programs.finding import Program, files_in
from game.students.programs.layout import DATA, project_of
from game.students.programs.locating import missing_in
from game.students.programs.process import Outcome
from game.students.programs.source import decode
from game.students.tracing import sentences
from game.students.tracing.board import SOLID
from game.students.tracing.closer.pictures import Picture, written_pictures
from game.students.tracing.failures import Failure, busiest_line, dies
from game.students.tracing.recording import Line, Recording
from game.students.tracing.search import MOST_KINDS_OF_CELL
from game.students.tracing.sizing import is_sized_wrongly
from game.students.tracing.trace import Trace
from game.students.tracing.watcher import Request, Watcher

_KEYBOARD = re.compile(r"\b(?:scanf(?:_s)?|gets|getchar|_?getche?|cin|stdin|input|JOptionPane)\b")
_SURROUNDINGS = re.compile(
    r"\barg[sv] *\[ *[^\] ]|\bsys\.argv|\bSystem\.in\b|\b(?:argparse|getopt|console|getenv|environ"
    r"|getResource\w*|listFiles|listdir|glob|opendir|raw_input|xrange)\b"
)
_BY_LINES = re.compile(r"\b(?:fgets|f?getc|getline|fread|get)\b|%\d*[c\[]")
_GRAPHS = re.compile(
    r"graph(?!ic)|grafo|adjac[eê]nc|\badj\b|vertex|v[eé]rtices?|edges|aresta", re.I
)
# Errors that no other file or version of the language would cure.
_SLIPS = re.compile(
    r"IndexError|IndexOutOfBounds|NullPointer|NameError|UnboundLocal"
    r"|'(?:list|int|str)' object is not callable|missing \d required positional"
)
_SHORT_LINE = re.compile("StringIndex|string index")  # which may be the fault of its file


def early_crash(
    watcher: Watcher, trace: Trace, outcome: Outcome, failure: Failure | None
) -> Recording | None:
    """If it sized its maze wrongly, or dies over its own before it could miss anything else."""
    program, mistake = watcher.program, failure and failure.mistake
    if not mistake or mistake.kind != "crash" or not len(trace.moments):
        return None
    missing, errors = missing_in(decode(outcome.errors))
    maze = None if missing else _its_maze(program, watcher.request)
    if not maze:
        return None
    if not is_sized_wrongly(program, trace, trace.moments.lines[mistake.moment]):
        is_c = program.language in ("c", "cpp")
        is_slip = not re.search("terminat|ssert", errors) if is_c else _SLIPS.search(errors)
        if not is_slip or _SHORT_LINE.search(errors) or _may_lack_something(program, trace):
            return None
        if not dies(watcher.glance_unwatched(), program.language):
            return None
    sources = {source.name: source.text for source in program.sources}
    recording = Recording(program.language, sources, trace.moments, trace.depth, maze, [], [], 0)
    recording.mistake = mistake
    recording.notes = [_("It crashed before it searched. The maze is the first in its files.")]
    return recording


def harmless_overrun(watcher: Watcher, trace: Trace, failure: Failure | None) -> Line | None:
    """Where C let an index off the edge pass before any search, as when a row keeps its "\\n"."""
    if trace.stopped != "edge" or not (failure and failure.mistake) or watcher.request.pardoned:
        return None
    plain = watcher.glance_unwatched()
    is_harmless = plain.ending == "exit" and not dies(plain, watcher.program.language)
    return trace.moments.lines[failure.moment] if is_harmless else None


def _may_lack_something(program: Program, trace: Trace) -> bool:
    lines = {source.name: source.code.split("\n") for source in program.sources}
    ran = (lines[file][number - 1] for file, number in set(trace.moments.lines))
    if trace.input_ended is not None or any(map(_KEYBOARD.search, ran)):
        return True
    if any(_SURROUNDINGS.search(source.code) for source in program.sources):
        return True
    if line_end_for(program):
        return False
    # Only on Windows does C take the "\r" out of a line.
    reads_lines = any(_BY_LINES.search(source.text) for source in program.sources)
    is_c = program.language in ("c", "cpp")
    return is_c and reads_lines and any(b"\r" in data for data in data_of(program, 4096))


def _its_maze(program: Program, request: Request) -> Maze | None:
    texts = "\n".join(source.name + source.text for source in program.sources)
    if not (re.search(r"(?i)maze|lab[iye]rint", texts) and re.search(r"\w\] *\[", texts)):
        return None
    named = " ".join([*request.arguments, decode(request.given[:2000]), texts])
    for picture in written_pictures(program, request.given + _named_file(program, named), ""):
        if len(picture.counts) <= MOST_KINDS_OF_CELL:
            rows, walls = picture.rows, _walls_of(picture)
            maze = Maze.from_rows(bytes(WALL if x in walls else FLOOR for x in row) for row in rows)
            maze.start = maze.goal = 0
            return maze
    return None


def _named_file(program: Program, named: str) -> bytes:
    """What the first data file that is named there holds."""
    files = {os.path.basename(x): x for x in files_in(project_of(program), 4) if x.endswith(DATA)}
    for name in filter(files.__contains__, re.findall(r"[\w.-]+", named)):
        with contextlib.suppress(OSError), open(files[name], "rb") as file:
            return b"\n" + file.read(200_000)
    return b""


def _walls_of(picture: Picture) -> set[str]:
    """With no search to learn from: the customary symbol, the border, or the second commonest."""
    border = Counter(picture.rows[0] + picture.rows[-1])
    commonest, count = border.most_common(1)[0]
    is_closed = count >= border.total() - 2 and all(
        row[0] == commonest for row in picture.rows[2:-2]
    )
    is_closed &= picture.counts[commonest] < 0.8 * picture.counts.total()  # or it is open ground
    likely = commonest if is_closed else picture.counts.most_common(2)[1][0]
    return picture.counts.keys() & SOLID or {likely}


def why_no_search(
    trace: Trace, outcome: Outcome, failure: Failure | None, unwatched: Callable[[], Outcome]
) -> str:
    missing, errors = missing_in(decode(outcome.errors))
    if trace.ran_dry is not None:
        reason = sentences.on_no_input()
    elif failure and failure.mistake and len(trace.moments):
        line = sentences.where(trace.moments.lines[failure.moment])
        reason = f"{line}: {failure.mistake.sentence}"
    elif failure and failure.doubt == sentences.on_too_long() and len(trace.moments):
        if unwatched().ending == "exit":
            return _with_missing(sentences.on_too_long(), missing)
        return _with_missing(sentences.on_no_end_before_search(busiest_line(trace)), missing)
    else:
        reason = (failure and failure.doubt) or ""
    lines = (trace.moments.output or errors).strip().splitlines()
    if not (reason or missing) and unwatched().output.count(b"\n") > 2 * len(lines) + 8:
        reason = sentences.on_disturbance()
    if reason:
        stopped = _("The program stopped before it searched a maze.")
        return _with_missing(f"{stopped} {reason}", missing)
    text = sentences.on_graph() if _may_search_a_graph(trace) else sentences.on_no_search()
    if 0 < len(lines) <= 3:
        last = "".join(filter(str.isprintable, lines[-1]))[:120]
        text += " " + _("It last printed: {text}").format(text=last)
    return _with_missing(text, missing)


def _may_search_a_graph(trace: Trace) -> bool:
    """Much of what ran speaks of one."""
    counts = Counter(trace.moments.lines[:100_000])
    lines = [line for line in counts if _GRAPHS.search(trace.places.code_at(line))]
    return len(lines) > 1 and max(counts[line] for line in lines) > 3


def _with_missing(text: str, missing: list[str]) -> str:
    """On a line of its own and first, since it is the likely cause of the rest."""
    name = "".join(filter(str.isprintable, missing[0]))[-120:] if missing else ""
    message = _("The program looked for “{file}”, which is not there. Put it beside the source.")
    return f"{message.format(file=name)}\n{text}" if name else text
