import pytest

from game.puzzles.drawing import read_drawing
from game.puzzles.rooms import ROOMS, open_rooms, stars
from game.puzzles.rules import Room
from tests.puzzles.promises import proved_par
from tests.puzzles.reference import Puzzle
from tests.puzzles.retired import RETIRED
from tests.puzzles.tricks import signature


def number_of(entry):
    return entry.number


@pytest.mark.parametrize("entry", ROOMS, ids=number_of)
def test_par_is_proved_and_everything_in_the_room_matters(entry):
    least = {1: 4, 10: 8, 20: 12, 40: 30}
    assert proved_par(entry.room()) >= least[max(n for n in least if n <= entry.number)]


@pytest.mark.parametrize("entry", ROOMS[9:], ids=number_of)
def test_a_bot_that_looks_one_move_ahead_seldom_wins(entry):
    puzzle = Puzzle(entry.drawing)
    assert max(puzzle.bot_wins(wander, tries=150) for wander in (0.1, 0.3)) < 0.05


def test_that_bot_does_win_where_no_thought_is_needed():
    assert Puzzle("########\n#a I k+D\n########").bot_wins(0.1) > 0.5


def test_a_chapter_brings_in_its_hunter_alone_and_uses_no_later_one():
    assert [entry.number for entry in ROOMS] == list(range(1, 41))
    met = set()
    for first in range(0, 40, 8):
        chapter = ROOMS[first : first + 8]
        casts = [[hunter.kind for hunter in entry.room().start.hunters] for entry in chapter]
        assert casts[0] == [chapter[0].hunter]
        assert not met or any(met & set(cast) for cast in casts[4:])
        met.add(chapter[0].hunter)
        assert all(chapter[0].hunter in cast and met >= set(cast) for cast in casts)
    assert len(met) == 5
    for field in ("name", "line", "drawing"):
        assert len({getattr(entry, field) for entry in ROOMS}) == 40


def test_every_room_but_the_first_keeps_a_clue_of_its_own_out_of_its_line():
    clues = {entry.clue for entry in ROOMS[1:]}
    assert len(clues) == 39
    assert not any(clue in entry.line for clue in clues for entry in ROOMS)


def test_no_two_rooms_have_the_same_signature():
    first_with = {}
    for entry in ROOMS:
        assert first_with.setdefault(signature(entry.room()), entry.number) == entry.number


def test_two_drawings_of_one_trick_do_have_the_same_signature():
    one, other = (signature(Room(read_drawing(RETIRED[number]))) for number in (10, 13))
    assert one == other  # both are only a matter of timing a patrol


def test_three_unsolved_rooms_are_always_open():
    assert open_rooms(set()) == [1, 2, 3]
    assert open_rooms({1, 3, 4}) == [1, 2, 3, 4, 5, 6]
    assert open_rooms({40, 99}) == [1, 2, 3, 40]
    assert open_rooms(range(1, 40)) == list(range(1, 41))


def test_stars_go_by_par():
    assert [stars(moves, 10) for moves in (10, 11, 15, 16, 500)] == [3, 2, 2, 1, 1]
