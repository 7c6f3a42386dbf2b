"""Gamepads, plugged in at any time, as presses and releases of the same actions as the keys."""

import pygame
from pygame._sdl2 import controller

from game.engine.events import DOWN, LEFT, RIGHT, UP, Event, FocusLost, Press, Release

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
_AXES = {pygame.CONTROLLER_AXIS_LEFTX: (LEFT, RIGHT), pygame.CONTROLLER_AXIS_LEFTY: (UP, DOWN)}
# Two thresholds, so that a stick resting near one does not chatter.
_TILTED, _CENTRED = 18000, 11000


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._tilt: dict[tuple[int, int], str] = {}

    def start(self) -> None:
        """Begin listening. Looking for devices is slow, so this comes after the first frame."""
        try:
            pygame.joystick.init()
            controller.init()
        except pygame.error:
            return
        for index in range(pygame.joystick.get_count()):
            self._plug_in(index)

    def translate(self, event: pygame.event.Event) -> list[Event]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            self._tilt.clear()
            return [FocusLost()]
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in BUTTONS:
            return [Press(BUTTONS[event.button][0], self._player(event))]
        elif event.type == pygame.CONTROLLERBUTTONUP and event.button in BUTTONS:
            return [Release(BUTTONS[event.button][0], self._player(event))]
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            return self._move_stick(event)
        return []

    def _plug_in(self, index: int) -> None:
        try:
            pad = controller.Controller(index)
            self._open[pad.as_joystick().get_instance_id()] = pad
        except (pygame.error, RuntimeError):
            return  # unplugged again, or a joystick whose buttons SDL does not know

    def _player(self, event: pygame.event.Event) -> int:
        return int(event.instance_id in list(self._open)[1:])

    def _move_stick(self, event: pygame.event.Event) -> list[Event]:
        axis = (event.instance_id, event.axis)
        before, pointing = self._tilt.get(axis, ""), _AXES[event.axis][event.value > 0]
        now = pointing if abs(event.value) > (_CENTRED if pointing == before else _TILTED) else ""
        self._tilt[axis] = now
        events: list[Event] = []
        if before and before != now:
            events.append(Release(before, self._player(event)))
        if now and before != now:
            events.append(Press(now, self._player(event)))
        return events
