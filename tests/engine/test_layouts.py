"""Each key here is what SDL reports for it under X with that layout."""

import pygame
import pytest

from game.engine import layouts
from game.engine.events import Press, Release

Q, W, R, S, H, N, M, SEMICOLON = 20, 26, 21, 22, 11, 17, 16, 51


def press(window, symbol, scancode, mod=0, kind=pygame.KEYDOWN):
    event = pygame.event.Event(kind, key=ord(symbol), scancode=scancode, mod=mod)
    return window.app.input.translate(event, typing=False)


@pytest.mark.parametrize(
    ("symbol", "scancode", "action"),
    [
        *[("р", H, "hint"), ("к", R, "restart"), ("т", N, "new"), ("ь", M, "mute")],  # Russian
        *[("ц", W, "up"), ("й", Q, "q"), ("ж", SEMICOLON, ";")],
        *[("η", H, "hint"), ("ר", R, "restart"), ("ا", H, "hint"), ("\u0e49", H, "hint")],
        *[("m", SEMICOLON, "mute"), (",", M, ","), ("z", W, "up")],  # AZERTY
        *[("p", R, "p"), ("r", 18, "restart"), ("'", Q, "'")],  # Dvorak
        *[("ç", SEMICOLON, "ç"), ("ş", SEMICOLON, "ş")],
    ],
)
def test_a_key_goes_by_its_letter_if_that_is_latin(window, symbol, scancode, action):
    assert press(window, symbol, scancode)[0].action == action


def test_a_sign_stands_in_for_a_letter_that_the_layout_lacks(window, monkeypatch):
    assert layouts._layout_has("q") and not layouts._layout_has("й")
    monkeypatch.setattr(layouts, "_layout_has", lambda letter: False)
    assert press(window, ";", Q)[0].action == "q"  # Greek


def test_ctrl_s(window):
    assert press(window, "ы", S, pygame.KMOD_CTRL)[0].action == "ctrl+s"
    assert press(window, "s", SEMICOLON, pygame.KMOD_CTRL)[0].action == "ctrl+s"  # Dvorak


def test_a_key_chosen_in_russian_works_in_both_layouts(window):
    for label in ("Settings", "Keys", "Hint"):
        window.choose(label)
    window.post(pygame.KEYDOWN, key=ord("й"), scancode=Q, mod=0)
    window.frames()
    assert window.app.settings.keys == {"hint": "q"}
    assert [press(window, symbol, Q)[0].action for symbol in "йq"] == ["hint", "hint"]


def test_a_key_saved_by_its_russian_name_still_works(window):
    window.app.settings.keys["hint"] = "й"
    assert press(window, "й", Q)[0].action == "hint"


def test_a_key_is_let_go_even_if_the_layout_changed_meanwhile(window):
    assert press(window, "w", W) == [Press("up", 1, key="w")]
    assert press(window, "ц", W, kind=pygame.KEYUP) == [Release("up", 1)]
