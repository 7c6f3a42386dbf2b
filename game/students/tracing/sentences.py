"""What `run` says: of mistakes that only a watched program shows, of doubts, and of its reading."""

from game.i18n import _, ngettext, number
from game.maze.grid import Position
from game.maze.steps import FOUND
from game.students.judging.sentences import place
from game.students.tracing.recording import Line, Recording


def where(line: Line) -> str:
    return _("{file}, line {number}").format(file=line.file, number=line.number)


def verdict(recording: Recording) -> str:
    if mistake := recording.mistake:
        return f"{where(recording.moments.lines[mistake.moment])}: {mistake.sentence}"
    if recording.doubt:
        return _("I cannot tell whether the program is right.") + " " + recording.doubt
    if recording.is_answer_only:
        answer = _("The program is right: there is no path.")
        if recording.outcome == FOUND:
            answer = _("The path that the program gives is right.")
        return answer + " " + _("I could not follow its search, and checked only that answer.")
    steps = recording.step_count
    count = ngettext("No mistake in {count} step.", "No mistake in {count} steps.", steps)
    ending = _("The program is right: there is no path.")
    if recording.outcome == FOUND:
        ending = _("The program reached the goal.")
    return f"{count.format(count=number(steps))} {ending}"


def on_off_edge(at: Position, language: str) -> str:
    message = _("The index {tile} is off the edge of the array. Test the row and the column first.")
    sentence = message.format(tile=place(at))
    if language == "python" and min(at) < 0:
        sentence += " " + _("Python gives no error: it takes a negative index from the other side.")
    elif language in ("c", "cpp"):
        sentence += " " + _("C and C++ may give no error: they use whatever memory lies there.")
    return sentence


def on_crash(error: str, details: str) -> str:
    if error in ("StackOverflowError", "RecursionError"):
        message = _(
            "The program ran out of stack ({error}), although it was still reaching new tiles. "
            "A maze this large needs a larger stack, or a loop."
        )
        return message.format(error=error)
    return _("The program crashed here ({error}).").format(error=_printable(error + details))


def on_endless_calls(at: Position | None) -> str:
    advice = _("Mark a tile before you search on from it, and never enter a marked tile.")
    if at is None:
        return (
            _("This recursion never ends: it keeps calling itself and gets nowhere.") + " " + advice
        )
    message = _("This recursion never ends: it comes back to {tile}, whose call is still open.")
    return message.format(tile=place(at)) + " " + advice


def on_endless_loop() -> str:
    return _(
        "This loop never ends: it goes over the same tiles again and again. "
        "Mark the tiles that you have tried, and stop when none is left."
    )


def on_stopping_short(goal: Position) -> str:
    message = _(
        "The search ends without reaching the goal at {tile}, but there is a path. "
        "When a tile leads nowhere, go back and try the other directions."
    )
    return message.format(tile=place(goal))


def on_silence() -> str:
    return _("It reached the goal, searched on, and never showed that it had found it.")


def on_no_goal() -> str:
    return _("I could not make out where its goal is. Give --goal ROW,COLUMN.")


def on_goal_in_wall(goal: Position) -> str:
    return _("It ends at {tile}, which seems to be a wall.").format(tile=place(goal))


def on_unclear_walls() -> str:
    return _("I could not make out which cells are walls. Give --wall with their symbols.")


def on_thin_walls() -> str:
    return _("Its walls seem to lie between the cells, and I could not make out where.")


def on_widening() -> str:
    return _(
        "Its walls lie between the cells, so each is shown as a tile: "
        "cell (r, c) is tile (2r+1, 2c+1)."
    )


def on_leaps() -> str:
    return _("It does not move from a tile to its neighbour, and may be meant not to.")


def on_unclear_words() -> str:
    return _("I could not make out whether it says that there is a path.")


def on_missing_return() -> str:
    return _("Its search function can end with no return, so its answer depends on the compiler.")


def on_no_input() -> str:
    return _(
        "It wanted more input than there was. "
        "Put what you would type in a file, and give --input FILE. In the window, press T."
    )


def on_threads() -> str:
    return _("It uses several threads, and I can follow only one.")


def on_too_long() -> str:
    return _("It ran for longer than I can follow. Try a smaller maze.")


def on_part_watched() -> str:
    return _(
        "It ran for longer than I can follow, so only these steps were checked. "
        "Left to finish unwatched, it gave the right answer."
    )


def on_special_cell() -> str:
    return _("The only way leads over a special cell, which may have rules of its own.")


def on_listing() -> str:
    return _(
        "It found the goal and went on to try every other path, for longer than I can follow. "
        "Only these steps were checked."
    )


def on_no_end_before_search(line: Line) -> str:
    message = _(
        "I saw no search of a maze. The program was still going round at {where} "
        "when I stopped it: see whether that can ever end."
    )
    return message.format(where=where(line))


def on_pardon(line: Line) -> str:
    message = _(
        "Before the search, an index went off the edge of an array at {where}. "
        "It did no harm this time, but mend it."
    )
    return message.format(where=where(line))


def on_breaking() -> str:
    return _("It goes through a wall, and seems to be allowed to break some.")


def on_budget() -> str:
    return _("It gives up where there is a path, and seems to have a limit on its moves.")


def on_obstacle(error: str) -> str:
    message = _("It stopped for want of a file, a library, a window or the right input ({error}).")
    return message.format(error=_printable(error))


def on_crash_when_watched() -> str:
    return _(
        "It crashes only when it is watched, which often means a variable with no first value, "
        "or an array that is too small."
    )


def on_disturbance() -> str:
    return _(
        "It behaves differently when I watch it. That is a fault of Labirinto, "
        "and says nothing against the program."
    )


def on_no_search() -> str:
    return _(
        "I found no search of a maze in this run. "
        "I look for a recursion or a loop that goes from cell to cell of a grid, "
        "as in maze[row][column]."
    )


def on_graph() -> str:
    return _(
        "Its maze seems to be a graph of rooms with numbers or names, "
        "and I could not lay them out on a grid. With no grid, I have no walls to check it against."
    )


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
