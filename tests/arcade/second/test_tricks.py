"""Each trick lands when it is done, and not when the hero merely gets away."""

import pytest

from game.arcade.events import Happened
from game.arcade.second.hunters.planner import WIND_UP, Phase
from game.arcade.second.tricks import STUN_TICKS
from game.maze.steps import DEAD, FRONTIER
from tests.arenas import arena, of_kind, run, until
from tests.boards import fewest_moves

LANE = (
    "###############",
    "#F           I#",
    "############# #",
    "#D#           #",
    "###############",
)
RING = (
    "###########################",
    "#I                        #",
    "# ############# ######### #",
    "#              A         .#",
    "#########################D#",
)
POCKET = (
    "############",
    "#          #",
    "# ####### ##",
    "#  G    #I##",
    "# ####### ##",
    "#         D#",
    "############",
)
ALCOVES = (
    "##########",
    "#I     B##",
    "#### #####",
    "#### ###D#",
    "##########",
)
ISLAND = (
    "###########",
    "#W     I  #",
    "####### # #",
    "#D#####   #",
    "###########",
)


def second(*rows, **more):
    return arena(*rows, rules=2, **more)


def wait_for(game, test, limit=900):
    while not test():
        assert game.tick < limit and not game.deaths
        game.step()


def test_a_hunter_stands_while_it_thinks_then_warns_then_keeps_to_its_route():
    game = second(*LANE)
    (hunter,) = game.hunters
    until(game, Happened.HUNTER_THINKS)
    began = game.tick
    run(game, 15)
    assert FRONTIER in hunter.marks and not hunter.marks[game.maze.start]
    until(game, Happened.HUNTER_COMMITS)
    route = list(hunter.plan)
    assert game.tick - began >= 30
    assert len(route) == fewest_moves(game.board.variant(hunter.home, game.maze.start))
    run(game, WIND_UP, "down")
    assert (hunter.tile, hunter.along) == (hunter.home, 0)
    walked = []
    while hunter.phase is Phase.RUNNING:
        game.step()
        walked += [hunter.tile] if hunter.tile not in (*walked, hunter.home) else []
    assert walked == route


@pytest.mark.parametrize(("nerve", "tricks"), [(4, ("crash",)), (9, ())])
def test_breadth_first_crashes_only_if_you_leave_its_line_late(nerve, tricks):
    game = second(*LANE)
    (hunter,) = game.hunters
    wait_for(game, lambda: 0 < len(hunter.plan) <= nerve)
    run(game, 1, "down")
    wait_for(game, lambda: hunter.phase is not Phase.RUNNING)
    assert game.tricks == tricks
    assert (hunter.phase is Phase.STUNNED) == bool(tricks)


def test_staying_on_the_line_is_a_death_that_stands_still_to_be_read():
    game = second(*LANE)
    (hunter,) = game.hunters
    until(game, Happened.DIED)
    scene = hunter.point(), game.clock
    assert game.death == (game.maze.start, "bfs", 0)
    run(game, game.rules.death_ticks - 1)
    assert game.still and (hunter.point(), game.clock) == scene
    run(game, 1)
    assert (game.still, hunter.tile, game.lives, game.tricks) == (False, hunter.home, 2, ())


@pytest.mark.parametrize(("then", "tricks"), [(["left"], ("double-back",)), ([], ())])
def test_a_star_trips_only_if_you_turn_back_on_its_guess(then, tricks):
    game = second(*RING)
    (hunter,), (hero,) = game.hunters, game.heroes
    run(game, 50)
    until(game, Happened.HUNTER_COMMITS, "right")
    assert hero.tile in hunter.guess and hunter.target > hero.tile
    hero.safe = 999
    game.step(then)
    wait_for(game, lambda: hunter.phase in (Phase.RESTING, Phase.STUNNED))
    assert game.tricks == tricks


@pytest.mark.parametrize(("kind", "tricks"), [("G", ("pocket",)), ("A", ())])
def test_a_pocket_holds_only_the_greedy_one(kind, tricks):
    game = second(*(row.replace("G", kind).replace("  D", ". D") for row in POCKET))
    run(game, 200)
    assert game.tricks == tricks


