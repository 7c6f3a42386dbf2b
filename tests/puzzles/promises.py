"""What every puzzle promises, checked by the independent rules."""

from game.puzzles.drawing import draw
from game.puzzles.solving import finish, shortest
from tests.puzzles.reference import WON, Puzzle


def proved_par(room):
    puzzle = Puzzle(draw(room, room.start))
    moves, state = finish(shortest(room, room.start)).moves, puzzle.start
    for move in moves:
        state = puzzle.after(state, move)
    assert state == WON
    assert len(moves) == puzzle.par() > puzzle.plain_route()
    for thing in puzzle.where("gwbta~ko+"):
        assert puzzle.without(thing).par() != len(moves), thing
    return len(moves)
