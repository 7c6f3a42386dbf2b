from pathlib import Path

import pytest

from game.arcade.events import Event, Happened
from game.arcade.second.table import BOSSES, KINDS
from game.arcade.second.tricks import TRICKS
from game.arcade.setup import stage_setup
from game.arcade.stage import STAGES_PER_WORLD
from game.arcade.units import SECOND
from game.arcade.versions import new_game
from game.assets import asset_path
from game.scenes.arcade.sounds import Sounds
from tests.arenas import arena, run, until

FILES = {path.stem for path in Path(asset_path("sounds")).iterdir()}
UNHEARD = {  # under rules 2: another event of the same moment speaks for it, or it never happens
    *("PORTAL_OUT", "WALL_OPENED", "LOST", "HUNTER_WOKE", "HUNTER_NEAR"),
    *("HUNTER_RUSHES", "SCATTER", "CHASE"),
}


class Ear:
    """Stands in for `Audio`, and hears each tick that the game plays."""

    def __init__(self, game):
        self.game, self.heard, self.tune, self.layered = game, [], None, ()
        self.sounds, step = Sounds(game, self), game.step

        def step_aloud(commands=()):
            self.sounds.play(events := step(commands))
            return events

        game.step = step_aloud
        self.sounds.start_music()

    def play(self, name, volume=1):
        assert name in FILES
        self.heard.append((name, self.game.tick, volume))

    def music(self, name):
        assert name is None or name in FILES
        self.tune = name

    def layers(self, *names):
        self.layered = names

    def names(self, start=""):
        return [name for name, _, _ in self.heard if name.startswith(start)]


def corridor(row, rules=2, **more):
    return Ear(arena("#" * len(row), row, "#" * len(row), rules=rules, **more))


def sounds_of(kind, name="bfs", rules=2, multiplier=1):
    ear = corridor("#I....D#", rules)
    ear.game.multiplier = multiplier
    ear.sounds.play([Event(kind, ear.game.maze.start, name=name)])
    return ear.names()


def test_every_event_has_a_sound_or_a_reason_to_have_none():
    assert {kind.name for kind in Happened if not sounds_of(kind)} == UNHEARD


def test_each_trick_hunter_and_boss_has_a_sound_of_its_own():
    assert len({tuple(sounds_of(Happened.TRICK, trick)) for trick in TRICKS}) == len(TRICKS)
    hunters = [*KINDS, "micromouse", "architect"]
    voices = [sounds_of(Happened.HUNTER_COMMITS, kind) for kind in hunters]
    voices += [sounds_of(Happened.BOSS_WARNS, b.name) for b in BOSSES if b.name not in hunters]
    assert len({voice for (voice,) in voices}) == len(KINDS) + len(BOSSES)


def test_gems_and_tricks_climb_with_the_multiplier():
    steps = range(1, corridor("#I.D#").game.rules.top_multiplier + 1)
    gems = [sounds_of(Happened.GEM, multiplier=step)[0] for step in steps]
    tricks = [sounds_of(Happened.TRICK, multiplier=step)[0] for step in steps]
    assert gems == sorted(set(gems)) and tricks == sorted(tricks) and len(set(tricks)) == 3


def test_rules_1_keeps_its_sounds():
    assert sounds_of(Happened.GEM, rules=1, multiplier=5) == ["gem"]
    assert sounds_of(Happened.HUNTER_WOKE, rules=1) == ["hunter-bfs"]
    assert sounds_of(Happened.RESPAWNED, rules=1) == []
    assert Ear(new_game(stage_setup(STAGES_PER_WORLD, 1, rules=1))).tune == "world-1"


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize(("row", "near"), [("#A    I .D#", 0), ("#D. I    A#", 1)])
def test_a_cry_comes_from_the_hunters_side(row, near, players):
    ear = corridor(row, players=players)
    until(ear.game, Happened.HUNTER_COMMITS)
    name, _, ears = ear.heard[-1]
    assert name == "hunter-astar" and ears[near] > 2 * ears[1 - near]


def test_a_far_hunter_is_not_heard_and_a_near_one_thinks_aloud():
    far, near = corridor("#D.I" + " " * 20 + "A#"), corridor("#D.I    A#")
    for ear in (far, near):
        until(ear.game, Happened.HUNTER_COMMITS)
    assert far.names() == [] and near.names() == ["think", "hunter-astar"]


def test_a_hunter_that_committed_far_away_cries_as_it_closes_in():
    ear = corridor("#D.I" + " " * 14 + "A#")
    until(ear.game, Happened.DIED)
    cries = [tick for name, tick, _ in ear.heard if name == "hunter-astar"]
    assert cries and cries[0] < ear.game.tick - SECOND // 2


def test_the_danger_layer_plays_from_the_threat_to_the_death():
    ear = corridor("#D.I    A#")
    until(ear.game, Happened.HUNTER_THINKS)
    assert ear.layered == ()
    until(ear.game, Happened.HUNTER_COMMITS)
    assert ear.layered == ("danger",)
    until(ear.game, Happened.DIED)
    assert ear.layered == ()


def test_the_charge_layer_lasts_as_long_as_the_charge():
    ear = corridor("#Ic #.D#")
    until(ear.game, Happened.PICKUP, "right")
    ear.layered = ()  # as after a pause
    ear.sounds.start_music()
    assert ear.layered == ("charge",)
    until(ear.game, Happened.POWER_ENDED)
    assert ear.layered == ()


@pytest.mark.parametrize("world", [1, 2, 4])
def test_a_bosss_blow_is_announced_and_counted_in(world):
    ear = Ear(new_game(stage_setup(world * STAGES_PER_WORLD, 1)))
    assert ear.tune == "boss"
    ear.game.heroes[0].safe = 60 * SECOND
    until(ear.game, Happened.BOSS_STRIKES)
    blow = [name for name in ear.names() if name.startswith(("warn-", "fuse", "boss-s", "boss-b"))]
    assert blow[:4] == [f"warn-{ear.game.goal.name}", "fuse-1", "fuse-2", "fuse-3"]
    assert blow[4] in ("boss-strike", "boss-bite")


def test_a_crowd_of_hunters_is_mostly_unheard():
    rows = (
        "#######################",
        "#A   F           G   A#",
        "# # # # # # # # # # # #",
        "#W        I.D        B#",
        "# # # # # # # # # # # #",
        "#F                    #",
        "#######################",
    )
    ear = Ear(arena(*rows, rules=2))
    ear.game.heroes[0].safe = 30 * SECOND
    events = run(ear.game, 30 * SECOND)
    cycle = [e for e in events if e.kind in (Happened.HUNTER_THINKS, Happened.HUNTER_COMMITS)]
    assert 0 < len(ear.names("hunter-") + ear.names("think")) < len(cycle) / 2
