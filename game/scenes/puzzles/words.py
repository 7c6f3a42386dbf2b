"""What the puzzle scenes say."""

from game.i18n import _, ngettext, number
from game.puzzles.hunters import KINDS
from game.puzzles.playing import Puzzle, Visit, catcher
from game.puzzles.rules import WAIT, Turn
from game.puzzles.solving import Answer
from game.ui.feedback import Feedback


def heading(puzzle: Puzzle) -> tuple[str, str]:
    """The two lines of the top bar."""
    if entry := puzzle.entry:
        return _("Room {number}").format(number=entry.number), _(entry.name)
    if code := puzzle.code:
        return _("Random, difficulty {difficulty}").format(difficulty=code.difficulty), str(code)
    return _("Puzzle"), puzzle.room.maze.name


def teaching_line(puzzle: Puzzle) -> str:
    if puzzle.code:
        return _("Keys 1 to 5 make a new puzzle of that difficulty.")
    return _(puzzle.entry.line) if puzzle.entry else ""


def move_name(move: str) -> str:
    return {"U": _("Up"), "D": _("Down"), "L": _("Left"), "R": _("Right"), WAIT: _("Wait")}[move]


def count_of_moves(count: int) -> str:
    # Not a maze's "{count} moves": Portuguese has another word for a move in a game of turns.
    return ngettext("{turns} move", "{turns} moves", count).format(turns=number(count))


def advice(careful: bool, on_pad: bool) -> Feedback:
    if careful:
        how = _("Press a direction once to preview it, and again to move.")
    elif on_pad:
        how = _("The pause menu can preview each move first.")
    else:
        how = _("To preview a move, hold Shift with its arrow, or point at its tile.")
    return Feedback(_("The floor shows what happens if you wait.") + " " + how)


def preview(move: str, turn: Turn | None) -> Feedback:
    title = _("Preview: {move}").format(move=move_name(move))
    if turn is None:
        return Feedback(_("That way is shut."), "hint", title)
    if turn.after.outcome == "caught":
        text = _("{hunter} would catch you.").format(hunter=_(KINDS[catcher(turn)].title))
        return Feedback(text, "wrong", title)
    if turn.after.outcome == "won":
        return Feedback(_("You would reach the exit."), "right", title)
    if len(turn.runs) > len(turn.after.hunters):
        return Feedback(_("Mud costs you a turn, so the hunters would move twice."), "hint", title)
    return Feedback(_("The floor shows their reply. Nothing has moved yet."), "hint", title)


def caught(turn: Turn, undo_key: str) -> Feedback:
    title = _("{hunter} caught you").format(hunter=_(KINDS[catcher(turn)].title))
    how = _("The floor shows how.") if turn.runs else _("You walked into it.")
    undo = _("{key} takes the move back, at no cost.").format(key=undo_key)
    return Feedback(f"{how} {undo}", "wrong", title)


def clue_given(hint_key: str) -> Feedback:
    text = _("{key} again shows the next move, for 2 stars at most.").format(key=hint_key)
    return Feedback(text, "hint", _("A free clue is beside the room"))


def hint(answer: Answer | None, too_far: int) -> Feedback:
    """`too_far` is how many moves there still are to take back."""
    if answer is None:
        return Feedback(_("Looking for the way…"), "hint")
    if answer.verdict != "solved":
        return no_answer(answer)
    if too_far:
        undo = ngettext("Hint: undo {count} move", "Hint: undo {count} moves", too_far)
        text = _("There is no way to win from here.")
        return Feedback(text, "hint", undo.format(count=number(too_far)))
    text = _("From here you can win in {moves}.").format(moves=count_of_moves(len(answer.moves)))
    return Feedback(text, "hint", _("Hint: {move}").format(move=move_name(answer.moves[0])))


def no_answer(answer: Answer) -> Feedback:
    if answer.verdict == "impossible":
        return Feedback(_("There is no way to win this puzzle."), "wrong")
    return Feedback(_("I cannot tell: there are too many positions to try."), "hint")


def won(visit: Visit) -> Feedback:
    moves, par = len(visit.turns), visit.par
    title = ngettext("Won in {count} move.", "Won in {count} moves.", moves)
    if par is None:
        text = _("Par is not known, so there are no stars.")
    elif moves == par:
        text = _("That is par: there is no shorter way.")
    else:
        text = _("It can be done in {moves}.").format(moves=count_of_moves(par))
    return Feedback(text, "right", title.format(count=number(moves)))


def terms(visit: Visit, clue_waits: bool) -> str:
    """How stars are earned here, and what help has done to them."""
    if visit.most_stars == 1:
        return _("The computer searched, so this visit earns one star.")
    if visit.most_stars == 2:
        return _("You took a hint, so this visit earns two stars at most.")
    if (par := visit.par) is None:
        return ""
    par_line = ngettext(
        "3 stars in {par} move, 2 in {more}.", "3 stars in {par} moves, 2 in {more}.", par
    ).format(par=par, more=par * 3 // 2)
    hint_line = _("The first hint is free.") if clue_waits else _("Hint: 2 stars at most.")
    return "\n".join((par_line, hint_line, _("Solve: 1 star.")))
