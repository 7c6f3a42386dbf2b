import pygame
import pytest

from game import theme
from game.arcade.events import Happened
from game.arcade.second.hunters.planner import Phase
from game.arcade.setup import stage_setup
from game.arcade.versions import new_game
from game.maze.items import HUNTERS
from game.maze.steps import DEAD
from game.ui.arcade.moods import look_of
from game.ui.arcade.palettes import COLOURS
from game.ui.arcade.routes import Brush, Look, corners
from tests.arenas import arena
from tests.ui.arcade.screens import Screen, colours, lightness, luminance

CORRIDOR = ("#" * 25, "#I" + " " * 12 + "F       .D#", "#" * 25)


def along_the_route(screen, row, first, last):
    """The luminance of the route's brightest pixel in each column of pixels."""
    view, surface = screen.board.view, screen.canvas.surface
    (left, y), (right, _) = view.to_screen(row, first), view.to_screen(row, last)
    near = range(int(y) - view.size // 6, int(y) + view.size // 6 + 1)
    columns = range(int(left), int(right))
    return sorted(max(luminance(surface.get_at((x, y))) for y in near) for x in columns)


@pytest.mark.parametrize("ground", [" ", "~"], ids=["floor", "mud"])
@pytest.mark.parametrize("world", [0, 1, 2, 3, 4, "high contrast"])
def test_every_route_has_a_contrast_of_three_to_one(world, ground):
    stark, wide = world == "high contrast", "#" + ground * 33 + "#"
    rows = ("#" * 35, "#I" + " " * 31 + "D#", wide, wide, wide, "#" * 35)
    screen = Screen(arena(*rows, rules=2, world=0 if stark else world), high_contrast=stark)
    surface, view, maze = screen.draw(), screen.board.view, screen.game.maze
    left, y = view.to_screen(3, 4)
    beneath = surface.subsurface(left, y - view.size / 2, 24 * view.size, view.size)
    lightest = max(map(luminance, set(colours(beneath))))
    tiles = [maze.tile(3, column) for column in range(3, 30)]
    for kind in (*HUNTERS, "micromouse", "architect", "robot", "mouse"):
        for bold in (False, True):
            screen.draw()
            brush = Brush(view.size, Look(COLOURS[kind], bold, stark=stark))
            brush.draw(screen.canvas, corners(view, view.centre_of(tiles[0]), tiles, 0), 0)
            ink = along_the_route(screen, 3, 4, 28)
            # The darkest fifth of its length is the outline round its arrows.
            assert (ink[len(ink) // 5] + 0.05) / (lightest + 0.05) >= 3, (kind, bold)


@pytest.mark.parametrize("light", [0, 3])
def test_a_route_shows_from_the_tick_of_its_commit_in_the_dark_too(light):
    screen = Screen(arena(*CORRIDOR, rules=2, light=light)).until_event(Happened.HUNTER_COMMITS)
    screen.draw()
    ink = along_the_route(screen, 1, 6, 12)
    assert ink[len(ink) // 5] > 0.4


def test_a_route_that_passes_a_hero_is_bold_and_far_ones_recede():
    screen, seen = Screen(new_game(stage_setup(29, 1))).fly(), set()
    intents = screen.board.intents
    for _ in range(900):
        screen.play(1)
        intents.follow()
        for intent in intents.each:
            if intent.thinker.plan:
                seen.add(
                    (screen.game.heroes[0].tile in intent.thinker.plan, intents.is_bold(intent))
                )
    assert seen == {(True, True), (False, True), (False, False)}


def test_routes_in_one_corridor_take_different_lanes():
    screen = Screen(arena("#" * 16, "#I        GF .D#", "#" * 16, rules=2))
    intents = screen.board.intents
    screen.until(lambda _: intents.follow() or all(hunter.plan for hunter in screen.game.hunters))
    assert len({intent.lane for intent in intents.each}) == 2


def test_a_search_is_seen_to_spread():
    screen = Screen(arena(*CORRIDOR, rules=2), calm=True).until_event(Happened.HUNTER_THINKS)
    lit_at, bare = {}, lightness(screen.tile(1, 8))
    while screen.game.hunters[0].phase is Phase.THINKING:
        for column in (11, 8, 5):
            if lightness(screen.tile(1, column)) > bare + 0.1:
                lit_at.setdefault(column, screen.game.tick)
        screen.play(1)
    assert lit_at[11] + 5 < lit_at[8] < lit_at[5] - 5


def test_bait_is_edged_in_gold():
    screen = Screen(arena(*CORRIDOR, rules=2, goal="lesson", lesson="crash", quota=1), calm=True)
    (hunter,) = screen.until_event(Happened.HUNTER_COMMITS).game.hunters

    def golden(tile):
        patch = screen.tile(*screen.game.maze.position(tile), share=1)
        return pygame.mask.from_threshold(patch, theme.GOLD, (60, 60, 60)).count() > 20

    assert golden(min(hunter.bait)) and not golden(min(hunter.bait) - 2)


def test_a_hunter_has_its_own_colour_just_when_it_can_hurt_or_is_about_to():
    screen, seen = Screen(new_game(stage_setup(1, 1))).fly(), set()
    (hunter,) = screen.game.hunters
    while not screen.game.over:
        screen.play(1)
        colour, face = look_of(screen.game, hunter, calm=True)
        harmless = hunter.groggy and hunter.phase is not Phase.COMMITTED
        assert (colour != COLOURS[hunter.kind]) == harmless
        seen.add(face)
    assert seen >= {
        "asleep", "groggy", "awake", "fooled", "dizzy"
    }  # fmt: skip


@pytest.mark.parametrize("kind", HUNTERS)
def test_under_rules_1_the_marks_are_the_hunters_own_and_it_never_walks_on_a_cross(kind):
    game = new_game(stage_setup(HUNTERS.index(kind) + 1, 1, rules=1))
    intents, (hunter,) = Screen(game).board.intents, game.hunters
    searched, most = set(), 0
    for _ in range(900):
        game.step()
        intents.follow()
        searched |= {tile for tile, mark in enumerate(hunter.marks) if mark}
        shown = intents.each[0].thoughts.shown
        assert shown.keys() <= searched
        assert DEAD not in (shown.get(hunter.tile), shown.get(hunter.next_centre))
        most = max(most, len(shown))
    assert most > 3
