from datetime import date

import pytest

from game.arcade.first.layout import lay_out
from game.arcade.first.stages import STAGES
from game.arcade.setup import custom_setup, daily_setup, stage_setup
from game.arcade.stage import HIGHEST_STAGE
from game.arcade.structure import unreachable
from game.errors import LabirintoError
from game.maze.grid import MUD, WALL
from game.maze.items import HUNTERS
from tests.arenas import level
from tests.boards import fewest_moves


def _cut_off(maze, blocked):
    """How many open tiles cannot be reached from the exit once `blocked` is wall."""
    seen, untried = {maze.goal, blocked}, [maze.goal]
    while untried:
        fresh = set(maze.exits(untried.pop())) - seen
        seen |= fresh
        untried += fresh
    return len(maze.tiles) - maze.tiles.count(WALL) - len(seen)


@pytest.mark.parametrize("number", [*range(1, 35), HIGHEST_STAGE])
def test_a_stage_is_fair_and_has_what_its_table_says(number):
    layout = lay_out(stage_setup(number, 77 + number, rules=1))
    maze, plan = layout.maze, layout.stage
    names = list(maze.items.values())
    expected = ["gem"] * plan.gems + ["key", "door"] * plan.doors + [*plan.hunters, *plan.powers]
    assert sorted(names) == sorted(expected)
    assert (len(layout.portals), len(layout.shifters)) == (plan.portals, plan.shifters)
    assert (MUD in maze.tiles) == bool(plan.mud)
    assert maze.width <= 41 and maze.height <= 25
    assert unreachable(maze) == []
    assert layout.par < plan.seconds * 60
    for tile, name in maze.items.items():
        assert name not in HUNTERS or fewest_moves(maze.variant(goal=tile)) >= 12
    # Blocking any one passage cuts off a vault's single tile at most: there is no blind alley.
    passages = [
        maze.tile(row, column)
        for row in range(1, maze.height - 1)
        for column in range(1 + row % 2, maze.width - 1, 2)
    ]
    assert max(_cut_off(maze, tile) for tile in passages if maze.tiles[tile] != WALL) <= 1


def test_a_seed_keeps_its_layout_and_others_differ():
    tiles = [
        bytes(lay_out(stage_setup(9, seed, rules=1)).maze.tiles) for seed in (1, 1, 2, 2**64 - 1)
    ]
    assert tiles[0] == tiles[1]
    assert len(set(tiles)) == 3


def test_each_hunter_is_introduced_alone():
    for kind in HUNTERS:
        assert next(stage for stage in STAGES if kind in stage.hunters).hunters == (kind,)


def test_the_daily_level_depends_on_the_date_alone():
    assert daily_setup(date(2027, 3, 9), rules=1) == daily_setup(date(2027, 3, 9), rules=1)
    assert daily_setup(date(2027, 3, 9), rules=1).key == "daily-20270309"
    assert len({daily_setup(date(2027, 3, day), rules=1).stage for day in range(1, 29)}) > 8


@pytest.mark.parametrize(
    ("row", "columns"),
    [
        ("I . D", []),
        ("I #.D", [3, 4]),
        ("I |kD", [3, 4]),
        ("Ik| D", []),
        ("Ik||D", [4]),
        ("Ikk||D", []),
        (".|Ik|k D", []),  # only if the first key goes to the right-hand door
        ("D k|kI|.", []),
        ("D.|kI|.", [6]),
        ("k#I D", [0]),
    ],
)
def test_the_structural_test_names_what_is_out_of_reach(row, columns):
    maze = level(row)
    assert [maze.position(tile)[1] for tile in unreachable(maze)] == columns


def test_the_structural_test_ends_on_a_level_full_of_doors():
    maze = level("I" + "k" * 15, "|#" * 8, *[".|" * 8, "|#" * 8] * 6, "#" * 15 + "D")
    assert maze.goal in unreachable(maze)


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        (["I" + " " * 100 + "D"], "at most 101x101"),
        (["I  "], "start and the exit"),
        (["I" + "G" * 21 + "D"], "at most 20 hunters"),
    ],
)
def test_a_level_that_cannot_be_played_is_refused(rows, complaint):
    with pytest.raises(LabirintoError, match=complaint):
        custom_setup(level(*rows))
