"""What is said under a run: what the last step did, or how it all ended."""

from game.i18n import _, number
from game.students.tracing import sentences
from game.students.tracing.recording import Recording
from game.students.tracing.tape import LineTape
from game.teaching.explain import explain
from game.ui.feedback import Feedback


def status(tape: LineTape, notes: str = "") -> Feedback:
    if tape.at_end:
        return verdict(tape.recording)
    news = " ".join(filter(None, (_last_step(tape), _coming_back(tape))))
    return Feedback(notes, heading=news) if notes else Feedback(news)


def verdict(recording: Recording) -> Feedback:
    if recording.mistake:
        where = sentences.where(recording.moments.lines[recording.last_moment])
        heading = _("The first mistake: {where}").format(where=where)
        return Feedback(recording.mistake.sentence, "wrong", heading)
    if recording.doubt:
        return Feedback(recording.doubt, "hint", _("I cannot tell whether the program is right."))
    heading = _("Its answer is right") if recording.is_answer_only else _("Your program is right")
    return Feedback(sentences.verdict(recording), "right", heading)


def _last_step(tape: LineTape) -> str:
    if not (step := tape.search.position):
        has_begun = tape.position >= tape.opening and tape.recording.maze.start
        return explain(tape.search) if has_begun else _("The search has not begun.")
    return _("Step {step}: {what}").format(step=number(step), what=explain(tape.search))


def _coming_back(tape: LineTape) -> str:
    callee = tape.moments.calls[tape.position - 1] if tape.position else None
    if not (callee and callee.result and callee.ended == tape.position - 1):
        return ""
    message = _("The call to {function} returned {result}.")
    return message.format(function=callee.function[:26], result=callee.result[:26])