def test_a_pocket_holds_it_once_even_if_it_is_at_the_bottom_already():
    rows = (*POCKET[:3], "#      G#I##", *POCKET[4:])
    game = second(*(row.replace("  D", ". D") for row in rows))
    assert until(game, Happened.TRICK, limit=100).name == "pocket"
    assert until(game, Happened.DIED).name == "greedy" and len(game.tricks) == 1


def test_turning_round_on_a_stars_guess_counts_while_it_still_thinks():
    game = second(*RING)
    run(game, 50)
    until(game, Happened.HUNTER_THINKS, "right")
    run(game, 10)
    assert until(game, Happened.TRICK, "left", limit=300).name == "double-back"


def test_the_backtracker_never_steps_on_a_cross_and_trips_by_a_hero_on_one():
    game = second(*ALCOVES)
    (hunter,), (hero,) = game.hunters, game.heroes
    until(game, Happened.HUNTER_COMMITS)
    crosses = [tile for tile, mark in enumerate(hunter.marks) if mark == DEAD]
    assert crosses and not set(crosses) & set(hunter.plan)
    unhidden = game.copy()
    hero.place(min(crosses))
    assert until(game, Happened.TRICK).name == "hide"
    assert not of_kind(run(unhidden, 100), Happened.TRICK)


@pytest.mark.parametrize(("post", "tricks"), [("# #", ("strand",)), ("###", ())])
def test_the_wall_follower_is_stranded_only_on_an_island(post, tricks):
    game = second(*ISLAND[:2], f"####### {post}", *ISLAND[3:])
    game.heroes[0].safe = 999
    run(game, 260)
    assert game.tricks == tricks


def test_a_decoy_draws_the_search_and_two_hunters_pile_up_on_it():
    game = second(
        "#G     I     G#", "####### #######", *["####### #######"] * 12, "#D#.###########"
    )
    until(game, Happened.DECOY_DROPPED, "use", "down")
    until(game, Happened.HUNTER_COMMITS)
    assert game.hunters[0].target == game.decoy == game.maze.start != game.heroes[0].tile
    trick = until(game, Happened.TRICK)
    assert (trick.name, trick.points, game.decoy) == ("pile-up", 400, 0)
    assert all(hunter.phase is Phase.STUNNED for hunter in game.hunters)


def test_gems_recharge_the_decoy_and_a_pickaxe_still_digs():
    game = second("#" * 16, "#I........p#  D#", "#" * 16, "#G" + "#" * 14)
    (hero,) = game.heroes
    assert [e.kind for e in run(game, 2, "use", "use")][:2] == [
        Happened.DECOY_DROPPED,
        Happened.NO_DECOY,
    ]
    assert len(of_kind(run(game, 100, "right"), Happened.DECOY_READY)) == hero.decoys == 1
    assert of_kind(run(game, 1, "use"), Happened.WALL_BROKEN) and hero.decoys == 1


def test_a_stunned_hunter_is_harmless_until_it_has_warned_again():
    game = second(*LANE)
    (hunter,), (hero,) = game.hunters, game.heroes
    until(game, Happened.HUNTER_THINKS)
    game.land_trick("crash", hunter)
    hero.place(hunter.tile)
    run(game, STUN_TICKS + 20)
    assert hunter.phase is Phase.THINKING and not game.deaths


def test_tricks_feed_the_multiplier_past_what_gems_can_and_variety_feeds_it_more():
    game = second("#I" + "." * 30 + " #D", "#" * 35, "#G" + "#" * 33)
    run(game, 270, "right")
    seen = [game.multiplier]
    for trick in ("crash", "crash", "pocket"):
        game.land_trick(trick, game.hunters[0])
        seen.append(game.multiplier)
    assert seen == [3, 4, 5, 7]
    run(game, game.rules.multiplier_ticks)
    assert game.multiplier == 6
