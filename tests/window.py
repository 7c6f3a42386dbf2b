"""Drives the real loop with real pygame events, on SDL's dummy display."""

import time

import pygame

from game.engine.scene import Push
from game.generators.build import generate
from game.generators.level import parse_code
from game.play.maze_in_hand import MazeInHand
from game.scenes.menus.main import MainMenu
from game.scenes.shell import Shell
from game.storage.profile import Profile

FRAME = 1 / 60
PATIENCE = 60  # seconds; only a test that fails waits so long
MODIFIERS = {"ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT}
PAD_BUTTONS = {
    name: getattr(pygame, f"CONTROLLER_BUTTON_{constant}")
    for name, constant in {
        **{way: f"DPAD_{way.upper()}" for way in ("up", "down", "left", "right")},
        **{name: name.upper() for name in ("a", "b", "x", "y", "start", "back")},
        "lb": "LEFTSHOULDER",
        "rb": "RIGHTSHOULDER",
    }.items()
}


def level_in_hand(code):
    level = parse_code(code)
    return MazeInHand(generate(level), level)


class Driver:
    """Starts at the main menu. Keys are pygame's names, such as "return" or "ctrl+z"."""

    def __init__(self, size=(800, 600)):
        profile = Profile()
        profile.settings.window_size = size
        self.app = Shell(profile)
        pygame.event.clear()
        self.app.apply(Push(MainMenu(self.app)))
        self.app.frame(0)

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def title(self):
        return pygame.display.get_caption()[0]

    @property
    def notices(self):
        return " ".join(self.app.notices.shown)

    def open(self, scene):
        self.app.apply(Push(scene))
        self.app.frame(0)
        return scene

    def frames(self, count=1):
        for _ in range(count):
            self.app.frame(FRAME)

    def wait(self, seconds):
        self.frames(round(seconds / FRAME))

    def until(self, condition):
        """Frames take almost no time here, so no count of them is enough to wait for a thread."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, in {self.title}"
            self.frames()

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, fields))

    def key_event(self, kind, key):
        *modifiers, name = key.split("+") if len(key) > 1 else [key]
        mod = sum(MODIFIERS[modifier] for modifier in modifiers)
        self.post(kind, key=pygame.key.key_code(name), mod=mod, scancode=0, unicode="")

    def hold(self, key):
        self.key_event(pygame.KEYDOWN, key)

    def let_go(self, key):
        self.key_event(pygame.KEYUP, key)

    def tap(self, *keys):
        for key in keys:
            self.hold(key)
            self.let_go(key)
            self.frames()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frames()

    def pad(self, *buttons):
        for name in buttons:
            self.post(pygame.CONTROLLERBUTTONDOWN, button=PAD_BUTTONS[name], instance_id=0)
            self.post(pygame.CONTROLLERBUTTONUP, button=PAD_BUTTONS[name], instance_id=0)
            self.frames()

    def drag(self, *points, button=1):
        points = [(round(x), round(y)) for x, y in points]
        self.post(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)
        for point in points[1:]:
            self.post(pygame.MOUSEMOTION, pos=point)
        self.post(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)
        self.frames()

    def click(self, point, button=1):
        self.drag(point, button=button)

    def choose(self, label):
        """Walk the top scene's menu to `label` and press Enter."""
        labels = [item.label for item in self.scene.menu.items()]
        self.tap(*["down"] * ((labels.index(label) - self.scene.menu.index) % len(labels)))
        self.tap("return")

    def screenshot(self, path):
        self.app.frame(0)
        pygame.image.save(pygame.display.get_surface(), str(path))
