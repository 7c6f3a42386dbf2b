"""What keys do across scenes: rebound, held, or pressed in a menu."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.arcade.setup import stage_setup
from game.engine.keymap import DEFAULT_KEYS, Keymap
from game.scenes.menus.prompt import Prompt
from game.scenes.play.scene import Play
from game.ui.bars import key_caps
from tests.cabinet import begin
from tests.window import level_in_hand

CODE = "kruskal-31x21-3"
SCENE_KEYS = ["e", "p", "o", "7", "delete"]


@given(
    st.lists(
        st.tuples(
            st.sampled_from(list(DEFAULT_KEYS)),
            st.sampled_from([*SCENE_KEYS, *DEFAULT_KEYS.values()]),
        )
    )
)
def test_whatever_is_rebound_every_command_has_the_key_that_is_shown(changes):
    keymap = Keymap({})
    for action, key in changes:
        keymap.rebind(action, key)
    for action in [*DEFAULT_KEYS, *SCENE_KEYS]:
        assert keymap.action_for(keymap.key_for(action), 0)[0] == action


def test_a_lab_command_moves_to_the_key_that_was_freed(window):
    window.app.input.keymap.rebind("hint", "e")
    window.open(Play(window.app, level_in_hand(CODE)))
    window.tap("space", "h")
    assert window.scene.brush
    assert key_caps("e", window.app.input) == ["H"]


def test_a_key_with_an_accent_can_be_bound(window):
    for label in ("Settings", "Keys", "Hint"):
        window.choose(label)
    window.post(pygame.KEYDOWN, key=ord("ç"), mod=0)
    window.frames()
    assert window.app.settings.keys == {"hint": "ç"}


@pytest.mark.parametrize("arrow", ["right", "up"])
def test_an_arrow_still_held_from_play_does_not_work_the_search(window, arrow):
    window.open(Play(window.app, level_in_hand(CODE)))
    window.hold(arrow)
    window.tap("space")
    window.wait(0.5)
    assert (window.scene.transport.paused, window.scene.transport.pace.speed) == (False, 1)


def test_an_arrow_still_held_from_play_does_not_scroll_the_pause_menu(window):
    window.open(Play(window.app, level_in_hand(CODE)))
    window.hold("down")
    window.tap("escape")
    window.wait(0.5)
    assert window.scene.menu.selected.label == "Resume"


def test_n_works_from_both_pause_menus(window):
    window.open(Play(window.app, level_in_hand(CODE)))
    window.tap("escape", "n")
    assert isinstance(window.scene, Play)
    assert window.scene.maze.name != CODE
    arcade = begin(window, stage_setup(1, 1))
    window.tap("escape", "n")
    assert window.scene is arcade
    assert arcade.game.setup.seed != 1


def test_a_key_that_the_help_lists_works_from_the_help(window):
    play = window.open(Play(window.app, level_in_hand(CODE)))
    window.tap("f1", "h")
    assert window.scene is play
    assert play.hint


def test_the_help_of_a_menu_offers_no_zoom(window):
    window.choose("Settings")
    window.tap("f1")
    labels = [item.label for item in window.scene.items()]
    assert "Full screen" in labels
    assert "Zoom in" not in labels


def test_the_result_zooms(window):
    window.open(Play(window.app, level_in_hand("prim-11x11-1")))
    window.tap("space", "end", "return")
    window.until(lambda: "Level complete" in window.title)
    before = window.scene.views[0].tile_size
    window.tap("+")
    assert all(view.tile_size > before for view in window.scene.views)


@pytest.mark.parametrize(
    ("keys", "text"), [((), "ção"), (("right",), "Mineção"), (("backspace",), "Minção")]
)
def test_typing_replaces_a_suggestion_unless_it_is_being_edited(window, keys, text):
    prompt = window.open(Prompt(window.app, "Name", "", lambda text: None, "Mine"))
    window.tap(*keys)
    window.type("ção")
    assert prompt.text == text


def test_a_rebound_key_has_its_plain_use_while_typing(window):
    window.app.input.keymap.rebind("hint", "backspace")
    prompt = window.open(Prompt(window.app, "Name", "", lambda text: None, "Mine"))
    window.tap("backspace")
    assert prompt.text == "Min"
