import pytest

from game.puzzles.backtracking import backtrack
from game.puzzles.drawing import read_drawing
from game.puzzles.rooms import ROOMS
from game.puzzles.rules import Room
from game.puzzles.solving import Answer, finish, hint, shortest


def history_of(room, moves):
    history = [room.start]
    for move in moves:
        history.append(room.step(history[-1], move))
    return history


@pytest.mark.parametrize(
    ("moves", "answer"),
    [
        ("", Answer("solved", "LLRRUU")),
        ("LL", Answer("solved", "RRUU")),
        ("LLRRUU", Answer("solved", "")),
        ("U", Answer("solved", "LLRRUU", undo=1)),  # alive, but lost
        ("UW", Answer("solved", "LLRRUU", undo=2)),  # caught
    ],
)
def test_a_hint_is_the_way_on_or_how_far_to_undo(moves, answer):
    room = ROOMS[0].room()
    assert finish(hint(room, history_of(room, moves))) == answer


def test_no_way_and_cannot_tell_are_told_apart():
    hopeless, large = Room(read_drawing("#I  a D#")), ROOMS[-1].room()
    for search in (shortest, backtrack):
        assert finish(search(hopeless, hopeless.start)) == Answer("impossible")
        assert finish(search(large, large.start, 20)) == Answer("unknown")


@pytest.mark.parametrize("entry", ROOMS, ids=lambda entry: entry.number)
def test_backtracking_makes_or_undoes_one_move_a_step_and_soon_wins(entry):
    room = entry.room()
    attempts, stack = list(backtrack(room, room.start)), ""
    for attempt in attempts:
        if attempt.kind == "undo":
            assert stack == attempt.stack + attempt.move
        else:
            assert attempt.stack == stack + attempt.move
            assert attempt.state.outcome == {"try": "playing"}.get(attempt.kind, attempt.kind)
        stack = attempt.stack
        assert attempt.state == history_of(room, stack)[-1]
    assert attempts[-1].kind == "won"
    assert len(attempts) <= 30 * 60  # half a minute, at a step a frame
