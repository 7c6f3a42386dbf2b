import pytest

from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL, Maze
from tests.boards import board


def test_outside_the_rectangle_is_wall():
    room = Maze(3, 2, FLOOR)
    assert [room.position(tile) for tile in room.exits(room.tile(0, 2))] == [(1, 2), (0, 1)]


def test_mud_costs_three_to_enter_and_nothing_to_leave():
    maze = board("~ ~ ")
    assert maze.cost([maze.tile(0, column) for column in range(4)]) == 1 + 3 + 1


def test_a_variant_shares_its_tiles_and_a_copy_does_not():
    maze = board("I D")
    variant, copy = maze.variant(start=maze.goal, order="RLDU"), maze.copy()
    maze.tiles[maze.tile(0, 1)] = WALL
    assert (variant.exits(variant.start), copy.exits(copy.start)) == ([], [maze.tile(0, 1)])
    assert variant.offsets == maze.offsets[::-1]


def test_ragged_rows_are_refused():
    with pytest.raises(ValueError, match="length"):
        Maze.from_rows([b"\0\0", b"\0"])


def test_chance_reaches_both_ends_and_every_order():
    chance, orders = Chance(1), set()
    assert {chance.between(2, 4) for _ in range(100)} == {2, 3, 4}
    for _ in range(100):
        letters = list("abc")
        chance.shuffle(letters)
        orders.add("".join(letters))
    assert len(orders) == 6
