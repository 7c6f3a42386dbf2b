"""A pad that SDL has no mapping for."""

from types import SimpleNamespace

import pygame
import pytest

from game.engine import gamepads
from game.ui.bars import key_caps

PAD = 7


@pytest.fixture
def plug_in(window, monkeypatch):
    def plug_in(buttons=10, axes=2, hats=1):
        joystick = SimpleNamespace(
            get_instance_id=lambda: PAD,
            get_name=lambda: "Twin USB",
            get_numbuttons=lambda: buttons,
            get_numaxes=lambda: axes,
            get_numhats=lambda: hats,
        )
        monkeypatch.setattr(gamepads.controller, "is_controller", lambda index: False)
        monkeypatch.setattr(pygame.joystick, "Joystick", lambda index: joystick)
        window.post(pygame.JOYDEVICEADDED, device_index=0)
        window.frames()

    return plug_in


def send(window, kind, **fields):
    window.post(kind, instance_id=PAD, **fields)
    window.frames()


def test_the_player_is_told_and_it_works_by_numbers(window, plug_in):
    plug_in()
    assert "Twin USB" in window.notices
    for value in ((0, -1), (0, 0), (0, -1), (0, 0)):
        send(window, pygame.JOYHATMOTION, hat=0, value=value)
    assert window.scene.menu.index == 2
    for value in (-1, -0.9, 0, -0.2, -1, 0):
        send(window, pygame.JOYAXISMOTION, axis=1, value=value)
    assert window.scene.menu.index == 0
    send(window, pygame.JOYBUTTONDOWN, button=0)
    window.until(lambda: "Play" in window.title)
    assert key_caps("select back up", window.app.input) == ["1", "2", "up"]


def test_unplugging_it_lets_go_of_its_stick(window, plug_in):
    plug_in()
    send(window, pygame.JOYAXISMOTION, axis=1, value=1)
    send(window, pygame.JOYDEVICEREMOVED)
    window.wait(0.5)
    assert window.scene.menu.index == 1


@pytest.mark.parametrize(
    ("device", "told"), [({"buttons": 0}, False), ({"axes": 1, "hats": 0}, True)]
)
def test_what_cannot_steer_is_not_listened_to(window, plug_in, device, told):
    plug_in(**device)
    send(window, pygame.JOYAXISMOTION, axis=1, value=1)
    assert (window.scene.menu.index, "Use the keyboard" in window.notices) == (0, told)


def test_a_mapped_pad_is_not_heard_twice(window):
    send(window, pygame.JOYHATMOTION, hat=0, value=(0, -1))
    window.pad("down")
    assert window.scene.menu.index == 1
