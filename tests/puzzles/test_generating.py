import pytest

from game.errors import LabirintoError
from game.puzzles import generating
from game.puzzles.codes import Code, parse_code
from game.puzzles.generating import generate
from game.puzzles.solving import finish
from tests.puzzles.promises import proved_par


@pytest.mark.parametrize("seed", [1000, 2**64 - 1])
@pytest.mark.parametrize(("difficulty", "least"), [(1, 8), (2, 12), (3, 16), (4, 20), (5, 25)])
def test_a_generated_puzzle_keeps_the_promises_of_a_room(difficulty, least, seed):
    room = finish(generate(Code(difficulty, seed)))
    assert proved_par(room) >= least
    assert room.maze.name == f"puzzle-{difficulty}-{seed}"


def test_when_the_work_runs_out_there_is_still_a_sound_puzzle(monkeypatch):
    monkeypatch.setattr(generating, "WORK_FOR_CAST", 5)
    monkeypatch.setattr(generating, "WORK_FOR_PLAIN_CAST", 5)
    monkeypatch.setattr(generating, "WORK_FOR_EXTRA", 5)
    assert len(list(generate(Code(5, 1)))) == 15
    assert proved_par(finish(generate(Code(5, 1)))) >= 25


def test_codes_are_read_in_any_case():
    assert parse_code(" Puzzle-3-007 ") == Code(3, 7)


@pytest.mark.parametrize(
    "text",
    ["puzzle-0-1", "puzzle-6-1", "puzzle-1", "puzzle-1--1", "puzzle-1-٣", f"puzzle-1-{2**64}"],
)
def test_a_bad_code_is_refused(text):
    with pytest.raises(LabirintoError, match="puzzle-DIFFICULTY-SEED"):
        parse_code(text)
