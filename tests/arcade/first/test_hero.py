import pytest

from game.arcade.events import Happened
from game.maze.grid import FLOOR
from tests.arenas import arena, of_kind, run, until

FORK = (
    "###########",
    "#I        #",
    "##### #####",
    "#####     D",
    "###########",
)
TICKS_TO_FORK = 32  # four tiles at 7.5 a second


def test_it_starts_at_once_and_runs_until_a_wall():
    game = arena(*FORK)
    hero = game.heroes[0]
    run(game, 1, "right")
    assert (hero.position, hero.facing, hero.moving) == ((1, 1.125), "right", True)
    run(game, 100)
    assert (hero.position, hero.moving) == ((1, 9), False)


def test_it_reverses_between_two_tiles():
    game = arena(*FORK)
    run(game, 14, "right")
    run(game, 1, "left")
    assert game.heroes[0].position == (1, 2.625)


@pytest.mark.parametrize(
    ("early", "turns"), [(13, False), (12, True), (5, True), (0, True), (-2, True), (-3, False)]
)
def test_a_turn_may_be_200_ms_early_or_a_little_late(early, turns):
    game = arena(*FORK)
    run(game, TICKS_TO_FORK - early, "right")
    run(game, 100, "down")
    assert game.heroes[0].position == ((3, 5) if turns else (1, 9))


def test_a_held_key_does_not_cancel_a_waiting_turn():
    game = arena(*FORK)
    run(game, TICKS_TO_FORK - 8, "right")
    run(game, 2, "down")
    run(game, 100, "right")
    assert game.heroes[0].position == (3, 5)


def test_mud_takes_three_times_as_long():
    dry, muddy = arena("I    D"), arena("I ~~ D")
    for game in (dry, muddy):
        until(game, Happened.WON, "right")
    assert muddy.tick - dry.tick == 2 * 2 * 8


def test_a_pickaxe_breaks_one_wall():
    game = arena("#########", "#Ip# # D#", "#########")
    run(game, 30, "right")
    events = run(game, 40, "use") + run(game, 40, "use")
    assert [event.tile for event in of_kind(events, Happened.WALL_BROKEN)] == [game.maze.tile(1, 3)]
    assert game.maze.tiles[game.maze.tile(1, 3)] == FLOOR
    assert game.heroes[0].position == (1, 4)


def test_a_pickaxe_is_not_wasted_on_the_outer_wall():
    game = arena("#######", "#Ip# D#", "#######")
    run(game, 30, "right")
    assert of_kind(run(game, 5, "up", "use"), Happened.NOTHING_TO_BREAK)
    assert game.heroes[0].pickaxes == 1


def test_each_key_opens_one_door():
    game = arena("Ik | | D")
    events = run(game, 100, "right")
    assert [event.tile for event in of_kind(events, Happened.DOOR_OPENED)] == [game.maze.tile(0, 3)]
    assert len(of_kind(events, Happened.DOOR_LOCKED)) == 1
    assert (game.heroes[0].position, game.keys) == ((0, 4), 0)


def test_a_portal_leads_to_its_twin_and_shields_the_hero():
    game = arena("  D#I  ", portals=[((0, 0), (0, 6))])
    assert until(game, Happened.PORTAL_OUT, "right").tile == game.maze.tile(0, 0)
    assert game.heroes[0].safe
    until(game, Happened.WON, limit=20)


def test_two_players_have_their_own_keys_and_points():
    game = arena("D .. I . ", players=2)
    until(game, Happened.WON, "right", "left2")
    first, second = game.heroes
    assert game.winner is second
    assert first.position == (0, 8)
    assert first.points == 10
    assert first.points + second.points == game.score
