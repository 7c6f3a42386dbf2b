"""Gamepads, plugged in at any time, as presses and releases of the same actions as the keys."""

import pygame
from pygame._sdl2 import controller

from game.engine.events import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Event, FocusLost, Press, Release
from game.i18n import _

# SDL's button, its action, and what is printed on it.
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: ("select", "A"),
    pygame.CONTROLLER_BUTTON_B: ("back", "B"),
    pygame.CONTROLLER_BUTTON_X: ("confirm", "X"),
    pygame.CONTROLLER_BUTTON_Y: ("new", "Y"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: ("restart", "LB"),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("next", "RB"),
    pygame.CONTROLLER_BUTTON_START: ("back", "Start"),
    pygame.CONTROLLER_BUTTON_BACK: ("help", "Back"),
    pygame.CONTROLLER_BUTTON_DPAD_UP: (UP, UP),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (DOWN, DOWN),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (LEFT, LEFT),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (RIGHT, RIGHT),
}
# A pad that SDL has no mapping for only numbers its buttons. Most number them in this order.
PLAIN_BUTTONS = {
    0: ("select", "1"),
    1: ("back", "2"),
    2: ("confirm", "3"),
    3: ("new", "4"),
    4: ("restart", "5"),
    5: ("next", "6"),
    8: ("help", "9"),
    9: ("back", "10"),
}
# A plain pad's first two axes have these numbers too.
_AXES = {pygame.CONTROLLER_AXIS_LEFTX: (LEFT, RIGHT), pygame.CONTROLLER_AXIS_LEFTY: (UP, DOWN)}
# Two thresholds, so that a stick resting near one does not chatter.
_TILTED, _CENTRED = 18000, 11000
_FULL_TILT = 32767


class Gamepads:
    def __init__(self) -> None:
        self.news: list[str] = []  # for the player, who has yet to be told
        self._open: dict[int, object] = {}  # a device sends events only while we hold it
        self._plain: set[int] = set()
        self._last_used = -1
        self._tilt: dict[tuple[int, str], str] = {}
        self._axes: dict[tuple[int, int], float] = {}  # of each pad's stick

    @property
    def stick(self) -> tuple[float, float] | None:
        """How far right and down the stick in hand is pushed, if far enough to count."""
        pad = self._last_used
        if not any(self._tilt.get((pad, f"stick {axis}")) for axis in _AXES):
            return None
        right, down = (self._axes.get((pad, axis), 0) / _FULL_TILT for axis in _AXES)
        return right, down

    def start(self) -> None:
        """Begin listening. Looking for devices is slow, so this comes after the first frame."""
        try:
            pygame.joystick.init()
            controller.init()
        except pygame.error:
            return
        for index in range(pygame.joystick.get_count()):
            self._plug_in(index)

    def printed(self) -> dict[str, str]:
        """For each action that has a button on the pad in hand, what is printed on it."""
        buttons = PLAIN_BUTTONS if self._last_used in self._plain else BUTTONS
        return {way: way for way in DIRECTIONS} | dict(reversed(buttons.values()))

    def translate(self, event: pygame.event.Event) -> list[Event]:
        if event.type in (pygame.JOYDEVICEADDED, pygame.CONTROLLERDEVICEADDED):
            self._plug_in(event.device_index)
            return []
        pad = getattr(event, "instance_id", -1)
        plain = pad in self._plain
        if event.type == (pygame.JOYDEVICEREMOVED if plain else pygame.CONTROLLERDEVICEREMOVED):
            self._open.pop(pad, None)
            self._plain.discard(pad)
            self._tilt.clear()
            return [FocusLost()]
        # A mapped pad sends both kinds of event, so each pad is heard in one kind only.
        events = self._from_plain(pad, event) if plain else self._from_mapped(pad, event)
        if events:
            self._last_used = pad
        return events

    def _from_mapped(self, pad: int, event: pygame.event.Event) -> list[Event]:
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return self._button(pad, BUTTONS.get(event.button), down)
        if event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            return self._tilt_to(pad, "stick", event.axis, event.value)
        return []

    def _from_plain(self, pad: int, event: pygame.event.Event) -> list[Event]:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            down = event.type == pygame.JOYBUTTONDOWN
            return self._button(pad, PLAIN_BUTTONS.get(event.button), down)
        if event.type == pygame.JOYAXISMOTION and event.axis in _AXES:
            return self._tilt_to(pad, "stick", event.axis, event.value * _FULL_TILT)
        if event.type == pygame.JOYHATMOTION and event.hat == 0:
            right, up = event.value
            across = self._tilt_to(pad, "hat", pygame.CONTROLLER_AXIS_LEFTX, right * _FULL_TILT)
            return across + self._tilt_to(
                pad, "hat", pygame.CONTROLLER_AXIS_LEFTY, -up * _FULL_TILT
            )
        return []

    def _plug_in(self, index: int) -> None:
        try:
            if controller.is_controller(index):
                pad = controller.Controller(index)
                self._open[pad.as_joystick().get_instance_id()] = pad
            else:
                self._plug_in_plain(index)
        except (pygame.error, RuntimeError):
            self._tell(_("A gamepad could not be opened. Plug it in again."))

    def _plug_in_plain(self, index: int) -> None:
        joystick = pygame.joystick.Joystick(index)
        pad = joystick.get_instance_id()
        if pad in self._open or not joystick.get_numbuttons():
            return  # a laptop's tilt sensor calls itself a joystick too
        if joystick.get_numaxes() < 2 and not joystick.get_numhats():
            message = _("“{name}” has no stick or D-pad that Labirinto knows. Use the keyboard.")
        else:
            self._open[pad] = joystick
            self._plain.add(pad)
            message = _(
                "Labirinto does not know the gamepad “{name}”, so its buttons go by number: "
                "1 selects and 2 goes back."
            )
        self._tell(message.format(name=joystick.get_name()))

    def _tell(self, message: str) -> None:
        if message not in self.news:
            self.news.append(message)

    def _player(self, pad: int) -> int:
        return int(pad in list(self._open)[1:])

    def _button(self, pad: int, button: tuple[str, str] | None, down: bool) -> list[Event]:
        if button is None:
            return []
        action, player = button[0], self._player(pad)
        return [Press(action, player) if down else Release(action, player)]

    def _tilt_to(self, pad: int, control: str, axis: int, value: float) -> list[Event]:
        key = (pad, f"{control} {axis}")
        before, pointing = self._tilt.get(key, ""), _AXES[axis][value > 0]
        now = pointing if abs(value) > (_CENTRED if pointing == before else _TILTED) else ""
        self._tilt[key] = now
        if control == "stick":
            self._axes[pad, axis] = value
        events: list[Event] = []
        if before and before != now:
            events.append(Release(before, self._player(pad)))
        if now and before != now:
            events.append(Press(now, self._player(pad)))
        return events
