"""The rules, the rooms and the codes, as published. Never record these again.

Players' stars stand on each room's par, and a code gives the same room for ever.
"""

from hashlib import sha256

import pytest

from game.puzzles.codes import Code
from game.puzzles.drawing import draw, read_drawing
from game.puzzles.generating import generate
from game.puzzles.rooms import ROOMS
from game.puzzles.rules import MOVES, Room
from game.puzzles.solving import finish, shortest
from tests.puzzles.retired import RETIRED, UNTRIMMED

PARS = (
    "6 7 11 9 13 13 14 19 6 10 10 12 11 13 13 18 8 12 12 14 "
    "16 16 16 18 13 14 16 15 16 17 18 22 13 14 17 18 19 20 24 34"
)
SUCCESSORS_PARS = {3: 8, 5: 11, 8: 14, 18: 11, 27: 14, 29: 14}
EVERY_MOVE = "23c8cae7fc34878d"
CURRENT_PARS = (
    "6 6 8 8 11 13 14 14 6 12 10 12 14 13 13 14 8 11 10 14 "
    "17 15 16 18 13 12 14 18 14 15 18 15 13 14 17 16 16 14 18 34"
)
CURRENT_EVERY_MOVE = "204ff45a9d3ac1c6"
TRIMMED = "24f07958643932fd"
CODES = {
    1: "f78e393cd942a0d8",
    2: "6e87ae406a878be7",
    3: "5f3841a96dca3b30",
    4: "2c488990925c6437",
    5: "6b709ba81e8219fa",
}


def digest(texts):
    return sha256("\n".join(texts).encode()).hexdigest()[:16]


def every_move(room):
    states, seen = [room.start], {room.start}
    for state in states:
        for after in filter(None, (room.step(state, move) for move in MOVES)):
            yield draw(room, after) + after.outcome
            if after not in seen:
                seen.add(after)
                states.append(after)


def generated(difficulty):
    rooms = [finish(generate(Code(difficulty, seed))) for seed in range(6)]
    return digest(draw(room, room.start) for room in rooms)


def pinned_rooms():
    return [Room(read_drawing(RETIRED.get(entry.number, entry.drawing))) for entry in ROOMS]


def par(room):
    return len(finish(shortest(room, room.start)).moves)


def test_pars():
    assert " ".join(str(par(room)) for room in pinned_rooms()) == PARS
    assert {number: par(ROOMS[number - 1].room()) for number in SUCCESSORS_PARS} == SUCCESSORS_PARS


def test_every_move_in_every_room():
    assert digest(text for room in pinned_rooms() for text in every_move(room)) == EVERY_MOVE


def test_the_rooms_that_players_get():
    rooms = [entry.room() for entry in ROOMS]
    assert " ".join(str(par(room)) for room in rooms) == CURRENT_PARS
    assert digest(text for n in UNTRIMMED for text in every_move(rooms[n - 1])) == TRIMMED
    for number, rows in UNTRIMMED.items():
        rooms[number - 1] = Room(read_drawing(rows.replace("/", "\n")))
    assert digest(text for room in rooms for text in every_move(room)) == CURRENT_EVERY_MOVE


@pytest.mark.parametrize("difficulty", CODES)
def test_codes(difficulty):
    assert generated(difficulty) == CODES[difficulty]
