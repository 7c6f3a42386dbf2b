import pytest

from game.arcade.autopilot import winning_replay
from game.arcade.events import Happened
from game.arcade.replay import Playback
from game.arcade.second.bosses.boss import Boss
from game.arcade.second.bots.player import Nature, play_like_a_person
from game.arcade.second.hunters.greedy import behind_wall
from game.arcade.second.hunters.planner import WIND_UP
from game.arcade.second.ladder import LADDER
from game.arcade.second.stages import STAGES
from game.arcade.second.tricks import TRICKS
from game.arcade.setup import race_setup, stage_setup
from game.arcade.stage import HIGHEST_STAGE
from game.arcade.structure import holding, unreachable
from game.arcade.units import SECOND, TILE
from game.arcade.versions import new_game
from game.maze.grid import WALL
from game.solvers.table import SOLVERS
from tests.arenas import run, until
from tests.boards import fewest_moves


@pytest.mark.parametrize("number", [*range(1, 31), 42, HIGHEST_STAGE])
def test_a_layout_has_what_its_row_says_and_a_chance_for_every_trick(number):
    game = new_game(stage_setup(number, 500 + number))
    maze, stage = game.layout.maze, game.stage
    assert not unreachable(maze)
    assert len(holding(maze, "gem")) == stage.gems
    assert tuple(hunter.kind for hunter in game.hunters if hunter.trick) == stage.hunters
    floor = [tile for tile, terrain in enumerate(maze.tiles) if terrain != WALL]
    dead_ends = [tile for tile in floor if len(maze.exits(tile)) == 1]
    assert len(dead_ends) == 1 + stage.doors + 2 * stage.portals
    assert len(game.islands()) >= 2
    assert sum(bool(behind_wall(game.board, tile)) for tile in floor) > len(floor) / 2


def test_the_first_stages_teach_every_trick_and_no_goal_comes_twice_running_after_them():
    assert [stage.lesson for stage in STAGES[:7] if stage.lesson] == list(TRICKS)
    goals = [stage.goal for stage in STAGES[5:]]
    assert all(goals[place] != goals[place + 1] for place in range(len(goals) - 1))


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 7])
def test_in_a_lesson_a_hunter_is_on_you_within_ten_seconds(number):
    for seed in range(8):
        game = new_game(stage_setup(number, seed))
        (hero,) = game.heroes
        while min(game.board.distance(hero.tile, hunter.tile) for hunter in game.hunters) > 4:
            game.step()
            assert game.tick < 10 * SECOND


def test_a_lesson_is_not_passed_on_gems_alone():
    game = new_game(stage_setup(1, 1))
    for gem in holding(game.maze, "gem"):
        game.heroes[0].place(gem)
        game.hero_entered(game.heroes[0])
    run(game, 2)
    assert not game.exit_open and game.gems_left  # they grow again, to recharge the decoy
    for _ in range(game.stage.quota):
        game.land_trick("crash", game.hunters[0])
    assert until(game, Happened.EXIT_OPENED, limit=1)


@pytest.mark.parametrize("number", [6, 12, 18, 24, 30])
def test_a_boss_has_three_phases_and_warns_of_every_blow(number):
    playback = Playback(winning_replay(stage_setup(number, 7)))
    game, kinds, awake = playback.game, [], set()
    assert isinstance(game.goal, Boss)
    while not game.over:
        kinds += [event.kind for event in playback.step()]
        assert all(blast.strikes - blast.warned >= WIND_UP for blast in game.goal.blasts)
        if not game.exit_open:
            awake.add((game.goal.phase, sum(hunter.sleep < 10**6 for hunter in game.hunters)))
    story = [kind.name for kind in kinds if kind.name in ("BOSS_PHASE", "BOSS_BEATEN", "WON")]
    assert story == ["BOSS_PHASE", "BOSS_PHASE", "BOSS_BEATEN", "WON"]
    assert kinds.count(Happened.BOSS_HIT) == 3 * game.stage.quota
    assert sorted(awake) == [(phase, len(game.hunters) - 2 + phase) for phase in range(3)]


@pytest.mark.parametrize("number", [6, 12, 24])
def test_a_boss_that_is_no_hunter_kills_a_hero_who_stays_on_its_warning(number):
    game = new_game(stage_setup(number, 3))
    game.hunters.clear()
    until(game, Happened.BOSS_WARNS)
    game.heroes[0].place(min(game.goal.blasts[0].tiles))
    assert until(game, Happened.DIED, limit=300).name == game.goal.name


@pytest.mark.parametrize("number", [6, 30])
def test_a_boss_that_changes_the_maze_never_cuts_the_hero_off(number):
    game, boards = new_game(stage_setup(number, 11, lives=9)), 0
    board = game.board
    for _ in play_like_a_person(game, Nature(), 0):
        if game.board is not board and not game.still and not game.goal.blasts:
            board, boards = game.board, boards + 1
            assert fewest_moves(board.variant(game.heroes[0].tile)) is not None
    assert boards > 5


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_flawless_walk_wins_every_race_by_a_tenth_to_two_fifths(solver):
    for seed in range(3 if solver in LADDER else 1):
        game = new_game(race_setup(solver, seed))
        flawless = (fewest_moves(game.maze) - 0.5) * TILE / game.stage.speed
        until(game, Happened.LOST)
        if not game.rival.gave_up:
            assert game.rival.tile == game.maze.goal
            assert 1.11 <= game.tick / flawless <= 1.4
        assert not (game.rival.gave_up and solver in LADDER)


def test_reading_routes_and_going_for_tricks_both_pay():
    def totals(nature):
        games = [new_game(stage_setup(15, seed)) for seed in range(3)]
        for game in games:
            list(play_like_a_person(game, nature, 0))
        return sum(game.deaths for game in games), sum(game.score for game in games)

    deaths, score = totals(Nature())
    assert 2 * deaths <= totals(Nature(reads_routes=False))[0]
    assert 2 * score <= totals(Nature(wants_tricks=True))[1]
